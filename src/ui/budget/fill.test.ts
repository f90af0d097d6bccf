import { expect, test } from 'vitest';
import { fillOf } from './fill';

test.each([2000, 200_000])('the bar grows with the context, and is full only at a window of %i', (window) => {
  const fills = [0, 0.003, 0.01, 0.3, 0.9, 1].map((share) => fillOf(share * window, window));
  expect(fills).toEqual([...new Set(fills)].sort());
  expect(fills[1]).toBeLessThan(0.5);
  expect(fills.slice(-2)).toEqual([0.9, 1]);
  expect(fillOf(2 * window, window)).toBe(1);
});
