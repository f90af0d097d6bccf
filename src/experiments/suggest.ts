import { SPEC } from '../lint/spec';
import type { Model } from '../models/model';
import { ask, listCards, type Answer } from './ask';
import { describeExpectation } from './prompts/expectation';
import { seeded, shuffled } from './random';
import type { Prompt } from './prompts/prompt';
import type { Batch, Trial, Variant } from './records';
import { isAnswered, scoreTrials, type PromptResult } from './score';

/** skill-creator's default split. */
const TRAINING_SHARE = 0.6;
const MOST_FAILURES = 30;

/**
 * The prompts that a model may learn from, with the skill's own and the others in the same proportion. The
 * draw is fixed, so asking again for a suggestion never uncovers more of the held-out prompts.
 */
export function trainingSplit(prompts: readonly Prompt[], name: string): Prompt[] {
  const isOwn = ({ expect }: Prompt): boolean => expect.kind === 'skill' && expect.name === name;
  return [prompts.filter(isOwn), prompts.filter((prompt) => !isOwn(prompt))].flatMap((stratum) =>
    shuffled(stratum, seeded(0)).slice(0, Math.round(stratum.length * TRAINING_SHARE)),
  );
}

const keyOf = ({ text, expect }: Prompt): string => JSON.stringify([text, describeExpectation(expect)]);

/** A batch's results on the training prompts alone. Null unless A has an answer to each of them. */
export function trainingResults(
  batch: Batch,
  trials: readonly Trial[],
  training: readonly Prompt[],
): PromptResult[] | null {
  const wanted = new Set(training.map(keyOf));
  const results = scoreTrials(batch, trials).filter(
    ({ prompt, cells }) => wanted.has(keyOf(prompt)) && cells[0]?.some(isAnswered),
  );
  return results.length === wanted.size ? results : null;
}

/** Where A went wrong over this skill, a line for each prompt. */
function failuresOf(results: readonly PromptResult[], name: string): string[] {
  return results.flatMap(({ prompt: { text, expect }, cells }) => {
    const own = expect.kind === 'skill' && expect.name === name;
    const wrong = cells[0]
      ?.filter(isAnswered)
      .find(({ outcome, loaded }) => outcome !== 'expected' && (own || loaded.includes(name)));
    const got = wrong?.loaded.join(', ') || 'no skill';
    return wrong ? `- ${JSON.stringify(text)}: expected ${describeExpectation(expect)}, got ${got}` : [];
  });
}

function descriptionIn(answer: string): string {
  const text = /<description>([^]*?)<\/description>/i.exec(answer)?.[1] ?? answer;
  return text
    .replaceAll(/```\w*|<\/?description>/gi, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/^description:\s*/i, '')
    .replace(/^["“]([^"“”]*)["”]$/, '$1');
}

/** Has a model rewrite a description. It sees the cards and `training`, and no other prompt. */
export async function suggestVariant(
  { cards, skill }: Batch,
  training: readonly PromptResult[],
  model: Model,
  signal: AbortSignal,
): Promise<Answer<Variant>> {
  const card = cards.find(({ path }) => path === skill);
  const failures = card ? failuresOf(training, card.name) : [];
  if (!card || failures.length === 0) {
    return {
      error: 'A made no mistake over this skill on the training prompts. Add harder prompts, then ask again.',
    };
  }
  const question = [
    'An agent decides which skill to load from names and descriptions alone. Rewrite this description:',
    listCards([card]),
    `It is listed beside:\n${listCards(cards.filter((other) => other !== card))}`,
    `With it, the agent got these requests wrong:\n${failures.slice(0, MOST_FAILURES).join('\n')}`,
    'Say what the skill does, when to use it, and what it is not for. Describe kinds of request; do not quote these. ' +
      'Keep its language, and use at most 300 characters. Reply with the new text inside <description> tags.',
  ];
  const answer = await ask(model, question.join('\n\n'), signal);
  if ('error' in answer) return answer;
  const description = descriptionIn(answer.value);
  if (description === '' || [...description].length > SPEC.description) {
    return { error: 'The model’s reply was not a usable description. Ask again, or try another model.' };
  }
  return {
    value: {
      edits: [{ skill: card.path, description }],
      trainedOn: training.map(({ prompt }) => prompt.text),
    },
  };
}
