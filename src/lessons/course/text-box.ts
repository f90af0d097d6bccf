import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const textBox: BuiltIn = {
  summary: m.textBox.summary(),
  lesson: {
    id: 'text-box',
    title: m.textBox.title(),
    steps: [
      step(m.textBox.ask, {
        actions: [{ kind: 'new-chat' }, { kind: 'prompt', text: m.prompts.trivia() }],
        goal: { kind: 'sent', prompts: 1 },
      }),
      step(m.textBox.followUp, {
        actions: [{ kind: 'prompt', text: m.textBox.followUp.prompt() }],
        goal: { kind: 'sent', prompts: 2 },
      }),
      step(m.textBox.read, {
        goal: {
          kind: 'chose',
          options: [m.textBox.read.a(), m.textBox.read.b(), m.textBox.read.c()],
          answer: 2,
        },
      }),
    ],
  },
};
