import { untrack } from 'svelte';
import type { PickExperiment } from '../../experiments/picks/experiment';
import { messageOf } from '../state/notices.svelte';
import { startWorker, type CatalogWorker } from './catalog-worker';

/** Keeps an experiment answered by keywords as it changes. One runs at a time, and only the newest waits. */
export class KeywordRun {
  readonly #ended = new AbortController();
  #worker?: CatalogWorker;
  #waiting: PickExperiment | null = null;
  #running = $state(false);

  /** The last that was answered. It stands until the next is. */
  answered: PickExperiment | null = $state.raw(null);
  fault: string | null = $state(null);

  /** While `wanted` gives null, nothing is run. */
  constructor(wanted: () => PickExperiment | null) {
    $effect(() => {
      this.#waiting = wanted();
      untrack(() => this.#running || void this.#work());
    });
    $effect(() => () => this.#ended.abort());
  }

  get running(): boolean {
    return this.#running;
  }

  async winningWords(prompts: readonly string[]): Promise<Map<string, string[]> | undefined> {
    const { answered } = this;
    return answered ? this.#worker?.((api) => api.winningWords(answered, prompts)) : undefined;
  }

  async #work(): Promise<void> {
    this.#running = true;
    try {
      while (this.#waiting) {
        const experiment = this.#waiting;
        this.#waiting = null;
        this.#worker ??= startWorker(this.#ended.signal);
        this.answered = { ...experiment, arms: await this.#worker((api) => api.pick(experiment)) };
      }
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.#running = false;
  }
}
