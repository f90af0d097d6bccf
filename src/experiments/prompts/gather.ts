// Several files to one list of prompts: those that the user names, or a collection's own.
import { dirname, join } from 'path-browserify';
import type { Skill, SkillFile } from '../../skills/skill';
import { MOST_PROMPTS } from '../limits';
import { knownName } from './expectation';
import { isPhrase, type Mapping } from './fields';
import { labelTable, type Reading } from './labels';
import { merge, type FileReading, type Gathered } from './merge';
import { fateOf } from './own-files';
import { mentionsOf, ownerInPath, skillInPath, strangerIn, type Mentions } from './place';
import { extensionOf, fileTable } from './read';
import type { PromptNote, Refusal, Table } from './table';
import { knownHeading, promisesLabel } from './vocabulary';

type Holder = Pick<Skill, 'name' | 'path' | 'files'>;

export interface Sources {
  skills: readonly Holder[];
  /** The collection's files outside its skills' folders, by their paths in it. */
  others?: readonly SkillFile[];
  /** The skill that a bare yes or no is about, where neither the file nor its place says. */
  skill?: string;
  mapping?: Mapping;
}

export interface OwnFile extends SkillFile {
  /** The skill whose folder holds it, or after which it is named. */
  skill: string | undefined;
  /** Its path in that folder, if it is in one. The folders above say nothing of a skill's files. */
  place: string;
  fate: ReturnType<typeof fateOf>;
}

export const ownFiles = ({ skills, others = [] }: Sources): OwnFile[] => {
  const names = skills.map(({ name }) => name);
  const folders = skills.map(({ path }) => path);
  return [
    ...skills.flatMap(({ name, path, files }) =>
      files.map((file) => ({
        ...file,
        path: `${path}/${file.path}`,
        place: file.path,
        skill: name,
        fate: fateOf(file.path, [name, path]),
      })),
    ),
    ...others.map((file) => ({
      ...file,
      place: file.path,
      skill: skillInPath(file.path, names),
      fate: fateOf(file.path, folders),
    })),
  ].filter(({ fate }) => fate !== 'skip');
};

const isLabelHeading = (name: string): boolean =>
  ['trigger', 'expected'].includes(knownHeading(name)?.meaning ?? '') && promisesLabel(name);

/** A phrase stands beside `should_trigger` or `expected_skill`. A table of scores has those columns too. */
const hasLabelledText = ({ rows }: Table): boolean =>
  rows.some(
    ({ cells }) =>
      [...cells.keys()].some(isLabelHeading) &&
      [...cells].some(([name, values]) => !isLabelHeading(name) && values.some(isPhrase)),
  );

/** A file with no labelled prompt may be settings, or notes on the tests. It is named, and not refused. */
async function readOwn(
  file: OwnFile,
  names: readonly string[],
  mentionedIn: Mentions,
  { skill = '', mapping }: Sources,
): Promise<Reading | 'unlabelled'> {
  const table = await fileTable(file, names);
  if ('error' in table) return table;
  // A skill that was renamed often leaves its old name in its evals.
  const subject = knownName(table.subject ?? '', names) ?? file.skill ?? table.subject;
  // `pdf/evals/docx.json` may be about either skill, and so may a sheet or a title of that name.
  const rivals = [
    skillInPath(file.path, names),
    ...(table.titles ?? []).map((title) => knownName(title, names)),
    ...mentionedIn(file.place, table),
    ...(subject ? [] : strangerIn(file.path, table, names)),
  ].filter((name) => name !== undefined);
  const reading = labelTable({ ...table, subject }, { skill, names, rivals }, mapping);
  const isProse = ['md', 'markdown', 'txt'].includes(extensionOf(file.path));
  if (!('error' in reading))
    return isProse && reading.prompts.every(({ assumed }) => assumed) ? 'unlabelled' : reading;
  const { error } = reading;
  const isUnknown =
    error.kind === 'no-prompts' || (error.kind === 'no-prompt-column' && !hasLabelledText(table));
  return isUnknown ? 'unlabelled' : reading;
}

/** The promptfoo configs whose tests are in files that were not read on their own account. */
const unfollowed = (pointers: Map<string, string[]>, read: readonly string[]): PromptNote[] =>
  [...pointers].flatMap(([file, paths]) => {
    const names = paths.filter((path) => !read.some((one) => join(one) === join(dirname(file), path)));
    return names.length > 0 ? { kind: 'unfollowed' as const, file, names } : [];
  });

/** What a file is read against. It takes a pass over every skill, so make it once for many readings. */
export const knownIn = ({ skills }: Sources): { names: string[]; mentionedIn: Mentions } => ({
  names: skills.map(({ name }) => name),
  mentionedIn: mentionsOf(skills),
});

/** A collection's own prompts, and the files that a person must look at first. */
export async function ownPrompts(
  sources: Sources,
  files = ownFiles(sources),
  { names, mentionedIn } = knownIn(sources),
): Promise<Gathered & { refused: { file: OwnFile; error: Refusal }[] }> {
  const readings: FileReading[] = [];
  const refused: { file: OwnFile; error: Refusal }[] = [];
  const pointers = new Map<string, string[]>();
  const unlabelled: string[] = [];
  const passedOver = files.flatMap(({ fate, path }) => (fate === 'name' ? path : []));
  const holdsSkill = (folder: string): boolean => sources.skills.some(({ path }) => path.startsWith(folder));
  let total = 0;
  for (const file of files.filter(({ fate }) => fate === 'read')) {
    const reading = await readOwn(file, names, mentionedIn, sources);
    if (reading === 'unlabelled') unlabelled.push(file.path);
    else if ('error' in reading && reading.error.kind === 'elsewhere')
      pointers.set(file.path, reading.error.paths);
    else if ('error' in reading) refused.push({ file, error: { ...reading.error, file: file.path } });
    else if (total + reading.prompts.length > MOST_PROMPTS)
      refused.push({ file, error: { kind: 'too-many', file: file.path } });
    else {
      const isInSkill = file.place !== file.path;
      readings.push([file.path, reading, isInSkill ? file.skill : ownerInPath(file.path, names, holdsSkill)]);
      total += reading.prompts.length;
    }
  }
  const gathered = merge(readings, sources.mapping);
  const unread = unfollowed(pointers, gathered.files);
  if (unlabelled.length > 0) unread.push({ kind: 'unlabelled', names: unlabelled });
  if (passedOver.length > 0) unread.push({ kind: 'passed-over', names: passedOver });
  return { ...gathered, notes: [...unread, ...gathered.notes], refused };
}

/** The prompts of `files` in their order or, with none, the collection's own. One unclear file refuses them all. */
export async function gatherPrompts({
  files = [],
  ...sources
}: Sources & { files?: readonly SkillFile[] }): Promise<Gathered | { error: Refusal }> {
  if (files.length === 0) {
    const { refused, ...own } = await ownPrompts(sources);
    if (refused[0]) return { error: refused[0].error };
    if (own.prompts.length > 0) return own;
    const [note] = own.notes;
    if (note?.kind === 'unfollowed')
      return { error: { kind: 'elsewhere', file: note.file, paths: note.names } };
    const passedOver = own.notes.flatMap((one) => (one.kind === 'passed-over' ? one.names : []));
    return {
      error:
        note?.kind === 'unlabelled'
          ? { kind: 'unlabelled', paths: note.names, passedOver }
          : { kind: 'no-files', passedOver },
    };
  }
  const { names, mentionedIn } = knownIn(sources);
  const readings: FileReading[] = [];
  const holdsAll = (folder: string): boolean =>
    files.every(({ path }) => path.replaceAll('\\', '/').startsWith(folder));
  for (const file of files) {
    const table = await fileTable(file, names);
    if ('error' in table) return { error: { ...table.error, file: file.path } };
    const path = file.path.replaceAll('\\', '/');
    const skill = sources.skill || skillInPath(path, names) || '';
    const rivals = [...mentionedIn(path, table), ...(skill ? [] : strangerIn(path, table, names))];
    const reading = labelTable(table, { skill, names, rivals }, sources.mapping);
    if ('error' in reading) return { error: { ...reading.error, file: file.path } };
    readings.push([file.path, reading, ownerInPath(path, names, holdsAll)]);
  }
  const gathered = merge(readings, sources.mapping);
  return gathered.prompts.length > MOST_PROMPTS ? { error: { kind: 'too-many' } } : gathered;
}
