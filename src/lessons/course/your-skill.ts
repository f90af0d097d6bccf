import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const yourSkill: BuiltIn = {
  summary: m.yourSkill.summary(),
  lesson: {
    id: 'your-skill',
    title: m.yourSkill.title(),
    steps: [
      step(m.yourSkill.write, {
        actions: [{ kind: 'new-chat' }],
        goal: { kind: 'own-skill' },
      }),
      step(m.yourSkill.test, {
        actions: [{ kind: 'new-chat' }],
        goal: { kind: 'sent', prompts: 1 },
      }),
      step(m.yourSkill.take, { goal: { kind: 'downloaded' } }),
    ],
  },
};
