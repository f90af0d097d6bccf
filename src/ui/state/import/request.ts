import type { Skipped } from '../../../skills/import/source';

export interface PickedFile {
  path: string;
  file: Blob;
}

/** What the worker can be asked to read. */
export type Job = { picked: (PickedFile | Skipped)[] } | { github: string };

/** A drop gives a folder's entry, a folder picker its handle, and a file input only files. */
export type Dropped = FileSystemEntry | FileSystemHandle | File;

/** Of the folders among them, where the browser gives one that can ask to write. */
export type Handles = Promise<FileSystemDirectoryHandle | undefined>[];

/** Every way in. */
export type ImportRequest =
  { dropped: Dropped[]; handles: Handles } | { pasted: string } | { github: string } | { served: true };

export interface Progress {
  /** In files. With no `total`, they are still being listed. */
  done: number;
  total?: number;
}
