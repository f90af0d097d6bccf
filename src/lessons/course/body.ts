import type { BuiltIn } from '../built-in';
import { REPORT } from './prompts';

export const body: BuiltIn = {
  summary: 'The description gets a skill picked. The body is what changes the answer.',
  lesson: {
    id: 'body',
    title: 'What the body changes',
    steps: [
      {
        title: 'Rules that you can see',
        text: `Read the body of \`weekly-report\`. It asks for things that no model would guess: a line \
that starts with \`Headline:\`, a table, and a line that starts with \`Need from you:\`.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'weekly-report', from: '1. **The headline' },
          { kind: 'prompt', text: REPORT },
        ],
        task: {
          text: 'Select **Run**.',
          goal: { kind: 'picked', skill: 'weekly-report' },
          debrief: `Select **Play a run**, or connect a model, and look for those three marks. The small model \
in the recording wrote all three. Another might load the body and still ignore it: being picked and being \
followed each need their own test.`,
        },
      },
      {
        title: 'With and without',
        text: `A good answer does not show that the body helped: the model might have done as well without \
it. **Compare** sends one prompt twice, once with the description only and once with the body.`,
        actions: [{ kind: 'view', view: 'compare' }],
        task: {
          text: 'Run the comparison. With no model, select **Open a recording**.',
          goal: { kind: 'compared' },
          debrief: `The gap between the answers is what the body buys.

Now select **Odds**. A body is not a command: it changes the odds of the next word. In the recording, “Need” \
went from under 1% to 99%.

That is one answer from one small model. Use repeats and checks on yours.`,
        },
      },
      {
        title: 'Write a rule worth its tokens',
        text: `“Write clearly” changes little, because the model would try to anyway. A useful rule is one \
that it could not guess, and that you can check.`,
        actions: [
          { kind: 'view', view: 'playground' },
          { kind: 'open', skill: 'weekly-report', from: '## Tone' },
        ],
        task: {
          text: `Add such a rule to the body. For example: “End with your mood, in one word.”`,
          goal: { kind: 'edited', skill: 'weekly-report', layer: 2 },
          debrief: 'With a model connected, run the prompt again, and look for your rule in the answer.',
        },
      },
      {
        title: 'Is shorter always better?',
        text: `You will hear that “more tokens dilute attention”. Treat that as a claim to test.

In one study, curated skills raised the pass rate from 33.9% to 50.5% (SkillsBench, arXiv 2602.12670). In \
another, it fell by up to 21% with 202 skills installed, but wrong picks drove the fall, not the extra \
tokens (arXiv 2605.24050). Both figures are from the abstracts.

In our recordings, one small model kept this rule among five other bodies, and amid 2,000 tokens of filler. \
That is a short context: test yours in **Compare**.`,
      },
    ],
  },
};
