import type { BuiltIn } from '../built-in';

export const layers: BuiltIn = {
  summary: 'Edit a card, a body and a file, and see what each costs, and when.',
  lesson: {
    id: 'layers',
    title: 'Three layers',
    steps: [
      {
        title: 'Layer 1: the card',
        text: `A skill is a folder. Its \`SKILL.md\` starts with a name and a description: the **card**. \
All the cards together are the **catalog**, which goes with every request.`,
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'weekly-report' }],
        task: {
          text: 'Add a few words to the `description` line of `weekly-report`. Watch the bar as you type.',
          goal: { kind: 'edited', skill: 'weekly-report', layer: 1 },
          debrief: `The total moved. You pay for those words in every request, whether or not anyone wants \
a report. About 100 tokens a card is the usual advice.`,
        },
      },
      {
        title: 'Layer 2: the body',
        text: 'The rest of `SKILL.md` is the **body**: the instructions themselves.',
        actions: [{ kind: 'open', skill: 'weekly-report', from: '## Tone' }],
        task: {
          text: 'Add a rule of your own under **Tone**.',
          goal: { kind: 'edited', skill: 'weekly-report', layer: 2 },
          debrief: `The total stood still. Only **Bodies not loaded** grew. A body is free until its skill \
is picked. From then on it stays for the whole conversation, so the advice is to keep it under 5,000 \
tokens.`,
        },
      },
      {
        title: 'Layer 3: the files',
        text: `Any other file in the folder is sent only if the model reads it. This one is for the last \
week of a quarter, so twelve weeks in thirteen it costs nothing.`,
        actions: [{ kind: 'open', skill: 'weekly-report', file: 'references/quarterly.md' }],
        task: {
          text: 'Add a line to `references/quarterly.md`.',
          goal: { kind: 'edited', skill: 'weekly-report', layer: 3 },
          debrief: 'This time only **Files not loaded** grew.',
        },
      },
      {
        title: 'Load them by hand',
        text: `Under each skill’s name are three numbered chips, with the tokens of each layer. Chips 2 \
and 3 preview loading that layer, with no model.`,
        task: {
          text: 'Select chip **2** of `weekly-report`, then chip **3**.',
          goal: { kind: 'in-bar', layer: 3 },
          debrief: `Now your edits are in the bar. The card is paid for always, the body once picked, and \
a file once read. So put each sentence in the deepest layer where it still does its job.

The body’s block is a little larger than its chip, because the agent wraps it in tags and lists its files.`,
        },
      },
    ],
  },
};
