import { expose } from 'comlink';
import type { PickArm, PickExperiment } from '../../experiments/picks/experiment';
import { keywordsAt, withKeywordPicks } from '../../experiments/picks/plan';
import { shorten, type Job, type Shortening } from '../../experiments/shorten/shorten';
import { loadCounter } from '../../tokens/load-counter';

const api = {
  pick: async (experiment: PickExperiment): Promise<PickArm[]> => (await withKeywordPicks(experiment)).arms,

  /** For each prompt, the words that won it for its pick under the last arm. */
  winningWords(experiment: PickExperiment, prompts: readonly string[]): Map<string, string[]> {
    const picker = keywordsAt(experiment, { arm: experiment.arms.length - 1, case: 0, repeat: 0 });
    return new Map(
      prompts.map((text) => {
        const { scores, picked } = picker.rank(text);
        return [text, scores.find(({ name }) => name === picked?.name)?.matched ?? []];
      }),
    );
  },

  async shorten(job: Omit<Job, 'count'>, onProgress: (done: number) => void): Promise<Shortening> {
    const { count } = await loadCounter();
    return shorten({ ...job, count }, { onProgress });
  },
};
export type CatalogApi = typeof api;

expose(api);
