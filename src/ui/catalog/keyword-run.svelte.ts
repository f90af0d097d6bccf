import { untrack } from 'svelte';
import type { PickArm, PickExperiment } from '../../experiments/picks/experiment';
import { same } from '../../experiments/picks/variant';
import { messageOf } from '../state/notices.svelte';
import { startWorker, type CatalogWorker } from './catalog-worker';

/** The answered arm, if `next` asks the same of it. Typing changes B alone, so A is picked for once. */
function answerIn(answered: PickExperiment, next: PickExperiment, at: number): PickArm | undefined {
  const asked = ({ listings, cases, settings, arms }: PickExperiment): unknown => [
    listings,
    cases,
    settings,
    { ...arms[at], picks: undefined },
  ];
  return same(asked(answered), asked(next)) ? answered.arms[at] : undefined;
}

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
    if (!answered || prompts.length === 0) return undefined;
    return this.#worker?.((api) => api.winningWords({ ...answered, cases: [] }, prompts));
  }

  async #work(): Promise<void> {
    this.#running = true;
    try {
      while (this.#waiting) {
        const experiment = this.#waiting;
        this.#waiting = null;
        const answered = this.answered;
        const kept = experiment.arms.map(
          (arm, at) => (answered && answerIn(answered, experiment, at)) ?? arm,
        );
        if (kept.length === answered?.arms.length && kept.every(({ picks }) => picks)) continue;
        this.#worker ??= startWorker(this.#ended.signal);
        const arms = await this.#worker((api) => api.pick({ ...experiment, arms: kept }));
        this.answered = { ...experiment, arms };
      }
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.#running = false;
  }
}
