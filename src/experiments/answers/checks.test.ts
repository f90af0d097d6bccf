import { expect, test } from 'vitest';
import { applyCheck, lengthOf, type Match } from './checks';
import type { Check } from './comparison';

const match: Match = (pattern, text) => pattern.test(text);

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
])('%o gives %s', (check, passed) => {
  expect(applyCheck(check, '**Search is live.**\nNext: billing | --- |', match)).toMatchObject({
    passed,
  });
});

test('a pattern that had to be ended has no result', () => {
  const outcome = applyCheck({ kind: 'matches', text: 'a' }, 'a', () => null);
  expect(outcome).toEqual({ passed: null, note: { kind: 'slow-pattern' } });
});

test('Chinese has words, and an emoji is one character', () => {
  expect(lengthOf('我们喜欢中国', 'words')).toBe(3);
  expect(lengthOf('周报👍🏽', 'characters')).toBe(3);
});
