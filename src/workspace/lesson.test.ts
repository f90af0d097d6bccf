import { expect, test } from 'vitest';
import { lessonSchema } from './lesson';

const lessonWith = (step: object): object => ({
  id: 'a',
  title: 'A',
  steps: [{ title: '', text: '', ...step }],
});

test('an action that is not in the list is refused', () => {
  expect(lessonSchema.safeParse(lessonWith({ actions: [{ kind: 'run', text: 'Hi' }] })).success).toBe(false);
});

test('a goal that is not in the list is refused', () => {
  const task = { text: '', goal: { kind: 'selector', css: '#run' } };
  expect(lessonSchema.safeParse(lessonWith({ task })).success).toBe(false);
});

test('settings keep only the fields that a lesson may set', () => {
  const settings = { profile: 'codex', maxRequests: 9999, provider: 'compatible' };
  const { steps } = lessonSchema.parse(lessonWith({ actions: [{ kind: 'settings', settings }] }));
  expect(steps[0]?.actions).toEqual([{ kind: 'settings', settings: { profile: 'codex' } }]);
});
