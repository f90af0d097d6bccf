import { expect, test } from 'vitest';
import { costOfRun } from './run-cost';

const usage = { input: 1_000_000, cachedInput: 0, cacheWrite: 0, output: 0 };
const exchange = (price) => [
  { type: 'request', model: { price } },
  { type: 'reply', parts: [], usage },
];

test('the conclusions that open a new chat cost what its first model charges', () => {
  expect(costOfRun([{ type: 'compaction', usage }, ...exchange({ input: 1, output: 1 })])).toBe(2);
});

test('each request costs what its own model charges, and one unknown price makes the total unknown', () => {
  expect(costOfRun([...exchange({ input: 1, output: 1 }), ...exchange({ input: 10, output: 1 })])).toBe(11);
  expect(costOfRun([...exchange(null), ...exchange({ input: 10, output: 1 })])).toBeNull();
});
