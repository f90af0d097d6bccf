// How answers did on checks. It is worked out from the cells whenever it is asked, so nothing can be left unmarked.
import { indexOf, type Cell } from '../engine/experiment';
import { applyCheck, type Mark, type Match } from './checks';
import { answerAt, keyOf, seatsOf, type Cells, type Check, type Comparison, type Seat } from './comparison';
import { textOf, verdictOn } from './judge';

export interface Passes {
  passed: number;
  /** The answers that the check could be made on. */
  of: number;
}

export interface Marks {
  /** Undefined where there is no answer, or the check has not been made yet. */
  at(seat: Seat, check: Check): Mark | undefined;
  passes(arm: number, check: Check): Passes;
}

export const NO_MARKS: Marks = { at: () => undefined, passes: () => ({ passed: 0, of: 0 }) };

const made = new WeakMap<Cell, Map<string, Mark | undefined>>();

export function marksOf(comparison: Comparison, cells: Cells, match: Match): Marks {
  function at(seat: Seat, check: Check): Mark | undefined {
    const cell = answerAt(comparison, seat, cells);
    const text = textOf(cell);
    if (!cell || !text) return undefined;
    if (check.kind === 'judged')
      return verdictOn(comparison, indexOf(comparison, { ...seat, case: 0 }), check.text, cells);
    const known = made.get(cell) ?? new Map<string, Mark | undefined>();
    const mark = known.get(keyOf(check)) ?? applyCheck(check, text, match);
    made.set(cell, known.set(keyOf(check), mark));
    return mark;
  }

  function passes(arm: number, check: Check): Passes {
    const results = seatsOf(comparison, arm).flatMap((seat) => at(seat, check)?.passed ?? []);
    return { passed: results.filter(Boolean).length, of: results.length };
  }

  return { at, passes };
}
