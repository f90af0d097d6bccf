import type { Skipped } from '../../../skills/import/source';

export interface PickedFile {
  path: string;
  file: Blob;
}

/** What the worker can be asked to read. */
export type Job = { picked: (PickedFile | Skipped)[] } | { github: string };

/** Every way in. `dropped` holds a folder's entry, or a file where the browser gives no entry. */
export type ImportRequest =
  { dropped: (FileSystemEntry | File)[] } | { pasted: string } | { github: string } | { served: true };

export interface Progress {
  /** In files. With no `total`, they are still being listed. */
  done: number;
  total?: number;
}
