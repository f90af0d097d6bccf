import { expect, test } from 'vitest';
import { answerAmong, BLANK_GOALS, describeGoal } from './editing';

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

test('a goal is put into words, but gives away no answer', () => {
  const skills = [{ id: 'id', path: 'go-style' }];
  expect(describeGoal(BLANK_GOALS.picked('id'), skills)).toBe('Done when: A skill is picked · go-style');
  expect(describeGoal(BLANK_GOALS.chose('id'), skills)).toBeNull();
});
