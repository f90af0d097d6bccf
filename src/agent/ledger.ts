// What each step of a run cost.
import type { Context } from '../context/context';
import { measureSegments, type Measured } from '../context/measure';
import { segmentsOf, type Segment } from '../context/segments';
import type { ModelInfo, Usage } from '../models/model';
import type { Counter } from '../tokens/counter';
import { isEntry, type RunEvent } from './events';
import { contextOf } from './context-of';
import { modelOf } from './log';

export interface RequestSize {
  /** Where the request stands in the log. */
  event: number;
  model: ModelInfo;
  segments: Measured[];
  /** How many of those segments began the previous request too: what a prefix cache can reuse. */
  reusable: number;
  /** What changed the earlier text, if anything did. */
  broken: 'setup' | 'unload' | 'compaction' | 'model' | null;
  usage: Usage | null;
}

export interface Ledger {
  /** By event: the size of the context just after it. Null for an event that leaves it as it was. */
  sizes: (Measured[] | null)[];
  requests: RequestSize[];
}

const sameTexts = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((text, index) => text === b[index]);

function sharedStart(before: readonly Segment[], now: readonly Segment[]): number {
  const differs = now.findIndex((segment, index) => {
    const old = before[index];
    return !old || !sameTexts(old.texts, segment.texts) || !sameTexts(old.toolTexts, segment.toolTexts);
  });
  return differs < 0 ? now.length : differs;
}

export const measureContext = (context: Context, counter: Counter): Measured[] =>
  measureSegments(segmentsOf(context), counter);

/** With `from`, only the part from that event on, so that a growing run is not measured all over again. */
export function ledgerOf(events: readonly RunEvent[], counter: Counter, from = 0): Ledger {
  const ledger: Ledger = { sizes: [], requests: [] };
  const segmentsAfter = (count: number): Segment[] => segmentsOf(contextOf(events.slice(0, count)));
  const lastAt = events.findLastIndex(({ type }, index) => index < from && type === 'request');
  let lastModel = modelOf(events.slice(0, lastAt + 1));
  let sent = segmentsAfter(lastAt + 1);
  let segments = segmentsAfter(from);
  let measured = measureSegments(segments, counter);
  let cause: RequestSize['broken'] = null;
  for (const [index, event] of events.entries()) {
    if (index > lastAt && (event.type === 'setup' || event.type === 'unload' || event.type === 'compaction'))
      cause = event.type;
    if (index < from) continue;
    if (event.type === 'request') {
      const { model } = event;
      const switched = lastModel !== null && lastModel.id !== model.id;
      const reusable = switched ? 0 : sharedStart(sent, segments);
      const broken = switched ? 'model' : reusable < sent.length ? cause : null;
      const next = events[index + 1];
      const usage = next?.type === 'reply' || next?.type === 'error' ? next.usage : null;
      ledger.requests.push({ event: index, model, segments: measured, reusable, broken, usage });
      [lastModel, sent, cause] = [model, segments, null];
    }
    if (isEntry(event)) {
      segments = segmentsAfter(index + 1);
      measured = measureSegments(segments, counter);
    }
    ledger.sizes.push(isEntry(event) ? measured : null);
  }
  return ledger;
}
