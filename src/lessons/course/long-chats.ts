import type { BuiltIn } from '../built-in';
import { REPORT, REVIEW, TRIVIA } from './prompts';

export const longChats: BuiltIn = {
  summary: 'A loaded body stays. Three ways to make room: unload, fork, compact.',
  lesson: {
    id: 'long-chats',
    title: 'Long conversations',
    steps: [
      {
        title: 'Load one skill',
        text: `Loading on demand puts a cost off. It does not take it back. This lesson is one \
conversation, so stay in the same chat.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { window: null, unloading: true } },
          { kind: 'prompt', text: REPORT },
        ],
        task: { text: 'Run the prompt in the box.', goal: { kind: 'picked', skill: 'weekly-report' } },
      },
      {
        title: 'Change the subject',
        text: 'The report is done. Now for something else.',
        actions: [{ kind: 'prompt', text: 'Write a Go function that reads a JSON config file.' }],
        task: {
          text: 'Run the next prompt.',
          goal: { kind: 'picked', skill: 'go-style' },
          debrief: `Both bodies are in the bar, and both go with every request from now on. Under \
**What the model sees** is a plot of what that adds up to.`,
        },
      },
      {
        title: 'Unload',
        text: `This lesson has switched on **step-level loading**, so you or the model can take a body out again.`,
        actions: [{ kind: 'open', skill: 'go-style' }],
        task: {
          text: 'Open the **⋯** menu beside `go-style`, and choose **Unload from this chat**.',
          goal: { kind: 'happened', feat: 'unload' },
          debrief: `The bar shrank, and those rules are gone. There is a catch: a provider’s cache reuses \
only an unchanged start of the context, so all that follows the gap is paid for afresh, once.`,
        },
      },
      {
        title: 'Fork',
        text: `Better still is a body that never comes in. \`code-review\` sets \`context\` to \`fork\`, so it \
runs in a fresh context of its own. Not every agent honours that field.`,
        actions: [
          { kind: 'open', skill: 'code-review', from: 'context: fork' },
          { kind: 'prompt', text: REVIEW },
        ],
        task: {
          text: 'Run the prompt in the box.',
          goal: { kind: 'happened', feat: 'fork' },
          debrief: `The fork has its own small bar, and only its result joined yours. The catch: it saw \
none of your conversation, so it must be handed all that it needs.`,
        },
      },
      {
        title: 'Fill the window',
        text: 'Sooner or later the window is full, and something must go. You can bring that moment forward. (The catalog’s meter will complain too, since its budget is a share of the window.)',
        actions: [{ kind: 'prompt', text: TRIVIA }],
        task: {
          text: `Select the **Window** meter, and set the window to the bar’s present total. Run the \
prompt. When asked, drop the oldest turns or, with a model, compact them into a summary.`,
          goal: { kind: 'happened', feat: 'compaction' },
          debrief: `The timeline says what was lost. A body can vanish with the turn that loaded it, and \
the model then stops following it.

After a summary, Claude Code puts back the first 5,000 tokens of each loaded skill, up to 25,000 in all. \
That is one more reason to put the main rules first.`,
        },
      },
      {
        title: 'When two bodies disagree',
        text: `Bodies that stay can also clash. One asks for an answer that starts “Headline:”, another for \
“Bottom line:”.

In our recording, one small model favoured the body that was loaded last: 61% to 2% in one order, and 42% to \
8% in the other. A large model may differ.

With no model connected, open it from **More recordings**. With one, compare the two skills in each order.`,
        actions: [
          { kind: 'view', view: 'compare' },
          { kind: 'settings', settings: { window: null } },
          { kind: 'open', skill: 'weekly-report' },
        ],
      },
    ],
  },
};
