import m from '#messages/import-reading';
import { junkAlong } from '../../../skills/import/junk';
import { enforceLimit, Refusal, type Skipped } from '../../../skills/import/source';
import { namesake } from '../../../skills/path';
import type { Dropped, PickedFile } from './request';

type Folder = FileSystemDirectoryEntry | FileSystemDirectoryHandle;

const isFolder = (item: Dropped): item is Folder => 'createReader' in item || 'getDirectoryHandle' in item;

const fileOf = (item: FileSystemEntry | FileSystemHandle): Promise<File> =>
  'kind' in item
    ? (item as FileSystemFileHandle).getFile()
    : new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));

/** An entry's reader gives about 100 children a call, and none once it has given all. */
async function* pagesOf(folder: Folder): AsyncGenerator<Dropped[]> {
  if ('kind' in folder) {
    for await (const child of folder.values()) yield [child];
    return;
  }
  const reader = folder.createReader();
  for (;;) {
    const page = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (page.length === 0) return;
    yield page;
  }
}

/** Lists dropped or picked files and folders, without going into junk. Entries cannot be sent to a worker; files can. */
export async function listDropped(
  dropped: readonly Dropped[],
  signal: AbortSignal,
  onListed: (count: number) => void,
): Promise<(PickedFile | Skipped)[]> {
  const listed: (PickedFile | Skipped)[] = [];
  const junkPaths = new Set<string>();
  function add(item: PickedFile | Skipped): void {
    enforceLimit('files', listed.push(item));
    if (listed.length % 100 === 0) onListed(listed.length);
  }

  async function visit(item: Dropped, path: string): Promise<void> {
    const names = path.split('/');
    const junk = junkAlong(names);
    if (junk) {
      if (!junkPaths.has(junk.path)) add(junk);
      junkPaths.add(junk.path);
    } else if (item instanceof File) add({ path, file: item });
    else if (!isFolder(item)) add({ path, file: await fileOf(item) });
    else {
      enforceLimit('folderDepth', names.length);
      for await (const page of pagesOf(item)) {
        signal.throwIfAborted();
        await Promise.all(page.map((child) => tryVisit(child, `${path}/${child.name}`)));
      }
    }
  }

  const tryVisit = (item: Dropped, path: string): Promise<void> =>
    visit(item, path).catch((error: unknown) => {
      if (error instanceof Refusal || signal.aborted) throw error;
      add({ path, reason: m.skipped.locked(), lost: true });
    });

  // Two dropped folders may have one name, and their files must not mix.
  const tops: string[] = [];
  for (const item of dropped) {
    const picked = item instanceof File && item.webkitRelativePath;
    const path = picked || namesake(item.name, tops);
    if (!picked) tops.push(path);
    await tryVisit(item, path);
  }
  return listed;
}
