import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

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

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  ELOOP: 'it is a link to itself',
  EISDIR: 'it is a folder',
  EEXIST: 'a file of that name is in the way',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

export const holds = (folder: string, location: string): boolean =>
  (location + sep).startsWith(join(folder, sep));
