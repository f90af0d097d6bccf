import { messages } from '../messages.ts';

export default messages({
  theft: '<b>{taker}</b> took {count, number} of the {of, number} trials that expected <b>{expected}</b>.',
  legend:
    'Trials, by what was expected (rows) and what was loaded (columns). Select a number to list its prompts.',
  most: 'Only the {most, number} most confused of {of, number} are drawn; the exports have all.',
  table: 'Who takes whose prompts',
  cell: 'Expected {expected}, loaded {taker}',
  cellCount: 'Expected {expected}, loaded {taker}: {count, number}',
});
