import { messages } from '../messages.ts';

export default messages({
  label: 'Token budget',
  total: '{exact, select, true {} other {about }}<b>{count, number}</b> tokens in context',
  counting: '<b>…</b> counting',
  counted: 'counted',
  estimated: 'estimated',
  reported:
    'provider reported {theirs, number} for the last request, our {exact, select, true {count} other {estimate}} {ours, number}',
  preview: 'Preview',
  clear: 'Clear',
  runAgain: 'Run again',
  bar: 'The context, in the order it is sent',
  unsent: 'Answer, sent next turn',
  short: { system: 'System', catalog: 'Catalog', body: 'Body', file: 'File', conversation: 'Chat' },
  nextTurn: 'sent next turn',
  block: '{name} {count, number} tokens',
  blockTitle: '{name}: {count, number} tokens',
  room: 'Room for {count, number} more',
  meters: {
    over: 'Over',
    catalog: 'Catalog',
    advised: '{used, number} of {budget, number}',
    enforced: {
      tokens: '{used, number} of {budget, number} tokens',
      characters: '{used, number} of {budget, number} characters',
      'bytes ÷ 4': '{used, number} of {budget, number} bytes ÷ 4',
    },
    own: 'This agent’s own budget, in its own unit.',
    advice: 'Advice, not a limit: 2% of the window.',
    shorten: 'Select to shorten the catalog.',
    change: 'Select to change it.',
    window: 'Window',
    share: '{share} of {window}',
    yours: 'The window that you set.',
    assumed: 'An assumed window: no model has given its own.',
    models: 'The window of {model}.',
  },
  strip: {
    loaded: 'Loaded',
    bodies: 'Bodies not loaded · {count, number}',
    files: 'Files not loaded · {count, number}',
    about: 'What is loaded, plus every other body and file of the skills that are switched on.',
    counting: 'Counting {count, number} more skills…',
    all: 'Everything is loaded',
    upFront:
      'Everything up front: {exact, select, true {} other {about }}<b>{count, number}</b>, {times}× as much',
  },
  kept: 'Your work is kept.',
  restart: 'Start it again',
  overflow:
    '<b>{over, number} tokens over the window</b> of {window, number}. To send it, switch skills off, load less, or raise the window.',
});
