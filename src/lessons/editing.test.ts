import { expect, test } from 'vitest';
import { answerAmong } from './editing';

test.each([
  ['an option is inserted above', ['new', 'a', 'right', 'c'], 2],
  ['an option above is removed', ['right', 'c'], 0],
  ['the options are reordered', ['c', 'a', 'right'], 2],
  ['it is reworded', ['A', 'Right!', 'c'], 1],
  ['it is removed', ['a', 'c'], null],
  ['it is reworded beside a new option', ['a', 'new', 'Right!', 'c'], null],
])('the right answer is followed, and never guessed, when %s', (_, options, answer) => {
  expect(answerAmong(options, { kind: 'chose', options: ['a', 'right', 'c'], answer: 1 })).toBe(answer);
});
