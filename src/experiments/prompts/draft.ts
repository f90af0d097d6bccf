import type { Model } from '../../models/model';
import type { Skill } from '../../skills/skill';
import { ask, listCards, type Asked } from '../ask';
import type { Prompt } from './prompt';
import { readPromptText } from './read';

const EACH = 10;
const BODY_SHOWN = 1500;
const EXAMPLES_SHOWN = 40;

interface Job {
  skill: Skill;
  skills: readonly Skill[];
  /** The prompts that the set has already. */
  held: readonly Prompt[];
}

export function draftQuestion({ skill, skills, held }: Job): string {
  const question = [
    `Write test prompts for an agent's skill.\n${listCards([skill])}`,
    `Its instructions begin:\n${skill.body.slice(0, BODY_SHOWN)}`,
    `The agent's other skills:\n${listCards(skills.filter(({ name }) => name !== skill.name))}`,
    `Prompts already in the set, not to be repeated:\n${held
      .slice(-EXAMPLES_SHOWN)
      .map(({ text }) => `- ${text}`)
      .join('\n')}`,
    `Write ${EACH} requests that need this skill, and ${EACH} near misses: requests that share its words or its topic, ` +
      'but need another skill or none. Write as real users do, in their languages, and do not borrow the description’s wording. ' +
      'Reply with only a JSON array: [{"query": "...", "should_trigger": true}]',
  ];
  return question.join('\n\n');
}

/** Has a model write prompts that need a skill, and near misses that do not. Only new ones come back. */
export async function draftPrompts(job: Job, model: Model, signal: AbortSignal): Promise<Asked<Prompt[]>> {
  const { skill, skills, held } = job;
  const answer = await ask(model, draftQuestion(job), signal);
  if (!('value' in answer)) return answer;
  const json = answer.value.slice(answer.value.indexOf('['), answer.value.lastIndexOf(']') + 1);
  const reading = readPromptText(json, { skill: skill.name, names: skills.map(({ name }) => name) }, 'json');
  const known = new Set(held.map(({ text }) => text));
  const fresh =
    'error' in reading || reading.assumed ? [] : reading.prompts.filter(({ text }) => !known.has(text));
  if (fresh.length === 0) return { problem: 'no-prompts' };
  // Every no is about this skill, even one that names the skill that should take the prompt.
  const miss = { kind: 'not', name: skill.name } as const;
  return {
    value: fresh.map((prompt) => ({
      ...prompt,
      ...(prompt.expect.kind === 'not' && { expect: miss }),
      modelLabelled: true,
    })),
  };
}
