import { contextOf } from '../../agent/context-of';
import { answerOf } from '../../agent/log';
import type { Context } from '../../context/context';
import { answerAt, type Cells, type Column, type Comparison } from '../answers/comparison';

export interface ScorableColumn {
  column: Column;
  /** How much of the compared skill's body it has: none, that body and nothing else, or something else. */
  body: 'none' | 'alone' | 'other';
  /** As far as it got, if it was cut off. */
  answer: string;
  /** Of the request that the answer was written for, so with any file that the model had read. */
  context: Context | null;
}

const BODIES: Partial<Record<Column['kind'], ScorableColumn['body']>> = {
  'no-skill': 'none',
  description: 'none',
  body: 'alone',
};

/** What each column of a comparison sent and got back, in one repeat. */
export const oddsColumns = (comparison: Comparison, repeat: number, cells: Cells): ScorableColumn[] =>
  comparison.arms.map(({ column }, arm) => {
    const events = answerAt(comparison, { arm, repeat }, cells)?.events ?? [];
    const asked = events.findLastIndex(({ type }) => type === 'request');
    return {
      column,
      body: BODIES[column.kind] ?? 'other',
      answer: answerOf(events) || (events.findLast((event) => event.type === 'error')?.partial ?? ''),
      context: asked < 0 ? null : contextOf(events.slice(0, asked)),
    };
  });
