import m from '#messages/import-reading';
import { LIMITS, MB } from '../limits';

/** A file that is read only if it turns out to belong to a skill. */
export interface SourceFile {
  /** Starts with the folder that was dropped or picked. */
  path: string;
  size: number;
  read: () => Promise<Uint8Array>;
}

export interface Skipped {
  path: string;
  reason: string;
  /** A skill, or part of one, is missing because of it. Otherwise it was never wanted. */
  lost?: boolean;
}

/** What a folder, an archive or a repository lists: each file, or why it cannot be had. */
export type Source = SourceFile | Skipped;

export const isFile = (source: Source): source is SourceFile => 'read' in source;

/** Stops the whole import. Its message is written for the user. */
export class Refusal extends Error {}

export function enforceLimit(kind: keyof typeof m.limit, actual: number): void {
  const limit = LIMITS[kind];
  if (actual > limit) throw new Refusal(m.limit[kind]({ limit: kind === 'bytes' ? limit / MB : limit }));
}

export const totalSize = (files: readonly SourceFile[]): number =>
  files.reduce((sum, { size }) => sum + size, 0);

export const sourceOf = (path: string, bytes: Uint8Array): SourceFile => ({
  path,
  size: bytes.length,
  read: () => Promise.resolve(bytes),
});
