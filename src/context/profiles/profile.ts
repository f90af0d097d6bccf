import type { Scope, Skill } from '../../skills/skill';
import type { Tool } from '../context';

/** A card before any budget is applied. */
export interface Draft {
  /** The skill's id. */
  skill: string;
  path: string;
  scope: Scope;
  /** No two cards have one `name`, which is also its folder. They share `listedAs` where an agent lists twins. */
  name: string;
  listedAs: string;
  description: string;
}

/** What a budget leaves of a draft. `text` is its entry in the catalog, and is empty once it is dropped. */
export interface Fitted {
  description: string;
  text: string;
}

/** An agent's own limit on its catalog. Its unit is not model tokens. */
export interface CatalogLimit {
  unit: 'characters' | 'bytes ÷ 4';
  limit: (window: number) => number;
  /** What a card's entry costs. */
  size: (text: string, draft: Draft) => number;
  /** Whether the skills used most keep their descriptions longest. */
  ranksByUse?: boolean;
  /** One result for each draft, and any text that follows the entries. */
  fit: (
    drafts: readonly Draft[],
    limit: number,
    how: { mostUsed: readonly string[]; namesOnly: boolean },
  ) => { fitted: Fitted[]; tail?: string; own?: OwnShare };
}

/** What the agent's built-in skills take of its budget: with their descriptions whole, and once it is applied. */
export interface OwnShare {
  asked: number;
  sent: number;
}

/** Why an agent keeps a skill from its model. */
export type Hidden =
  'by-flag' | 'by-paths' | 'by-policy' | 'long-name' | 'no-name' | 'byte-order-mark' | 'entry-spelling';

/** What decides between two skills of one name. */
export type Ground = 'scope' | 'command' | 'folder' | 'path';

/** Why a skill has no card. `by` is the path of the skill that is taken instead. */
export type Unlisted =
  | { kind: Hidden | 'no-description' | 'pinned' | 'off' | 'command' }
  | { kind: 'other-copy'; by: string }
  | { kind: 'name-taken'; by: string; ground: Ground | 'twin' | 'chance' };

/** How one agent lists and loads skills. The structure and the budget are its own; the words are ours. */
export interface Profile {
  name: string;
  /** The version that it was checked against: by running it (`npm run test:agents`), or only by reading. */
  checked: { version: string; ran: boolean };
  /** What the real agent sends besides, and we do not, in o200k_base tokens. `npm run test:agents` measures it. */
  own?: { promptAndTools: number; skills: number; cards: number; cardsByName?: number };
  place: 'system' | 'developer' | 'reminder';
  /** Its catalog has no descriptions, `unless` this setting of its own is made. Ours is `Settings.descriptions`. */
  namesOnly?: { unless: string };
  /** Without one, cards keep the order of the list. */
  order?: (a: Draft, b: Draft) => number;
  /** A skill that wins a name stands where the first skill of that name would have. */
  keepsFirstPlace?: boolean;
  nameOf?: (skill: Skill) => string;
  describe?: (skill: Skill, description: string) => string;
  /** Why this agent keeps the skill from its model, if it does. */
  hides?: (skill: Skill) => Hidden | null;
  entry: (name: string, description: string, listedAs?: string) => string;
  /** The whole catalog, around the instruction and the entries. */
  frame: (instruction: string, entries: string) => string;
  limit?: CatalogLimit;
  /** Absent when the model loads a skill by reading its SKILL.md. */
  loader?: { tool: string; argument: string; define: (cards: readonly Draft[]) => Tool };
  /** What comes back. With `receipt`, that is the tool's result and the text follows as a user message. */
  deliver: (skill: Skill, name: string) => { text: string; receipt?: string };
  /** Puts the arguments into a body. Absent when the agent sends placeholders as they are written. */
  fill?: (skill: Skill, args: string, name: string) => string;
  /** Whether `read_file` takes a skill and a path within it, or one absolute path. */
  files: 'by-skill' | 'by-path';
  /** Whether `context: fork` is honoured. */
  forks?: boolean;
  /** What is put back after a compaction, in tokens. Such an agent does not send its catalog again. */
  reattach?: { each: number; total: number };
}
