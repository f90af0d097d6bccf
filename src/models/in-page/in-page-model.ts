import type { ChatCompletionChunk, ChatCompletionParams, ChatCompletionResponse } from '@wllama/wllama';
import type { Failure, Model, ModelInfo, NextTokens } from '../model';
import { LISTED_TOKENS, readTokens, WHOLE_TOKEN } from '../odds/next-tokens';
import { replyOf } from './chat-reply';
import { chatRequest } from './chat-request';

/** Each makes one completion. It rejects on an error, and some time after `abortSignal` is aborted. */
export interface Engine {
  stream(params: ChatCompletionParams, onChunk: (chunk: ChatCompletionChunk) => void): Promise<void>;
  whole(params: ChatCompletionParams): Promise<ChatCompletionResponse>;
}

const STOPPED: Failure = { kind: 'stopped' };

function failureOf(error: unknown): Failure {
  const text = error instanceof Error ? error.message : String(error);
  const said = text.replace(/, try increasing it$/, '').slice(0, 300);
  return { kind: /context size/i.test(text) ? 'overflow' : 'engine', provider: 'in-page', said };
}

function nextTokensOf({ choices, usage }: ChatCompletionResponse): NextTokens | Failure {
  // wllama takes a prompt only as text, so the tokens' ids are of no use.
  const tokens = readTokens(choices[0]?.logprobs?.content, { ids: false });
  const cachedInput = usage.prompt_tokens_details?.cached_tokens ?? 0;
  return tokens
    ? { tokens, usage: { input: usage.prompt_tokens, cachedInput, cacheWrite: 0, output: 1 } }
    : { kind: 'no-odds' };
}

/** A model over an engine that can do one thing at a time. Compare's columns and trials wait their turn. */
export function inPageModel(engine: Engine, info: ModelInfo): Model {
  let queue = Promise.resolve();

  function inTurn<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result | Failure> {
    return new Promise((resolve) => {
      // The engine notices a stop only between batches, which can be seconds apart, so the caller is told first.
      const stop = (): void => resolve(STOPPED);
      if (signal.aborted) return stop();
      signal.addEventListener('abort', stop);
      queue = queue.then(async () => {
        if (!signal.aborted) resolve(await work().catch(failureOf));
        signal.removeEventListener('abort', stop);
      });
    });
  }

  return {
    info,
    async reply(request, { signal, onText }) {
      const chunks: ChatCompletionChunk[] = [];
      let text = '';
      const failure = await inTurn(signal, async () => {
        await engine.stream({ ...chatRequest(request, info), abortSignal: signal }, (chunk) => {
          chunks.push(chunk);
          const more = chunk.choices[0]?.delta.content;
          if (more && !signal.aborted) onText?.((text += more));
        });
        return null;
      });
      return replyOf(chunks, failure);
    },
    odds: (context, signal) => (start) =>
      inTurn(signal, async () => {
        const { messages, ...request } = chatRequest({ context, offers: [] }, info);
        const reply = await engine.whole({
          ...request,
          messages: start ? [...messages, { role: 'assistant', content: start }] : messages,
          // llama.cpp takes no grammar beside tools that may be called. They are still in the prompt.
          ...(request.tools && { tool_choice: 'none' }),
          grammar: WHOLE_TOKEN,
          max_tokens: 1,
          logprobs: true,
          top_logprobs: LISTED_TOKENS,
          abortSignal: signal,
        });
        return nextTokensOf(reply);
      }),
  };
}
