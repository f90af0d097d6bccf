import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const layers: BuiltIn = {
  summary: m.layers.summary(),
  lesson: {
    id: 'layers',
    title: m.layers.title(),
    steps: [
      step(m.layers.card, {
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'weekly-report' }],
        goal: { kind: 'edited', skill: 'weekly-report', layer: 1 },
      }),
      step(m.layers.body, {
        actions: [{ kind: 'open', skill: 'weekly-report', from: m.layers.body.from() }],
        goal: { kind: 'edited', skill: 'weekly-report', layer: 2 },
      }),
      step(m.layers.files, {
        actions: [{ kind: 'open', skill: 'weekly-report', file: 'references/quarterly.md' }],
        goal: { kind: 'edited', skill: 'weekly-report', layer: 3 },
      }),
      step(m.layers.byHand, { goal: { kind: 'in-bar', layer: 3, skill: 'weekly-report' } }),
    ],
  },
};
