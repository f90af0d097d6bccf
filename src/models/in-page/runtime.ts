import { Wllama, type CacheManager, type LoadModelParams } from '@wllama/wllama';
import m from '#messages/in-page';
import { checkGguf } from './gguf-file';

let runtime: string | undefined;

/** Fetched by the page, where a failure can be explained and the offline cache applies, and not by wllama's worker. */
async function downloadRuntime(): Promise<string> {
  const response = await fetch(new URL('wllama/wllama.wasm', document.baseURI)).catch(() => {
    throw new Error(m.problem.noRuntime());
  });
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(m.problem.unpublished());
  }
  return URL.createObjectURL(new Blob([await response.blob()], { type: 'application/wasm' }));
}

async function load(wllama: Wllama, file: Blob, settings: LoadModelParams): Promise<void> {
  const cores = navigator.hardwareConcurrency || 1;
  // wllama would take half of the cores, which on a small machine is one.
  const threads = Math.max(Math.min(cores, 2), Math.floor(cores / 2));
  try {
    await wllama.loadModel([file], { n_parallel: 1, warmup: false, n_threads: threads, ...settings });
    if (!(wllama.getLoadedContextInfo().n_ctx > 0)) throw new Error('llama.cpp refused the file');
  } catch (cause) {
    throw new Error(m.problem.notLoaded(), { cause });
  }
}

/** Starts a GGUF in a worker, on WebGPU or threads where the page has them. Rejects with a message for the user. */
export async function startGguf(file: Blob, settings: LoadModelParams, signal: AbortSignal): Promise<Wllama> {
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
    await load(wllama, file, settings);
    signal.throwIfAborted();
  } catch (error) {
    void wllama.exit();
    throw error;
  }
  return wllama;
}
