import { messages } from '../messages.ts';

export default messages({
  headline: {
    body: {
      times: 'The body made <code>{word}</code> {times, number} times as likely',
      raised: 'The body raised <code>{word}</code> from {from} to {to}',
      lowered: 'The body lowered <code>{word}</code> from {from} to {to}',
      same: 'The body hardly changed the odds of <code>{word}</code>',
    },
    column: {
      times: '“{column}” made <code>{word}</code> {times, number} times as likely',
      raised: '“{column}” raised <code>{word}</code> from {from} to {to}',
      lowered: '“{column}” lowered <code>{word}</code> from {from} to {to}',
      same: '“{column}” hardly changed the odds of <code>{word}</code>',
    },
    bounds: 'This model gives only bounds for <code>{word}</code>',
  },
  guide: {
    typed: 'These are the odds of the next word, once the answer has begun like this.',
    body: 'Darker words owe more to the body. Select any word to see what else the model might have written there.',
    column:
      'Darker words are likelier in the column on the right. Select any word to see what else might have come.',
  },
  scoring: 'Scoring word by word, on each side…',
  progress: 'Words scored',
  partly: 'Only part of the answer is scored so far.',
  unscored: 'This is not scored yet.',
  goOn: 'Go on scoring',
  scoreFor: 'Score it · {cost}',
  noAnswer: '“{column}” has no answer to score. Run the comparison again.',
  gap: 'The server gave no odds at this place. That can happen where the answer would end, or within a character.',
  firstWord: 'First word',
  moral: 'A body is not a command. It changes the odds, and guarantees nothing.',
  start: 'Your own start of an answer',
  startHint: 'Or type your own start of an answer',
  next: 'What comes next?',
  back: 'Back to the answer',
  words: 'Words of the answer',
  nextWord: 'Next word',
  side: {
    without: 'Column to compare with',
    with: 'Column whose answer is scored',
  },
  column: 'Column',
  here: 'Odds of <code>{word}</code> here',
  notScored: 'Not scored',
  everywhere: 'Score this word in every column',
  everywhereFor: 'Score this word in every column · {cost}',
});
