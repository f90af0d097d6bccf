import type { Load, Loader, Read } from '../context/conversation';
import { loadEntry, readEntry } from '../context/delivery';
import { copyRead, DISCOVERY } from '../context/discovery';
import { PROFILES } from '../context/profiles';
import type { Agent } from '../context/settings';

/** A skill's file, or with null its body, that the user puts into the context. */
export interface Added {
  skill: string;
  file: string | null;
}

/** From the copy that the profile reads. Null if it is among what is `loaded`, or can no longer be had. */
export function entryToAdd(
  { skills, settings }: Agent,
  loaded: ReadonlyMap<string, ReadonlySet<string | null>>,
  added: Added,
  how: { id: string; by: Loader },
): Load | Read | null {
  const copy = copyRead(DISCOVERY[settings.profile], skills)(added.skill);
  const skill = skills.find(({ id }) => id === copy);
  if (!skill || loaded.get(skill.id)?.has(added.file)) return null;
  if (added.file === null) return loadEntry(PROFILES[settings.profile], skill, how);
  const file = skill.files.find(({ path }) => path === added.file);
  return file ? readEntry(skill, file, how) : null;
}
