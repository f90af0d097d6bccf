import type { Expectation, Prompt } from './prompts/prompt';
import type { Batch, Trial } from './records';
import { wilson, type Interval } from './statistics/wilson';

export type Outcome = 'expected' | 'wrong' | 'missed' | 'failed';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  expected: 'as expected',
  wrong: 'wrong skill',
  missed: 'missed',
  failed: 'request failed',
};

export interface Scored {
  trial: Trial;
  outcome: Outcome;
  /** By the names they have in A. */
  loaded: string[];
}

export interface PromptResult {
  index: number;
  prompt: Prompt;
  /** By variant, then by repeat. Null where the trial has not finished. */
  cells: (Scored | null)[][];
}

export interface Share {
  count: number;
  of: number;
}

export interface VariantResult {
  /** The sum of the prompts' success rates, out of the prompts that have one. */
  right: Share;
  interval: Interval;
  /** These two count trials. */
  missed: Share;
  falselyTriggered: Share;
  failed: number;
}

export function outcomeOf(expect: Expectation, loaded: readonly string[]): Outcome {
  if (expect.kind === 'none') return loaded.length === 0 ? 'expected' : 'wrong';
  if (expect.kind === 'not') return loaded.includes(expect.name) ? 'wrong' : 'expected';
  if (loaded.includes(expect.name)) return 'expected';
  return loaded.length === 0 ? 'missed' : 'wrong';
}

/** Lays a batch's trials out by prompt, variant and repeat. */
export function scoreTrials(batch: Batch, trials: readonly Trial[]): PromptResult[] {
  const results = batch.prompts.map((prompt, index): PromptResult => {
    return { index, prompt, cells: batch.variants.map(() => Array<null>(batch.repeats).fill(null)) };
  });
  for (const trial of trials) {
    const result = results[trial.prompt];
    const cell = result?.cells[trial.variant];
    if (!result || !cell || trial.repeat >= batch.repeats) continue;
    const loaded = trial.loaded.flatMap((card) => batch.cards[card]?.name ?? []);
    cell[trial.repeat] = {
      trial,
      loaded,
      outcome: trial.failure ? 'failed' : outcomeOf(result.prompt.expect, loaded),
    };
  }
  return results;
}

export const isAnswered = (scored: Scored | null | undefined): scored is Scored =>
  !!scored && scored.outcome !== 'failed';

/** The share of a prompt's answered repeats that went as expected. Null when none was answered. */
export function successRate(cell: readonly (Scored | null)[] = []): number | null {
  const answered = cell.filter(isAnswered);
  return answered.length === 0
    ? null
    : answered.filter(({ outcome }) => outcome === 'expected').length / answered.length;
}

export const rate = ({ count, of }: Share): number | null => (of === 0 ? null : count / of);

export const testedName = ({ cards, skill }: Batch): string | null =>
  cards.find(({ path }) => path === skill)?.name ?? null;

/** Missed and false triggers are those of the skill named `tested`, or with null, of any skill. */
export function summarise(
  results: readonly PromptResult[],
  variant: number,
  tested: string | null,
): VariantResult {
  const [right, missed, falselyTriggered] = [
    { count: 0, of: 0 },
    { count: 0, of: 0 },
    { count: 0, of: 0 },
  ];
  const add = (share: Share, amount: number | boolean): void => {
    share.count += Number(amount);
    share.of++;
  };
  let failed = 0;
  for (const { prompt, cells } of results) {
    const cell = cells[variant] ?? [];
    const success = successRate(cell);
    if (success !== null) add(right, success);
    failed += cell.filter((scored) => scored?.outcome === 'failed').length;
    const wanted = prompt.expect.kind === 'skill' ? prompt.expect.name : null;
    for (const { loaded, outcome } of cell.filter(isAnswered)) {
      if (wanted !== null && (tested ?? wanted) === wanted) add(missed, !loaded.includes(wanted));
      if (tested === null)
        add(falselyTriggered, wanted ? loaded.some((name) => name !== wanted) : outcome === 'wrong');
      else if (wanted !== tested) add(falselyTriggered, loaded.includes(tested));
    }
  }
  return { right, interval: wilson(right.count, right.of), missed, falselyTriggered, failed };
}

/** Why a prompt's repeats went astray, in a few words: "polish-prose took it". Empty when none did. */
export function explainCell(cell: readonly (Scored | null)[], expect: Expectation): string {
  const takers = new Set(cell.flatMap((scored) => (scored?.outcome === 'wrong' ? scored.loaded : [])));
  if (takers.size > 0) return `${expect.kind === 'not' ? expect.name : [...takers].join(', ')} took it`;
  return cell.some((scored) => scored?.outcome === 'missed') ? 'no skill' : '';
}

/** Prompts on which the variants differ most come first, then those that go worst. */
export function changedFirst(results: readonly PromptResult[]): PromptResult[] {
  return results
    .map((result) => {
      const rates = result.cells.map(successRate).filter((success) => success !== null);
      const worst = Math.min(1, ...rates);
      return { result, worst, spread: Math.max(worst, ...rates) - worst };
    })
    .sort((a, b) => b.spread - a.spread || a.worst - b.worst)
    .map(({ result }) => result);
}
