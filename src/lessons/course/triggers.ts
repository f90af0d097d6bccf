import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const triggers: BuiltIn = {
  summary: m.triggers.summary(),
  lesson: {
    id: 'triggers',
    title: m.triggers.title(),
    steps: [
      step(m.triggers.compete, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'polish-prose', from: 'description:' },
          { kind: 'prompt', text: m.triggers.compete.prompt() },
        ],
        goal: { kind: 'sent', prompts: 1 },
      }),
      step(m.triggers.test, {
        actions: [
          { kind: 'open', skill: 'polish-prose' },
          { kind: 'view', view: 'trials' },
        ],
        goal: { kind: 'trial-won', skill: 'polish-prose' },
      }),
      step(m.triggers.keep, {
        goal: { kind: 'says', skill: 'polish-prose', anyOf: ['not for', '不用于', '不适用'] },
      }),
      step(m.triggers.trivial, {
        actions: [
          { kind: 'view', view: 'playground' },
          { kind: 'open', skill: 'polish-prose' },
        ],
        goal: {
          kind: 'chose',
          options: [m.triggers.trivial.a(), m.triggers.trivial.b(), m.triggers.trivial.c()],
          answer: 2,
        },
      }),
    ],
  },
};
