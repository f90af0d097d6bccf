import { expect, test } from 'vitest';
import { chanceText, tokenText } from './odds';

test('a bound is rounded up, and no further', () => {
  expect([0.061, 0.07].map((odds) => chanceText({ odds, atMost: true }))).toEqual([
    'at most 7%',
    'at most 7%',
  ]);
});

test('no token is shown as nothing', () => {
  expect([' fmt', ' ', '\n\t', ' {\n', ''].map(tokenText)).toEqual([
    'fmt',
    '␣',
    '↵⇥',
    '{↵',
    '(end of answer)',
  ]);
});
