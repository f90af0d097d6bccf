// The `/v1/embeddings` route, as OpenAI defined it and other servers copy it.
import * as z from 'zod/mini';
import type { Failure } from '../model';
import type { Endpoint } from '../remote/endpoint';
import { Failed } from '../remote/failures';
import { sendJson } from '../remote/send';
import type { Embed } from './vectors';

const PATIENCE_MINUTES = 5;

/** Gemini leaves out an index of 0. */
const replySchema = z.object({
  data: z.array(z.object({ index: z.optional(z.number()), embedding: z.array(z.number()) })),
});

/** The vectors in a reply, in the order of their texts. */
export function vectorsIn(reply: unknown): number[][] | Failure {
  const rows = replySchema.safeParse(reply).data?.data;
  if (!rows) return { kind: 'no-embeddings' };
  return rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
}

/** How llama.cpp and Ollama say that their model is not one for embeddings. */
const NO_EMBEDDINGS = /not support embeddings|pooling type 'none'/i;

export function serverEmbed(endpoint: Endpoint, model: string): Embed {
  const { provider } = endpoint;
  return async (input, signal) => {
    const timeout = AbortSignal.timeout(PATIENCE_MINUTES * 60_000);
    const body = { model, input, encoding_format: 'float' };
    try {
      return vectorsIn(await sendJson(endpoint, 'embeddings', AbortSignal.any([signal, timeout]), body));
    } catch (error) {
      if (signal.aborted) return { kind: 'stopped' };
      if (timeout.aborted) return { kind: 'silent', provider, minutes: PATIENCE_MINUTES };
      if (!(error instanceof Failed))
        return { kind: error instanceof SyntaxError ? 'no-embeddings' : 'dropped' };
      const { said = '' } = error.failure;
      return NO_EMBEDDINGS.test(said) ? { kind: 'no-embeddings', provider, said } : error.failure;
    }
  };
}
