import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const description: BuiltIn = {
  summary: m.description.summary(),
  samples: ['weekly-report', 'go-style', 'sales-analysis'],
  props: {
    'house-format': { description: m.description.prop.description(), body: m.description.prop.body() },
  },
  lesson: {
    id: 'description',
    title: m.description.title(),
    steps: [
      step(m.description.never, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'house-format', from: m.description.never.from() },
          { kind: 'prompt', text: m.prompts.minutes() },
        ],
        goal: { kind: 'sent', prompts: 1 },
      }),
      step(m.description.why, {
        goal: {
          kind: 'chose',
          options: [m.description.why.a(), m.description.why.b(), m.description.why.c()],
          answer: 1,
        },
      }),
      step(m.description.move, {
        actions: [{ kind: 'open', skill: 'house-format' }],
        goal: { kind: 'says', skill: 'house-format', anyOf: [m.description.move.phrase()] },
      }),
      step(m.description.again, {
        actions: [{ kind: 'new-chat' }, { kind: 'prompt', text: m.prompts.minutes() }],
        goal: { kind: 'picked', skill: 'house-format' },
      }),
    ],
  },
};
