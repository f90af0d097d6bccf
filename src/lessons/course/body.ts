import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const body: BuiltIn = {
  summary: m.body.summary(),
  lesson: {
    id: 'body',
    title: m.body.title(),
    steps: [
      step(m.body.rules, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'weekly-report', from: m.body.rules.from() },
          { kind: 'prompt', text: m.prompts.report() },
        ],
        goal: { kind: 'picked', skill: 'weekly-report' },
      }),
      step(m.body.compare, {
        actions: [{ kind: 'view', view: 'compare' }],
        goal: { kind: 'compared' },
      }),
      step(m.body.write, {
        actions: [
          { kind: 'view', view: 'playground' },
          { kind: 'open', skill: 'weekly-report', from: m.body.write.from() },
        ],
        goal: { kind: 'edited', skill: 'weekly-report', layer: 2 },
      }),
      step(m.body.shorter),
    ],
  },
};
