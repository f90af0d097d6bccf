import pLimit from 'p-limit';
import m from '#messages/import-reading';
import { withEncoding } from '../encoding';
import { fileText } from '../file-text';
import { readFrontmatter } from '../frontmatter';
import { problemText } from '../problem-text';
import { hashFiles } from '../hash';
import { LIMITS, MB } from '../limits';
import { readManifest } from '../manifest';
import { belowRoot, nameOf, namesake, rootOf } from '../path';
import type { SkillFile, SkillFolder } from '../skill';
import { byPath, discover, isEntryName, joinPath, type Found } from './discover';
import { junkReason } from './junk';
import {
  enforceLimit,
  isFile,
  Refusal,
  totalSize,
  type Skipped,
  type Source,
  type SourceFile,
} from './source';

export interface ImportedSkill extends SkillFolder {
  /** `hashFiles` of its files, by which a later import tells whether it was edited. */
  imported: string;
  /** In lower case, the owner of the GitHub repository that it comes from. */
  owner?: string;
}

export interface Imported {
  /** Command files among them. */
  skills: ImportedSkill[];
  /** The files that named the plugins. */
  manifests: SkillFile[];
  /** The files in no skill that `keep` asked for. */
  others: SkillFile[];
  skipped: Skipped[];
}

export interface ImportOptions {
  signal?: AbortSignal;
  /** Which files outside any skill to read as well, by path. It is also given the skills' folders and the size. */
  keep?: (path: string, skills: readonly string[], size: number) => boolean;
  /** In files read. */
  onProgress?: (done: number, total: number) => void;
}

const READS_AT_ONCE = 12;

const stem = (name: string): string => name.replace(/\.[^.]*$/, '');

/** The files that make one tree of folders. `name` is what a SKILL.md at its root is called if it gives no name. */
interface Tree {
  name: string;
  sources: Source[];
}

/** A Markdown file by itself is a skill if it has a card, whatever it is called: "SKILL (1).md", "review.md". */
async function hasCard({ path, size, read }: SourceFile): Promise<boolean> {
  if (!/\.(md|markdown|txt)$/i.test(path) || size > LIMITS.entryBytes) return false;
  const text = await read().then(
    async (bytes) => fileText(await withEncoding({ path, bytes })),
    () => null,
  );
  return readFrontmatter(text ?? '').fields.some(({ key }) => key === 'name' || key === 'description');
}

/** What a second SKILL.md is called, among downloads or in one drop. It is no file of the first. */
const ANOTHER_ENTRY = /^(\(\d+\)\/skill|skill ?\(\d+\))\.md$/i;

/** Only an archive that was chosen by itself is opened: inside a folder, it usually lies beside its unpacked copy. */
async function treesOf(sources: readonly Source[]): Promise<Tree[]> {
  const rest: Tree = { name: 'skill', sources: [] };
  const trees = [rest];
  const amongSkillFiles = sources.some(({ path }) => isEntryName(path));
  for (const source of sources) {
    const { path } = source;
    const inNoFolder = path === rootOf(path) && !path.includes('\\');
    const isOwn = !amongSkillFiles || ANOTHER_ENTRY.test(path);
    const alone = isFile(source) && inNoFolder && isOwn && !junkReason(path);
    const name = stem(nameOf(path));
    if (alone && /\.(zip|skill)$/i.test(path)) {
      enforceLimit('bytes', source.size);
      const { unzip } = await import('./unzip');
      trees.push({ name, sources: await unzip(await source.read(), path) });
    } else if (alone && /\.(tar|t?gz|7z|rar|xz|bz2)$/i.test(path)) {
      throw new Refusal(m.archive.otherKind({ archive: path }));
    } else if (alone && (await hasCard(source))) {
      trees.push({ name, sources: [{ ...source, path: 'SKILL.md' }] });
    } else rest.sources.push(source);
  }
  return trees;
}

/** Reads a few files at a time. A file that fails is left out, with its error. */
async function readAll(
  files: SourceFile[],
  { signal, onProgress }: ImportOptions,
): Promise<Map<SourceFile, SkillFile | Error>> {
  const results = new Map<SourceFile, SkillFile | Error>();
  const limit = pLimit(READS_AT_ONCE);
  onProgress?.(0, files.length);
  await limit
    .map(files, async (file) => {
      const bytes = await file.read().catch((error: Error) => error);
      signal?.throwIfAborted();
      if (bytes instanceof Refusal) throw bytes;
      results.set(file, bytes instanceof Uint8Array ? await withEncoding({ path: file.path, bytes }) : bytes);
      onProgress?.(results.size, files.length);
    })
    .finally(limit.clearQueue);
  return results;
}

function refusalOf(entry: SkillFile): string | undefined {
  const text = fileText(entry) ?? '';
  if (!text.includes('&')) return undefined;
  const problem = readFrontmatter(text).problems.find(({ aliasesMultiply }) => aliasesMultiply);
  return problem && problemText(problem);
}

/** A skill that came in no folder is given one with its own name. */
function named(folder: SkillFolder, fallback: string): SkillFolder {
  if (folder.path) return folder;
  const { name } = readManifest({ ...folder, path: fallback });
  const path = name
    .replace(/[/\\:*?"<>|\p{C}]+/gu, '-')
    .replace(/^[.\s]+|[.\s]+$/g, '')
    .slice(0, 100);
  return { ...folder, path: path || 'skill', loose: true };
}

/** Two archives may each hold a folder of the same name, which are two folders. It adds the roots to `taken`. */
function apartFrom(taken: string[], skills: readonly SkillFolder[]): (path: string) => string {
  const own = [...new Set(skills.map(({ path }) => rootOf(path)))];
  const shared = own.filter((root) => taken.includes(root));
  taken.push(...own);
  const places = new Map<string, string>();
  for (const root of shared) {
    const place = namesake(nameOf(root), taken);
    places.set(root, place);
    taken.push(place);
  }
  return (path) => (places.get(rootOf(path)) ?? rootOf(path)) + belowRoot(path);
}

/** A command, or a skill that was given a folder, may have the path of another. */
function withUniquePaths(skills: ImportedSkill[]): ImportedSkill[] {
  const taken = new Set<string>();
  return skills.map((skill) => {
    let { path } = skill;
    for (let copy = 2; taken.has(path); copy++) path = `${copy}/${skill.path}`;
    taken.add(path);
    return { ...skill, path };
  });
}

const unreadable = (error?: Error): string => m.skipped.unreadable({ said: error?.message ?? '' });

function assemble(
  { path, entry, files, ...layout }: Found,
  read: Map<SourceFile, SkillFile | Error>,
  skipped: Skipped[],
): SkillFolder | undefined {
  const lose = (file: SourceFile, reason: string): [] => {
    skipped.push({ path: layout.command ? `${path}.md` : joinPath(path, file.path), reason, lost: true });
    return [];
  };
  const load = (file: SourceFile): SkillFile[] => {
    const result = read.get(file);
    return result && 'bytes' in result ? [result] : lose(file, unreadable(result));
  };

  const [skillMd] = fits(entry)
    ? load(entry)
    : lose(entry, m.skipped.tooLarge({ limit: LIMITS.entryBytes / MB }));
  const refusal = skillMd && refusalOf(skillMd);
  if (refusal) lose(entry, refusal);
  return skillMd && !refusal
    ? { path, entry: entry.path, files: [skillMd, ...files.flatMap(load)], ...layout }
    : undefined;
}

const fits = (entry: SourceFile): boolean => entry.size <= LIMITS.entryBytes;

/**
 * Finds and reads the skills among dropped files, folders and archives, sorted by path.
 * What cannot be read is skipped and named. Past a limit on the whole, it throws a `Refusal` before reading any skill.
 */
export async function importSkills(
  sources: readonly Source[],
  options: ImportOptions = {},
): Promise<Imported> {
  const trees = await Promise.all(
    (await treesOf(sources)).map(async ({ name, sources }) => ({
      name,
      ...(await discover(sources, options.keep)),
    })),
  );
  const found = trees.flatMap((tree) => tree.found);
  const kept = trees.flatMap((tree) => tree.kept);
  const wanted = [...found.flatMap(({ entry, files }) => (fits(entry) ? [entry, ...files] : [])), ...kept];
  enforceLimit('skills', found.length);
  enforceLimit('files', wanted.length);
  enforceLimit('bytes', totalSize(wanted));

  const read = await readAll(wanted, options);
  const skipped = trees.flatMap((tree) => tree.skipped);
  const [skills, others, roots]: [ImportedSkill[], SkillFile[], string[]] = [[], [], []];
  for (const tree of trees) {
    const own = tree.found.flatMap((skill) => {
      const folder = assemble(skill, read, skipped);
      return folder ? { ...named(folder, tree.name), imported: hashFiles(folder.files) } : [];
    });
    const placed = apartFrom(roots, own);
    skills.push(...own.map((skill) => ({ ...skill, path: placed(skill.path) })));
    for (const file of tree.kept) {
      const result = read.get(file);
      if (result && 'bytes' in result) others.push({ ...result, path: placed(result.path) });
      else skipped.push({ path: file.path, reason: unreadable(result) });
    }
  }
  const manifests = trees.flatMap((tree) => tree.manifests);
  return { skills: withUniquePaths(skills).sort(byPath), manifests, others, skipped: skipped.sort(byPath) };
}
