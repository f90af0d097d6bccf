import type { BuiltIn } from '../built-in';
import { FIFTY_CARDS } from './fifty-cards';

export const fifty: BuiltIn = {
  summary: 'Measure a large catalog, and see what real agents cut from it.',
  samples: [],
  props: Object.fromEntries(
    Object.entries(FIFTY_CARDS).map(([name, description]) => [
      name,
      { description, body: '这个技能只用来测量目录的大小，没有具体的步骤。' },
    ]),
  ),
  lesson: {
    id: 'fifty',
    title: 'Fifty skills',
    steps: [
      {
        title: 'Measure the catalog',
        text: `Here are fifty skills, each described in about 100 Chinese characters.

A common rule of thumb puts such a catalog at 6,500 tokens, against a budget of 4,000: that is 2% of a \
200,000-token window. Do not take it on trust.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'standard', window: 200000 } },
        ],
        task: {
          text: 'How many tokens is the **Catalog** block in the bar?',
          goal: { kind: 'measured' },
          debrief: `In the o200k_base tokenizer it is about 4,700, with names and markup. The tokenizer \
matters: on Chinese text, DeepSeek V3’s was measured at 0.83 times this one’s count, and an old Claude one \
at 1.26 times.

A count means little without its tokenizer. Connect your model to see what it reports.`,
        },
      },
      {
        title: 'What Codex cuts',
        text: `The 2% is advice. The Standard agent draws the line, and sends everything anyway. Codex \
0.177 goes to the other extreme: by default it sends no descriptions at all.`,
        task: {
          text: 'Open **Agent** and choose **Codex**.',
          goal: { kind: 'profile', profile: 'codex' },
          debrief: `Here the name is all that the model sees. Now select **Send descriptions too**. Codex \
enforces the 2%, at four bytes a token, and a Chinese character takes three. It cuts each description’s end, \
where “不用于” (not for) stands. So put the words that matter most at the start.`,
        },
      },
      {
        title: 'What Claude Code cuts',
        text: `Many guides still give Claude Code’s budget as 2%. Its documentation of August 2026 says \
1%, and users report that it is counted in characters: 8,000 for this window.

The agent is now Claude Code. Chinese says much in few characters, so the same catalog fits.`,
        actions: [{ kind: 'settings', settings: { profile: 'claude-code', window: 200000 } }],
        task: {
          text: 'Select the **Window** meter, and set the window to 100000.',
          goal: { kind: 'catalog-cut' },
          debrief: `The line under the bar counts the loss. This agent keeps every name, and drops whole \
descriptions, least-used first.

Budgets change between versions. To test your own agent, ask it to quote the description of a skill that \
you rarely use.`,
        },
      },
      {
        title: 'How many is too many?',
        text: `Common advice says 20 to 50 skills at most. The studies give no safe number. One found that \
picks grow steadily worse with the logarithm of the number of skills, and that over-general skills capture \
requests (arXiv 2605.16508). Another saw a cliff (arXiv 2601.04748).

So measure your own: **Trials** can plot accuracy against the number of skills. And \
switch off the skills that you do not use.`,
      },
    ],
  },
};
