import { Wllama, type CacheManager } from '@wllama/wllama';
import type { Model } from '../model';
import { withConstrainedChoice } from './constrained-choice';
import { checkGguf } from './gguf-file';
import { inPageModel, type Engine } from './in-page-model';

/** A stop takes effect between batches, so they are kept small. */
const BATCH_TOKENS = 128;

/** A model holds its whole file in memory, so only the last one that was loaded is kept. */
let current: Wllama | null = null;

let runtime: string | undefined;

/** Fetched by the page, where a failure can be explained and the offline cache applies, and not by wllama's worker. */
async function downloadRuntime(): Promise<string> {
  const response = await fetch(new URL('wllama/wllama.wasm', document.baseURI)).catch(() => {
    throw new Error(
      'The runtime for in-page models could not be downloaded. Check the connection and try again.',
    );
  });
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error('This copy of Skillpeel was published without in-page models. Choose another provider.');
  }
  return URL.createObjectURL(new Blob([await response.blob()], { type: 'application/wasm' }));
}

async function start(wllama: Wllama, file: Blob, window: number): Promise<void> {
  const cores = navigator.hardwareConcurrency || 1;
  const settings = {
    n_ctx: window,
    n_parallel: 1,
    n_batch: BATCH_TOKENS,
    n_ubatch: BATCH_TOKENS,
    jinja: true,
    warmup: false,
    // wllama would take half of the cores, which on a small machine is one.
    n_threads: Math.max(Math.min(cores, 2), Math.floor(cores / 2)),
  };
  try {
    await wllama.loadModel([file], settings);
    if (!(wllama.getLoadedContextInfo().n_ctx > 0)) throw new Error('llama.cpp refused the file');
  } catch (cause) {
    throw new Error(
      'The model did not load. The file may be incomplete, of a kind that llama.cpp cannot run, or too large for this browser. Try a smaller model or window, in a current Chrome, Edge or Firefox.',
      { cause },
    );
  }
}

/**
 * Starts a GGUF in a worker, on WebGPU or threads where the page has them. Its window is the one asked for,
 * or the one it was trained with if that is smaller. Rejects with a message for the user.
 */
export async function loadModel(
  file: Blob,
  name: string,
  window: number,
  signal: AbortSignal,
): Promise<Model> {
  await checkGguf(file);
  runtime ??= await downloadRuntime();
  // Files are kept by model-store.ts. wllama's own cache is never used, and cannot be made over plain http.
  const wllama = new Wllama(
    { default: runtime },
    { suppressNativeLog: true, cacheManager: {} as CacheManager },
  );
  // Or it would fetch a second runtime from a CDN for older browsers.
  wllama.setCompat(null);
  try {
    await start(wllama, file, window);
    signal.throwIfAborted();
  } catch (error) {
    void wllama.exit();
    throw error;
  }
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
