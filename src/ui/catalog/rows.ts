// The table's rows, their order, and the figures above them.
import {
  hasOutcome,
  passes,
  type PromptResult,
  type Share,
  type SkillTally,
} from '../../experiments/picks/score';

export interface Row {
  id: string;
  name: string;
  description: string;
  tokens: number;
  /** Why the model is not shown it. */
  unlisted?: string;
  /** Absent until the catalog is checked. */
  tally?: SkillTally;
}

export const NO_TALLY: SkillTally = { right: { count: 0, of: 0 }, lost: [], taken: [] };

const taken = ({ tally }: Row): number => tally?.taken.length ?? 0;
const lost = ({ tally }: Row): number => tally?.lost.length ?? 0;
/** A skill with no prompts comes after one that gets them all. */
const ownRate = ({ tally }: Row): number => (tally?.right.of ? tally.right.count / tally.right.of : 2);

/** Each puts the worst first. A theft harms another skill too, so thieves lead. */
const ORDERS = {
  name: (a, b) => a.name.localeCompare(b.name),
  tokens: (a, b) => b.tokens - a.tokens,
  own: (a, b) => ownRate(a) - ownRate(b),
  lost: (a, b) => lost(b) - lost(a),
  taken: (a, b) => taken(b) - taken(a) || lost(b) - lost(a),
} satisfies Record<string, (a: Row, b: Row) => number>;

export interface Sort {
  by: keyof typeof ORDERS;
  reversed: boolean;
}

export const WORST_FIRST: Sort = { by: 'taken', reversed: false };

export const sortedIds = (rows: readonly Row[], { by, reversed }: Sort): string[] =>
  rows.toSorted((a, b) => (reversed ? -1 : 1) * ORDERS[by](a, b) || ORDERS.tokens(a, b)).map(({ id }) => id);

export interface Figures {
  /** Of the prompts that expect a skill: those that got it, and those that got any. */
  right: Share;
  any: Share;
  /** Of the others: those that were not taken by a skill that they rule out. */
  leftAlone: Share;
}

/** A prompt counts by the share of its answered repeats. */
export function figuresOf(results: readonly PromptResult[], variant: number): Figures {
  const figures = { right: { count: 0, of: 0 }, any: { count: 0, of: 0 }, leftAlone: { count: 0, of: 0 } };
  for (const { prompt, trials } of results) {
    const answered = (trials[variant] ?? []).filter(hasOutcome);
    const add = (share: Share, times: number): void => {
      share.count += times / answered.length;
      share.of++;
    };
    if (answered.length === 0) continue;
    const wantsOne = prompt.expect.kind === 'skill';
    add(wantsOne ? figures.right : figures.leftAlone, passes(answered).count);
    if (wantsOne) add(figures.any, answered.filter(({ loaded }) => loaded.length > 0).length);
  }
  return figures;
}

/** What the prompt's repeats loaded most often instead of what it expects. Null for no skill. */
export function wrongPick({ trials }: PromptResult, variant: number): string | null {
  const picks = (trials[variant] ?? [])
    .filter(hasOutcome)
    .flatMap(({ outcome, loaded }) => (outcome === 'expected' ? [] : [loaded[0] ?? null]));
  const times = (pick: string | null): number => picks.filter((other) => other === pick).length;
  return picks.toSorted((a, b) => times(b) - times(a))[0] ?? null;
}
