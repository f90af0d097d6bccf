// A change is what differs between two states of a skill. It is replayed on the skill as it stands now, whole or
// not at all, and its undo is the same with the two states exchanged.
import { diffLines } from 'diff/lib/diff/line.js';
import { difference } from '../lint/difference';
import { fileText, withText } from '../skills/file-text';
import {
  byPath,
  originalsOf,
  sameBytes,
  succeeding,
  withOriginals,
  type HeldFile,
  type WorkspaceSkill,
} from './skill-record';

/** One skill's part in a change. With no `before` it is added; with no `after`, deleted. */
export interface Swap {
  before?: WorkspaceSkill;
  after?: WorkspaceSkill;
}

/** Why a change cannot be made: what is at `path` has been edited since, is gone, or is in the way. */
export class Obstacle extends Error {
  readonly kind: 'edited' | 'gone' | 'in-the-way';
  readonly path: string;

  constructor(kind: Obstacle['kind'], path: string) {
    super(`${kind}: ${path}`);
    this.kind = kind;
    this.path = path;
  }
}

export const inverse = ({ before, after }: Swap): Swap => ({ before: after, after: before });

/** Two texts that differ in more lines than this are not merged, which bounds the time. */
export const MOST_LINES = 2_000;

/** Null if a line that the change touches has been edited. */
function replayText(before: string, after: string, now: string): string | null {
  if (before === after) return now;
  const { start, end, text } = difference(before, after);
  let [old, current] = [0, 0];
  for (const { value, added, removed } of diffLines(before, now, { maxEditLength: MOST_LINES }) ?? []) {
    if (!added && !removed && old <= start && end <= old + value.length)
      return now.slice(0, current + start - old) + text + now.slice(current + end - old);
    if (!added) old += value.length;
    if (!removed) current += value.length;
  }
  return null;
}

function replayFile(before: HeldFile, after: HeldFile, now: HeldFile): HeldFile | null {
  if (sameBytes(now, before) || sameBytes(now, after)) return after;
  const [old, next, current] = [before, after, now].map(fileText);
  const text =
    typeof old === 'string' && typeof next === 'string' && typeof current === 'string'
      ? replayText(old, next, current)
      : null;
  return text === null ? null : succeeding(after, { ...withText(now, text), path: after.path });
}

function replayFiles(
  before: WorkspaceSkill,
  after: WorkspaceSkill,
  now: WorkspaceSkill,
  overwrite: boolean,
): HeldFile[] {
  const obstacle = (kind: Obstacle['kind'], { path }: HeldFile): Obstacle =>
    new Obstacle(kind, `${now.path}/${path}`);
  const [old, next, files] = [byPath(before.files), byPath(after.files), byPath(now.files)];
  const added = new Map(after.files.filter(({ path }) => !old.has(path)).map((file) => [file.bytes, file]));
  const placed = new Set(after.files.filter(({ path }) => !old.has(path)));

  for (const from of before.files) {
    const to = next.get(from.path) ?? added.get(from.bytes);
    if (to === from) continue;
    const current = files.get(from.path);
    if (!current) throw obstacle('gone', from);
    const made = to ? replayFile(from, to, current) : sameBytes(from, current) ? undefined : null;
    if (made === null && !overwrite) throw obstacle('edited', from);
    const file = made ?? to;
    if (file?.path === from.path) files.set(from.path, file);
    else {
      files.delete(from.path);
      if (to && file && placed.delete(to)) placed.add(file);
    }
  }

  // As a disk would see it: by any case, and with no file where a folder must be.
  const lower = (path: string): string => `${path.toLowerCase()}/`;
  const newer = [...files.values()].filter(({ path }) => !old.has(path));
  for (const file of placed) {
    const clash = newer.find(
      ({ path }) => lower(path).startsWith(lower(file.path)) || lower(file.path).startsWith(lower(path)),
    );
    if (clash) throw obstacle('in-the-way', clash);
    files.set(file.path, file);
  }
  return [...files.values()];
}

function replayDeleted(before: WorkspaceSkill, after: WorkspaceSkill, now: WorkspaceSkill): HeldFile[] {
  const [old, next, deleted] = [byPath(before.deleted), byPath(after.deleted), byPath(now.deleted)];
  for (const path of old.keys()) if (!next.has(path)) deleted.delete(path);
  for (const [path, file] of next) if (old.get(path) !== file) deleted.set(path, file);
  return [...deleted.values()];
}

/** `imported` alone cannot tell, since a SKILL.md that comes by itself sets it too. */
function haveSameOriginals(a: WorkspaceSkill, b: WorkspaceSkill): boolean {
  const [these, those] = [byPath(originalsOf(a)), byPath(originalsOf(b))];
  const isShared = (file: HeldFile): boolean => {
    const twin = those.get(file.path);
    return !!twin && sameBytes(twin, file);
  };
  return a.imported === b.imported && these.size === those.size && [...these.values()].every(isShared);
}

function replaySkill(
  { before, after }: Swap,
  now: WorkspaceSkill | undefined,
  overwrite: boolean,
): WorkspaceSkill | undefined {
  if (!before) {
    if (now) throw new Obstacle('in-the-way', now.path);
    return after;
  }
  if (!now) throw new Obstacle('gone', before.path);
  if (!after) {
    const old = byPath(before.files);
    const edited = now.files.find((file) => {
      const known = old.get(file.path);
      return !known || !sameBytes(known, file);
    });
    if (edited && !overwrite) throw new Obstacle('edited', `${now.path}/${edited.path}`);
    return undefined;
  }
  const fields = Object.keys({ ...before, ...after }) as (keyof WorkspaceSkill)[];
  const changed = fields.filter((field) => before[field] !== after[field]);
  const made = {
    ...now,
    ...Object.fromEntries(changed.map((field) => [field, after[field]])),
    files: replayFiles(before, after, now, overwrite),
    deleted: replayDeleted(before, after, now),
  };
  // Once it has been saved or imported again, the originals that the change remembers are no longer those on disk.
  return haveSameOriginals(before, now) ? made : withOriginals(now, { ...made, deleted: now.deleted });
}

/**
 * The swaps that make the same change to `skills`, as they stand. Throws an `Obstacle` if any part cannot be made.
 * With `overwrite`, later edits to what it changes are no obstacle, and give way.
 */
export function replay(swaps: readonly Swap[], skills: readonly WorkspaceSkill[], overwrite = false): Swap[] {
  const byId = new Map(skills.map((skill) => [skill.id, skill]));
  const replayed = swaps.map((swap): Swap => {
    const now = byId.get((swap.before ?? swap.after)?.id ?? '');
    return { before: now, after: replaySkill(swap, now, overwrite) };
  });

  const moves = replayed.filter(({ before, after }) => before?.path !== after?.path);
  const paths = new Set(skills.map(({ path }) => path));
  for (const { before } of moves) if (before) paths.delete(before.path);
  for (const { path } of moves.flatMap(({ after }) => after ?? [])) {
    if (paths.has(path)) throw new Obstacle('in-the-way', path);
    paths.add(path);
  }
  return replayed;
}
