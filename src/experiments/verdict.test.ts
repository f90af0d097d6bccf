import { describe, expect, test } from 'vitest';
import { exampleBatch, exampleTrials } from './fixtures/batch';
import { seeded } from './random';
import type { Batch, Slot } from './records';
import { scoreTrials } from './score';
import { describeComparison, headline, judge, whatItWouldTake } from './verdict';

/** `hit` says whether a trial went as expected, or null for a failed request. */
function verdictOf(batch: Batch, hit: (slot: Slot) => boolean | null) {
  const trials = exampleTrials(batch, (slot) => {
    const right = hit(slot);
    return right === null ? null : right ? [0] : [];
  });
  return judge(scoreTrials(batch, trials));
}

const variants = (count: number) => Array.from({ length: count }, () => ({ edits: [] }));

test('six prompts changing one way name a winner', () => {
  const verdict = verdictOf(exampleBatch(20), ({ prompt, variant }) => variant === 1 || prompt >= 6);
  expect([verdict.kind, headline(verdict)]).toEqual(['b', 'B is better']);
  expect(describeComparison(verdict.comparisons[0]!)).toBe(
    'With B, 6 prompts improved and none got worse (p = 0.031).',
  );
  expect(verdictOf(exampleBatch(20), ({ prompt, variant }) => variant === 0 || prompt >= 6).kind).toBe('a');
});

test('five do not, however often they are repeated', () => {
  const verdict = verdictOf(
    exampleBatch(20, { repeats: 10 }),
    ({ prompt, variant }) => variant === 1 || prompt >= 5,
  );
  expect(headline(verdict)).toBe('Too close to call');
  expect(whatItWouldTake(verdict)).toBe(
    'It would take 1 more prompt changing the same way: at this rate, a set of about 25.',
  );
});

test('several variants are held to a stricter bar', () => {
  const batch = exampleBatch(20, { variants: variants(4) });
  expect(verdictOf(batch, ({ prompt, variant }) => variant === 2 || prompt >= 6).kind).toBe('tie');
  expect(headline(verdictOf(batch, ({ prompt, variant }) => variant === 2 || prompt >= 7))).toBe(
    'C is better than A',
  );
  expect(headline(verdictOf(batch, ({ prompt, variant }) => variant >= 2 || prompt >= 7))).toBe(
    'C and D are better than A',
  );
});

test('a failed request takes its whole pair out', () => {
  // A hits only on the repeat where B fails: counting that half would make A look better.
  const verdict = verdictOf(exampleBatch(20), ({ variant, repeat }) =>
    repeat > 0 ? false : variant === 0 || null,
  );
  expect(verdict.comparisons[0]).toMatchObject({
    improved: 0,
    worsened: 0,
    pairs: 40,
    plannedPairs: 60,
    p: 1,
  });
});

test('too few pairs give no verdict', () => {
  expect(verdictOf(exampleBatch(20), ({ variant }) => variant === 0 || null).kind).toBe('no-data');
  expect(verdictOf(exampleBatch(20), ({ prompt, variant }) => (prompt < 9 ? variant === 1 : null)).kind).toBe(
    'no-data',
  );
  expect(verdictOf(exampleBatch(3), ({ variant }) => variant === 1).kind).toBe('tie');
});

describe('with a noisy picker, over 2,000 tests', () => {
  /** Each prompt has its own chance, from 0.2 to 0.8; `gain` is added for every variant but A. */
  function winners(prompts: number, gain: number, count = 2) {
    const batch = exampleBatch(1);
    const [hit, miss, failed] = [[0], [], null].map(
      (loaded) =>
        scoreTrials(
          batch,
          exampleTrials(batch, () => loaded),
        )[0]!.cells[0]![0]!,
    );
    const kinds = Array.from({ length: 2000 }, (_, run) => {
      const random = seeded(run, prompts, count);
      const draw = (chance: number) => (random() < 0.02 ? failed! : random() < chance ? hit! : miss!);
      const results = Array.from({ length: prompts }, (_, index) => {
        const chance = 0.2 + 0.6 * random();
        const cells = variants(count).map((_, variant) =>
          [0, 1, 2].map(() => draw(chance + (variant > 0 ? gain : 0))),
        );
        return { index, prompt: batch.prompts[0]!, cells };
      });
      return judge(results).kind;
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
    [20, 0.3],
    [60, 0.85],
  ])('a gain of 20 points on %i prompts is found at least %f of the time', (prompts, least) => {
    const power = winners(prompts, 0.2);
    console.info(`Power, ${prompts} prompts: ${power}`);
    expect(power).toBeGreaterThan(least);
  });
});
