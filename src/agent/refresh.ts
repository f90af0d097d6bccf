import { nameIn, type Catalog } from '../context/catalog';
import type { TextPart } from '../context/context';
import type { Entry, Load, Loader, Read, Revision, Setup, Unload } from '../context/conversation';
import { loadEntry, readEntry } from '../context/delivery';
import { copyRead, DISCOVERY } from '../context/discovery';
import { PROFILES } from '../context/profiles';
import { loadedIn } from '../context/segments';
import type { Agent } from '../context/settings';
import { setupFor } from './setup';
import { carriedId, placeholder, standingOf } from '../context/standing';
import { loadCall, readCall } from '../context/toolbox';

const GONE = '(This is no longer available.)';
const MOVED = '(This was moved to the system prompt.)';

const isDelivery = (entry: Entry): entry is Load | Read => entry.type === 'load' || entry.type === 'read';
const fileOf = (entry: Load | Read): string | null => (entry.type === 'read' ? entry.file : null);

function revisionOf(old: Load | Read, { skills, settings }: Agent, sameProfile: boolean): Revision | null {
  const profile = PROFILES[settings.profile];
  const skill = skills.find(({ id }) => id === old.skill);
  const file = old.type === 'read' && skill?.files.find(({ path }) => path === old.file);
  const entry =
    old.type === 'load'
      ? skill && loadEntry(profile, skill, old)
      : skill && file && readEntry(skill, file, old);
  if (!skill || !entry) return { entry: placeholder(old.id, GONE) };
  if (sameProfile) return entry.text === old.text ? null : { entry };
  const name = nameIn(profile, skill);
  return {
    entry,
    call: entry.type === 'load' ? loadCall(profile, name) : readCall(profile, name, entry.file),
  };
}

/** A body that was put back may have been cut short, so it is current as long as the body still begins with it. */
function carriedRevision(
  { skill: was, text }: TextPart & { skill: string },
  copy: string,
  { skills, settings }: Agent,
): Revision | null {
  const id = carriedId(was);
  const skill = skills.find((skill) => skill.id === copy);
  if (!skill) return { entry: placeholder(id, '') };
  const loadedBy = (by: Loader): Load => loadEntry(PROFILES[settings.profile], skill, { id, by });
  const current = [loadedBy('model'), loadedBy('user')].some((entry) => entry.text.startsWith(text));
  return current && copy === was ? null : { entry: loadedBy('user') };
}

const textsOf = ({ profile, tools, system, catalog, upFront }: Setup): string[] => [
  profile,
  catalog?.text ?? '',
  ...tools.flatMap(({ name, description, parameters }) => [name, description, JSON.stringify(parameters)]),
  ...[...system, ...upFront].map(({ text }) => text),
];

function sameSetup(a: Setup, b: Setup): boolean {
  const [ours, theirs] = [textsOf(a), textsOf(b)];
  return ours.length === theirs.length && ours.every((text, index) => text === theirs[index]);
}

/**
 * The entry that brings a conversation up to date with the agent's skills and settings, and whether it changes
 * anything. Appended for a preview, or before the next prompt; the entries before it keep their texts.
 */
export function refresh(
  entries: readonly Entry[],
  agent: Agent,
  catalog?: Catalog,
): { setup: Setup; changed: boolean } {
  const { setup: old, said, carried } = standingOf(entries);
  const sameProfile = old?.profile === agent.settings.profile;
  const fresh = setupFor(agent, catalog);
  // What has since gone into the system prompt, by pinning say, must not be sent a second time.
  const upFront = loadedIn(fresh.upFront);
  const restated = (entry: Load | Read, sameCall: boolean): Revision | null =>
    upFront.get(entry.skill)?.has(fileOf(entry))
      ? { entry: placeholder(entry.id, MOVED) }
      : revisionOf(entry, agent, sameCall);
  // Another agent may read another copy of the skill.
  const readId = copyRead(DISCOVERY[agent.settings.profile], agent.skills);
  const asRead = (entry: Load | Read): Load | Read => ({ ...entry, skill: readId(entry.skill) });
  // The user unloads what the bar shows, which the log may still hold as a note, or as another copy.
  const unloadAfter = (index: number, skill: string): Unload | undefined =>
    entries.find(
      (entry, at): entry is Unload =>
        at > index && entry.type === 'unload' && readId(entry.skill) === readId(skill),
    );
  const revised = said.flatMap((entry) => {
    const isNote = entry.type === 'result' && (entry.text === GONE || entry.text === MOVED);
    if (!isNote && !isDelivery(entry)) return [];
    const taken = entries.filter(isDelivery).findLast(({ id }) => id === entry.id);
    if (!taken) return [];
    const unload = unloadAfter(entries.lastIndexOf(taken), taken.skill);
    if (unload) return { entry: placeholder(entry.id, unload.text) };
    if (isDelivery(entry)) return restated(sameProfile ? entry : asRead(entry), sameProfile) ?? [];
    // What was taken out comes back when the reason is gone, unless it has been loaded again since.
    const isSame = (other: Load | Read): boolean =>
      readId(other.skill) === readId(taken.skill) && fileOf(other) === fileOf(taken);
    const revision = said.filter(isDelivery).some(isSame) ? null : restated(asRead(taken), false);
    return revision && revision.entry.text !== entry.text ? revision : [];
  });
  const compacted = entries.findLastIndex(({ type }) => type === 'compaction');
  for (const { skill, ...part } of carried) {
    if (skill === undefined) continue;
    const revision =
      upFront.get(readId(skill))?.has(null) || unloadAfter(compacted, skill)
        ? { entry: placeholder(carriedId(skill), '') }
        : carriedRevision({ ...part, skill }, readId(skill), agent);
    if (revision) revised.push(revision);
  }
  const setup = { ...fresh, revised };
  return { setup, changed: !old || revised.length > 0 || !sameSetup(old, setup) };
}
