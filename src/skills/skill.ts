import type { JsonObject } from './json';
import { nameOf } from './path';

/** Never mutated: an edit makes a new object, so identity tells what changed. */
export interface SkillFile {
  /** Relative to the skill's folder, with forward slashes. */
  path: string;
  bytes: Uint8Array;
  /** What it was saved in, as decided at import. Absent for UTF-8 and for binaries. */
  encoding?: string;
}

export const SCOPES = ['personal', 'project', 'plugin'] as const;

export type Scope = (typeof SCOPES)[number];

/** A skill as bytes: what is imported, stored and exported. */
export interface SkillFolder {
  /** The folder's path, never empty. No two skills of a workspace share one, though they may share a name. */
  path: string;
  /** The path of SKILL.md in `files`, as it is spelled there. */
  entry: string;
  /** Every file, the entry included. */
  files: readonly SkillFile[];
  /** It came with no folder of its own (pasted, or a flat zip), so `path` was made from its name. */
  loose?: boolean;
  /** Where it is installed, if the user has said. Ask `scopeOf`. */
  scope?: Scope;
  /** The name of the plugin that it came in. */
  plugin?: string;
  /** It is a command file, which an agent may list as a skill. `path` is the file's, without `.md`. */
  command?: boolean;
  /** The folders between a folder of commands and the file, as its name has them: `git` for `git/commit.md`. */
  group?: string;
}

/** What a skill says of itself. Plain data, so that it can leave the worker. */
export interface Manifest {
  /** As written; else the folder's. */
  name: string;
  /** Trimmed. Null when none can be recovered, which keeps the skill out of the catalog. */
  description: string | null;
  /** Every frontmatter field that could be recovered, with scalars as their source text. */
  fields: JsonObject;
  /** The text after the frontmatter, with LF line ends, trimmed. */
  body: string;
  whenToUse: string | null;
  argumentHint: string | null;
  allowedTools: string[];
  /** False under `disable-model-invocation: true`. */
  modelInvocable: boolean;
  /** False under `user-invocable: false`. */
  userInvocable: boolean;
  /** False under `policy.allow_implicit_invocation: false` in agents/openai.yaml. */
  implicitlyInvocable: boolean;
  /** True under `context: fork`. */
  forks: boolean;
}

/** `id` is what records and settings name it by, and survives a rename. Outside a workspace, it is the path. */
export type Skill = SkillFolder & Manifest & { id: string };

export const folderName = ({ path }: Pick<SkillFolder, 'path'>): string => nameOf(path);

/** The files of layer 3: all but SKILL.md. */
export const bundledFiles = ({ files, entry }: SkillFolder): SkillFile[] =>
  files.filter(({ path }) => path !== entry);
