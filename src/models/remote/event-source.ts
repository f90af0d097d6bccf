import { presetOf } from '../presets';
import type { Endpoint } from './endpoint';
import { Failed } from './failures';
import { sdkModel, type Fetch, type SdkCall, type SdkEvent, type SdkModel } from './sdk';
import { send } from './send';
import { eventsOf } from './transcript';

/** Some servers ignore `stream` and answer in one piece, which only the SDK's other method reads. */
class NotAStream extends Error {
  readonly json: string;

  constructor(json: string) {
    super('The reply is not a stream.');
    this.json = json;
  }
}

async function streamOf(response: Response): Promise<Response> {
  if (!/json|html/.test(response.headers.get('content-type') ?? '')) return response;
  // A small server may leave its framework's default type on a stream.
  const text = (await response.text()).trimStart();
  if (text.startsWith('<')) throw new Failed({ kind: 'web-page' });
  if (text.startsWith('{')) throw new NotAStream(text);
  return new Response(text);
}

/** Each call of the result sends one request, and gives the events of its reply, streamed or not. */
export function eventSource(endpoint: Endpoint, id: string): (call: SdkCall) => AsyncGenerator<SdkEvent> {
  const adapter = (fetch: Fetch): Promise<SdkModel> =>
    sdkModel(presetOf(endpoint.provider).protocol, endpoint.address, id, fetch).catch(() => {
      throw new Failed({ kind: 'not-loaded' });
    });
  // An adapter builds its schemas when it is made, which costs about as much as a request, so it is kept.
  let streaming: SdkModel | undefined;

  return async function* (call) {
    streaming ??= await adapter((url, init) => send(endpoint, url, init).then(streamOf));
    try {
      // Safari cannot iterate over a stream.
      const reader = (await streaming.doStream(call)).stream.getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    } catch (error) {
      if (!(error instanceof NotAStream)) throw error;
      const whole = await adapter(async () => new Response(error.json));
      yield* eventsOf(await whole.doGenerate(call));
    }
  };
}
