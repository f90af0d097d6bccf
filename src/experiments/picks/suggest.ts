// A model rewrites a description from some of the prompts, and is judged on the others.
import { SPEC } from '../../lint/spec';
import type { Model } from '../../models/model';
import { ask, listCards, taggedDescription, type Asked } from '../ask';
import { describeExpectation } from '../prompts/expectation';
import type { Prompt } from '../prompts/prompt';
import { seeded, shuffled } from '../random';
import { testedName, type PickExperiment } from './experiment';
import { skillsIn } from './plan';
import { hasOutcome, isFinished, successRate, type PromptResult } from './score';
import type { Variant } from './variant';
import { fewestChanges } from './verdict';

/** skill-creator's default split. */
const TRAINING_SHARE = 0.6;
const MOST_FAILURES = 30;

/**
 * The prompts that a model may learn from, with the skill's own and the others in the same proportion. The
 * draw is fixed, so asking again for a suggestion never uncovers more of the held-out prompts.
 */
function trainingSplit(experiment: PickExperiment): Prompt[] {
  const [{ cases }, name] = [experiment, testedName(experiment)];
  const isOwn = ({ expect }: Prompt): boolean => expect.kind === 'skill' && expect.name === name;
  return [cases.filter(isOwn), cases.filter((prompt) => !isOwn(prompt))].flatMap((stratum) =>
    shuffled(stratum, seeded(0)).slice(0, Math.round(stratum.length * TRAINING_SHARE)),
  );
}

/** A alone, once, on the training prompts. */
export const trainingOf = (experiment: PickExperiment): PickExperiment => ({
  ...experiment,
  arms: experiment.arms.slice(0, 1),
  cases: trainingSplit(experiment),
  repeats: 1,
});

export interface Reach {
  heldOut: number;
  /** Those that A gets wrong or, where it has not been asked, that are about this skill. */
  improvable: number;
  /** So many must improve for a verdict. */
  needed: number;
}

export function heldOutReach(experiment: PickExperiment, results: readonly PromptResult[]): Reach {
  const [training, name] = [new Set(trainingSplit(experiment)), testedName(experiment)];
  const others = results.filter(({ prompt }) => !training.has(prompt));
  const improvable = others.filter(({ prompt: { expect }, trials }) => {
    const success = successRate(trials[0]);
    return success === null ? expect.kind !== 'none' && expect.name === name : success < 1;
  });
  return { heldOut: others.length, improvable: improvable.length, needed: fewestChanges(2) };
}

/** Where A went wrong over this skill, a line for each prompt. */
function failuresOf(results: readonly PromptResult[], name: string): string[] {
  return results.flatMap(({ prompt: { text, expect }, trials }) => {
    const own = expect.kind === 'skill' && expect.name === name;
    const wrong = trials[0]
      ?.filter(hasOutcome)
      .find(({ outcome, loaded }) => outcome !== 'expected' && (own || loaded.includes(name)));
    const got = wrong?.loaded.join(', ') || 'no skill';
    return wrong ? `- ${JSON.stringify(text)}: expected ${describeExpectation(expect)}, got ${got}` : [];
  });
}

function descriptionIn(answer: string): string {
  const text = taggedDescription(answer) ?? answer;
  return text
    .replaceAll(/```\w*|<\/?description>/gi, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/^description:\s*/i, '')
    .replace(/^["“]([^"“”]*)["”]$/, '$1');
}

/** Has a model rewrite a description. It sees the cards and `training`, and no other prompt. */
export async function suggestVariant(
  experiment: PickExperiment,
  training: readonly PromptResult[],
  model: Model,
  signal: AbortSignal,
): Promise<Asked<Variant>> {
  const card = experiment.listings.find(({ id }) => id === experiment.skill);
  // A prompt may be refused however often it is sent.
  const failed = training.filter(({ trials }) => successRate(trials[0]) === null).length;
  if (!card || !isFinished(training) || failed * 2 > training.length) return { problem: 'untrained' };
  const failures = failuresOf(training, card.name);
  if (failures.length === 0) return { problem: failed > 0 ? 'untrained' : 'no-mistakes' };
  const cards = experiment.arms.slice(0, 1).flatMap((arm) => skillsIn(experiment, arm));
  const question = [
    'An agent decides which skill to load from names and descriptions alone. Rewrite this description:',
    listCards([card]),
    `It is listed beside:\n${listCards(cards.filter(({ name }) => name !== card.name))}`,
    `With it, the agent got these requests wrong:\n${failures.slice(0, MOST_FAILURES).join('\n')}`,
    'Say what the skill does, when to use it, and what it is not for. Describe kinds of request; do not quote these. ' +
      'Keep its language, and use at most 300 characters. Reply with the new text inside <description> tags.',
  ];
  const answer = await ask(model, question.join('\n\n'), signal);
  if (!('value' in answer)) return answer;
  const description = descriptionIn(answer.value);
  if (description === '' || [...description].length > SPEC.description) return { problem: 'no-description' };
  return {
    value: {
      edits: [{ skill: card.id, description }],
      trainedOn: training.map(({ prompt }) => prompt.text),
    },
  };
}
