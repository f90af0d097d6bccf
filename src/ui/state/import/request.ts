import type { Skipped } from '../../../skills/import/source';

export interface PickedFile {
  path: string;
  file: Blob;
}

/** What the worker can be asked to read. */
export type Job = { picked: (PickedFile | Skipped)[] } | { github: string };

/** A drop gives a folder's entry, a folder picker its handle, and a file input only files. */
export type Dropped = FileSystemEntry | FileSystemHandle | File;

/** Every way in. */
export type ImportRequest =
  { dropped: Dropped[] } | { pasted: string } | { github: string } | { served: true };

export interface Progress {
  /** In files. With no `total`, they are still being listed. */
  done: number;
  total?: number;
}
