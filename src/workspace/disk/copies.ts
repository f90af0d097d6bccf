// A new description is for every agent, so it reaches the skill's copies that had the same one.
import { mirroredSkills } from '../../skills/layout';
import { readManifest } from '../../skills/manifest';
import { asImported, withDescription } from '../description';
import { withOriginals, type WorkspaceSkill } from '../skill-record';

interface Descriptions {
  was: string | null;
  now: string | null;
  /** The skill as it last followed another, since this runs at every keystroke. */
  following?: { text: string; skill: WorkspaceSkill };
}

const read = new WeakMap<WorkspaceSkill, Descriptions>();

function descriptionsOf(skill: WorkspaceSkill): Descriptions {
  const known = read.get(skill);
  if (known) return known;
  const now = readManifest(skill).description;
  const card = asImported(skill);
  const found = { was: card ? card.description : now, now };
  read.set(skill, found);
  return found;
}

/** The copies that follow another, each with its new description. One that was reworded itself keeps its own. */
export function followingCopies(all: readonly WorkspaceSkill[]): Map<WorkspaceSkill, WorkspaceSkill> {
  const following = new Map<WorkspaceSkill, WorkspaceSkill>();
  for (const copies of mirroredSkills(all).filter((copies) => copies.some(asImported))) {
    const reworded = copies.map(descriptionsOf).filter(({ was, now }) => was !== now);
    for (const copy of copies) {
      const own = descriptionsOf(copy);
      const text = own.was === own.now && reworded.find(({ was }) => was === own.was)?.now;
      if (!text) continue;
      if (own.following?.text !== text)
        own.following = { text, skill: withOriginals(copy, withDescription(copy, text)) };
      following.set(copy, own.following.skill);
    }
  }
  return following;
}
