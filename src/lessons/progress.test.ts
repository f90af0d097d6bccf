import { expect, test } from 'vitest';
import type { Lesson, Step } from '../workspace/lesson';
import { asksTheSame } from './progress';

const quiz = (text: string, answer = 0): Step => ({
  title: '',
  text: '',
  task: { text, goal: { kind: 'chose', options: ['Yes', 'No'], answer } },
});
const lesson = (...steps: Step[]): Lesson => ({ id: 'l', title: '', steps });

test('a place asks the same only while its question and its goal stay', () => {
  const old = lesson(quiz('Did it load?'));
  expect(asksTheSame(old, lesson({ ...quiz('Did it load?'), text: 'New notes' }), 0)).toBe(true);
  expect(asksTheSame(old, lesson(quiz('Was it read?'), quiz('Did it load?')), 0)).toBe(false);
  expect(asksTheSame(old, lesson(quiz('Did it load?', 1)), 0)).toBe(false);
  expect(asksTheSame(old, lesson(), 0)).toBe(false);
});
