import { withCacheWrite } from './cost';
import type { Failure, Model, ModelInfo, Price } from './model';
import { presetOf } from './presets';
import type { Endpoint } from './remote/endpoint';

export type { Endpoint };

export interface RemoteSettings extends Endpoint {
  id: string;
  window: number | null;
  price: Price | null;
  /** False when the server would silently leave the tools out. */
  callsTools?: boolean;
}

const NOT_LOADED: Failure = { kind: 'not-loaded' };

/** A model behind an HTTP API. The code that talks to it is fetched with the first request. */
export function remoteModel(settings: RemoteSettings): Model {
  const { provider, address, key, workspaceId, id, window, price, callsTools = true } = settings;
  const endpoint = { provider, address, key, workspaceId };
  const info: ModelInfo = { kind: 'remote', provider, id, window, price: withCacheWrite(provider, price) };

  let loaded: Model | undefined;
  async function load(): Promise<Model> {
    const { replyFrom } = await import('./remote/reply');
    const model: Model = { info, reply: replyFrom(endpoint, info) };
    return callsTools ? model : (await import('./in-page/constrained-choice')).withConstrainedChoice(model);
  }

  const countExactly: Model['countExactly'] = (context, signal) =>
    import('./remote/count').then(
      ({ count }) => count(endpoint, info, context, signal),
      () => NOT_LOADED,
    );

  return {
    info,
    async reply(request, options) {
      loaded ??= await load().catch(() => undefined);
      return loaded?.reply(request, options) ?? { parts: [], usage: null, failure: NOT_LOADED };
    },
    ...(presetOf(provider).countsTokens && { countExactly }),
  };
}
