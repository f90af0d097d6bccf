// Where each agent finds skills, and which one it takes when several have a name. It is apart from the profiles
// so that the first screen can fold a skill's copies without loading any.
import { agentFolderOf, mirroredSkills, namespaceOf, scopeOf } from '../skills/layout';
import type { Scope, SkillFolder } from '../skills/skill';
import type { ProfileId } from './profiles';
import type { Ground } from './profiles/profile';

export interface Discovery {
  /** The folders whose `skills/` it reads, and the scopes, each with the winner first. */
  folders: readonly string[];
  scopes: readonly Scope[];
  /** Whether it puts a plugin's name before its skills', and lists command files. */
  plugins?: boolean;
  /** It lists every skill that is installed for it, though several have one name. */
  listsTwins?: boolean;
  /** It reads all its skills at once, and the last to arrive gets the name. We keep to the order in which it starts. */
  byChance?: boolean;
}

const PROJECT_FIRST = ['project', 'personal', 'plugin'] as const;

/** Codex, Gemini CLI and OpenCode are as they ran. The others are from their docs. */
export const DISCOVERY: Record<ProfileId, Discovery> = {
  standard: { folders: ['.agents'], scopes: PROJECT_FIRST },
  'claude-code': {
    folders: ['.claude'],
    scopes: ['personal', 'project', 'plugin'],
    plugins: true,
  },
  codex: { folders: ['.agents', '.codex'], scopes: PROJECT_FIRST, listsTwins: true },
  'gemini-cli': { folders: ['.agents', '.gemini'], scopes: PROJECT_FIRST },
  opencode: { folders: ['.opencode', '.agents', '.claude'], scopes: PROJECT_FIRST, byChance: true },
  copilot: { folders: ['.github', '.copilot', '.agents', '.claude'], scopes: PROJECT_FIRST },
};

/** What can decide between two skills, weightiest first. A skill in no agent's folder beats one in another agent's. */
const RANKS = {
  scope: ({ scopes }, skill) => scopes.indexOf(scopeOf(skill)),
  command: (_, skill) => Number(skill.command ?? false),
  folder({ folders }, skill) {
    const folder = agentFolderOf(skill);
    const rank = folder ? folders.indexOf(folder) : folders.length;
    return rank < 0 ? folders.length + 1 : rank;
  },
  path: (_, skill) => skill.path,
} satisfies Record<Ground, (discovery: Discovery, skill: SkillFolder) => number | string>;

const GROUNDS = Object.keys(RANKS) as Ground[];

/** Which of two skills the agent takes, and on what ground. */
export function settle<S extends SkillFolder>(discovery: Discovery, a: S, b: S): { winner: S; by: Ground } {
  const by = GROUNDS.find((ground) => RANKS[ground](discovery, a) !== RANKS[ground](discovery, b)) ?? 'path';
  return { winner: RANKS[by](discovery, b) < RANKS[by](discovery, a) ? b : a, by };
}

/** Whether its place says that the agent finds it. Any other skill is only taken as if it were installed. */
export function isInstalled({ folders, plugins }: Discovery, skill: SkillFolder): boolean {
  const folder = agentFolderOf(skill);
  if (folder && folders.includes(folder)) return true;
  return plugins ? namespaceOf(skill) !== undefined : !folder && scopeOf(skill) === 'personal';
}

/** For each copy of a skill that the agent passes over, the copy that it reads. */
export function unreadCopies<S extends SkillFolder>(discovery: Discovery, skills: readonly S[]): Map<S, S> {
  return new Map(
    mirroredSkills(skills).flatMap((copies) => {
      const installed = copies.filter((copy) => isInstalled(discovery, copy));
      const read = (installed.length > 0 ? installed : copies).reduce(
        (a, b) => settle(discovery, a, b).winner,
      );
      // A plugin's copy has a name of its own, so nothing takes its place.
      const alsoRead = installed.filter(
        (copy) => discovery.listsTwins || (discovery.plugins && namespaceOf(copy)),
      );
      return copies.filter((copy) => copy !== read && !alsoRead.includes(copy)).map((copy) => [copy, read]);
    }),
  );
}

/** From a skill's id to that of its copy which the agent reads. */
export function copyRead(
  discovery: Discovery,
  skills: readonly (SkillFolder & { id: string })[],
): (id: string) => string {
  const read = new Map([...unreadCopies(discovery, skills)].map(([copy, { id }]) => [copy.id, id]));
  return (id) => read.get(id) ?? id;
}
