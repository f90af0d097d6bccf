import type { Match } from '../../experiments/compare/checks';

const LONGEST_MS = 2000;

function startWorker(): Promise<Worker> {
  const worker = new Worker(new URL('./pattern.worker.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () =>
      reject(new Error('The part that tests patterns did not arrive. Reload, and try again.'));
  });
}

/** Tests regular expressions in turn, in a worker that is ended, and replaced, when one does not finish. */
export class Patterns {
  #worker: Worker | null = null;
  #last: Promise<unknown> = Promise.resolve();

  readonly match: Match = (pattern, text) => {
    const result = this.#last.then(() => this.#test(pattern, text));
    this.#last = result.catch(() => null);
    return result;
  };

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #test(pattern: RegExp, text: string): Promise<boolean | null> {
    const worker = (this.#worker ??= await startWorker());
    return new Promise((resolve) => {
      const settle = (matched: boolean | null): void => {
        clearTimeout(timer);
        if (matched === null) this.close();
        resolve(matched);
      };
      const timer = setTimeout(() => settle(null), LONGEST_MS);
      worker.onmessage = ({ data }: MessageEvent<boolean>) => settle(data);
      worker.onerror = () => settle(null);
      worker.postMessage({ pattern, text });
    });
  }
}
