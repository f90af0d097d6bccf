import { expect, test } from 'vitest';
import { compareDraftSchema, type Plan } from './comparison';

const plan: Plan = {
  prompt: '写周报',
  skill: 'memo',
  repeats: 3,
  columns: [
    { kind: 'body' },
    { kind: 'before', body: 'Old.', from: 'run', at: '2026-01-01T00:00:00.000Z' },
    { kind: 'pair', other: 'skills/poem', name: 'poem', first: 'other', wins: null },
    { kind: 'long', at: 'middle', filler: 8000 },
    { kind: 'without', title: 'Tone', start: 0, end: 9, tokens: 4 },
  ],
  checks: [
    { kind: 'judged', text: 'Is short' },
    { kind: 'at-most', count: 60, unit: 'words' },
  ],
};
const read = (change: Partial<Plan>): Plan | undefined =>
  compareDraftSchema.safeParse({ plan: { ...plan, ...change }, shown: null, turn: '', written: false }).data
    ?.plan;

test('every kind of column and check is read back whole', () => {
  expect(read({})).toEqual(plan);
});

test.each<Partial<Plan>>([
  { columns: [] },
  { columns: [{ kind: 'body' }, { kind: 'body' }] },
  { checks: [...plan.checks, ...plan.checks] },
  { repeats: 1e9 },
])('a plan that could not be shown is refused: %j', (change) => {
  expect(read(change)).toBeUndefined();
});
