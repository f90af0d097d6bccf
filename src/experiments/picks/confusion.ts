import { describeExpectation } from '../prompts/expectation';
import { hasOutcome, type PromptResult, type Trial } from './score';

export const NO_SKILL = describeExpectation({ kind: 'none' });

export interface ConfusionRow {
  /** The label that these prompts share. */
  expected: string;
  /** Its answered trials. One that loaded two skills is under both. */
  trials: number;
  taken: Map<string, Trial[]>;
}

export interface Confusion {
  rows: ConfusionRow[];
  /** In the rows' order, so that right answers lie on the diagonal. */
  columns: string[];
}

export interface Theft {
  expected: string;
  taker: string;
  count: number;
  of: number;
}

const noSkillLast = (a: string, b: string): number =>
  Number(a === NO_SKILL) - Number(b === NO_SKILL) || a.localeCompare(b);

/** Who takes whose prompts, under one variant. */
export function confusionOf(results: readonly PromptResult[], variant = 0): Confusion {
  const byLabel = new Map<string, ConfusionRow>();
  const columns = new Set([NO_SKILL]);
  for (const { prompt, trials } of results) {
    const expected = describeExpectation(prompt.expect);
    const row = byLabel.get(expected) ?? { expected, trials: 0, taken: new Map<string, Trial[]>() };
    byLabel.set(expected, row);
    if (prompt.expect.kind === 'skill') columns.add(expected);
    for (const trial of (trials[variant] ?? []).filter(hasOutcome)) {
      row.trials++;
      for (const taker of trial.loaded.length > 0 ? trial.loaded : [NO_SKILL]) {
        columns.add(taker);
        if (!row.taken.get(taker)?.push(trial)) row.taken.set(taker, [trial]);
      }
    }
  }
  return {
    rows: [...byLabel.values()].sort((a, b) => noSkillLast(a.expected, b.expected)),
    columns: [...columns].sort(noSkillLast),
  };
}

/** The cells where a skill took prompts that were not its own, worst first. */
export function theftsOf({ rows }: Confusion): Theft[] {
  return rows
    .flatMap(({ expected, trials, taken }) =>
      [...taken].map(([taker, cell]) => {
        return {
          expected,
          taker,
          of: trials,
          count: cell.filter(({ outcome }) => outcome === 'wrong').length,
        };
      }),
    )
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}
