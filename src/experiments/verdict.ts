import type { Batch } from './records';
import { isAnswered, type PromptResult } from './score';
import { holm } from './statistics/holm';
import { ALPHA, changesNeeded, growthNeeded, signTest } from './statistics/sign-test';
import { counted, letter } from './wording';

/** One variant against A. */
export interface Comparison {
  variant: number;
  /** Prompts whose success rate rose, and fell, over their complete pairs. */
  improved: number;
  worsened: number;
  /** Prompts with at least one complete pair. */
  prompts: number;
  pairs: number;
  plannedPairs: number;
  /** After Holm's correction. Null when too few pairs succeeded to judge. */
  p: number | null;
}

export interface Verdict {
  /** `b` stands for whichever variant beat A. */
  kind: 'a' | 'b' | 'tie' | 'no-data';
  winner: number | null;
  comparisons: Comparison[];
}

/** The fewest prompts that must change the same way to show anything: 6 for two variants, 7 for more. */
export const fewestChanges = (variants: number): number =>
  changesNeeded(0, 0, ALPHA / Math.max(1, variants - 1));

function compare(results: readonly PromptResult[], variant: number): Comparison {
  const tally = { variant, improved: 0, worsened: 0, prompts: 0, pairs: 0, plannedPairs: 0 };
  for (const { cells } of results) {
    const gains = (cells[0] ?? []).flatMap((a, repeat) => {
      const b = cells[variant]?.[repeat];
      return isAnswered(a) && isAnswered(b)
        ? Number(b.outcome === 'expected') - Number(a.outcome === 'expected')
        : [];
    });
    const gain = gains.reduce((sum, one) => sum + one, 0);
    tally.improved += Number(gain > 0);
    tally.worsened += Number(gain < 0);
    tally.prompts += Number(gains.length > 0);
    tally.pairs += gains.length;
    tally.plannedPairs += cells[0]?.length ?? 0;
  }
  // Failures need not fall at random, so what is left of a mostly failed batch may not stand for it.
  const enough =
    tally.pairs * 2 >= tally.plannedPairs && tally.prompts >= Math.min(fewestChanges(2), results.length);
  return { ...tally, p: enough && tally.pairs > 0 ? signTest(tally.improved, tally.worsened) : null };
}

const isClear = ({ p }: Comparison): boolean => p !== null && p <= ALPHA;
const gainOf = ({ improved, worsened }: Comparison): number => improved - worsened;

/** The prompt is the unit: repeats of one prompt sharpen its rate, but are not independent samples. */
export function judge(results: readonly PromptResult[]): Verdict {
  const raw = (results[0]?.cells ?? []).slice(1).map((_, index) => compare(results, index + 1));
  const adjusted = holm(raw.map(({ p }) => p ?? 1));
  const comparisons = raw.map((one, index) => ({
    ...one,
    p: one.p === null ? null : (adjusted[index] ?? 1),
  }));
  const [best] = comparisons.filter(isClear).sort((a, b) => gainOf(b) - gainOf(a));
  if (comparisons.every(({ p }) => p === null)) return { kind: 'no-data', winner: null, comparisons };
  if (best && gainOf(best) > 0) return { kind: 'b', winner: best.variant, comparisons };
  if (comparisons.every(isClear)) return { kind: 'a', winner: 0, comparisons };
  return { kind: 'tie', winner: null, comparisons };
}

/** Null for a batch that compares nothing, or has trials still to run: stopping when it looks good would fake a result. */
export function verdictOf({ kind, variants }: Batch, results: readonly PromptResult[]): Verdict | null {
  const finished = results.every(({ cells }) => cells.every((cell) => !cell.includes(null)));
  return finished && kind !== 'growth' && variants.length > 1 ? judge(results) : null;
}

export function headline({ kind, winner, comparisons }: Verdict): string {
  if (winner === null) return kind === 'tie' ? 'Too close to call' : 'No verdict';
  // Variants are tested against A, never against each other.
  const better = comparisons
    .filter((one) => isClear(one) && gainOf(one) > 0)
    .map(({ variant }) => letter(variant));
  if (better.length > 1) return `${new Intl.ListFormat('en').format(better)} are better than A`;
  return `${letter(winner)} is better${kind === 'b' && comparisons.length > 1 ? ' than A' : ''}`;
}

/** "With B, 8 prompts improved and none got worse (p = 0.008)." */
export function describeComparison({
  variant,
  improved,
  worsened,
  pairs,
  plannedPairs,
  p,
}: Comparison): string {
  const opening = `With ${letter(variant)},`;
  if (p === null)
    return `${opening} only ${pairs} of ${counted(plannedPairs, 'pair')} succeeded: too few to judge.`;
  if (improved + worsened === 0) return `${opening} no prompt changed.`;
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  return `${opening} ${improved ? counted(improved, 'prompt') : 'no prompt'} improved and ${worsened || 'none'} got worse (${chance}).`;
}

/** What would settle a tie, for the open comparison that is nearest to being settled. */
export function whatItWouldTake({ kind, comparisons }: Verdict): string | null {
  const [open] = comparisons
    .filter((one) => one.p !== null && !isClear(one))
    .sort((a, b) => (a.p ?? 1) - (b.p ?? 1));
  if (kind !== 'tie' || !open) return null;
  const alpha = ALPHA / comparisons.length;
  const more = changesNeeded(open.improved, open.worsened, alpha);
  const growth = growthNeeded(open.improved, open.worsened, alpha);
  const need = `It would take ${counted(more, 'more prompt')} changing the same way`;
  return growth === null
    ? `${need}. Add near misses, or try a bolder variant.`
    : `${need}: at this rate, a set of about ${Math.ceil(open.prompts * growth)}.`;
}
