import { wrap, type Remote } from 'comlink';
import m from '#messages/catalog';
import type { CatalogApi } from './catalog.worker';

export type CatalogWorker = <T>(task: (api: Remote<CatalogApi>) => Promise<T>) => Promise<T>;

/** Starts a worker that ends with `signal`. Should it die, every call fails instead of waiting for ever. */
export function startWorker(signal: AbortSignal): CatalogWorker {
  const worker = new Worker(new URL('./catalog.worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<CatalogApi>(worker);
  const failing = new Set<(error: Error) => void>();
  let death: Error | undefined;
  signal.addEventListener('abort', () => worker.terminate());
  worker.addEventListener('error', () => {
    death = new Error(m.workerStopped());
    for (const fail of failing) fail(death);
  });
  return (task) =>
    new Promise((resolve, reject) => {
      if (death) return reject(death);
      failing.add(reject);
      void task(api)
        .then(resolve, reject)
        .finally(() => failing.delete(reject));
    });
}
