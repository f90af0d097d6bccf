import m from '#messages/prompts';
import type { PromptSet } from './prompt';
import { readPromptText } from './read';
import { SAMPLE_SET } from './sets';

/** From the text of examples/prompts.json. */
export function sampleSet(text: string): PromptSet | null {
  const reading = readPromptText(text, { skill: '', names: [] }, 'json');
  if ('error' in reading) return null;
  const prompts = reading.prompts.map((prompt) => ({ ...prompt, modelLabelled: true }));
  return { id: SAMPLE_SET, name: m.sampleSet(), prompts };
}
