import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isEntryName } from '../skills/import/discover';
import { importSkills, type Imported, type ImportOptions } from '../skills/import/import-skills';
import { junkReason } from '../skills/import/junk';
import { enforceLimit, Refusal, type Source, type SourceFile } from '../skills/import/source';

/** What to do with a symbolic link that leads out of the folder. */
export type OutsideLinks = 'follow' | 'skip';

export interface Read extends Imported {
  /** The name of the folder that was read, which starts every path. Empty for an archive or a lone file. */
  root: string;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  ELOOP: 'it is a link to itself',
};

const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

const fileAt = (location: string, path: string, size: number): SourceFile => ({
  path,
  size,
  read: () =>
    readFile(location).catch((cause: unknown) => {
      throw new Error(causeOf(cause), { cause });
    }),
});

const holds = (folder: string, location: string): boolean => (location + sep).startsWith(join(folder, sep));

async function listFolder(top: string, root: string, outsideLinks: OutsideLinks): Promise<Source[]> {
  const sources: Source[] = [];
  const add = (source: Source): void => enforceLimit('files', sources.push(source));
  const walking: string[] = [];

  async function visit(location: string, path: string, isLink: boolean): Promise<void> {
    const real = isLink ? await realpath(location) : location;
    if (outsideLinks === 'skip' && !holds(top, real))
      return add({ path, reason: 'A link that leads out of the folder', lost: true });
    const stats = await stat(real);
    if (stats.isFile()) return add(fileAt(real, path, stats.size));
    if (!stats.isDirectory()) return add({ path, reason: 'Not a regular file' });
    if (isLink && walking.some((folder) => holds(real, folder)))
      return add({ path, reason: 'A link that leads in a circle' });
    if (isLink && holds(top, real) && (await readdir(real)).some(isEntryName))
      return add({ path, reason: 'A link to a skill that is read from its own folder' });
    await walk(real, path);
  }

  async function walk(folder: string, folderPath: string): Promise<void> {
    enforceLimit('folderDepth', folderPath.split('/').length);
    const children = await readdir(folder, { withFileTypes: true });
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
              ? 'A link to something that is not there'
              : `Could not be read: ${causeOf(error)}`,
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
  options?: ImportOptions,
): Promise<Read> {
  const root = basename(folder).normalize('NFC') || 'root';
  return {
    root,
    ...(await importSkills(await listFolder(await realpath(folder), root, outsideLinks), options)),
  };
}

async function read(location: string, outsideLinks: OutsideLinks, options?: ImportOptions): Promise<Read> {
  const stats = await stat(location);
  if (stats.isDirectory()) return readFolder(location, outsideLinks, options);
  if (!stats.isFile()) throw new Error('it is not a file or a folder');
  if (isEntryName(basename(location))) {
    // A SKILL.md stands for its skill: the files beside it, but not the skills below it.
    const all = await readFolder(dirname(location), outsideLinks);
    return { ...all, skills: all.skills.filter(({ path }) => path === all.root) };
  }
  const imported = await importSkills([fileAt(location, basename(location), stats.size)], options);
  if (imported.skipped.some(({ path }) => path === basename(location)))
    throw new Error('it is not a folder, a SKILL.md, a .zip or a .skill');
  return { root: '', ...imported };
}

/** Reads the skills in a folder, a SKILL.md or an archive. Throws a `Refusal` that says why it cannot. */
export async function readPath(
  path: string,
  outsideLinks: OutsideLinks = 'follow',
  options?: ImportOptions,
): Promise<Read> {
  try {
    return await read(resolve(path), outsideLinks, options);
  } catch (cause) {
    throw cause instanceof Refusal
      ? cause
      : new Refusal(`${path} cannot be read: ${causeOf(cause)}.`, { cause });
  }
}
