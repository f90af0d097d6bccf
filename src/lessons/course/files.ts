import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const files: BuiltIn = {
  summary: m.files.summary(),
  lesson: {
    id: 'files',
    title: m.files.title(),
    steps: [
      step(m.files.move, {
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'go-style', from: m.files.move.from() }],
        goal: { kind: 'moved', skill: 'go-style' },
      }),
      step(m.files.data, {
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'sales-analysis', file: 'assets/sales.csv' }],
        goal: { kind: 'in-bar', layer: 3, skill: 'sales-analysis' },
      }),
      step(m.files.script, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'sales-analysis', file: 'scripts/summarize.py' },
          { kind: 'prompt', text: m.prompts.sales() },
        ],
        goal: { kind: 'happened', feat: 'script' },
      }),
      step(m.files.allowed, {
        goal: {
          kind: 'chose',
          options: [m.files.allowed.a(), m.files.allowed.b(), m.files.allowed.c()],
          answer: 0,
        },
      }),
    ],
  },
};
