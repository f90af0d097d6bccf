import { basename, dirname, join, resolve } from 'node:path';
import m from '#messages/command';
import { isEntryName, isLostSkill } from '../skills/import/discover';
import { importSkills, type Imported, type ImportOptions } from '../skills/import/import-skills';
import { junkReason } from '../skills/import/junk';
import { enforceLimit, Refusal, type Source, type SourceFile } from '../skills/import/source';
import { causeOf, DISK, holds, unreadable, type Disk } from './disk';

/** What to do with a symbolic link that leads out of the folder. */
export type OutsideLinks = 'follow' | 'skip';

export interface Read extends Imported {
  /** The name of the folder that was read, which starts every path. Empty for an archive or a lone file. */
  root: string;
}

export interface ReadOptions extends ImportOptions {
  disk?: Disk;
}

const fileAt = (disk: Disk, location: string, path: string, size: number): SourceFile => ({
  path,
  size,
  read: () =>
    disk.readFile(location).catch((cause: unknown) => {
      throw new Error(causeOf(cause), { cause });
    }),
});

async function listFolder(
  disk: Disk,
  top: string,
  root: string,
  outsideLinks: OutsideLinks,
): Promise<Source[]> {
  const sources: Source[] = [];
  const add = (source: Source): void => enforceLimit('files', sources.push(source));
  const walking: string[] = [];

  async function visit(location: string, path: string, isLink: boolean): Promise<void> {
    const real = isLink ? await disk.realpath(location) : location;
    if (outsideLinks === 'skip' && !holds(top, real))
      return add({ path, reason: m.disk.skipped.outside(), lost: true });
    const stats = await disk.stat(real);
    if (stats.isFile()) return add(fileAt(disk, real, path, stats.size));
    if (!stats.isDirectory()) return add({ path, reason: m.disk.skipped.irregular() });
    if (isLink && walking.some((folder) => holds(real, folder)))
      return add({ path, reason: m.disk.skipped.circle() });
    if (isLink && holds(top, real) && (await disk.readdir(real)).some(({ name }) => isEntryName(name)))
      return add({ path, reason: m.disk.skipped.twin() });
    await walk(real, path);
  }

  async function walk(folder: string, folderPath: string): Promise<void> {
    enforceLimit('folderDepth', folderPath.split('/').length);
    const children = await disk.readdir(folder);
    walking.push(folder);
    for (const child of children) {
      const path = `${folderPath}/${child.name}`;
      const reason = junkReason(child.name);
      if (reason) add({ path, reason });
      else
        await visit(join(folder, child.name), path, child.isSymbolicLink()).catch((error: unknown) => {
          if (error instanceof Refusal) throw error;
          const dangling = child.isSymbolicLink() && (error as NodeJS.ErrnoException).code === 'ENOENT';
          add({
            path,
            reason: dangling
              ? m.disk.skipped.dangling()
              : m.disk.skipped.unreadable({ cause: causeOf(error) }),
            lost: true,
          });
        });
    }
    walking.pop();
  }

  await walk(top, root);
  return sources;
}

async function readFolder(
  folder: string,
  outsideLinks: OutsideLinks,
  { disk = DISK, ...options }: ReadOptions,
): Promise<Read> {
  const root = basename(folder).normalize('NFC') || 'root';
  return {
    root,
    ...(await importSkills(await listFolder(disk, await disk.realpath(folder), root, outsideLinks), options)),
  };
}

async function read(location: string, outsideLinks: OutsideLinks, options: ReadOptions): Promise<Read> {
  const { disk = DISK } = options;
  const stats = await disk.stat(location);
  if (stats.isDirectory()) return readFolder(location, outsideLinks, options);
  if (!stats.isFile()) throw new Error(m.disk.cause.irregular());
  if (isEntryName(basename(location))) {
    // A SKILL.md stands for its skill: the files beside it, but not the skills below it.
    const all = await readFolder(dirname(location), outsideLinks, { disk });
    return { ...all, skills: all.skills.filter(({ path }) => path === all.root) };
  }
  const imported = await importSkills([fileAt(disk, location, basename(location), stats.size)], options);
  if (imported.skipped.some(({ path }) => path === basename(location)))
    throw new Error(m.disk.cause.notSkills());
  return { root: '', ...imported };
}

/** Reads the skills in a folder, a SKILL.md or an archive. Throws a `Refusal` that says why it cannot. */
export async function readPath(
  path: string,
  outsideLinks: OutsideLinks = 'follow',
  options: ReadOptions = {},
): Promise<Read> {
  try {
    return await read(resolve(path), outsideLinks, options);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : unreadable(path, cause);
  }
}

/** As `readPath`, but a path whose every skill was refused has not been read. */
export async function readSkills(...args: Parameters<typeof readPath>): Promise<Read> {
  const found = await readPath(...args);
  const lost = found.skills.length === 0 && found.skipped.find(isLostSkill);
  if (lost) throw new Refusal(m.disk.refused(lost));
  return found;
}

/** A path of what was read, from the folder that the user named. */
export const relativeTo = ({ root }: Pick<Read, 'root'>, path: string): string =>
  root ? path.slice(root.length + 1) : path;
