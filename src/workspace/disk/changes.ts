// What differs between a workspace's skills and the folders that they came from.
import { hashFiles } from '../../skills/hash';
import { locationOfFile, mirroredSkills, placeName } from '../../skills/layout';
import { readManifest } from '../../skills/manifest';
import { folderOf, nameOf, rootOf } from '../../skills/path';
import { folderName, type SkillFile } from '../../skills/skill';
import { hasEdits, type HeldFile, type WorkspaceSkill } from '../skill-record';
import type { FileChange } from './patch';

export interface SkillChanges {
  skill: WorkspaceSkill;
  /** Its folder once it is saved, the root included. */
  path: string;
  /** By their paths from the root. */
  files: FileChange[];
  /** The right folder holds at least one of these files: its own SKILL.md or, for a new skill, a neighbour's. */
  landmarks: string[];
}

export interface Changes {
  /** The imported folder that every path starts from. Empty when they lie in several, or in none. */
  root: string;
  /** The imported folders that hold changes, which may lie anywhere. Empty when each is a single skill. */
  folders: string[];
  skills: SkillChanges[];
  /** The names of new or renamed skills whose folder another skill has. Git would refuse the whole patch for one. */
  blocked: string[];
  /** Files that may have been edited, and whose originals were not kept, so that they have no diff. */
  unknown: SkillFile[];
  /** The names of edited samples. Beside changes to a folder, they would spoil its patch. */
  samples: string[];
  /** The paths of unchanged copies of the skills that changed. */
  copies: string[];
}

/** Where it was imported from. A sample has no origin, and counts as lying where it stands. */
const originOf = ({ origin, sample, id }: WorkspaceSkill): string | undefined =>
  origin ?? (sample ? id : undefined);

/**
 * A path also changes to avoid another's, by a number at its end. Then only a new `name` field shows a rename or, for
 * a command, which has none, that there is no such other.
 */
export function isRenamed(skill: WorkspaceSkill, origin: string, all: readonly WorkspaceSkill[]): boolean {
  const was = skill.files.find(({ path }) => path === skill.entry)?.was;
  const [name, old] = [folderName(skill), folderName({ path: origin })];
  if (name === old || was === 'unknown') return false;
  const manifest = readManifest(skill);
  const isNumbered = name.replace(/-\d+$/, '') === old;
  if (isNumbered && skill.command) return !all.some(({ path }) => path === origin);
  return isNumbered ? !!was && manifest.fields.name === name : manifest.name === placeName(skill);
}

interface Place {
  skill: WorkspaceSkill;
  /** Absent for a new skill. */
  from?: string;
  to: string;
}

/** Those whose folder is another's on disk. A skill that cannot move keeps its own, which may block the next. */
function blockedAmong<One extends Place>(places: readonly One[], deleted: readonly string[]): Set<One> {
  const moving = new Map(places.flatMap((one) => (one.from && one.from !== one.to ? [[one.to, one]] : [])));
  const kept = new Set([...deleted, ...places.flatMap(({ from, to }) => (from === to ? to : []))]);
  for (const path of kept) kept.add(moving.get(path)?.from ?? path);
  return new Set(places.filter(({ from, to }) => from !== to && (kept.has(to) || (!from && moving.has(to)))));
}

/** The folder that holds the most imported skills, which is where one made here belongs. */
function commonestParent(skills: readonly WorkspaceSkill[]): string {
  const counts = new Map<string, number>();
  for (const { origin, command, loose } of skills)
    if (origin && !command && !loose) counts.set(folderOf(origin), (counts.get(folderOf(origin)) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** Beside a folder of skills, those that came with no folder, as a pasted one does, are new to it. */
export const newToFolder = (
  all: readonly WorkspaceSkill[],
  parent = commonestParent(all),
): Set<WorkspaceSkill> => new Set(parent ? all.filter(({ loose }) => loose) : []);

/** `deleted` has the paths of skills that are on disk alone. With `only`, the changes in that one of the `folders`. */
export function changesOf(
  all: readonly WorkspaceSkill[],
  only?: string,
  deleted: readonly string[] = [],
): Changes {
  const parent = commonestParent(all);
  const added = newToFolder(all, parent);
  const places = all.map((skill) => {
    const from = added.has(skill) ? undefined : originOf(skill);
    if (from === undefined) return { skill, from, to: parent + folderName(skill) };
    // The imported folder itself cannot be renamed from inside it.
    const moves = from !== rootOf(from) && isRenamed(skill, from, all);
    return { skill, from, to: moves ? folderOf(from) + folderName(skill) : from };
  });
  const changed = places.flatMap(({ skill, from, to }) => (from !== to || hasEdits(skill) ? skill : []));
  const own = changed.filter(({ sample }) => !sample);
  const listed = new Set(own.length > 0 ? own : changed);
  const blocked = blockedAmong(places, deleted);
  const free = places.filter((place) => listed.has(place.skill) && !blocked.has(place));
  const placed = free.filter(({ to }) => !only || rootOf(to) === only);
  const tops = new Set(placed.map(({ from, to }) => ((from ?? to.includes('/')) ? rootOf(to) : '')));
  const [root = ''] = tops.size === 1 ? tops : [];

  const inRoot = (skill: WorkspaceSkill, path: string, file: string): string =>
    locationOfFile({ ...skill, path }, file).slice(root ? root.length + 1 : 0);
  function entriesOf({ skill, from, to }: Place): string[] {
    const was = skill.files.find(({ path }) => path === skill.entry)?.was;
    if (from === undefined || was === 'new') return [];
    return [
      inRoot(skill, from, typeof was === 'object' ? was.path : skill.entry),
      inRoot(skill, to, skill.entry),
    ];
  }
  const isNeighbour = ({ skill, to }: Place): boolean => !skill.sample && folderOf(to) === parent;
  const hasNew = placed.some(({ from }) => from === undefined);
  const neighbours = hasNew && parent ? places.filter(isNeighbour).flatMap(entriesOf) : [];

  const unknown: SkillFile[] = [];
  const skills = placed.map(({ skill, from, to }) => {
    const at = (path: string, { was: _, ...file }: HeldFile): SkillFile => ({
      ...file,
      path: inRoot(skill, path, file.path),
    });
    const files = skill.files.flatMap((file): FileChange[] => {
      const after = at(to, file);
      if (from === undefined || file.was === 'new') return [{ after }];
      if (file.was === 'unknown') unknown.push(after);
      else if (file.was || from !== to) return [{ before: at(from, file.was ?? file), after }];
      return [];
    });
    const gone = from === undefined ? [] : (skill.deleted ?? []).map((file) => ({ before: at(from, file) }));
    const landmarks = from === undefined ? neighbours : entriesOf({ skill, from, to });
    return { skill, path: to, files: [...files, ...gone], landmarks };
  });
  return {
    root,
    folders: free.some(({ to }) => to.includes('/')) ? [...new Set(free.map(({ to }) => rootOf(to)))] : [],
    blocked: [...blocked].map(({ skill }) => folderName(skill)),
    skills: skills.filter(({ files }) => files.length > 0),
    unknown,
    samples: changed.filter((skill) => !listed.has(skill)).map(folderName),
    copies: mirroredSkills(all)
      .filter((copies) => copies.some((copy) => listed.has(copy)))
      .flatMap((copies) => copies.flatMap((copy) => (listed.has(copy) ? [] : copy.path))),
  };
}

/** What the zip of the changed files in `root` is called, without its extension. */
export const changesName = (root: string): string => `${nameOf(root) || 'skills'}-changes`;

/** Whether `name` is that of such a zip of these skills, as a browser saves it or as it unpacks. */
export function isChangesName(name: string, skills: readonly WorkspaceSkill[]): boolean {
  const stem = name.replace(/( ?\(\d+\)|[ -]\d+)?(\.zip)?$/i, '');
  // A folder that was itself imported under that name is no download.
  const roots = skills.map(({ origin = '' }) => rootOf(origin));
  return (
    !roots.some((root) => nameOf(root) === stem) &&
    roots.some((root) => [root, ''].map(changesName).includes(stem))
  );
}

/** What must be saved in one go: each skill by itself, but together those that take or leave one another's folder. */
export function inBatches(skills: readonly SkillChanges[]): SkillChanges[][] {
  const moving = skills.filter(({ skill, path }) => skill.origin !== path);
  const [taken, left] = [
    new Set(moving.map(({ path }) => path)),
    new Set(moving.map(({ skill }) => skill.origin)),
  ];
  const linked = new Set(moving.filter(({ skill, path }) => taken.has(skill.origin ?? '') || left.has(path)));
  const single = skills.flatMap((one) => (linked.has(one) ? [] : [[one]]));
  return linked.size > 0 ? [...single, [...linked]] : single;
}

/** The skill once its changes are on disk, and so are changes no longer. */
export function asSaved({ skill: { deleted: _, loose: __, ...skill }, path }: SkillChanges): WorkspaceSkill {
  const files = skill.files.map((file): HeldFile => {
    const { was, ...saved } = file;
    return was && was !== 'unknown' ? saved : file;
  });
  return { ...skill, files, origin: path, imported: hashFiles(files) };
}
