import { expect, test } from 'vitest';
import type { Action, Lesson } from '../workspace/lesson';
import { parseProgress } from './progress';
import { sceneOnReturn } from './return';

const set = (settings): Action => ({ kind: 'settings', settings });
const ask = (text): Action => ({ kind: 'prompt', text });
const sent = { text: '', goal: { kind: 'sent', prompts: 1 } } as const;
const lesson: Lesson = {
  id: 'agents',
  title: '',
  steps: [
    {
      actions: [set({ profile: 'standard', window: 1000 })],
      task: { text: '', goal: { kind: 'profile', profile: 'codex' } } as const,
    },
    { actions: [ask('First')], task: sent },
    { actions: [set({ profile: 'claude-code' }), ask('Second')], task: sent },
    {},
  ].map((step) => ({ title: '', text: '', ...step })),
};
const scene = (from, to, ticked, draft = '') => sceneOnReturn(lesson, { from, to, ticked, draft });

test('a step gets back the settings that it took over from earlier steps and their tasks', () => {
  expect(scene(2, 1, [1])).toEqual([set({ profile: 'standard' })]);
  expect(scene(2, 1, [0, 1])).toEqual([set({ profile: 'codex' })]);
  expect(scene(1, 2, [0, 1, 2])).toEqual([set({ profile: 'claude-code' })]);
});

test('a setting that no step on the way has changed is left to the learner', () => {
  expect(scene(3, 2, [2])).toEqual([]);
  expect(scene(1, 0, [0])).toEqual([]);
});

test('an open task gets its own settings, and its prompt unless the learner has typed one', () => {
  expect(scene(3, 2, [], 'First')).toEqual([set({ profile: 'claude-code' }), ask('Second')]);
  expect(scene(3, 2, [], 'Mine')).toEqual([set({ profile: 'claude-code' })]);
});

test('a step gets back what the learner left it with, though no scene made that setting', () => {
  const left = { profile: 'gemini-cli', window: 500 } as const;
  const back = (from, to, ticked, steps = lesson.steps) =>
    sceneOnReturn({ ...lesson, steps }, { from, to, ticked, draft: 'Mine', left });
  expect(back(1, 2, [2])).toEqual([set({ profile: 'gemini-cli' })]);
  expect(back(2, 0, [], lesson.steps.toReversed().slice(0, 3))).toEqual([set({ profile: 'gemini-cli' })]);
  expect(back(3, 2, [])).toEqual([set({ profile: 'claude-code' })]);
});

test('stored settings that cannot be read count as none', () => {
  const left = [null, { profile: 'gone' }, { window: 500 }];
  expect(parseProgress(JSON.stringify({ step: 0, done: [], left }))?.left).toEqual([{}, {}, { window: 500 }]);
});
