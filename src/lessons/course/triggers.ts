import type { BuiltIn } from '../built-in';

export const triggers: BuiltIn = {
  summary: 'Two skills compete. Add “not for”, and prove in Trials that it helped.',
  lesson: {
    id: 'triggers',
    title: 'Missed and false triggers',
    steps: [
      {
        title: 'Two skills, one prompt',
        text: `A pick can go wrong in two ways. In a **missed trigger**, the right skill does not load. In \
a **false trigger**, a skill loads for a job that is not its own.

Read the \`description\` of \`polish-prose\`. It claims nearly any text.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'open', skill: 'polish-prose', from: 'description:' },
          {
            kind: 'prompt',
            text: 'Translate this paragraph into Chinese: The library opens at nine and closes at five.',
          },
        ],
        task: {
          text: 'The prompt asks for a translation. Run it, and see who takes it.',
          goal: { kind: 'sent', prompts: 1 },
          debrief: `The keyword matcher gives it to \`polish-prose\`: a false trigger for that skill, and \
a miss for \`translate-article\`. A language model may do better here. But one prompt proves nothing \
either way.`,
        },
      },
      {
        title: 'Test a better description',
        text: `**Trials** runs many labelled prompts with the present description, A, and with yours, B. \
The other skills stay in the catalog, because they are the competition.`,
        actions: [
          { kind: 'open', skill: 'polish-prose' },
          { kind: 'view', view: 'trials' },
        ],
        task: {
          text: `Write a B that names the job and ends with “Not for …”. Select **Run trials**: this task is \
done when B beats A. If you are stuck:

> Polishes a draft. Use when asked to polish, proofread, tighten or reword text, or to fix grammar \
(润色、修改病句). Not for translation or weekly reports.`,
          goal: { kind: 'trial-won', skill: 'polish-prose' },
          debrief: `Compare **Missed triggers** and **False triggers**, then look at the prompts that changed. At least six must change the same way before luck is \
an unlikely cause.

The result holds for the picker that you tested, and the matcher is no language model. If you tried many \
wordings on these prompts, check the winner on new ones.`,
        },
      },
      {
        title: 'Keep the winner',
        text: 'So far, the skill itself is unchanged.',
        task: {
          text: 'Select **Use B**. The description should now say what the skill is “not for”.',
          goal: { kind: 'says', skill: 'polish-prose', anyOf: ['not for', '不用于', '不适用'] },
          debrief: `Only the description changed.

A win with keywords need not carry over. One small model got 37 of 42 right with A, and 37 with the suggested \
B. Its recorded trial is under **Edit prompts**. Test on the model that you use.`,
        },
      },
      {
        title: 'Not every miss is a fault',
        text: `Suppose that a user asks, “Is it *its* or *it’s*?” The model answers rightly, in one line, \
and does not load \`polish-prose\`.`,
        actions: [
          { kind: 'view', view: 'playground' },
          { kind: 'open', skill: 'polish-prose' },
        ],
        task: {
          text: 'What should you do?',
          goal: {
            kind: 'chose',
            options: [
              'Add “ALWAYS use this skill” to the description',
              'Tell the model to load a skill on even a 1% chance',
              'Nothing: it did not need the skill',
            ],
            answer: 2,
          },
          debrief: `A model that skips a skill for a trivial prompt is not at fault. Pushing harder can \
trade misses for false triggers: Trials lets you measure that with the 1% instruction. Test with prompts \
where the body would change the answer.`,
        },
      },
    ],
  },
};
