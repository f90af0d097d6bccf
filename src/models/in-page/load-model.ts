import type { Wllama } from '@wllama/wllama';
import type { Model } from '../model';
import { withConstrainedChoice } from './constrained-choice';
import { inPageModel, type Engine } from './in-page-model';
import { startGguf } from './runtime';

/** A stop takes effect between batches, so they are kept small. */
const BATCH_TOKENS = 128;

/** A model holds its whole file in memory, so only the last one that was loaded is kept. */
let current: Wllama | null = null;

/** Its window is the one asked for, or the one it was trained with if that is smaller. Rejects with a message for the user. */
export async function loadModel(
  file: Blob,
  name: string,
  window: number,
  signal: AbortSignal,
): Promise<Model> {
  const settings = { n_ctx: window, n_batch: BATCH_TOKENS, n_ubatch: BATCH_TOKENS, jinja: true };
  const wllama = await startGguf(file, settings, signal);
  void current?.exit();
  current = wllama;

  const { n_ctx: given, n_ctx_train: trained } = wllama.getLoadedContextInfo();
  const engine: Engine = {
    stream: (params, onData) => wllama.createChatCompletion({ ...params, stream: true, onData }),
    whole: (params) => wllama.createChatCompletion({ ...params, stream: false }),
  };
  const model = inPageModel(engine, {
    kind: 'in-page',
    provider: 'in-page',
    id: name,
    window: Math.min(given, trained),
    price: null,
    picksGreedily: true,
  });
  // A template may list tools and yet have no form for a call, which llama.cpp then cannot parse.
  return /\btool_calls\b/.test(wllama.getChatTemplate() ?? '') ? model : withConstrainedChoice(model);
}
