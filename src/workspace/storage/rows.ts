// A workspace as it is stored: a row for each field of the details, each record, and each file of a skill.
import type { SkillFile } from '../../skills/skill';
import type { Unit } from '../fields';
import type { WorkspaceSkill } from '../workspace';

export interface Header {
  id: string;
  version: number;
  /** Someone's demo as it arrived. It is never changed: an edit goes to a copy. */
  demo?: boolean;
  /** The id of the demo that this is a copy of. */
  copyOf?: string;
}

/** Who wrote a row, and which of their writes it was. */
export interface Revision {
  by: string;
  count: number;
}

/** `part` is a file's path in a skill, after a slash if it is a deleted file's original. Otherwise it is empty. */
export type Address = Unit & { part: string };

export type Row = Address & {
  revision: Revision;
  /** Rises from one new row to the next, and so keeps a list's order. */
  born: number;
  /** Packed. */
  value: unknown;
  /** The hashes of the pooled texts in it. */
  texts: string[];
};

export interface Rows {
  rows: Row[];
  texts: Map<string, string>;
}

/** A skill's own row. `order` only orders the files: the rows that exist say which there are. */
type SkillHead = Omit<WorkspaceSkill, 'files' | 'deleted'> & { order: string[] };

export const isFilePart = (part: string): boolean => part !== '' && !part.startsWith('/');

export const unitId = ({ kind, key }: Unit): string => `${kind}/${key}`;

/** A unit's value by part. A unit that does not exist has none. */
export function split({ kind }: Unit, value: unknown): Map<string, unknown> {
  if (value === undefined) return new Map();
  if (kind !== 'skills') return new Map([['', value]]);
  const { files, deleted = [], ...skill } = value as WorkspaceSkill;
  const head: SkillHead = { ...skill, order: files.map(({ path }) => path) };
  return new Map<string, unknown>([
    ['', head],
    ...files.map((file) => [file.path, file] as const),
    ...deleted.map((file) => [`/${file.path}`, file] as const),
  ]);
}

/** Records are never mutated, so identity tells; only a skill's head is made anew each time. */
export const isUnchanged = ({ kind, part }: Address, before: unknown, now: unknown): boolean =>
  before === now || (kind === 'skills' && part === '' && JSON.stringify(before) === JSON.stringify(now));

export function join({ kind, key }: Unit, parts: ReadonlyMap<string, { value: unknown }>): unknown {
  if (kind !== 'skills' || parts.size === 0) return parts.get('')?.value;
  // A file outlives its skill when one tab edits it while another deletes the skill.
  const orphaned: SkillHead = {
    id: key,
    path: key,
    entry: 'SKILL.md',
    enabled: true,
    position: 0,
    imported: '',
    order: [],
  };
  const { order, ...skill } = (parts.get('')?.value as SkillHead | undefined) ?? orphaned;
  const files = [...new Set([...(Array.isArray(order) ? order : []), ...parts.keys()])].flatMap((path) =>
    typeof path === 'string' && isFilePart(path)
      ? ((parts.get(path)?.value as SkillFile | undefined) ?? [])
      : [],
  );
  if (!parts.has(skill.entry)) files.unshift({ path: skill.entry, bytes: new Uint8Array() });
  const deleted = [...parts].flatMap(([part, { value }]) => (part.startsWith('/') ? [value] : []));
  return { ...skill, files, ...(deleted.length > 0 && { deleted }) };
}
