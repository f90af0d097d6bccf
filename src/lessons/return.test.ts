import { expect, test } from 'vitest';
import type { Action, Lesson } from '../workspace/lesson';
import { parseProgress } from './progress';
import { chatAt, sceneOnReturn } from './return';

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
const now = { profile: 'opencode', window: 1000, descriptions: true } as const;
const scene = (to, ticked, more = {}) => sceneOnReturn(lesson, { to, ticked, draft: '', now, ...more });

test('a step gets back the settings that it was left with, though no scene made them', () => {
  const left = { profile: 'gemini-cli', window: 500, descriptions: false };
  expect(scene(2, [2], { left })).toEqual([set(left)]);
  expect(scene(2, [2], { left: now })).toEqual([]);
});

test('one with no such record gets those of the steps up to it, and of their tasks', () => {
  expect(scene(1, [1])).toEqual([set({ profile: 'standard', window: 1000 })]);
  expect(scene(1, [0, 1])).toEqual([set({ profile: 'codex', window: 1000 })]);
  expect(scene(3, [0, 1, 2])).toEqual([set({ profile: 'claude-code', window: 1000 })]);
});

test('an open task gets its own settings, and its prompt unless the learner has typed one', () => {
  const left = { profile: 'gemini-cli', window: 500 };
  const settings = set({ profile: 'claude-code', window: 500 });
  expect(scene(2, [], { left, draft: 'First' })).toEqual([settings, ask('Second')]);
  expect(scene(2, [], { left, draft: 'Mine' })).toEqual([settings]);
});

test('stored settings that cannot be read count as none', () => {
  const left = [null, { profile: 'gone' }, { window: 500 }];
  expect(parseProgress(JSON.stringify({ step: 0, done: [], left }))?.left).toEqual([{}, {}, { window: 500 }]);
});

test('a demo gets the chat and prompts of the steps so far, and keeps a prompt that is in the box', () => {
  const steps = [{ title: '', text: '', actions: [{ kind: 'new-chat' } as const] }, ...lesson.steps];
  expect(chatAt({ ...lesson, steps }, 2, '')).toEqual([{ kind: 'new-chat' }, ask('First')]);
  expect(chatAt({ ...lesson, steps }, 4, 'Mine')).toEqual([{ kind: 'new-chat' }]);
});
