// What a write does to a row that another tab may have changed meanwhile.
import type { SkillFile } from '../../skills/skill';
import { KINDS } from '../fields';
import { sameBytes } from '../skill-record';
import { isFilePart, unitId, type Address, type Header, type Revision, type Row } from './rows';

export interface Write {
  address: Address;
  /** The revision that the writer last saw. */
  base?: Revision;
  born: number;
  /** Packed. Absent, the row is deleted. */
  value?: unknown;
  texts: string[];
}

export interface Commit {
  header: Header;
  /** The workspace is not expected to be stored yet. */
  fresh: boolean;
  /** It has waited in a journal, so whatever another tab has stored meanwhile counts as the later. */
  late?: boolean;
  revision: Revision;
  writes: Write[];
  texts: [hash: string, text: string][];
}

export interface Decision {
  /** Whether the write goes ahead. */
  apply: boolean;
  /** The earlier of two versions, moved aside. */
  copy?: Row;
  /** The other tab had deleted the row, and may have deleted the rest of its skill. */
  revived?: boolean;
}

function movedAside(row: Row): Row {
  const mark = `other-tab-${row.revision.by.slice(-4)}${row.revision.count}`;
  if (row.part) {
    const part = row.part.replace(/(\.[^./]*)?$/, `.${mark}$1`);
    return { ...row, part, value: { ...(row.value as SkillFile), path: part, was: 'new' } };
  }
  const key = `${row.key}-${mark}`;
  return { ...row, key, value: { ...(row.value as object), id: key } } as Row;
}

function differs({ kind, part, value }: Row, written: unknown): boolean {
  if (part) return isFilePart(part) && !sameBytes(value as SkillFile, written as SkillFile);
  return (
    kind !== 'details' &&
    kind in KINDS &&
    KINDS[kind].conflict === 'both' &&
    JSON.stringify(value) !== JSON.stringify(written)
  );
}

function reconcileRow(write: Write, { revision, late }: Commit, held: Row | undefined): Decision {
  const { address, base, ...content } = write;
  const { value } = content;
  if (!held) return { apply: true, revived: base !== undefined && value !== undefined };
  // A writer never conflicts with itself, but what it left in a journal may be older than what it saved.
  if (held.revision.by === revision.by) return { apply: held.revision.count < revision.count };
  if (held.revision.by === base?.by && held.revision.count === base.count) return { apply: true };
  // An edit outweighs a deletion.
  if (value === undefined) return { apply: false };
  const earlier = late ? { ...address, ...content, value, revision } : held;
  return { apply: !late, copy: differs(held, value) ? movedAside(earlier) : undefined };
}

/** The ids of the units that it deletes whole. */
export const deletedUnits = ({ writes }: Commit): Set<string> =>
  new Set(
    writes.flatMap(({ address, value }) => (!address.part && value === undefined ? unitId(address) : [])),
  );

/** Each write with its decision, given the row that is `held` at its address. A skill is deleted whole or not at all. */
export function reconcile(commit: Commit, held: readonly (Row | undefined)[]): [Write, Decision][] {
  const rows = commit.writes.map((write, at) => [write, reconcileRow(write, commit, held[at])] as const);
  const deleted = deletedUnits(commit);
  const refused = new Set(rows.flatMap(([{ address }, { apply }]) => (apply ? [] : unitId(address))));
  return rows.map(([write, decision]) => {
    const unit = unitId(write.address);
    return [write, deleted.has(unit) && refused.has(unit) ? { apply: false } : decision];
  });
}

/** What the other tabs are told after a save: the rows that changed, and which of them are copies from a conflict. */
export interface News {
  id: string;
  changed: Address[];
  copies: Address[];
}

export function newsOf({ header, writes }: Commit, decisions: readonly Decision[]): News {
  const copies = decisions.flatMap(({ copy }) =>
    copy ? ({ kind: copy.kind, key: copy.key, part: copy.part } as Address) : [],
  );
  return { id: header.id, changed: [...writes.map(({ address }) => address), ...copies], copies };
}
