import { withCacheWrite } from './cost';
import type { Failure, Model, ModelInfo, Odds, Peek, Price } from './model';
import { presetOf } from './presets';
import type { Endpoint } from './remote/endpoint';

export type { Endpoint };

export interface RemoteSettings extends Endpoint {
  id: string;
  window: number | null;
  price: Price | null;
  /** False when the server would silently leave the tools out. */
  callsTools?: boolean;
  /** The server has llama.cpp's own routes, which give exact odds. */
  isLlamaCpp?: boolean;
}

const NOT_LOADED: Failure = { kind: 'not-loaded' };

/** A model behind an HTTP API. The code that talks to it is fetched with the first request. */
export function remoteModel(settings: RemoteSettings): Model {
  const {
    provider,
    address,
    key,
    workspaceId,
    id,
    window,
    price,
    callsTools = true,
    isLlamaCpp = false,
  } = settings;
  const endpoint = { provider, address, key, workspaceId };
  const info: ModelInfo = {
    kind: 'remote',
    provider,
    id,
    window,
    price: withCacheWrite(provider, price),
    ...(!callsTools && { picksGreedily: true }),
  };

  const { givesOdds, countsTokens } = presetOf(provider);

  let loaded: Model | undefined;
  async function load(): Promise<Model> {
    const { replyFrom } = await import('./remote/reply');
    const model: Model = { info, reply: replyFrom(endpoint, info) };
    if (givesOdds) model.odds = (await import('./odds/server-odds')).serverOdds(endpoint, info, isLlamaCpp);
    return callsTools ? model : (await import('./in-page/constrained-choice')).withConstrainedChoice(model);
  }

  const countExactly: Model['countExactly'] = (context, signal) =>
    import('./remote/count').then(
      ({ count }) => count(endpoint, info, context, signal),
      () => NOT_LOADED,
    );

  const odds: Odds = (context, signal) => {
    let peek: Peek | undefined;
    return async (start, within) => {
      loaded ??= await load().catch(() => undefined);
      peek ??= loaded?.odds?.(context, signal);
      return peek?.(start, within) ?? NOT_LOADED;
    };
  };

  return {
    info,
    async reply(request, options) {
      loaded ??= await load().catch(() => undefined);
      return loaded?.reply(request, options) ?? { parts: [], usage: null, failure: NOT_LOADED };
    },
    ...(countsTokens && { countExactly }),
    ...(givesOdds && { odds }),
  };
}
