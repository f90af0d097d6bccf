const [OPEN, CLOSE] = ['<think>', '</think>'];

/**
 * Some servers leave a model's reasoning, with its drafts, before the answer. The opening tag may be the template's.
 * An answer that only speaks of these tags is left whole.
 */
export function withoutThinking(reply: string): string {
  const end = reply.indexOf(CLOSE);
  const before = reply.slice(0, end);
  const isThinking = before.trimStart().startsWith(OPEN) || !/<think>|[`"'“‘「]$/.test(before);
  return end >= 0 && isThinking ? reply.slice(end + CLOSE.length).trimStart() : reply;
}
