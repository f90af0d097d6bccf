// From outcomes to a verdict. `wording/trials.ts` has its sentences.
import { holm } from '../statistics/holm';
import { fewestForNoWorse, isNoWorse, pairedDifference, type Difference } from '../statistics/paired';
import { ALPHA, changesNeeded, signTest } from '../statistics/sign-test';
import type { PickExperiment } from './experiment';
import { comparable, hasOutcome, heldOut, isFinished, successRate, type PromptResult } from './score';

/** One variant against A. */
export interface Contrast {
  variant: number;
  finding: 'better' | 'no-worse' | 'tie' | 'worse' | 'no-data';
  /** The indexes of the prompts whose success rate rose, and fell, over their complete pairs. */
  gained: number[];
  lost: number[];
  /** Over the prompts with at least one complete pair. */
  difference: Difference;
  pairs: number;
  plannedPairs: number;
  /** After Holm's correction. Null when too few pairs succeeded to judge. */
  p: number | null;
  /** A's catalog tokens less its own. Null when they were not counted. */
  saved: number | null;
  /** It gained on the prompts that it was written from, and not on the others. */
  overfits: boolean;
  /** The skills that lost most of their own prompts, those that may not judge included. */
  harmed: string[];
  /** How many prompts were left out for expecting a skill that A lacks. Absent if none was. */
  uncompared?: number;
}

export interface Verdict {
  /** `b` stands for whichever variant beat A. One that is only no worse is a `tie`. */
  kind: 'a' | 'b' | 'tie' | 'no-data';
  winner: number | null;
  contrasts: Contrast[];
}

/** The fewest prompts that must change the same way to show anything: 6 for two variants, 7 for more. */
export const fewestChanges = (variants: number): number =>
  changesNeeded(0, 0, ALPHA / Math.max(1, variants - 1));

type Tally = Pick<Contrast, 'gained' | 'lost' | 'difference' | 'pairs' | 'plannedPairs' | 'p'>;

function tally(results: readonly PromptResult[], variant: number): Tally {
  const [gained, lost, changes]: [number[], number[], number[]] = [[], [], []];
  let [pairs, plannedPairs] = [0, 0];
  for (const { index, trials } of results) {
    const gains = (trials[0] ?? []).flatMap((a, repeat) => {
      const b = trials[variant]?.[repeat];
      return hasOutcome(a) && hasOutcome(b)
        ? Number(b.outcome === 'expected') - Number(a.outcome === 'expected')
        : [];
    });
    const gain = gains.reduce((sum, one) => sum + one, 0);
    if (gain !== 0) (gain > 0 ? gained : lost).push(index);
    if (gains.length > 0) changes.push(gain / gains.length);
    pairs += gains.length;
    plannedPairs += trials[0]?.length ?? 0;
  }
  // Failures need not fall at random, so what is left of a mostly failed run may not stand for it.
  const enough =
    pairs > 0 && pairs * 2 >= plannedPairs && changes.length >= Math.min(fewestChanges(2), results.length);
  const p = enough ? signTest(gained.length, lost.length) : null;
  return { gained, lost, difference: pairedDifference(changes), pairs, plannedPairs, p };
}

/** One skill's ruin is a point or two of a large set's accuracy, so the tests on all prompts would pass it. */
function harmedBy(results: readonly PromptResult[], variant: number): string[] {
  const own = new Map<string, { lost: number; left: number }>();
  for (const { prompt, trials } of results) {
    const [was, now] = [successRate(trials[0]), successRate(trials[variant])];
    if (prompt.expect.kind !== 'skill' || was === null || now === null) continue;
    const { lost = 0, left = 0 } = own.get(prompt.expect.name) ?? {};
    own.set(prompt.expect.name, { lost: lost + was - now, left: left + now });
  }
  return [...own].filter(([, { lost, left }]) => Math.round(lost) >= 3 && lost > left).map(([name]) => name);
}

const netOf = ({ gained, lost }: Tally): number => gained.length - lost.length;

/** The finding where neither wins. */
export const levelOf = ({
  difference,
  harmed,
}: Pick<Contrast, 'difference' | 'harmed'>): Contrast['finding'] =>
  harmed.length === 0 && isNoWorse(difference) ? 'no-worse' : 'tie';

function findingOf(one: Tally & Pick<Contrast, 'harmed'>): Contrast['finding'] {
  if (one.p === null) return 'no-data';
  if (one.p <= ALPHA) return netOf(one) > 0 ? 'better' : 'worse';
  return levelOf(one);
}

/**
 * The prompt is the unit: repeats of one prompt sharpen its rate, but are not independent samples.
 * `tokens` has each variant's catalog.
 */
export function verdictOn(results: readonly PromptResult[], tokens: readonly number[] = []): Verdict {
  const [judging, training] = [heldOut(results), results.filter(({ seen }) => seen)];
  const tallies = (results[0]?.trials ?? []).slice(1).map((_, index) => tally(judging, index + 1));
  const adjusted = holm(tallies.map(({ p }) => p ?? 1));
  const contrasts = tallies.map((raw, index): Contrast => {
    const variant = index + 1;
    const one = {
      ...raw,
      p: raw.p === null ? null : (adjusted[index] ?? 1),
      harmed: harmedBy(results, variant),
    };
    const [before, after] = [tokens[0], tokens[variant]];
    return {
      ...one,
      variant,
      finding: findingOf(one),
      saved: before === undefined || after === undefined ? null : before - after,
      overfits: one.p !== null && netOf(one) <= 0 && netOf(tally(training, variant)) > 0,
    };
  });
  const all = (finding: Contrast['finding']): boolean => contrasts.every((one) => one.finding === finding);
  const [best] = contrasts.filter(({ finding }) => finding === 'better').sort((a, b) => netOf(b) - netOf(a));
  if (all('no-data')) return { kind: 'no-data', winner: null, contrasts };
  if (best) return { kind: 'b', winner: best.variant, contrasts };
  return all('worse') ? { kind: 'a', winner: 0, contrasts } : { kind: 'tie', winner: null, contrasts };
}

/** Null when it compares nothing, or has trials still to run: stopping when it looks good would fake a result. */
export function verdictOf(
  { kind }: Pick<PickExperiment, 'kind'>,
  results: readonly PromptResult[],
  tokens?: readonly number[],
): Verdict | null {
  const compares = kind !== 'growth' && (results[0]?.trials.length ?? 0) > 1;
  if (!compares || !isFinished(results)) return null;
  const compared = comparable(results);
  const [verdict, uncompared] = [verdictOn(compared, tokens), results.length - compared.length];
  return uncompared > 0
    ? { ...verdict, contrasts: verdict.contrasts.map((one) => ({ ...one, uncompared })) }
    : verdict;
}

export const isShorterAndNoWorse = ({ finding, saved }: Contrast): boolean =>
  finding === 'no-worse' && saved !== null && saved > 0;

/** What would settle a tie. */
export type Advice =
  /** So many more prompts must change the way that most have. */
  | { kind: 'more-changes'; variant: number; more: number; way: 'better' | 'worse' }
  /** It is shorter, but the set is too small to show that it is no worse. */
  | { kind: 'more-prompts'; variant: number; fewest: number }
  | { kind: 'no-lead' };

/** For the open contrast that is nearest to being settled. */
export function adviceOn({ kind, contrasts }: Verdict): Advice | null {
  const [open] = contrasts
    .filter(({ harmed }) => harmed.length === 0)
    .filter((one) => one.finding === 'tie' || (one.finding === 'no-worse' && netOf(one) > 0))
    .sort((a, b) => (a.p ?? 1) - (b.p ?? 1));
  if (kind !== 'tie' || !open || contrasts.some(isShorterAndNoWorse)) return null;
  const { variant, gained, lost, saved, difference } = open;
  if (netOf(open) !== 0) {
    const more = changesNeeded(gained.length, lost.length, ALPHA / contrasts.length);
    return { kind: 'more-changes', variant, more, way: netOf(open) > 0 ? 'better' : 'worse' };
  }
  const fewest = fewestForNoWorse();
  return (saved ?? 0) > 0 && difference.prompts < fewest
    ? { kind: 'more-prompts', variant, fewest }
    : { kind: 'no-lead' };
}
