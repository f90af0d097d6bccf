import { expect, test } from 'vitest';
import { NOTHING } from '../../experiments/engine/spending';
import { raisedAmount } from './cost';

const LEFT = { requests: 2, tokens: 1842, dollars: 0.1, remote: true };

test.each([
  ['tokens', 3000, LEFT, 6000],
  ['tokens', 100, LEFT, 2900],
  ['dollars', 0.01, LEFT, 0.16],
  ['dollars', 0.01, NOTHING, 0.02],
] as const)('a cap in %s of %d is raised far enough for a request', (unit, amount, left, raised) => {
  expect(raisedAmount({ unit, amount }, left)).toBe(raised);
});
