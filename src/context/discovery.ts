// Where each agent finds skills, and which one it takes when several have a name. It is apart from the profiles
// so that the first screen can fold a skill's copies without loading any.
import { agentFolderOf, mirroredSkills, scopeOf } from '../skills/layout';
import type { Scope, SkillFolder } from '../skills/skill';
import type { ProfileId } from './profiles';
import type { Ground } from './profiles/profile';

export interface Discovery {
  /** The folders whose `skills/` it reads, and the scopes, each with the winner first. */
  folders: readonly string[];
  scopes: readonly Scope[];
  /** Whether it puts a plugin's name before its skills', and lists command files. */
  plugins?: boolean;
  /** It lists every skill of a name. Here a name must lead to one skill, so only the winner is listed. */
  listsTwins?: boolean;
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
  opencode: { folders: ['.opencode', '.agents', '.claude'], scopes: PROJECT_FIRST },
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

/** For each copy of a skill that the agent passes over, the copy that it reads. */
export function unreadCopies<S extends SkillFolder>(discovery: Discovery, skills: readonly S[]): Map<S, S> {
  return new Map(
    mirroredSkills(skills).flatMap((copies) => {
      const read = copies.reduce((a, b) => settle(discovery, a, b).winner);
      return copies.filter((copy) => copy !== read).map((copy) => [copy, read]);
    }),
  );
}
