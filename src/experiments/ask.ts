import { answerText } from '../agent/log';
import { questionContext } from '../context/question';
import type { Failure, Model } from '../models/model';
import { withRetries } from '../models/retry';
import { withoutThinking } from './thinking';

/** Why asking a model gave nothing to use. */
export type Unanswered =
  { failure: Failure } | { problem: 'untrained' | 'no-mistakes' | 'no-description' | 'no-prompts' };

export type Asked<T> = { value: T } | Unanswered;

/** One question, with no tools and no catalog. */
export async function ask(model: Model, question: string, signal: AbortSignal): Promise<Asked<string>> {
  const request = { context: questionContext(question), offers: [] };
  const { failure, ...reply } = await withRetries(model).reply(request, { signal });
  return failure ? { failure } : { value: withoutThinking(answerText(reply.parts)).trim() };
}

const TAGGED = /<description>((?:(?!<description>)[^])*?)<\/description>/gi;

/** What a reply put inside `<description>` tags. It may also speak of those tags, as the question did. */
export const taggedDescription = (answer: string): string | undefined =>
  [...answer.matchAll(TAGGED)].map(([, text = '']) => text).find((text) => /\p{L}/u.test(text));

/** Enough of the catalog for a model to know what a skill is up against. */
const MOST_SIBLINGS = 40;

export const listCards = (cards: readonly { name: string; description: string | null }[]): string =>
  cards
    .slice(0, MOST_SIBLINGS)
    .map(({ name, description }) => `- ${name}: ${description ?? ''}`)
    .join('\n');
