import { messages } from '../messages.ts';

export default messages({
  cancel: 'Cancel',
  close: 'Close',
  stop: 'Stop',
  undo: 'Undo',
  details: 'Details',
  download: 'Download',
  tryAgain: 'Try again',
  tokens: '{count, plural, one {# token} other {# tokens}}',
  skills: '{count, plural, one {# skill} other {# skills}}',
  files: '{count, plural, one {# file} other {# files}}',
  prompts: '{count, plural, one {# prompt} other {# prompts}}',
  views: {
    playground: 'Playground',
    catalog: 'Catalog',
    compare: 'Compare',
    trials: 'Trials',
    learn: 'Learn',
  },
});
