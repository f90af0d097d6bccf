import { describe, expect, test } from 'vitest';
import { seeded } from '../random';
import type { PickExperiment } from './experiment';
import { isNoWorse } from '../statistics/paired';
import { example, resultsOf, wanting } from './fixtures';
import { scorePicks } from './score';
import { UNCHANGED } from './variant';
import { adviceOn, isShorterAndNoWorse, verdictOf as verdictOfRun, verdictOn } from './verdict';

type Hit = (prompt: number, variant: number, repeat: number) => boolean | null;

/** `hit` says whether a trial went as expected, or null for a failed request. */
function verdictOf(experiment: PickExperiment, hit: Hit, tokens?: number[]) {
  const results = resultsOf(experiment, (...slot) =>
    hit(...slot) === null ? null : hit(...slot) ? ['polish'] : [],
  );
  return verdictOn(results, tokens);
}

const variants = (count: number) => Array.from({ length: count }, () => UNCHANGED);
const thrice = (prompts: number) => example(prompts, { repeats: 3 });

test('six prompts changing one way name a winner', () => {
  expect(verdictOf(thrice(20), (prompt, variant) => variant === 1 || prompt >= 6)).toMatchObject({
    kind: 'b',
    contrasts: [{ finding: 'better', gained: [0, 1, 2, 3, 4, 5], lost: [], difference: { change: 0.3 } }],
  });
  expect(verdictOf(thrice(20), (prompt, variant) => variant === 0 || prompt >= 6).kind).toBe('a');
});

test('five do not, however often they are repeated, and one more would', () => {
  const verdict = verdictOf(example(20, { repeats: 10 }), (prompt, variant) => variant === 1 || prompt >= 5);
  expect(verdict.kind).toBe('tie');
  expect(adviceOn(verdict)).toEqual({ kind: 'more-changes', variant: 1, more: 1, way: 'better' });
});

test('shorter and no worse takes enough prompts, and fewer tokens', () => {
  const level = (prompts: number, tokens: number[]) => verdictOf(example(prompts), () => true, tokens);
  expect(level(100, [50, 30]).contrasts.map(isShorterAndNoWorse)).toEqual([true]);
  expect([level(100, [50, 30]).kind, adviceOn(level(100, [50, 30]))]).toEqual(['tie', null]);
  expect(level(100, [50, 50]).contrasts.map(isShorterAndNoWorse)).toEqual([false]);
  expect(adviceOn(level(20, [50, 30]))).toEqual({ kind: 'more-prompts', variant: 1, fewest: 73 });
});

test('a skill that loses most of its own prompts is named, however many others hide it', () => {
  /** Of 300 prompts, `own` are the tested skill's. With B, `kept` go to it, and `failed` more have no answer. */
  function contrastWith(own: number, kept: number, failed = 0) {
    const prompts = Array.from({ length: 300 }, (_, at) =>
      wanting(at < own ? 'polish' : 'translate', `${at}`),
    );
    const results = resultsOf(example(0, { prompts }), (prompt, variant) => {
      if (prompt >= own) return ['translate'];
      if (variant === 0 || prompt < kept) return ['polish'];
      return prompt < kept + failed ? null : [];
    });
    return verdictOn(results, [50, 30]).contrasts[0]!;
  }
  const ruined = contrastWith(5, 0);
  expect(isNoWorse(ruined.difference)).toBe(true);
  expect([ruined.finding, ruined.harmed, isShorterAndNoWorse(ruined)]).toEqual(['tie', ['polish'], false]);
  expect([0, 2, 3].map((kept) => contrastWith(6, kept).harmed.length)).toEqual([1, 1, 0]);
  expect(contrastWith(2, 0).harmed).toEqual([]);
  expect(contrastWith(6, 1, 5).harmed).toEqual([]);
});

test('prompts that a variant was written from do not judge it, but can show that it gains only there', () => {
  const trainedOn = Array.from({ length: 12 }, (_, index) => `Prompt ${index}`);
  const experiment = example(20, { challengers: [{ edits: [], trainedOn }] });
  expect(verdictOf(experiment, (prompt, variant) => variant === 1 && prompt < 12)).toMatchObject({
    kind: 'tie',
    contrasts: [{ gained: [], overfits: true, difference: { prompts: 8 } }],
  });
  expect(verdictOf(experiment, (_, variant) => variant === 1).contrasts[0]!.overfits).toBe(false);
});

test('several variants are held to a stricter bar', () => {
  const experiment = example(20, { challengers: variants(3) });
  expect(verdictOf(experiment, (prompt, variant) => variant === 2 || prompt >= 6).kind).toBe('tie');
  expect(verdictOf(experiment, (prompt, variant) => variant === 2 || prompt >= 7).winner).toBe(2);
});

test('a failed request takes its whole pair out', () => {
  // A hits only on the repeat where B fails: counting that half would make A look better.
  const verdict = verdictOf(thrice(20), (_, variant, repeat) => (repeat > 0 ? false : variant === 0 || null));
  expect(verdict.contrasts[0]).toMatchObject({ gained: [], lost: [], pairs: 40, plannedPairs: 60, p: 1 });
});

test('too few pairs give no verdict', () => {
  expect(verdictOf(thrice(20), (_, variant) => variant === 0 || null).kind).toBe('no-data');
  expect(verdictOf(thrice(20), (prompt, variant) => (prompt < 9 ? variant === 1 : null)).kind).toBe(
    'no-data',
  );
  expect(verdictOf(thrice(3), (_, variant) => variant === 1).kind).toBe('tie');
});

describe('with a noisy picker, over 2,000 tests', () => {
  /** Each prompt has its own chance, from 0.2 to 0.8; `gain` is added for every variant but A. */
  function winners(prompts: number, gain: number, count = 2) {
    const experiment = example(1);
    const [hit, miss, failed] = [['polish'], [], null].map(
      (loaded) => resultsOf(experiment, () => loaded)[0]!.trials[0]![0]!,
    );
    const kinds = Array.from({ length: 2000 }, (_, run) => {
      const random = seeded(run, prompts, count);
      const draw = (chance: number) => (random() < 0.02 ? failed! : random() < chance ? hit! : miss!);
      const results = Array.from({ length: prompts }, (_, index) => {
        const chance = 0.2 + 0.6 * random();
        const trials = variants(count).map((_, variant) =>
          [0, 1, 2].map(() => draw(chance + (variant > 0 ? gain : 0))),
        );
        return { index, prompt: experiment.cases[0]!, seen: false, trials };
      });
      return verdictOn(results).kind;
    });
    return kinds.filter((kind) => kind === 'b' || (gain === 0 && kind === 'a')).length / kinds.length;
  }

  test.each([
    [20, 2],
    [60, 2],
    [60, 4],
  ])('at most 1 in 20 A/A tests on %i prompts and %i variants name a winner', (prompts, count) => {
    const share = winners(prompts, 0, count);
    console.info(`A/A, ${prompts} prompts, ${count} variants: ${share}`);
    expect(share).toBeLessThanOrEqual(0.05);
  });

  test.each([
    [20, 0.44],
    [60, 0.95],
  ])('a gain of 20 points on %i prompts is found at least %f of the time', (prompts, least) => {
    const power = winners(prompts, 0.2);
    console.info(`Power, ${prompts} prompts: ${power}`);
    expect(power).toBeGreaterThan(least);
  });
});

test('the prompts of a skill that A lacks are no gain, and those that it takes are lost', () => {
  const base = example(1);
  const [a, arm] = [base.listings[0]!, base.arms[0]!];
  const cases = [wanting(a.name, 'Taken'), ...[...'123456789'].map((text) => wanting('new', text))];
  const experiment: PickExperiment = {
    ...base,
    kind: 'catalog',
    repeats: 1,
    listings: [a],
    cases,
    arms: [
      { ...arm, picks: cases.map(() => 0) },
      { ...arm, put: [{ ...a, id: 'new', path: 'new', name: 'new' }], picks: cases.map(() => 1) },
    ],
  };
  expect(verdictOfRun(experiment, scorePicks(experiment, new Map()))).toMatchObject({
    kind: 'tie',
    contrasts: [{ gained: [], lost: [0], uncompared: 9 }],
  });
});
