import { contextOf } from '../../agent/context-of';
import { requestCount, usageOf } from '../../agent/log';
import type { Context } from '../../context/context';
import { hashText } from '../../skills/hash';
import { answerAt, type Cells, type Column, type Comparison } from '../answers/comparison';
import { sentText } from '../engine/jobs';
import { answerProper, withoutThinking } from '../thinking';

export interface ScorableColumn {
  column: Column;
  /** What it has of the compared skill: nothing, the card, the body with no other, or something else. */
  body: 'none' | 'card' | 'alone' | 'other';
  /** As far as it got, if it was cut off. */
  answer: string;
  /** Of the request that the answer was written for, so with any file that the model had read. */
  context: Context | null;
  /** It called a tool first, so another try at this column may have another context. */
  hasRead: boolean;
  /** That request's tokens as they were reported, or 0. */
  input: number;
}

export const lacksBody = ({ body }: Pick<ScorableColumn, 'body'>): boolean =>
  body === 'none' || body === 'card';

const BODIES: Partial<Record<Column['kind'], ScorableColumn['body']>> = {
  'no-skill': 'none',
  description: 'card',
  body: 'alone',
};

/** What each column of a comparison sent and got back, in one repeat. */
export const oddsColumns = (comparison: Comparison, repeat: number, cells: Cells): ScorableColumn[] =>
  comparison.arms.map(({ column }, arm) => {
    const events = answerAt(comparison, { arm, repeat }, cells)?.events ?? [];
    const asked = events.findLastIndex(({ type }) => type === 'request');
    const partial = events.findLast((event) => event.type === 'error')?.partial ?? '';
    return {
      column,
      body: BODIES[column.kind] ?? 'other',
      answer: answerProper(events) || withoutThinking(partial),
      context: asked < 0 ? null : contextOf(events.slice(0, asked)),
      hasRead: requestCount(events) > 1,
      input: usageOf(events.slice(asked))?.input ?? 0,
    };
  });

/** A hash of what the columns read before they answered, if any did. Odds hold only where it is the same. */
export function readingOf(columns: readonly ScorableColumn[]): string | undefined {
  const read = columns.map(({ hasRead, context }) => (hasRead && context ? sentText(context) : ''));
  return read.some(Boolean) ? hashText(JSON.stringify(read)) : undefined;
}
