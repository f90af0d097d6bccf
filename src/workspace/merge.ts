// What an import would do to the skills that a workspace holds.
import { fileText } from '../skills/file-text';
import { readFrontmatter } from '../skills/frontmatter';
import { hashFiles } from '../skills/hash';
import type { ImportedSkill } from '../skills/import/import-skills';
import type { Skipped } from '../skills/import/source';
import { belowRoot, folderOf, nameOf, rootOf } from '../skills/path';
import { folderName, type SkillFolder } from '../skills/skill';
import { isRenamed } from './disk/changes';
import { hashFilesV1 } from './migrations/1/hash';
import {
  byPath,
  freeId,
  freePath,
  hasEdits,
  originalsOf,
  sameBytes,
  withOriginals,
  type HeldFile,
  type WorkspaceSkill,
} from './skill-record';

export interface Arrival {
  /** `overwrites`: it would replace edits made in the workspace, so the user is asked first. */
  fate: 'new' | 'unchanged' | 'updated' | 'overwrites';
  /** The skill that it replaces. */
  before?: WorkspaceSkill;
  skill: WorkspaceSkill;
}

function linesOf({ files, entry }: SkillFolder): Set<string> {
  const file = files.find(({ path }) => path === entry);
  return new Set((file && fileText(file))?.split('\n').filter((line) => !/^(-*|name:.*)$/.test(line.trim())));
}

/** Unrelated collections reuse folder names, so a name alone proves nothing: a third of the lines must be shared. */
export function resemble(held: WorkspaceSkill, arriving: ImportedSkill): boolean {
  if (held.imported === arriving.imported) return true;
  const [a, b] = [linesOf(held), linesOf(arriving)];
  return [...a].filter((line) => b.has(line)).length * 3 >= Math.max(1, Math.min(a.size, b.size));
}

/** The share of their lines that both have. */
function likeness(one: SkillFolder, other: SkillFolder): number {
  const [a, b] = [linesOf(one), linesOf(other)];
  return [...a].filter((line) => b.has(line)).length / Math.max(1, a.size, b.size);
}

/** Where a patch would put it. For one that is new to the disk, only the name is known. */
const placeOf = (skill: WorkspaceSkill): string =>
  (skill.origin && !skill.loose ? folderOf(skill.origin) : '') + folderName(skill);

/** `demo`, `repo/skills/demo` and `repo-main/skills/demo` may be one folder. `a/demo` and `b/demo` are two. */
function mayBeOneFolder(a: string, b: string): boolean {
  const [rootOfA, rootOfB] = [rootOf(a), rootOf(b)];
  if (rootOfA !== rootOfB && nameOf(rootOfA) === nameOf(rootOfB)) return false;
  const [parentOfA, parentOfB] = [a, b].map((path) => path.split('/').at(-2));
  return parentOfA === undefined || parentOfB === undefined || parentOfA === parentOfB;
}

/** The skills whose folder name no other in the list has. */
function byUniqueName<T extends SkillFolder>(skills: readonly T[]): Map<string, T | null> {
  const named = new Map<string, T | null>();
  for (const skill of skills) named.set(folderName(skill), named.has(folderName(skill)) ? null : skill);
  return named;
}

/** A SKILL.md that came by itself. */
const isAlone = ({ loose, files }: SkillFolder): boolean => Boolean(loose) && files.length === 1;

/** With no folder and no name, its path is made up, and says nothing of which skill it is. */
const isNameless = (skill: SkillFolder): boolean =>
  isAlone(skill) &&
  !skill.files.some((file) => readFrontmatter(fileText(file) ?? '').fields.some(({ key }) => key === 'name'));

/** Whether the skill was imported as these very files. */
export function cameAs(held: WorkspaceSkill, { imported, files }: ImportedSkill): boolean {
  if (held.files.some(({ was }) => was === 'unknown'))
    return held.imported === imported || held.imported === hashFilesV1(files);
  // A SKILL.md that came by itself sets `imported` too, though it is an edit.
  if (held.imported === imported && !hasEdits(held)) return true;
  return hashFiles(originalsOf(held)) === imported;
}

/** Whether it comes from the place that it is known to have, with nothing changed there. */
export const isNoNews = ({ before, skill }: Arrival, arriving: ImportedSkill): boolean =>
  !!before && before.origin === skill.origin && !before.loose && cameAs(before, arriving);

/** A SKILL.md by itself says nothing about the folder on disk, so it counts as an edit to the one file. */
function withEntry(held: WorkspaceSkill, { files: [entry], imported }: ImportedSkill): WorkspaceSkill {
  const files = held.files.map((file) =>
    entry && file.path === held.entry && !sameBytes(file, entry) ? { ...entry, path: file.path } : file,
  );
  return files.every((file, at) => file === held.files[at])
    ? held
    : withOriginals(held, { ...held, files, imported });
}

function withFolder(
  held: WorkspaceSkill,
  arriving: ImportedSkill,
  path: string,
  origin: string,
): WorkspaceSkill {
  const old = byPath(held.files);
  const files = arriving.files.map((file) => {
    const known = old.get(file.path);
    return known && !known.was && sameBytes(known, file) ? known : file;
  });
  const { id, enabled, position, scope } = held;
  const { owner } = origin === arriving.path ? arriving : held;
  return { ...arriving, ...(scope && { scope }), id, path, origin, owner, files, enabled, position };
}

/** A command's one file has the command's name on disk, so a rename that has got there changes its path too. */
export function filesAsNamed(held: WorkspaceSkill, { entry }: SkillFolder): readonly HeldFile[] {
  if (!held.command || held.entry === entry) return held.files;
  return held.files.map((file) => {
    if (file.path !== held.entry) return file;
    return {
      ...file,
      path: entry,
      ...(typeof file.was === 'object' && { was: { ...file.was, path: entry } }),
    };
  });
}

function fateOf(held: WorkspaceSkill, next: WorkspaceSkill, alone: boolean): Arrival['fate'] {
  const [old, files] = [byPath(filesAsNamed(held, next)), byPath(next.files)];
  const replaced = [...old.values()].filter((file) => {
    const successor = files.get(file.path);
    return !successor || !sameBytes(successor, file);
  });
  if (replaced.length === 0 && files.size === old.size) return 'unchanged';
  // A SKILL.md that came by itself gives way to the next such one. To its folder, it is an edit like any other.
  const isEdited = (file: HeldFile): boolean =>
    file.was !== undefined && !(alone && hashFiles([file]) === held.imported);
  const revives = held.deleted?.some(({ path }) => files.has(path) && !old.has(path));
  return revives || replaced.some(isEdited) ? 'overwrites' : 'updated';
}

/** A rename that is not on disk yet is an edit, even where it changed no file, as with a command. */
function losesRename(held: WorkspaceSkill, next: WorkspaceSkill, all: readonly WorkspaceSkill[]): boolean {
  const { origin } = held;
  if (!origin || origin === rootOf(origin) || folderName(held) === folderName(next)) return false;
  return isRenamed(held, origin, all);
}

/** Gives each skill an id, a path that is not among `paths`, and a place after the others. */
export function newcomers(
  held: readonly WorkspaceSkill[],
  paths = new Set(held.map(({ path }) => path)),
): (skill: ImportedSkill) => WorkspaceSkill {
  const ids = new Set(held.map(({ id }) => id));
  let position = held.reduce((next, skill) => Math.max(next, skill.position + 1), 0);
  return (skill) => {
    const path = freePath(skill.path, (path) => paths.has(path));
    const id = freeId(path, (id) => ids.has(id));
    paths.add(path);
    ids.add(id);
    return { ...skill, id, path, enabled: true, position: position++ };
  };
}

/**
 * A skill is found by where it came from, so a rename does not hide it, and then by where it is. One from another
 * parent folder is matched only if that is unambiguous.
 */
export function planMerge(held: readonly WorkspaceSkill[], arriving: readonly ImportedSkill[]): Arrival[] {
  const origins = held.map((skill) => ({ ...skill, path: skill.origin ?? skill.path, skill }));
  const heldByOrigin = new Map(origins.map(({ path, skill }) => [path, skill]));
  const heldByPath = new Map(held.map((skill) => [skill.path, skill]));
  const heldByPlace = new Map(held.map((skill) => [placeOf(skill), skill]));
  // A pasted skill was never on disk under the name that it came with.
  const heldByName = byUniqueName(origins.map((one) => (one.loose ? { ...one, path: one.skill.path } : one)));
  const arrivingByName = byUniqueName(arriving);

  /** Once a patch has been applied, the folder that a renamed skill left may be another's. */
  function owner(skill: ImportedSkill): WorkspaceSkill | undefined {
    const first = heldByOrigin.get(skill.path);
    if (!first || folderName(first) === folderName(skill) || cameAs(first, skill)) return first;
    const heir = heldByPlace.get(skill.path) ?? heldByPlace.get(folderName(skill));
    return heir && likeness(heir, skill) > likeness(first, skill) ? heir : first;
  }

  function moved(skill: ImportedSkill): WorkspaceSkill | undefined {
    const name = folderName(skill);
    const twin = arrivingByName.get(name) && heldByName.get(name);
    if (twin?.owner && skill.owner && twin.owner !== skill.owner) return undefined;
    return twin && mayBeOneFolder(twin.path, skill.path) && resemble(twin, skill) ? twin.skill : undefined;
  }

  const targets = new Map<ImportedSkill, WorkspaceSkill>();
  const free = new Set(held);
  const finders: ((skill: ImportedSkill) => WorkspaceSkill | undefined)[] = [
    owner,
    ({ path }) => heldByPath.get(path),
    ({ path }) => (path.includes('/') ? heldByPlace.get(path) : undefined),
    moved,
  ];
  for (const find of finders)
    for (const skill of arriving.filter((skill) => !targets.has(skill))) {
      const target = isNameless(skill)
        ? held.find(({ imported }) => imported === skill.imported)
        : find(skill);
      if (target && free.delete(target)) targets.set(skill, target);
    }

  const staying = new Set([...free].map(({ origin }) => origin && rootOf(origin)));
  /** A part of an imported folder that comes again without the rest still lies there, beside them. */
  function originOf({ origin, imported }: WorkspaceSkill, arriving: ImportedSkill): string {
    if (!origin || !staying.has(rootOf(origin))) return arriving.path;
    const isCopy = imported === arriving.imported && rootOf(origin) !== rootOf(arriving.path);
    return isCopy || origin.endsWith(`/${arriving.path}`) ? origin : arriving.path;
  }

  const paths = new Set(heldByPath.keys());
  const newcomer = newcomers(held, paths);
  return arriving.map((skill): Arrival => {
    const before = targets.get(skill);
    if (!before) return { fate: 'new', skill: { ...newcomer(skill), origin: skill.path } };
    // The folder brings its old name back, and the path goes with the name.
    const origin = originOf(before, skill);
    const path = folderName(before) === folderName(skill) || paths.has(origin) ? before.path : origin;
    paths.add(path);
    const next = isAlone(skill) ? withEntry(before, skill) : withFolder(before, skill, path, origin);
    const fate = losesRename(before, next, held) ? 'overwrites' : fateOf(before, next, isAlone(skill));
    return { fate, before, skill: next };
  });
}

/** The skills that came in one of the arriving folders before, and do not now. One that was skipped is still there. */
export function missingFrom(
  held: readonly WorkspaceSkill[],
  arriving: readonly ImportedSkill[],
  arrivals: readonly Arrival[],
  skipped: readonly Skipped[] = [],
): WorkspaceSkill[] {
  const roots = new Set(arriving.flatMap(({ path }) => (path === rootOf(path) ? [] : rootOf(path))));
  const found = new Set(arrivals.map(({ before }) => before));
  const lost = skipped.flatMap(({ path, lost }) => (lost && belowRoot(path) ? `${belowRoot(path)}/` : []));
  function isSkipped({ origin = '', command, entry }: WorkspaceSkill): boolean {
    const file = belowRoot(origin) + (command ? '.md/' : `/${entry}/`);
    return lost.some((path) => file.startsWith(path));
  }
  return held.filter(
    (skill) =>
      skill.origin?.includes('/') &&
      roots.has(rootOf(skill.origin)) &&
      !found.has(skill) &&
      !isSkipped(skill),
  );
}
