type Scope = Pick<Window, 'setTimeout' | 'setInterval' | 'clearTimeout' | 'clearInterval' | 'fetch'> &
  Partial<Record<'SubtleCrypto' | 'Blob' | 'Response', { prototype: object }>> & { WebAssembly?: object };

/**
 * Node exits when nothing is left to wait for, and a worker never does. This counts the timers and other work
 * begun through `scope`, and returns a function that waits until there are none.
 */
export function watchPendingWork(scope: Scope): () => Promise<void> {
  const setTimeout = scope.setTimeout.bind(scope);
  const setInterval = scope.setInterval.bind(scope);
  const clearTimeout = scope.clearTimeout.bind(scope);
  const pending = new Set<unknown>();
  const track = <T>(work: T): T => (pending.add(work), work);

  scope.setTimeout = (callback: (...args: unknown[]) => void, delay, ...args) => {
    const timer = setTimeout(() => (pending.delete(timer), callback(...args)), delay);
    return track(timer);
  };
  scope.setInterval = (...args) => track(setInterval(...args));
  scope.clearTimeout = scope.clearInterval = (timer) => (pending.delete(timer), clearTimeout(timer));

  const watched = (method: (...args: never[]) => unknown) =>
    function (this: unknown, ...args: never[]): unknown {
      const result = method.apply(this, args);
      if (!(result instanceof Promise)) return result;
      const work: Promise<unknown> = result.finally(() => pending.delete(work));
      return track(work);
    };
  // The request is refused, but the script should live to see that.
  Object.assign(scope, { fetch: watched(scope.fetch.bind(scope)) });
  const { SubtleCrypto, Blob, Response, WebAssembly } = scope;
  for (const owner of [SubtleCrypto?.prototype, Blob?.prototype, Response?.prototype, WebAssembly]) {
    for (const [name, { value, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(owner ?? {})))
      if (owner && enumerable && typeof value === 'function')
        Object.assign(owner, { [name]: watched(value) });
  }

  return async () => {
    // An unhandled rejection is reported in a later task, so it takes two quiet turns to be sure.
    for (let quiet = 0; quiet < 2; quiet = pending.size > 0 ? 0 : quiet + 1) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  };
}
