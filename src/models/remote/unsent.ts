// The two halves of a request that somebody else carries. Both go through the adapter that would have sent it.
import type { Context } from '../../context/context';
import type { Failure, ModelInfo, ModelRequest, Reply } from '../model';
import { presetOf } from '../presets';
import { callOf } from './call';
import type { Endpoint } from './endpoint';
import { Failed, httpFailure } from './failures';
import { replyFrom } from './reply';
import { sdkModel } from './sdk';
import { eventsOf } from './transcript';

/** It asks for its reply in one piece, and holds no key and no address. */
export interface Unsent {
  /** Under the provider's base address. */
  path: string;
  body: string;
}

/** An HTTP reply, as it came to whoever sent the request. */
export interface Returned {
  status: number;
  body: string;
}

/** Its calls must not overlap. */
export interface Carrier {
  write(context: Context): Promise<Unsent>;
  read(request: ModelRequest, returned: Returned): Promise<Reply>;
}

export const NOWHERE = 'https://unsent.invalid';
/** Made once, since an error costs a stack trace. */
const WRITTEN = new Failed({ kind: 'stopped' });

/** With `sentBy`, its key and host are taken out of what the provider said. */
export async function carrierFor(info: ModelInfo, sentBy?: Endpoint): Promise<Carrier> {
  const endpoint = sentBy ?? { provider: info.provider, address: NOWHERE, key: '' };
  let answer: (url: string, body: string) => Response;
  const adapter = await sdkModel(presetOf(info.provider).protocol, NOWHERE, info.id, async (url, { body }) =>
    answer(url, String(body)),
  );
  const reply = replyFrom(endpoint, info, async function* (call) {
    yield* eventsOf(await adapter.doGenerate(call));
  });
  const { signal } = new AbortController();

  return {
    write: (context) =>
      new Promise((resolve, reject) => {
        answer = (url, body) => {
          resolve({ path: url.slice(NOWHERE.length + 1), body });
          throw WRITTEN;
        };
        adapter.doGenerate(callOf(info, context)).then(undefined, reject);
      }),
    async read(request, { status, body }) {
      const failure: Failure | null = status >= 300 ? httpFailure(endpoint, status, body) : null;
      if (failure) return { parts: [], usage: null, failure };
      answer = () => new Response(body);
      return reply(request, { signal });
    },
  };
}
