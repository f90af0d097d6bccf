import type { ChatCompletionChunk } from '@wllama/wllama';
import type { CallPart, ReplyPart } from '../../context/context';
import { callInput } from '../call-input';
import type { Failure, Reply, Usage } from '../model';

function usageOf(chunks: readonly ChatCompletionChunk[]): Usage | null {
  const timings = chunks.findLast((chunk) => chunk.timings)?.timings;
  if (!timings) return null;
  const { cache_n: cached, prompt_n: read, predicted_n: output } = timings;
  return { input: cached + read, cachedInput: cached, cacheWrite: 0, output };
}

/** The reply that a stream of chunks adds up to. `failure` is why the stream broke off, if it did. */
export function replyOf(chunks: readonly ChatCompletionChunk[], failure: Failure | null): Reply {
  const choices = chunks.flatMap((chunk) => chunk.choices);
  const text = choices.map(({ delta }) => delta.content ?? '').join('');
  const pieces = choices.flatMap(({ delta }) => delta.tool_calls ?? []);
  const calls = [...new Set(pieces.map(({ index }) => index))].map((index): CallPart => {
    const own = pieces.filter((piece) => piece.index === index);
    const joined = (field: 'name' | 'arguments'): string =>
      own.map((piece) => piece.function?.[field] ?? '').join('');
    return { type: 'call', id: own[0]?.id ?? '', tool: joined('name'), ...callInput(joined('arguments')) };
  });
  const parts: ReplyPart[] = text.trim() ? [{ type: 'answer', text }, ...calls] : calls;
  const ranOut = choices.some((choice) => choice.finish_reason === 'length');
  return {
    parts,
    usage: usageOf(chunks),
    failure: failure ?? (ranOut ? { kind: 'cut-off' } : parts.length > 0 ? null : { kind: 'empty' }),
  };
}
