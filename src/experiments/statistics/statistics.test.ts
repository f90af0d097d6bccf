import { describe, expect, it } from 'vitest';
import { holm } from './holm';
import { changesNeeded, growthNeeded, signTest } from './sign-test';
import { wilson } from './wilson';

describe('wilson', () => {
  // Newcombe (1998), Statistics in Medicine 17: 857-872, the score method without continuity correction.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('gives the published interval for %i of %i', (successes, total, low, high) => {
    expect(wilson(successes, total).low).toBeCloseTo(low, 4);
    expect(wilson(successes, total).high).toBeCloseTo(high, 4);
  });

  it('knows nothing from no prompts', () => expect(wilson(0, 0)).toEqual({ low: 0, high: 1 }));
});

describe('signTest', () => {
  it.each([
    // Zar's ten deer, in Biostatistical Analysis: eight have the longer hind leg.
    [8, 2, 0.109375],
    // Arbuthnot (1710): more boys than girls in each of 82 years, one-sided 2 ** -82.
    [82, 0, 2 ** -81],
    [6, 0, 0.03125],
    [0, 5, 0.0625],
    [4, 4, 1],
    [0, 0, 1],
  ])('gives %i against %i its known p', (up, down, p) => expect(signTest(up, down) / p).toBeCloseTo(1, 10));

  // The standard table of two-sided critical values at 0.05.
  it.each([
    [6, 0],
    [9, 1],
    [12, 2],
    [15, 3],
    [17, 4],
    [20, 5],
    [25, 7],
    [30, 9],
    [50, 17],
    [100, 39],
  ])('allows %i changes a minority of %i, and no more', (total, minority) => {
    expect(signTest(total - minority, minority)).toBeLessThanOrEqual(0.05);
    expect(signTest(total - minority - 1, minority + 1)).toBeGreaterThan(0.05);
  });

  it('equals whole-number arithmetic where a double would overflow', () => {
    let [ways, tail] = [1n, 0n];
    for (let heads = 0n; heads <= 1440n; heads++) {
      tail += ways;
      ways = (ways * (3000n - heads)) / (heads + 1n);
    }
    expect(signTest(1560, 1440)).toBeCloseTo(Number((2n * tail * 10n ** 12n) >> 3000n) / 1e12, 9);
  });

  it('says what more it would take', () => {
    expect(changesNeeded(0, 0, 0.05)).toBe(6);
    expect(changesNeeded(0, 0, 0.05 / 3)).toBe(7);
    expect(changesNeeded(1, 4, 0.05)).toBe(4);
    expect(growthNeeded(3, 0, 0.05)).toBe(2);
    expect(growthNeeded(3, 3, 0.05)).toBeNull();
  });
});

describe('holm', () => {
  it('gives what R’s p.adjust does, in the order given', () => {
    expect(holm([0.01, 0.04, 0.03])).toEqual([0.03, 0.06, 0.06]);
    expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02]);
  });

  it('treats equal values alike, and stops at 1', () => {
    expect(holm([0.02, 0.02])).toEqual([0.04, 0.04]);
    expect(holm([0.6, 0.9])).toEqual([1, 1]);
  });
});
