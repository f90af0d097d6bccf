import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import m from '#messages/command';
import { Refusal } from '../skills/import/source';

/** As much of a file system as reading skills takes, so that a git revision can stand in for one. */
export interface Disk {
  realpath(location: string): Promise<string>;
  stat(location: string): Promise<{ size: number; isFile(): boolean; isDirectory(): boolean }>;
  readdir(location: string): Promise<{ name: string; isSymbolicLink(): boolean }[]>;
  readFile(location: string): Promise<Uint8Array>;
}

export const DISK: Disk = {
  realpath,
  stat,
  readFile,
  readdir: (location) => readdir(location, { withFileTypes: true }),
};

const CAUSES: Record<string, () => string> = {
  ENOENT: m.disk.cause.missing,
  ENOTDIR: m.disk.cause.missing,
  EACCES: m.disk.cause.denied,
  EPERM: m.disk.cause.denied,
  ELOOP: m.disk.cause.loop,
  EISDIR: m.disk.cause.folder,
  EEXIST: m.disk.cause.inTheWay,
  EROFS: m.disk.cause.readOnly,
  ENOSPC: m.disk.cause.full,
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? '']?.() ?? (error as Error).message;

/** `path` is as the user gave it, after any flag. */
export const unreadable = (path: string, cause: unknown): Refusal =>
  new Refusal(m.disk.unreadable({ path, cause: causeOf(cause) }), { cause });

export const unwritable = (path: string, cause: unknown): Refusal =>
  new Refusal(m.disk.unwritable({ path, cause: causeOf(cause) }), { cause });

export const holds = (folder: string, location: string): boolean =>
  (location + sep).startsWith(join(folder, sep));
