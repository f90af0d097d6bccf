import type { Context } from '../context/context';
import { hasBody } from '../context/segments';
import { rank } from './keywords/rank';
import type { Model, ModelInfo, Rank, Reply } from './model';

/** Prompts with no answer between them share a message, so only its last one is taken. */
function lastPrompt({ messages }: Context): string {
  const parts = messages.flatMap((message) => (message.role === 'user' ? message.parts : []));
  return parts.findLast(({ kind }) => kind === 'prompt')?.text ?? '';
}

const NOTHING: Reply = { parts: [], usage: null, failure: null };

/** Picks through the same tool call as a model. It is not a language model and writes no answer. */
export const pickingModel = (info: ModelInfo, rank: Rank): Model => ({
  info,
  async reply({ context, offers }, { signal }) {
    if (signal.aborted) return { ...NOTHING, failure: { kind: 'stopped' } };
    if (context.messages.at(-1)?.role === 'tool') return NOTHING;
    const ranking = await rank(lastPrompt(context), offers, signal);
    if ('kind' in ranking) return { ...NOTHING, failure: ranking };
    const { scores, picked } = ranking;
    if (!picked || hasBody(context, picked.skill)) return { ...NOTHING, scores };
    const id = `match_${context.messages.length}`;
    return { ...NOTHING, scores, parts: [{ type: 'call', id, ...picked.call }] };
  },
});

/** Picks by shared words. */
export const matcher = pickingModel(
  { kind: 'matcher', provider: 'matcher', id: 'keyword matcher', window: null, price: null },
  async (prompt, offers) => rank(prompt, offers),
);
