import { expect, test } from 'vitest';
import { applyCheck, lengthOf, type Match } from './checks';
import type { Check } from './records';

const match: Match = (pattern, text) => Promise.resolve(pattern.test(text));

test.each<[Check, boolean | null]>([
  [{ kind: 'contains', text: 'Search' }, true],
  [{ kind: 'contains', text: 'SEARCH' }, false],
  [{ kind: 'lacks', text: 'live' }, false],
  [{ kind: 'matches', text: '^Next' }, true],
  [{ kind: 'matches', text: '/search.*next/is' }, true],
  [{ kind: 'matches', text: '(' }, null],
  [{ kind: 'at-most', count: 5, unit: 'words' }, true],
  [{ kind: 'at-most', count: 4, unit: 'words' }, false],
  [{ kind: 'at-least', count: 5, unit: 'words' }, true],
])('%o gives %s', async (check, passed) => {
  expect(await applyCheck(check, '**Search is live.**\nNext: billing | --- |', match)).toMatchObject({
    passed,
  });
});

test('a pattern that had to be ended has no result', async () => {
  const outcome = await applyCheck({ kind: 'matches', text: 'a' }, 'a', () => Promise.resolve(null));
  expect(outcome).toEqual({ passed: null, note: expect.stringContaining('too long') });
});

test('Chinese has words, and an emoji is one character', () => {
  expect(lengthOf('我们喜欢中国', 'words')).toBe(3);
  expect(lengthOf('周报👍🏽', 'characters')).toBe(3);
});
