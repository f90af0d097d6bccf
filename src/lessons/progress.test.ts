import { expect, test } from 'vitest';
import type { Lesson, Step } from '../workspace/lesson';
import { asksTheSame, goalsOf, parseProgress, ticksAmong } from './progress';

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

test('a tick holds in another language only where the same goal stands', () => {
  const sent: Step = { title: '', text: '', task: { text: '', goal: { kind: 'sent', prompts: 1 } } };
  const translated: Step = {
    ...sent,
    task: { text: '加载了吗？', goal: { answer: 0, kind: 'chose', options: ['是', '否'] } },
  };
  const goals = goalsOf(lesson(sent, quiz('Did it load?')));
  const progress = parseProgress(JSON.stringify({ step: 0, done: [0, 1], goals }));
  expect(ticksAmong(goalsOf(lesson(sent, translated)), progress)).toEqual([0, 1]);
  expect(ticksAmong(goalsOf(lesson(translated, translated)), progress)).toEqual([1]);
  expect(ticksAmong(goalsOf(lesson(translated)), progress)).toEqual([]);
  expect(ticksAmong(goals, { step: 0, done: [1] })).toEqual([1]);
});
