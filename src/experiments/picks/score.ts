// From cells to outcomes, and from outcomes to rates.
import { failureOf, picksOf } from '../../agent/log';
import { nameIn } from '../../context/catalog';
import { PROFILES } from '../../context/profiles';
import type { ModelInfo } from '../../models/model';
import { cellAt, type Cell, type CellStore, type Slot } from '../engine/experiment';
import type { Expectation, Prompt } from '../prompts/prompt';
import { wilson, type Interval } from '../statistics/wilson';
import { armsOn, type PickExperiment } from './experiment';
import { namingOf } from './naming';
import { skillsIn } from './plan';
import { listingsIn, type Listing } from './variant';

export const OUTCOMES = ['expected', 'wrong', 'missed', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One slot, scored. */
export interface Trial {
  slot: Slot;
  outcome: Outcome;
  /** By `namesOf`. */
  loaded: string[];
  /** Absent where the model picks at once. */
  cell?: Cell;
}

export interface PromptResult {
  index: number;
  prompt: Prompt;
  /** A variant was written with it in sight, so it is in no verdict. */
  seen: boolean;
  /** It expects a skill that A lacks, so it could only gain, even if that skill is one of A's under a new name. */
  onlyInB?: boolean;
  /** By variant, then by repeat. Null where the trial has not finished. */
  trials: (Trial | null)[][];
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

type Picked = Pick<Listing, 'id' | 'name'>;

/** One model's trials, by prompt, variant and repeat. The first model's, unless another is given. */
export function scorePicks(
  experiment: PickExperiment,
  store: Pick<CellStore, 'get'>,
  model?: ModelInfo,
): PromptResult[] {
  const { kind, arms, listings, repeats, settings } = experiment;
  const { names, prompts, left, copies } = namingOf(experiment);
  const seen = new Set(arms.flatMap(({ trainedOn = [] }) => trainedOn));
  const inA = new Set([
    ...listings.map(({ id }) => names.get(id)),
    ...left.values(),
    ...[...copies.values()].flat(),
  ]);
  const answersInA = (id: string, { kind, name }: Exclude<Expectation, { kind: 'none' }>): boolean =>
    copies.get(id)?.includes(name) || (kind === 'skill' && left.get(id) === name);
  const isOnlyInB = ({ expect }: Prompt): boolean =>
    kind === 'catalog' && expect.kind === 'skill' && !inA.has(expect.name);
  const own = armsOn(experiment, model);
  const scorers = own
    .flatMap((index) => arms[index] ?? [])
    .map((arm, variant) => {
      const byPlace = listingsIn(listings, arm);
      const listed = skillsIn(experiment, arm);
      // A cell may come from an experiment with other ids, so its pick is known by the name that was sent. Only listed
      // namesakes need the id, which in the command is the path that the skill had.
      function picked({ skill, name }: { skill: string; name: string }): Picked {
        const sent = listed.filter((one) => nameIn(PROFILES[settings.profile], one) === name);
        return sent.find(({ id, path }) => id === skill || path === skill) ?? sent[0] ?? { id: '', name };
      }
      return (slot: Slot, { expect }: Prompt): Trial | null => {
        const scoredAs = ({ id, name }: Picked): string =>
          variant === 0 && expect.kind !== 'none' && answersInA(id, expect)
            ? expect.name
            : (names.get(id) ?? name);
        const place = arm.picks?.[slot.case * repeats + slot.repeat];
        if (place !== undefined) {
          const loaded = [byPlace[place] ?? []].flat().map(scoredAs);
          return { slot, loaded, outcome: outcomeOf(expect, loaded) };
        }
        const cell = cellAt(experiment, slot, store);
        const failure = cell && failureOf(cell.events);
        if (!cell || failure?.kind === 'stopped') return null;
        const loaded = [...new Set(picksOf(cell.events).map(picked).map(scoredAs))];
        return { slot, cell, loaded, outcome: failure ? 'failed' : outcomeOf(expect, loaded) };
      };
    });
  return prompts.map((prompt, index) => ({
    index,
    prompt,
    seen: seen.has(prompt.text),
    onlyInB: isOnlyInB(prompt),
    trials: own.map((arm, variant) =>
      Array.from(
        { length: repeats },
        (_, repeat) => scorers[variant]?.({ arm, case: index, repeat }, prompt) ?? null,
      ),
    ),
  }));
}

export const hasOutcome = (trial: Trial | null | undefined): trial is Trial =>
  !!trial && trial.outcome !== 'failed';

export const isFinished = (results: readonly PromptResult[]): boolean =>
  results.every(({ trials }) => trials.every((repeats) => !repeats.includes(null)));

/** The prompts that may judge. */
export const heldOut = (results: readonly PromptResult[]): PromptResult[] =>
  results.filter(({ seen }) => !seen);

/** The prompts that A could have got right. */
export const comparable = (results: readonly PromptResult[]): PromptResult[] =>
  results.filter(({ onlyInB }) => !onlyInB);

/** Of a prompt's answered repeats, those that went as expected. */
export function passes(repeats: readonly (Trial | null)[] = []): Share {
  const answered = repeats.filter(hasOutcome);
  return { count: answered.filter(({ outcome }) => outcome === 'expected').length, of: answered.length };
}

export const rate = ({ count, of }: Share): number | null => (of === 0 ? null : count / of);

/** Null when no repeat was answered. */
export const successRate = (repeats?: readonly (Trial | null)[]): number | null => rate(passes(repeats));

/** Missed and false triggers are those of the skill named `tested`, or with null, of any skill. */
export function summarise(
  results: readonly PromptResult[],
  variant: number,
  tested: string | null,
): VariantResult {
  const share = (): Share => ({ count: 0, of: 0 });
  const [right, missed, falselyTriggered] = [share(), share(), share()];
  const add = (to: Share, amount: number | boolean): void => {
    to.count += Number(amount);
    to.of++;
  };
  let failed = 0;
  for (const { prompt, trials } of results) {
    const repeats = trials[variant] ?? [];
    const success = successRate(repeats);
    if (success !== null) add(right, success);
    failed += repeats.filter((trial) => trial?.outcome === 'failed').length;
    const wanted = prompt.expect.kind === 'skill' ? prompt.expect.name : null;
    for (const { loaded, outcome } of repeats.filter(hasOutcome)) {
      if (wanted !== null && (tested ?? wanted) === wanted) add(missed, !loaded.includes(wanted));
      if (tested === null)
        add(falselyTriggered, wanted ? loaded.some((name) => name !== wanted) : outcome === 'wrong');
      else if (wanted !== tested) add(falselyTriggered, loaded.includes(tested));
    }
  }
  return { right, interval: wilson(right.count, right.of), missed, falselyTriggered, failed };
}

/** The skills that took a prompt which was not theirs, in any repeat. */
export function takersOf(repeats: readonly (Trial | null)[], expect: Expectation): string[] {
  const taken = repeats.flatMap((trial) => (trial?.outcome === 'wrong' ? trial.loaded : []));
  return [...new Set(taken)].filter((name) => expect.kind !== 'not' || name === expect.name);
}

export interface SkillTally {
  /** The prompts that expect it, and the sum of their success rates. */
  right: Share;
  /** Its own prompts that went astray, and others' that it took, in at least half of their answered repeats. */
  lost: PromptResult[];
  taken: PromptResult[];
}

/** What each skill loses and takes under one variant, by `namesOf`. A skill that no prompt touches is absent. */
export function tallySkills(results: readonly PromptResult[], variant = 0): Map<string, SkillTally> {
  const tallies = new Map<string, SkillTally>();
  const of = (name: string): SkillTally => {
    const tally = tallies.get(name) ?? { right: { count: 0, of: 0 }, lost: [], taken: [] };
    tallies.set(name, tally);
    return tally;
  };
  for (const result of results) {
    const { expect } = result.prompt;
    const answered = (result.trials[variant] ?? []).filter(hasOutcome);
    const success = successRate(answered);
    if (success === null) continue;
    if (expect.kind === 'skill') {
      const { right, lost } = of(expect.name);
      right.count += success;
      right.of++;
      if (success <= 0.5) lost.push(result);
    }
    for (const name of takersOf(answered, expect)) {
      const times = answered.filter(({ outcome, loaded }) => outcome === 'wrong' && loaded.includes(name));
      if (times.length * 2 >= answered.length) of(name).taken.push(result);
    }
  }
  return tallies;
}

/** Prompts on which the variants differ most come first, then those that go worst. */
export function changedFirst(results: readonly PromptResult[]): PromptResult[] {
  return results
    .map((result) => {
      const rates = result.trials.map(successRate).filter((success) => success !== null);
      const worst = Math.min(1, ...rates);
      return { result, worst, spread: Math.max(worst, ...rates) - worst };
    })
    .sort((a, b) => b.spread - a.spread || a.worst - b.worst)
    .map(({ result }) => result);
}

/** The indexes of the prompts that one model mostly gets right and the other mostly wrong, under some variant. */
export function disagreements(first: readonly PromptResult[], second: readonly PromptResult[]): number[] {
  const differ = ({ index, trials }: PromptResult): boolean =>
    trials.some((repeats, variant) => {
      const [a, b] = [successRate(repeats), successRate(second[index]?.trials[variant])];
      return a !== null && b !== null && a > 0.5 !== b > 0.5;
    });
  return first.filter(differ).map(({ index }) => index);
}

/** How many prompts both models answered, under every variant. */
export const answeredByBoth = (first: readonly PromptResult[], second: readonly PromptResult[]): number =>
  first.filter(({ index, trials }) =>
    trials.every(
      (repeats, variant) => repeats.some(hasOutcome) && second[index]?.trials[variant]?.some(hasOutcome),
    ),
  ).length;
