import { DEFAULT_SETTINGS } from '../../context/settings';
import { matcher } from '../../models/matcher';
import { skill } from '../fixtures/model';
import type { Prompt } from '../prompts/prompt';
import { newPickExperiment, type PickExperiment, type PickSetup } from './experiment';
import { outcomeOf, type PromptResult } from './score';

export const wanting = (name: string, text: string): Prompt => ({ text, expect: { kind: 'skill', name } });

/** Two variants of `polish`, beside `translate`, on prompts that all expect `polish`. */
export const example = (prompts: number, more: Partial<PickSetup> = {}): PickExperiment =>
  newPickExperiment({
    kind: 'descriptions',
    skill: 'polish',
    skills: [skill('polish', 'About polish.'), skill('translate', 'About translate.')],
    challengers: [{ edits: [{ skill: 'polish', description: 'Edits prose.' }] }],
    prompts: Array.from({ length: prompts }, (_, index) => wanting('polish', `Prompt ${index}`)),
    settings: DEFAULT_SETTINGS,
    model: matcher.info,
    ...more,
  });

/** `pick` gives the names that a trial loads, or null for a failed request. */
export const resultsOf = (
  { cases, arms, repeats }: PickExperiment,
  pick: (prompt: number, variant: number, repeat: number) => string[] | null,
): PromptResult[] =>
  cases.map((prompt, index) => ({
    index,
    prompt,
    seen: arms.some(({ trainedOn }) => trainedOn?.includes(prompt.text)),
    trials: arms.map((_, arm) =>
      Array.from({ length: repeats }, (_, repeat) => {
        const loaded = pick(index, arm, repeat);
        const outcome = loaded ? outcomeOf(prompt.expect, loaded) : 'failed';
        return { slot: { arm, case: index, repeat }, loaded: loaded ?? [], outcome };
      }),
    ),
  }));
