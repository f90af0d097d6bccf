import { wrap, type Remote } from 'comlink';
import m from '#messages/import';
import type { ImportWorker } from './import.worker';

/** Runs one task in a worker of its own. Aborting ends the worker, so it takes effect at once. */
export function inWorker<T>(
  task: (worker: Remote<ImportWorker>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<T>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error(m.workerStopped())));
    task(wrap(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
