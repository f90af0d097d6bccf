// Writes changes into a folder that the browser has granted, and never over a file that has changed there.
import type { SkillFile } from '../../skills/skill';
import { sameBytes } from '../skill-record';
import type { SkillChanges } from './changes';
import { byPlace, type FileChange } from './patch';

type Folder = FileSystemDirectoryHandle;

/** Why a skill was not saved. */
export type Refusal =
  { kind: 'changed' | 'missing' | 'astray'; path: string } | { kind: 'failed'; path: string; said: string };

async function parentOf(root: Folder, path: string, create = false): Promise<[Folder, name: string]> {
  const names = path.split('/');
  const name = names.pop() ?? '';
  let folder = root;
  for (const part of names) folder = await folder.getDirectoryHandle(part, { create });
  return [folder, name];
}

async function read(root: Folder, path: string): Promise<SkillFile | undefined> {
  try {
    const [folder, name] = await parentOf(root, path);
    const file = await (await folder.getFileHandle(name)).getFile();
    return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    if ((error as Error).name === 'NotFoundError') return undefined;
    throw error;
  }
}

async function write(root: Folder, { path, bytes }: SkillFile): Promise<void> {
  const [folder, name] = await parentOf(root, path, true);
  const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
  await stream.write(new Uint8Array(bytes));
  await stream.close();
}

/** Folders that this leaves empty go too, as they do under git. One that only looks empty holds a link, and stays. */
async function remove(root: Folder, path: string): Promise<void> {
  const [folder, name] = await parentOf(root, path);
  await folder.removeEntry(name);
  if (folder !== root && (await folder.keys().next()).done)
    await remove(root, path.slice(0, -name.length - 1)).catch(() => undefined);
}

const agree = (a?: SkillFile, b?: SkillFile): boolean => (a && b ? sameBytes(a, b) : a === b);

async function holdsAny(root: Folder, paths: readonly string[]): Promise<boolean> {
  for (const path of paths) if (await read(root, path)) return true;
  return false;
}

/** All of a skill's files are checked before any is written, so that a refusal never leaves half a rename. */
export async function saveSkill(
  root: Folder,
  { files, landmarks }: Pick<SkillChanges, 'files' | 'landmarks'>,
): Promise<Refusal | null> {
  let at = '';
  try {
    const due: [string, FileChange][] = [];
    const present = new Set<string>();
    for (const [path, change] of byPlace(files)) {
      const found = await read(root, (at = path));
      if (found) present.add(path);
      if (agree(found, change.before)) due.push([path, change]);
      // Where case is ignored, a new name may find the old file, whose removal would then take both.
      else if (!agree(found, change.after) || (!change.before && isCaseOf(path, files)))
        return { kind: found ? 'changed' : 'missing', path };
    }
    for (const { before, after } of files)
      if (before && after && !present.has(before.path) && !present.has(after.path))
        return { kind: 'missing', path: before.path };
    // What is only added or removed would pass in any folder.
    if (present.size === 0 && landmarks.length > 0 && !(await holdsAny(root, landmarks)))
      return { kind: 'astray', path: at };
    for (const [path, { after }] of due) if (after) await write(root, { ...after, path: (at = path) });
    for (const [path, { after }] of due) if (!after) await remove(root, (at = path));
    return null;
  } catch (error) {
    return { kind: 'failed', path: at, said: (error as Error).message };
  }
}

const isCaseOf = (path: string, files: readonly FileChange[]): boolean =>
  files.some(({ before }) => before?.path.toLowerCase() === path.toLowerCase());
