import type { RunEvent } from '../agent/events';
import { answerOf } from '../agent/log';

const [OPEN, CLOSE] = ['<think>', '</think>'];

/**
 * Some servers leave a model's reasoning, with its drafts, before the answer. The opening tag may be the template's.
 * An answer that only speaks of these tags is left whole.
 */
export function withoutThinking(reply: string): string {
  const end = reply.indexOf(CLOSE);
  // The model stopped before it got to an answer.
  if (end < 0) return reply.trimStart().startsWith(OPEN) ? '' : reply;
  const before = reply.slice(0, end);
  const isThinking = before.trimStart().startsWith(OPEN) || !/<think>|[`"'“‘「]$/.test(before);
  if (!isThinking) return reply;
  const rest = reply.slice(end + CLOSE.length).trimStart();
  return rest.startsWith(OPEN) ? withoutThinking(rest) : rest;
}

/** The last turn's answer, as it is checked, judged, scored and shown to a visitor. */
export const answerProper = (events: readonly RunEvent[]): string => withoutThinking(answerOf(events));
