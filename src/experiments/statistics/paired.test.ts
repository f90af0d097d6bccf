import { describe, expect, test } from 'vitest';
import { seeded } from '../random';
import { fewestForNoWorse, isNoWorse, MARGIN, pairedDifference } from './paired';
import { wilson } from './wilson';

const changes = (gained: number, lost: number, total: number) =>
  Array.from({ length: total }, (_, index) => (index < gained ? 1 : index < gained + lost ? -1 : 0));

test('gives the known interval for 86 gained and 150 lost of 1,600', () => {
  // Agresti's survey of approval, asked twice.
  const { change, low, high } = pairedDifference(changes(86, 150, 1600));
  expect([change, low, high].map((end) => end.toFixed(3))).toEqual(['-0.040', '-0.059', '-0.021']);
});

test('with no change, reaches as far each way as Wilson’s interval for none', () => {
  const { low, high } = pairedDifference(changes(0, 0, 20));
  expect(high).toBeCloseTo(wilson(0, 20).high, 8);
  expect(low).toBeCloseTo(-high, 8);
});

test('stays between -1 and 1, and knows nothing from no prompts', () => {
  expect(pairedDifference(changes(0, 5, 5))).toMatchObject({ change: -1, low: -1 });
  expect(pairedDifference(changes(5, 0, 5))).toMatchObject({ change: 1, high: 1 });
  expect(pairedDifference([])).toMatchObject({ low: -1, high: 1 });
});

test('too few prompts show nothing, even when none changed', () => {
  expect(fewestForNoWorse()).toBe(73);
  expect(isNoWorse(pairedDifference(changes(0, 0, 72)))).toBe(false);
  expect(isNoWorse(pairedDifference(changes(0, 0, 73)))).toBe(true);
});

describe('"no worse", over 2,000 simulated tests', () => {
  function passed(name: string, prompts: number, changeOf: (random: () => number) => number) {
    const runs = Array.from({ length: 2000 }, (_, run) => {
      const random = seeded(run, prompts);
      return isNoWorse(pairedDifference(Array.from({ length: prompts }, () => changeOf(random))));
    });
    const share = runs.filter(Boolean).length / runs.length;
    console.info(`No worse, ${name}, ${prompts} prompts: ${share}`);
    return share;
  }

  /** A picker without noise: `churn` of the prompts are gained, and `churn + loss` are lost. */
  const steady = (loss: number, churn: number) => (random: () => number) => {
    const draw = random();
    return draw < churn ? 1 : draw < 2 * churn + loss ? -1 : 0;
  };

  /** Each prompt has its own chance, from 0.6 to 1, and is asked three times. */
  const noisy = (loss: number) => (random: () => number) => {
    const chance = 0.6 + 0.4 * random();
    const rate = (of: number) => [0, 1, 2].filter(() => random() < of).length / 3;
    return rate(chance - loss) - rate(chance);
  };

  test.each([20, 75, 150, 300])(
    'passes at most 5% of variants worse by the margin, on %i prompts',
    (prompts) => {
      expect(passed('worse, only losses', prompts, steady(MARGIN, 0))).toBeLessThanOrEqual(0.05);
      expect(passed('worse, with churn', prompts, steady(MARGIN, 0.08))).toBeLessThanOrEqual(0.05);
      expect(passed('worse, noisy', prompts, noisy(MARGIN))).toBeLessThanOrEqual(0.05);
    },
  );

  test('passes most equal variants on 300 prompts', () => {
    expect(passed('equal, with churn', 300, steady(0, 0.02))).toBeGreaterThan(0.95);
    expect(passed('equal, noisy', 300, noisy(0))).toBeGreaterThan(0.73);
  });
});
