import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const onDemand: BuiltIn = {
  summary: m.onDemand.summary(),
  props: {
    [m.onDemand.prop.name()]: { description: m.onDemand.prop.description(), body: m.onDemand.prop.body() },
  },
  lesson: {
    id: 'on-demand',
    title: m.onDemand.title(),
    steps: [
      step(m.onDemand.upFront, {
        actions: [{ kind: 'new-chat' }, { kind: 'settings', settings: { loading: 'on-demand' } }],
        goal: { kind: 'loading', loading: 'up-front' },
      }),
      step(m.onDemand.needed, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { loading: 'on-demand' } },
          { kind: 'prompt', text: m.prompts.report() },
        ],
        goal: { kind: 'picked', skill: 'weekly-report' },
      }),
      step(m.onDemand.rule, {
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: m.onDemand.prop.name() }],
        goal: { kind: 'says', skill: null, anyOf: [m.onDemand.rule.phrase()] },
      }),
    ],
  },
};
