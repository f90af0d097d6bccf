// Prompt sets that are on offer without an import.
import type { Skill } from '../../skills/skill';
import { MOST_PROMPTS } from '../limits';
import type { PromptSet } from './prompt';
import { readPromptFile, readPromptText } from './read';

export const SAMPLE_SET = 'samples';

/** From the text of examples/prompts.json. */
export function sampleSet(text: string): PromptSet | null {
  const reading = readPromptText(text, { skill: '', names: [] }, 'prompts.json');
  if ('error' in reading) return null;
  const prompts = reading.prompts.map((prompt) => ({ ...prompt, modelLabelled: true }));
  return { id: SAMPLE_SET, name: 'Sample prompts', prompts };
}

/** Every skill's evals/ prompts as one set, for a test of the whole workspace. */
export function workspaceEvalSets(skills: readonly Skill[]): PromptSet[] {
  const names = skills.map(({ name }) => name);
  const sets = skills.flatMap((skill) => evalSets(skill, names));
  const byText = new Map(sets.flatMap(({ prompts }) => prompts.map((prompt) => [prompt.text, prompt])));
  const prompts = [...byText.values()].slice(0, MOST_PROMPTS);
  const unconfirmed = sets.some((set) => set.unconfirmed);
  return prompts.length > 0 ? [{ id: 'evals', name: 'The skills’ evals', prompts, unconfirmed }] : [];
}

/** The prompts in a skill's own evals/ folder. Most were written to test answers, so their labels need confirming. */
export function evalSets(skill: Skill, names: readonly string[]): PromptSet[] {
  return skill.files
    .filter(({ path }) => /^evals\/[^/]+\.(jsonl?|ya?ml|[ct]sv)$/i.test(path))
    .flatMap(({ path, bytes }) => {
      const reading = readPromptFile(path, bytes, { skill: skill.name, names });
      if ('error' in reading) return [];
      const { prompts, assumed } = reading;
      return { id: `${skill.path}/${path}`, name: `${skill.name}/${path}`, prompts, unconfirmed: assumed };
    });
}
