import type { BuiltIn } from '../built-in';

export const yourSkill: BuiltIn = {
  summary: 'Write one, test it, and take it with you.',
  lesson: {
    id: 'your-skill',
    title: 'A skill of your own',
    steps: [
      {
        title: 'Write it',
        text: `Think of something that you have explained to a model more than twice.

- The **description** says what it does, when to use it, and what it is not for.
- The **body** holds the rules that a model could not guess, the main ones first.`,
        actions: [{ kind: 'new-chat' }],
        task: {
          text: `Open **Add**, and choose **New skill from a template**. Replace the description and the \
body with your own, in any language.`,
          goal: { kind: 'own-skill' },
          debrief: 'It is valid, with no error or warning.',
        },
      },
      {
        title: 'Test the switch',
        text: 'The samples are still here, as competition.',
        actions: [{ kind: 'new-chat' }],
        task: {
          text: 'Type a prompt as you really would, without the skill’s name, and run it.',
          goal: { kind: 'sent', prompts: 1 },
          debrief: `Was your skill picked? If not, add the words that you typed to its description. Then \
try a near miss, which should load something else, or nothing.`,
        },
      },
      {
        title: 'Take it with you',
        text: 'A skill is only a folder. Unpack the download into the place where your agent keeps its skills.',
        task: {
          text: 'Keep your skill free of errors and warnings, and download it here.',
          goal: { kind: 'downloaded' },
          debrief:
            'When it misfires in real use, save the prompt. A few dozen of those make a set for Trials.',
        },
      },
    ],
  },
};
