import type { BuiltIn } from '../built-in';

export const catalog: BuiltIn = {
  summary: 'Check every skill at once, find the one that takes others’ prompts, and mend it.',
  lesson: {
    id: 'catalog',
    title: 'A whole catalog',
    steps: [
      {
        title: 'Find the thief',
        text: `Skills compete, so a description is only good or bad among the others. This view tries every \
labelled prompt on the whole catalog.`,
        actions: [{ kind: 'view', view: 'catalog' }],
        task: {
          text: 'Select **Check with keywords**. Which skill takes the most prompts from the others?',
          goal: { kind: 'chose', options: ['go-style', 'polish-prose', 'weekly-report'], answer: 1 },
          debrief: `**Taken** counts a skill’s false triggers, and **Lost** its misses. One vague card can \
cause the misses of several good ones, so start with the worst thief.`,
        },
      },
      {
        title: 'Mend it in place',
        text: 'Select `polish-prose` in the table. The figures follow as you type.',
        task: {
          text: `Give it a narrower description, with a “Not for …”. If you are stuck:

> Polishes a draft. Use when asked to polish, proofread or fix grammar. Not for translation or reports.`,
          goal: { kind: 'says', skill: 'polish-prose', anyOf: ['not for', '不用于', '不适用'] },
          debrief: `Look at what it still loses, too: a total can hide that. Under the table of skills, \
you can review all your edits as one, and download a patch for your repository.`,
        },
      },
      {
        title: 'Make it shorter',
        text: `Every card is paid for in every request. **Shorten all** looks for the words that earn no picks. \
It chooses its cuts on some prompts, and judges them on the others.`,
        task: {
          text: 'Keywords say that a shorter catalog is no worse. What next?',
          goal: {
            kind: 'chose',
            options: ['Publish it', 'Check it with the model that you use', 'Shorten it again'],
            answer: 1,
          },
          debrief: `Keywords are free and quick, but they are no language model. Use them to find candidates, \
and **Check with a model** to decide.`,
        },
      },
    ],
  },
};
