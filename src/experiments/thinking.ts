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
  return isThinking ? reply.slice(end + CLOSE.length).trimStart() : reply;
}
