import type { BuiltIn } from '../built-in';

export const description: BuiltIn = {
  summary: 'A trigger in the body does nothing, because the body is read after the pick.',
  samples: ['weekly-report', 'go-style', 'sales-analysis'],
  props: {
    'house-format': {
      description: 'Applies the house format.',
      body: `# House format

**Always use this skill when the user asks for meeting minutes.**

1. List what was decided, under the heading \`Decisions\`.
2. List who does what by when, under the heading \`Actions\`.
3. Leave out who said what.`,
    },
  },
  lesson: {
    id: 'description',
    title: 'The description is the only switch',
    steps: [
      {
        title: 'A skill that never starts',
        text: `Read \`house-format\`. Its body says **Always use this skill** for meeting minutes. The prompt in \
the box asks for exactly that.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'house-format', from: '# House format' },
          {
            kind: 'prompt',
            text: 'Turn this into meeting minutes: we chose the blue logo, and the launch moves to May.',
          },
        ],
        task: {
          text: 'Guess whether the skill will load. Then select **Run**.',
          goal: { kind: 'sent', prompts: 1 },
          debrief: 'The keyword matcher passes it by. A language model can only guess from “house format”.',
        },
      },
      {
        title: 'Find out why',
        text: `Select the **Catalog** block in the bar, and find \`house-format\` in it. That is all there \
was to go on.`,
        task: {
          text: 'Why did the bold sentence not help?',
          goal: {
            kind: 'chose',
            options: [
              'It was not forceful enough',
              'It had not been sent',
              'It should have been under a heading',
            ],
            answer: 1,
          },
          debrief: `The body is sent after the pick, so nothing in it can cause the pick. The same goes \
for a made-up field such as “triggers”. It is never sent.`,
        },
      },
      {
        title: 'Move the trigger',
        text: `A good description says **what the skill does** and **when to use it**, in the words that a \
user would type.`,
        actions: [{ kind: 'open', skill: 'house-format' }],
        task: {
          text: `Rewrite the description so that it mentions meeting minutes. For example:

> Writes meeting minutes. Use when the user asks for minutes or a record of a meeting.`,
          goal: { kind: 'says', skill: 'house-format', anyOf: ['minutes'] },
        },
      },
      {
        title: 'Try again',
        text: 'The prompt is the same, and so is the body.',
        actions: [
          { kind: 'new-chat' },
          {
            kind: 'prompt',
            text: 'Turn this into meeting minutes: we chose the blue logo, and the launch moves to May.',
          },
        ],
        task: {
          text: 'Select **Run**.',
          goal: { kind: 'picked', skill: 'house-format' },
          debrief: `One line made the difference. When a skill does not start, mend its description. When \
it starts and does the job badly, mend its body.`,
        },
      },
    ],
  },
};
