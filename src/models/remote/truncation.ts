// Ollama and others silently drop whatever does not fit their window. Only the usage that they report shows it.
import { fillsWindow } from '../../tokens/calibrate';
import { estimate, scaleFor } from '../../tokens/estimate';
import { loadCounter } from '../../tokens/load-counter';
import type { Context } from '../../context/context';
import type { ReplyNote, Usage } from '../model';

/** The smallest window that a local server gives by default. */
const SMALLEST_WINDOW = 2048;
/** The tightest open vocabulary measured needs 0.83 of our tokens, for Chinese. */
const LEAST_SHARE = 0.75;
/** About a token each, and more often fewer. It tells whether the tokenizer is worth loading on this thread. */
const PIECE = /[a-z]{1,8}|\d{1,3}|\S/giu;

/** Reasoning and tool schemas are left out, since a chat template may drop them. */
function textOf({ messages, tools }: Context): string {
  const texts = messages.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.type === 'call' || part.type === 'reasoning' ? [] : part.text)),
  );
  return [...tools.map(({ description }) => description), ...texts].join('\n');
}

function looksCut(read: number, sent: number): boolean {
  return sent > SMALLEST_WINDOW && read < sent * (fillsWindow(read) ? 0.95 : LEAST_SHARE);
}

export async function truncationNote(id: string, context: Context, usage: Usage): Promise<ReplyNote | null> {
  const text = textOf(context);
  if (!looksCut(usage.input, text.match(PIECE)?.length ?? 0)) return null;
  // A reply is still good without the tokenizer.
  const counter = await loadCounter().catch(() => null);
  if (!counter) return null;
  const tally = counter.tally(text);
  const sent = Math.min(tally.tokens, estimate(tally, scaleFor(id), 'text'));
  return looksCut(usage.input, sent) ? { kind: 'truncated', read: usage.input, sent } : null;
}
