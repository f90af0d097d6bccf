import { messages } from '../messages.ts';

export default messages({
  columns: {
    'no-skill': {
      title: 'No skill',
      hint: 'The system prompt alone.',
    },
    description: {
      title: 'Description only',
      hint: 'The catalog, with no tools.',
    },
    body: {
      title: 'Body loaded',
      hint: 'The catalog and this body. Its files can be read.',
    },
    among: {
      title: 'Among all bodies',
      hint: 'This body first, then every other.',
    },
    'up-front': {
      title: 'Everything up front',
      hint: 'Every body and file, in the system prompt.',
    },
  },
  before: 'Body before the edit',
  long: {
    start: 'Body at the start',
    middle: 'Body in the middle',
    end: 'Body at the end',
  },
  without: 'Without “{section}”',
  pair: '{first}, then {second}',
  pairWins: '{first}, then {second}; {winner} wins',
  question: {
    section: 'Which section of {name} moves the odds?',
    conflict: 'Which of two conflicting rules wins?',
    weaken: 'Does a rule weaken among other bodies, or in a long context?',
    body: 'What does the body of {name} change?',
  },
  mark: {
    words: '{count, plural, one {# word} other {# words}}',
    characters: '{count, plural, one {# character} other {# characters}}',
    badPattern: 'That is not a regular expression: {said}.',
    slowPattern: 'The pattern took too long, and was ended.',
    simplify: 'Simplify it.',
    unclear: 'The judge gave no clear verdict.',
    notJudged: 'Not judged.',
  },
  evalsFault: {
    'too-large': 'It is over 5 MB. Keep only the evals that you need.',
    binary: 'It is not a text file. Choose an evals.json.',
    syntax: 'It is not valid JSON. Mend it, and try again.',
    'no-checks': 'It has no checks. Each eval needs “expectations”, “assertions” or “expected_output”.',
  },
  badLine: 'Line {line} is not valid JSON. Mend it, and try again.',
});
