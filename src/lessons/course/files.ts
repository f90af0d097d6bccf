import type { BuiltIn } from '../built-in';
import { SALES } from './prompts';

export const files: BuiltIn = {
  summary: 'Move a section out of a body. Let a script read the data, so that the model need not.',
  lesson: {
    id: 'files',
    title: 'Files and scripts',
    steps: [
      {
        title: 'Move a section out',
        text: `Every request for Go code loads all of \`go-style\`, though few involve goroutines. A \
section that most tasks skip belongs in a file.`,
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'go-style', from: '## Goroutines' }],
        task: {
          text: `Under the editor, open **Sections**. Move **Goroutines** to a file.`,
          goal: { kind: 'moved', skill: 'go-style' },
          debrief: `The body keeps one line that says **when** to read the file. That line works like a \
description: if it is vague, the file is read always or never.

A read also costs one more request, so leave in the body what nearly every task needs.`,
        },
      },
      {
        title: 'What the data would cost',
        text: '`sales-analysis` comes with 180 orders in a CSV. The model could read them and add them up itself.',
        actions: [{ kind: 'new-chat' }, { kind: 'open', skill: 'sales-analysis', file: 'assets/sales.csv' }],
        task: {
          text: 'Select chip **3** of `sales-analysis`, to preview reading its files.',
          goal: { kind: 'in-bar', layer: 3 },
          debrief: 'The CSV now outweighs everything else, and would be sent again with every later request.',
        },
      },
      {
        title: 'Run the script instead',
        text: `Running a script is not reading it. Its source and its data stay outside, and only what it \
prints enters the context.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'sales-analysis', file: 'scripts/summarize.py' },
          { kind: 'prompt', text: SALES },
        ],
        task: {
          text: `Select **Run script** above the editor, then **Run**. Python takes a few seconds to \
start. With a model connected, you can run the prompt instead, and approve the script.`,
          goal: { kind: 'happened', feat: 'script' },
          debrief: 'A short summary, in place of thousands of tokens of rows. And the sums are exact.',
        },
      },
      {
        title: 'Who allows a script?',
        text: `Many guides call the “allowed-tools” field a restriction. Claude Code’s documentation says \
otherwise: it **pre-approves** those tools, and takes none away.`,
        task: {
          text: 'A skill that you downloaded lists Bash there. What does that mean in Claude Code?',
          goal: {
            kind: 'chose',
            options: [
              'It may run shell commands without asking you',
              'It can use no tool but the shell',
              'It has been checked, and is safe',
            ],
            answer: 0,
          },
          debrief: `So read that field before you install a skill. Here it is only shown: no skill can \
approve its own scripts.

To test your own agent, list one tool, then ask the skill to use another.`,
        },
      },
    ],
  },
};
