import { pickingModel } from '../matcher';
import type { Failure, Model, Rank } from '../model';
import type { MeaningPicker } from './picker';
import type { Embed } from './vectors';

/** A stop ends the wait, and not the work. */
function unlessStopped<T>(work: Promise<T>, signal: AbortSignal): Promise<T | null> {
  return new Promise((resolve) => {
    const stop = (): void => resolve(null);
    if (signal.aborted) return stop();
    signal.addEventListener('abort', stop);
    void work.then(resolve).finally(() => signal.removeEventListener('abort', stop));
  });
}

/** Picks by meaning and by keywords. `start` is called at the first pick, and again if it rejected or failed. */
export function meaningModel(provider: string, id: string, start: () => Promise<Embed | Failure>): Model {
  let started: Promise<MeaningPicker | Failure> | undefined;
  let upcoming: readonly string[] | undefined;

  async function load(): Promise<MeaningPicker | Failure> {
    const [{ meaningPicker }, embed] = await Promise.all([import('./picker'), start()]);
    return 'kind' in embed ? embed : meaningPicker(embed);
  }

  const rank: Rank = async (prompt, offers, signal) => {
    started ??= load().catch((): Failure => ({ kind: 'not-loaded' }));
    const picker = await unlessStopped(started, signal);
    if (!picker) return { kind: 'stopped' };
    if ('kind' in picker) {
      started = undefined;
      return picker;
    }
    if (upcoming) picker.expect(upcoming);
    upcoming = undefined;
    return picker.rank(prompt, offers, signal);
  };

  return {
    ...pickingModel({ kind: 'meaning', provider, id, window: null, price: null }, rank),
    route: rank,
    expect: (prompts) => void (upcoming = prompts),
  };
}

/** A language model whose router picks by meaning. */
export const withRouter = (model: Model, { info, route }: Model): Model => ({
  ...model,
  info: { ...model.info, router: info.id },
  route,
});
