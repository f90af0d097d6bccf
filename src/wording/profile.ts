// What the page and the command say of an agent's profile.
import m from '#messages/profile';
import { PROFILES, type ProfileId } from '../context/profiles';
import type { Profile, Unlisted } from '../context/profiles/profile';
import { sentences } from '../messages/format';

/** The others are named for their products, in any language. */
export const profileName = (id: ProfileId): string => (id === 'standard' ? m.standard() : PROFILES[id].name);

export function unlistedText(reason: Unlisted): string {
  if (reason.kind === 'other-copy') return m.otherCopy(reason);
  return reason.kind === 'name-taken' ? m.nameTaken[reason.ground](reason) : m.unlisted[reason.kind]();
}

/** The version that a profile was checked against, and how. */
export function checkedText(id: ProfileId): string {
  const { name, checked }: Profile = PROFILES[id];
  const read = id === 'standard' ? 'guide' : id === 'claude-code' ? 'docs' : 'source';
  return m.checked[checked.ran ? 'ran' : read]({ name, version: checked.version });
}

/** What the real agent sends besides. Null when it was not measured. */
export function ownText({ name, own, limit }: Profile, namesOnly: boolean): string | null {
  if (!own) return null;
  const builtIn = { skills: own.skills, tokens: (namesOnly ? own.cardsByName : undefined) ?? own.cards };
  return sentences(
    m.own({ name, tokens: own.promptAndTools }),
    limit ? m.builtInSharing(builtIn) : m.builtIn(builtIn),
  );
}

export const namesOnlyText = ({ name }: Profile): string => m.namesOnly({ name });
