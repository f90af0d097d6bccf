import type { BuiltIn } from '../built-in';
import { REPORT } from './prompts';

export const onDemand: BuiltIn = {
  summary: 'What loading on demand saves, and when a line of system prompt beats a skill.',
  props: {
    'british-spelling': {
      description: 'Sets the spelling of answers. Use when writing any reply, whatever its subject.',
      body: 'Use British spelling.',
    },
  },
  lesson: {
    id: 'on-demand',
    title: 'Up front or on demand',
    steps: [
      {
        title: 'Send everything',
        text: `The simplest way to give a model your instructions is to send them all, every time. Note \
the bar’s total before you start.`,
        actions: [{ kind: 'new-chat' }, { kind: 'settings', settings: { loading: 'on-demand' } }],
        task: {
          text: 'Under the prompt box, open **Loading** and choose **Everything up front**.',
          goal: { kind: 'loading', loading: 'up-front' },
          debrief: `Every request now carries the Go style guide and the sales orders, even to ask for a \
capital city. In return, no skill can be missed.`,
        },
      },
      {
        title: 'Send what is needed',
        text: `Loading is back to **on demand**. The model sees only each skill’s name and description, \
its **card**, and calls a tool to get the rest.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { loading: 'on-demand' } },
          { kind: 'prompt', text: REPORT },
        ],
        task: {
          text: 'Run the prompt in the box.',
          goal: { kind: 'picked', skill: 'weekly-report' },
          debrief: `One body came in, and the hatched strip shows what stayed out. This is **progressive \
disclosure**. It has a price: one more request, and a pick that can go wrong.

To see a model do it, select **Play a run**. From the cards alone, one small model picked as expected on 37 \
of 42 sample prompts.`,
        },
      },
      {
        title: 'A rule for every answer',
        text: `Look at \`british-spelling\`. Its rule should hold in every answer, but it only works when \
it is picked, and no prompt will ask for it. Its card even costs more than its body.`,
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'british-spelling' }],
        task: {
          text: 'Open **Agent**, then **Agent settings**. Add “Use British spelling.” to the system prompt.',
          goal: { kind: 'says', skill: null, anyOf: ['British'] },
          debrief: `A few tokens, always there, with no pick to miss. You can switch that skill off.

Short and always needed: the system prompt. Long and sometimes needed: a skill. Long and always needed: \
**pin** the skill, from its menu.`,
        },
      },
    ],
  },
};
