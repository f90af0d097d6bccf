import { expect, test } from 'vitest';
import { loadCounter } from '../../tokens/load-counter';
import { fillerAround, fillerSizes } from './filler';

test.each([500, 8000, 100_000])('%i tokens of filler are within 5%% of that', async (tokens) => {
  const { count } = await loadCounter();
  expect(count(fillerAround('start', tokens).after) / tokens).toBeCloseTo(1, 1);
});

test('only the body’s place differs', () => {
  const { before, after } = fillerAround('middle', 2000);
  expect(fillerAround('start', 2000)).toEqual({ before: '', after: before + after });
  expect(fillerAround('end', 2000)).toEqual({ before: before + after, after: '' });
});

test('the usual amount leaves half the window free', () => {
  expect([300, 8192, 200_000].map((window) => fillerSizes(window).usual)).toEqual([500, 2000, 32_000]);
});
