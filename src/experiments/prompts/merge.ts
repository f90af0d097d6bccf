// Several files' readings as one, and whose label stands where they disagree.
import { basename } from 'path-browserify';
import { forbidTwo, reconcile } from './expectation';
import type { Mapping } from './fields';
import type { Labelled } from './labels';
import type { Prompt } from './prompt';
import { EXPORT_NAME } from './sets';
import { groupBy, type PromptNote } from './table';

export interface Gathered extends Labelled {
  /** The paths of the files that gave prompts. */
  files: string[];
  /** Those of them that took interpreting, and what they gave. */
  toCheck: { files: string[]; prompts: Prompt[] };
}

interface Entry {
  prompt: Prompt;
  /** Its file has an export's name. */
  exported: boolean;
  /** The skill to which its file belongs. */
  owner: string | undefined;
}

export type FileReading = readonly [path: string, reading: Labelled, owner: string | undefined];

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
  if (both) return both === second.prompt.expect ? second : first;
  return first.prompt.assumed && !second.prompt.assumed ? second : first;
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
  if (fullest > 0) left.unshift(...left.splice(fullest, 1));
  return left.reduce((first, second) => {
    met(first, second);
    return better(first, second);
  });
}

export function merge(readings: readonly FileReading[], mapping: Mapping = new Map()): Gathered {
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
