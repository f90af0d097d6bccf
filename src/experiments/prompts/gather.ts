// Several files to one list of prompts: those that the user names, or a collection's own.
import { basename, dirname, join } from 'path-browserify';
import type { Skill, SkillFile } from '../../skills/skill';
import { MOST_PROMPTS } from '../limits';
import { forbidTwo, knownName, reconcile } from './expectation';
import { isPhrase, type Mapping } from './fields';
import { labelTable, type Labelled, type Reading } from './labels';
import { fateOf } from './own-files';
import { mentionsOf, ownerInPath, skillInPath, strangerIn, type Mentions } from './place';
import type { Prompt } from './prompt';
import { extensionOf, fileTable } from './read';
import { EXPORT_NAME } from './sets';
import { groupBy, type PromptNote, type Refusal, type Table } from './table';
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

export interface Gathered extends Labelled {
  /** The paths of the files that gave prompts. */
  files: string[];
  /** Those of them that took interpreting, and what they gave. */
  toCheck: { files: string[]; prompts: Prompt[] };
}

export interface OwnFile extends SkillFile {
  /** The skill whose folder holds it, or after which it is named. */
  skill: string | undefined;
  /** Its path in that folder, if it is in one. The folders above say nothing of a skill's files. */
  place: string;
  fate: ReturnType<typeof fateOf>;
}

interface Entry {
  prompt: Prompt;
  /** Its file has an export's name. */
  exported: boolean;
  /** The skill to which its file belongs. */
  owner: string | undefined;
}

type FileReading = readonly [path: string, reading: Labelled, owner: string | undefined];

const isGuess = ({ prompt }: Entry): boolean => Boolean(prompt.assumed || prompt.proposed);

/** An export often stands beside the evals that it came from. One skill's export did not come from another's files. */
const mayComeFrom = (one: Entry, other: Entry): boolean =>
  one.exported && (one.owner === other.owner ? !other.exported : !one.owner);

/** A label that is corrected in the export itself may still be marked as a guess. */
const corrects = (one: Entry, other: Entry): boolean =>
  mayComeFrom(one, other) && (!isGuess(one) || isGuess(other));

/** No one label says both, or an export takes back part of what the other says, as `not pdf` does of `none`. */
function isDisputed(first: Entry, second: Entry): boolean {
  const both = reconcile(first.prompt.expect, second.prompt.expect);
  if (!both || forbidTwo(first.prompt.expect, second.prompt.expect)) return true;
  return (
    (corrects(first, second) && first.prompt.expect.kind !== both.kind) ||
    (corrects(second, first) && second.prompt.expect.kind !== both.kind)
  );
}

const refutes = (one: Entry, other: Entry): boolean =>
  !isGuess(one) && isGuess(other) && !reconcile(one.prompt.expect, other.prompt.expect);

/** Of two files' labels for one prompt, where neither corrects the other. */
function better(first: Entry, second: Entry): Entry {
  const both = reconcile(first.prompt.expect, second.prompt.expect);
  if (isGuess(first) !== isGuess(second)) {
    const [stated, guess] = isGuess(first) ? [second, first] : [first, second];
    // One skill's own prompt may well be among another's negatives.
    return guess.prompt.assumed && both?.kind === 'skill' && stated.prompt.expect.kind === 'not'
      ? guess
      : stated;
  }
  return (both ? both === second.prompt.expect : first.prompt.assumed && !second.prompt.assumed)
    ? second
    : first;
}

/** Overruled labels go first, since a third file's label could otherwise displace the one that overrules them. */
function settle(entries: readonly Entry[], met: (first: Entry, second: Entry) => void): Entry {
  const without = (some: readonly Entry[], overrules: typeof corrects): Entry[] =>
    some.filter((entry) => {
      const winner = some.find((other) => overrules(other, entry));
      if (winner) met(winner, entry);
      return !winner;
    });
  const left = without(without(entries, corrects), refutes);
  // Two skills' negatives are no dispute where a third label says both.
  const fullest = left.findIndex(
    ({ prompt: { expect } }) =>
      expect.kind !== 'not' && left.every(({ prompt }) => reconcile(expect, prompt.expect)),
  );
  return (fullest > 0 ? [...left.slice(fullest, fullest + 1), ...left.toSpliced(fullest, 1)] : left).reduce(
    (first, second) => {
      met(first, second);
      return better(first, second);
    },
  );
}

function merge(readings: readonly FileReading[], mapping: Mapping = new Map()): Gathered {
  const entries: Entry[] = [];
  const counts = { assumed: 0, proposed: 0, repeated: 0 };
  const disputed = new Set<string>();
  const notes: PromptNote[] = [];
  for (const [file, { prompts, notes: own }, owner] of readings) {
    const exported = basename(file) === EXPORT_NAME;
    for (const note of own) {
      if (note.kind === 'proposed' || note.kind === 'repeated') counts[note.kind] += note.count;
      else if (note.kind !== 'assumed') notes.push({ ...note, file });
    }
    for (const prompt of prompts) entries.push({ prompt, exported, owner });
  }
  const met = (first: Entry, second: Entry): void => {
    if (isDisputed(first, second)) disputed.add(first.prompt.text);
    else counts.repeated++;
  };
  const byText = groupBy(entries, ({ prompt }) => [prompt.text]);
  const prompts = [...byText.values()].map((twins) => settle(twins, met).prompt);
  if (disputed.size > 0) notes.unshift({ kind: 'disputed', names: [...disputed] });
  // A guess that another file settles is not counted.
  counts.assumed = prompts.filter(({ assumed }) => assumed).length;
  counts.proposed = Math.min(counts.proposed, prompts.filter(({ proposed }) => proposed).length);
  const totals = (Object.keys(counts) as (keyof typeof counts)[]).map((kind) => ({
    kind,
    count: counts[kind],
  }));
  const fields = readings.flatMap(([, reading]) => reading.fields);
  const unmet = [...mapping].flatMap(([name, meaning]) =>
    fields.some((field) => field.name === name && field.meaning === meaning) ? [] : `${name}=${meaning}`,
  );
  if (unmet.length > 0) notes.push({ kind: 'unused-mappings', names: unmet });
  const toCheck = readings.filter(([, { interpreted }]) => interpreted);
  return {
    fields,
    interpreted: toCheck.length > 0,
    reasons: [...new Set(toCheck.flatMap(([, { reasons }]) => reasons))],
    toCheck: { files: toCheck.map(([path]) => path), prompts: toCheck.flatMap(([, { prompts }]) => prompts) },
    prompts,
    assumed: counts.assumed > 0,
    notes: [...totals.filter(({ count }) => count > 0), ...notes],
    files: readings.map(([path]) => path),
  };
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
