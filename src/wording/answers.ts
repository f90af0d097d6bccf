// How Compare words its columns, checks and marks.
import m from '#messages/answers';
import type { Mark } from '../experiments/answers/checks';
import type { Column } from '../experiments/answers/comparison';
import type { EvalsFault } from '../experiments/answers/evals';
import { sentences } from '../messages/format';
import { describeFailure } from './failure';

/** `name` is the compared skill's. */
export function titleOf(column: Column, name: string): string {
  if (column.kind === 'before') return m.before();
  if (column.kind === 'long') return m.long[column.at]();
  if (column.kind === 'without') return m.without({ section: column.title });
  if (column.kind !== 'pair') return m.columns[column.kind].title();
  const names = { this: name, other: column.name };
  const [first, second] = column.first === 'this' ? [name, column.name] : [column.name, name];
  return column.wins ? m.pairWins({ first, second, winner: names[column.wins] }) : m.pair({ first, second });
}

/** What a comparison with these columns finds out. */
export function questionOf(columns: readonly Column[], name: string): string {
  const has = (...kinds: Column['kind'][]): boolean => columns.some(({ kind }) => kinds.includes(kind));
  if (has('without')) return m.question.section({ name });
  if (has('pair')) return m.question.conflict();
  if (has('among', 'long')) return m.question.weaken();
  return m.question.body({ name });
}

type Note = NonNullable<Mark['note']>;

/** What happened, and then what more there is to say. */
export function markNoteParts(note: Note): [string, string?] {
  switch (note.kind) {
    case 'length':
      return [note.unit === 'words' ? m.mark.words(note) : m.mark.characters(note)];
    case 'bad-pattern':
      return [m.mark.badPattern(note)];
    case 'slow-pattern':
      return [m.mark.slowPattern(), m.mark.simplify()];
    case 'reason':
      return [note.said];
    case 'unclear':
      return [m.mark.unclear(), note.said];
    case 'not-judged':
      return [m.mark.notJudged(), describeFailure(note.failure).message];
  }
}

export const describeMarkNote = (note: Note): string => sentences(...markNoteParts(note));

export const describeEvalsFault = (fault: EvalsFault): string =>
  fault.kind === 'syntax' && fault.line
    ? m.badLine({ line: String(fault.line) })
    : m.evalsFault[fault.kind]();
