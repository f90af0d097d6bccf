import { wrap, type Remote } from 'comlink';
import m from '#messages/counting';
import type { Analyser } from './analyser';

/** A running analysis worker. Should it die, every call to it fails instead of waiting for ever. */
export class WorkerLink {
  readonly #worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
  readonly #remote = wrap<Analyser>(this.#worker);
  readonly #waiting = new Set<(error: Error) => void>();
  #death: Error | null = null;

  constructor(onDeath: (error: Error) => void) {
    this.#worker.addEventListener('error', ({ message }) => {
      const error = new Error(message || m.noCode());
      this.close(error);
      onDeath(error);
    });
  }

  call<T>(ask: (analyser: Remote<Analyser>) => Promise<T>): Promise<T> {
    if (this.#death) return Promise.reject(this.#death);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void ask(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** With no reason, calls under way are simply dropped: nobody is left to hear from them. */
  close(reason?: Error): void {
    this.#worker.terminate();
    if (!reason) return;
    this.#death = reason;
    for (const reject of this.#waiting) reject(reason);
  }
}
