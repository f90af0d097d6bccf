// How Compare words its columns, checks and marks.
import type { Mark } from '../experiments/answers/checks';
import type { Check, Column } from '../experiments/answers/comparison';
import type { EvalsFault } from '../experiments/answers/evals';
import type { Worth } from '../experiments/answers/worth';
import { describeFailure } from './failure';

export const PLAIN_COLUMNS = {
  'no-skill': { title: 'No skill', hint: 'The system prompt alone.' },
  description: { title: 'Description only', hint: 'The catalog, with no tools.' },
  body: { title: 'Body loaded', hint: 'The catalog and this body. Its files can be read.' },
  among: { title: 'Among all bodies', hint: 'This body first, then every other.' },
  'up-front': { title: 'Everything up front', hint: 'Every body and file, in the system prompt.' },
};

const LONG = { start: 'Body at the start', middle: 'Body in the middle', end: 'Body at the end' };

export const FILLER_IS = 'The filler is a made-up log of warehouse deliveries, with no instruction in it.';

/** `name` is the compared skill's. */
export function titleOf(column: Column, name: string): string {
  if (column.kind === 'before') return 'Body before the edit';
  if (column.kind === 'long') return LONG[column.at];
  if (column.kind === 'without') return `Without “${column.title}”`;
  if (column.kind !== 'pair') return PLAIN_COLUMNS[column.kind].title;
  const names = { this: name, other: column.name };
  const [first, second] = column.first === 'this' ? [name, column.name] : [column.name, name];
  return column.wins ? `${first}, then ${second}; ${names[column.wins]} wins` : `${first}, then ${second}`;
}

/** What a comparison with these columns finds out. */
export function questionOf(columns: readonly Column[], name: string): string {
  const has = (...kinds: Column['kind'][]): boolean => columns.some(({ kind }) => kinds.includes(kind));
  if (has('without')) return `Which section of ${name} moves the odds?`;
  if (has('pair')) return 'Which of two conflicting rules wins?';
  if (has('among', 'long')) return 'Does a rule weaken among other bodies, or in a long context?';
  return `What does the body of ${name} change?`;
}

export const CHECK_NAMES: Record<Check['kind'], string> = {
  contains: 'Contains',
  lacks: 'Lacks',
  matches: 'Matches',
  'at-most': 'At most',
  'at-least': 'At least',
  judged: 'Judged by the model',
};

export function describeMarkNote(note: NonNullable<Mark['note']>): string {
  switch (note.kind) {
    case 'length':
      return note.unit === 'words' ? `${note.count} words` : `${note.count} characters`;
    case 'bad-pattern':
      return `That is not a regular expression: ${note.said}.`;
    case 'slow-pattern':
      return 'The pattern took too long, and was ended. Simplify it.';
    case 'reason':
      return note.said;
    case 'unclear':
      return `The judge gave no clear verdict. ${note.said}`;
    case 'not-judged':
      return `Not judged. ${describeFailure(note.failure).message}`;
  }
}

export const WORTH: Record<Worth['verdict'], string> = {
  earns: 'Earns its tokens',
  hurts: 'Better without it',
  'nothing-broke': 'No check broke',
  'whole-fails': 'The whole body fails too',
  'too-few': 'Too few to tell',
  'no-data': 'No result yet',
};

export function describeEvalsFault(fault: EvalsFault): string {
  switch (fault.kind) {
    case 'too-large':
      return 'It is over 5 MB. Keep only the evals that you need.';
    case 'binary':
      return 'It is not a text file. Choose an evals.json.';
    case 'syntax':
      return fault.line
        ? `Line ${fault.line} is not valid JSON. Mend it, and try again.`
        : 'It is not valid JSON. Mend it, and try again.';
    case 'no-checks':
      return 'It has no checks. Each eval needs “expectations”, “assertions” or “expected_output”.';
  }
}
