import type { Context } from '../context/context';
import { hasBody } from '../context/segments';
import { rank } from './keywords/rank';
import type { Model, Reply } from './model';

/** Prompts with no answer between them share a message, so only its last one is taken. */
function lastPrompt({ messages }: Context): string {
  const parts = messages.flatMap((message) => (message.role === 'user' ? message.parts : []));
  return parts.findLast(({ kind }) => kind === 'prompt')?.text ?? '';
}

const NOTHING: Reply = { parts: [], usage: null, failure: null };

/** Picks by shared words, through the same tool call as a model. It is not a language model and writes no answer. */
export const matcher: Model = {
  info: { kind: 'matcher', provider: 'matcher', id: 'keyword matcher', window: null, price: null },

  async reply({ context, offers }, { signal }) {
    if (signal.aborted) return { ...NOTHING, failure: { kind: 'stopped' } };
    if (context.messages.at(-1)?.role === 'tool') return NOTHING;
    const { scores, picked } = rank(lastPrompt(context), offers);
    if (!picked || hasBody(context, picked.skill)) return { ...NOTHING, scores };
    const id = `match_${context.messages.length}`;
    return { ...NOTHING, scores, parts: [{ type: 'call', id, ...picked.call }] };
  },
};
