import { join } from 'node:path';
import { CACHE, chosenModel, LARGE } from '../../e2e/real-model/install.js';
import { startLlamaServer } from '../../e2e/real-model/llama-server.js';
import { modelName } from '../../src/models/in-page/gguf-file';
import type { Model } from '../../src/models/model';
import { PRESETS } from '../../src/models/presets';
import { remoteModel, type Endpoint } from '../../src/models/remote';
import { answeringTo, listModels } from '../../src/models/remote/model-list';
import { failureText } from '../../src/wording/failure';
import { keepingReplies } from './kept-replies';

/** A window as models really have. With a small one, the samples' catalog would be over its advised share. */
const WINDOW = 32_768;

async function modelAt(endpoint: Endpoint, id?: string): Promise<Model> {
  const listed = await listModels(endpoint);
  if (!Array.isArray(listed)) throw new Error(failureText(listed));
  const entry = id ? answeringTo(listed, id) : listed[0];
  // llama-server answers to any id, so the recording can name the model without its file's extension.
  return remoteModel({
    ...endpoint,
    window: null,
    price: null,
    ...entry,
    id: id ?? modelName(entry?.id ?? ''),
  });
}

/** The provider's model that the settings name, or else a local GGUF behind llama-server. */
export async function connect(): Promise<{ model: Model; close(): void }> {
  const {
    SKILLPEEL_PROVIDER: provider,
    SKILLPEEL_MODEL: id,
    SKILLPEEL_KEY: key = '',
    SKILLPEEL_ADDRESS: address,
  } = process.env;
  globalThis.fetch = keepingReplies(fetch, join(CACHE, 'replies'));
  if (!provider) {
    const server = await startLlamaServer({ gguf: chosenModel(LARGE), window: WINDOW });
    return {
      model: await modelAt({ provider: 'llamacpp', address: server.address, key: '' }),
      close: server.close,
    };
  }
  const preset = PRESETS.find((each) => each.id === provider);
  if (!preset)
    throw new Error(`SKILLPEEL_PROVIDER must be one of: ${PRESETS.map((each) => each.id).join(', ')}.`);
  if (!id) throw new Error('Set SKILLPEEL_MODEL to the id of a model.');
  return { model: await modelAt({ provider, address: address ?? preset.address, key }, id), close() {} };
}
