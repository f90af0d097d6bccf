// Which prompts of a large set are worth paying for, to try one skill's description.
import { keywordPicker } from '../../models/keywords/picker';
import type { Prompt } from '../prompts/prompt';
import { seeded, shuffled } from '../random';
import { testedName, type PickExperiment } from './experiment';

/** A set this small is run whole. */
export const SMALL_SET = 60;
const SHARE = 0.1;
/** However many prompts the skill has, this many others can show what it takes. */
const FEWEST_OTHERS = 12;
const RIVALS_SHARE = 2 / 3;

/** The other skills' names, those whose cards and prompts share most words with this one's first. */
function rivalsOf({ listings, cases }: PickExperiment, name: string): string[] {
  const picker = keywordPicker(
    listings.map(({ name, description }) => ({ name, description: description ?? '' })),
  );
  const place = listings.findIndex((listing) => listing.name === name);
  const closeness = new Map<string, number>();
  const add = (rival: string, score = 0): void => {
    if (rival !== name && score > 0) closeness.set(rival, (closeness.get(rival) ?? 0) + score ** 2);
  };
  for (const { text, expect } of cases) {
    if (expect.kind !== 'skill') continue;
    const totals = picker.totals(text);
    if (expect.name === name) listings.forEach((rival, at) => add(rival.name, totals[at]));
    else add(expect.name, totals[place]);
  }
  return [...closeness].sort(([, a], [, b]) => b - a).map(([rival]) => rival);
}

/**
 * The tested skill's prompts, its rivals' and a seeded sample of the rest: about a tenth of the set, in its order.
 * They follow from A and the prompts, never from a result or from B's wording, so a new B finds A answered.
 * A skill that a variant edits beside the tested one has its prompts added.
 */
export function focusedCases(experiment: PickExperiment): Prompt[] {
  const { cases, listings, arms } = experiment;
  const name = testedName(experiment);
  if (name === null || cases.length <= SMALL_SET) return cases;
  const about = (skill: string): Prompt[] =>
    cases.filter(({ expect }) => expect.kind !== 'none' && expect.name === skill);
  const chosen = new Set(about(name));
  const room = Math.max(FEWEST_OTHERS, Math.floor(cases.length * SHARE) - chosen.size);
  const [forRivals, total] = [chosen.size + room * RIVALS_SHARE, chosen.size + room];
  const fill = (prompts: readonly Prompt[], size: number): void => {
    for (const prompt of prompts) if (chosen.size < size) chosen.add(prompt);
  };
  for (const rival of rivalsOf(experiment, name)) if (chosen.size < forRivals) fill(about(rival), forRivals);
  fill(shuffled(cases, seeded(1)), total);
  const edited = new Set(arms.flatMap(({ edits }) => edits.map(({ skill }) => skill)));
  for (const listing of listings) if (edited.has(listing.id)) fill(about(listing.name), Infinity);
  return cases.filter((prompt) => chosen.has(prompt));
}
