// An embedding model on the runtime that in-page language models use, beside whichever of those is loaded.
import type { Wllama } from '@wllama/wllama';
import m from '#messages/in-page';
import { startGguf } from '../in-page/runtime';
import { vectorsIn } from './embeddings';
import type { Embed } from './vectors';

/** An encoder reads a text in one batch, and passages.ts keeps each within this. */
const TOKENS = 512;

let current: Wllama | null = null;

/** Rejects with a message for the user. */
export async function loadEmbedder(file: Blob, signal: AbortSignal): Promise<Embed> {
  const settings = { embeddings: true, n_ctx: TOKENS, n_batch: TOKENS, n_ubatch: TOKENS };
  const wllama = await startGguf(file, settings, signal);

  const embed: Embed = async (texts, signal) => {
    const vectors: number[][] = [];
    try {
      for (const input of texts) {
        if (signal.aborted) return { kind: 'stopped' };
        const one = vectorsIn(await wllama.createEmbedding({ input }));
        if (!Array.isArray(one)) return one;
        vectors.push(...one);
      }
    } catch (error) {
      return { kind: 'engine', provider: 'in-page', said: String(error) };
    }
    return vectors;
  };

  const tried = await embed(['Hello'], signal);
  if (!Array.isArray(tried) || signal.aborted) {
    void wllama.exit();
    throw new Error(m.problem.notEmbedder());
  }
  void current?.exit();
  current = wllama;
  return embed;
}
