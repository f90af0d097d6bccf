// What a migration works on. Nothing in it has been checked, so any record may be damaged.
import type { Kind } from '../workspace';

/** A workspace as some version wrote it. */
export interface Written {
  details: unknown;
  /** The records, by kind. */
  lists: Record<string, unknown>;
}

/** Something that could not be read, and is left out. */
export interface Loss {
  /** What held it. `batches` and `trials` are lists of format 1. */
  kind: Kind | 'batches' | 'trials' | 'files' | 'details' | 'settings';
  name: string;
  /** The field that is at fault, if one is known. */
  at: string;
  value: unknown;
}

export type Lose = (loss: Loss) => void;

/** One step from a version to the next. Its result is checked afterwards, record by record. */
export type Migration = (written: Written, lose: Lose) => Written | Promise<Written>;

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value !== null ? (value as Fields) : {};

export function lossOf(kind: Loss['kind'], value: unknown, at = ''): Loss {
  const { path, title, name, id } = fieldsOf(value);
  return { kind, name: [path, title, name, id].find((text) => typeof text === 'string') ?? '', at, value };
}

/** The records of one kind, converted. `Old` is their shape if sound: one for which `convert` throws is lost alone. */
export function convertEach<Old, New>(
  written: Written,
  kind: Loss['kind'],
  lose: Lose,
  convert: (old: Old) => New,
): New[] {
  const list = written.lists[kind] ?? [];
  return (Array.isArray(list) ? list : [null]).flatMap((record) => {
    try {
      return [convert(record as Old)];
    } catch {
      lose(lossOf(kind, record));
      return [];
    }
  });
}

/** With these lists in place of those of the same kinds. */
export const withLists = (written: Written, lists: Written['lists']): Written => ({
  ...written,
  lists: { ...written.lists, ...lists },
});
