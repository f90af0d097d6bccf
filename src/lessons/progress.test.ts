import { expect, test } from 'vitest';
import type { Lesson, Step } from '../workspace/lesson';
import { asksTheSame, goalsOf, parseProgress, tasksDoneAt, ticksAmong } from './progress';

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

test('a question of the teacher’s own ticks no other in its place', () => {
  const [original, edited] = [lesson(quiz('A?'), quiz('B?')), lesson(quiz('A?'), quiz('Mine?'))];
  const progress = { step: 0, done: [0, 1], goals: goalsOf(edited, original) };
  expect(ticksAmong(goalsOf(lesson(quiz('甲？'), quiz('乙？'))), progress)).toEqual([0]);
  expect(ticksAmong(goalsOf(edited, original), progress)).toEqual([0, 1]);
});

test('an edited lesson is counted by its own tasks, and in another language by the original’s', () => {
  const original = lesson(quiz('A?'));
  const edited = lesson(quiz('Mine?'), { title: '', text: '' }, quiz('A?'));
  const progress = { step: 0, done: [0], goals: goalsOf(edited, original) };
  expect(tasksDoneAt(original, progress)).toEqual({ done: 1, of: 2 });
  expect(tasksDoneAt(original, progress, 'lesson-own.zh-CN')).toEqual({ done: 0, of: 1 });
  expect(tasksDoneAt(original, { step: 0, done: [0] })).toEqual({ done: 1, of: 1 });
  expect(tasksDoneAt(original, null)).toEqual({ done: 0, of: 1 });
});
