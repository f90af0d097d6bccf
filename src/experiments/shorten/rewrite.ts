// Has a model write shorter descriptions. It sees the prompts that cuts are chosen on, and none of the held-out ones.
import type { Model } from '../../models/model';
import { ask, taggedDescription, type Asked } from '../ask';
import type { Card } from './draft';
import { FEWEST_PROMPTS, splitPrompts, type Job } from './shorten';

const PROMPTS_SHOWN = 12;
const NAMES_SHOWN = 100;

export interface Request {
  card: Card;
  question: string;
}

/** One for each skill that has enough prompts to judge the result by. */
export function rewriteRequests(job: Omit<Job, 'count'>): Request[] {
  const { choosing, own } = splitPrompts(job);
  return job.cards.flatMap((card) => {
    const prompts = own.get(card.name) ?? [];
    if (prompts.length < FEWEST_PROMPTS || job.only?.includes(card.id) === false) return [];
    const shown = prompts.filter((prompt) => choosing.has(prompt)).slice(0, PROMPTS_SHOWN);
    const others = job.cards.filter((other) => other !== card).slice(0, NAMES_SHOWN);
    const question = [
      'An agent decides which skill to load from names and descriptions alone. Shorten this description:',
      `${card.name}: ${card.description}`,
      `It must still be picked for requests like these:\n${shown.map(({ text }) => `- ${JSON.stringify(text)}`).join('\n')}`,
      `The other skills: ${others.map(({ name }) => name).join(', ')}`,
      'Keep what the skill does and when to use it, in whole sentences and in its own language. Do not quote the requests. ' +
        `Use at most ${Math.ceil([...card.description].length / 2)} characters. Reply with the new text inside <description> tags.`,
    ];
    return { card, question: question.join('\n\n') };
  });
}

/** Null when the reply holds no shorter description. */
export async function rewrite(
  { card, question }: Request,
  model: Model,
  signal: AbortSignal,
): Promise<Asked<string | null>> {
  const answer = await ask(model, question, signal);
  if (!('value' in answer)) return answer;
  // Without its tags, a reply may as well be a refusal.
  const tagged = taggedDescription(answer.value) ?? '';
  const text = tagged.replaceAll(/\s+/g, ' ').trim();
  return { value: text !== '' && text.length < card.description.length ? text : null };
}
