import m from '#messages/compare';
import { SvelteMap } from 'svelte/reactivity';
import type { Match } from '../../../experiments/answers/checks';
import { messageOf, type Notices } from '../notices.svelte';

const LONGEST_MS = 2000;

function startWorker(): Promise<Worker> {
  const worker = new Worker(new URL('./pattern.worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error(m.noPatternWorker()));
  });
}

/** Tests regular expressions in turn, in a worker that is ended, and replaced, when one does not finish. */
export class Patterns {
  readonly #notices: Notices;
  readonly #asked = new Set<string>();
  readonly #results = new SvelteMap<string, boolean | null>();
  #worker: Worker | null = null;
  #last: Promise<unknown> = Promise.resolve();

  constructor({ notices }: { notices: Notices }) {
    this.#notices = notices;
    $effect(() => () => this.#close());
  }

  /** Whatever asked is woken when the result is known. */
  readonly match: Match = (pattern, text) => {
    const key = JSON.stringify([String(pattern), text]);
    if (!this.#asked.has(key))
      this.#last = this.#last
        .then(async () => this.#results.set(key, await this.#test(pattern, text)))
        .catch((error: unknown) => this.#notices.error(messageOf(error)));
    this.#asked.add(key);
    return this.#results.get(key);
  };

  /** Resolves once all that has been asked is known. */
  async settled(): Promise<void> {
    await this.#last;
  }

  #close(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #test(pattern: RegExp, text: string): Promise<boolean | null> {
    const worker = (this.#worker ??= await startWorker());
    return new Promise((resolve) => {
      const settle = (matched: boolean | null): void => {
        clearTimeout(timer);
        if (matched === null) this.#close();
        resolve(matched);
      };
      const timer = setTimeout(() => settle(null), LONGEST_MS);
      worker.onmessage = ({ data }: MessageEvent<boolean>) => settle(data);
      worker.onerror = () => settle(null);
      worker.postMessage({ pattern, text });
    });
  }
}
