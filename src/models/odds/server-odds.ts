// Next-token odds from a server: llama.cpp's own routes where it has them, and otherwise Chat Completions.
import type { JsonObject } from '../../skills/json';
import type { ModelInfo, NextTokens, Odds, Usage } from '../model';
import type { Endpoint } from '../remote/endpoint';
import { Failed, failureOf } from '../remote/failures';
import { sendJson } from '../remote/send';
import { wireBody } from '../wire-body';
import { LISTED_TOKENS, readTokens, WHOLE_TOKEN } from './next-tokens';

type Ask = (start: string, within: readonly number[]) => Promise<NextTokens>;

function listed(places: unknown, ids: boolean, input: unknown): NextTokens {
  const tokens = readTokens(places, { ids });
  if (!tokens) throw new Failed({ kind: 'no-odds' });
  const usage: Usage | null =
    typeof input === 'number' ? { input, cachedInput: 0, cacheWrite: 0, output: 1 } : null;
  return { tokens, usage };
}

/** llama.cpp's own routes are beside /v1, not under it. */
const ownRoute = ({ address }: Endpoint, route: string): string =>
  address.endsWith('/v1') ? `../${route}` : route;

/** The text that llama.cpp's chat template makes of a request. */
async function applyTemplate(endpoint: Endpoint, body: JsonObject, signal: AbortSignal): Promise<string> {
  const request = { ...body, stream: false, chat_template_kwargs: { enable_thinking: false } };
  const { prompt } = Object(await sendJson(endpoint, ownRoute(endpoint, 'apply-template'), signal, request));
  if (typeof prompt !== 'string') throw new Failed({ kind: 'no-odds' });
  return prompt;
}

/** It takes token ids after a text, which is the only way to go on from the middle of a character. */
async function askLlamaCpp(endpoint: Endpoint, body: JsonObject, signal: AbortSignal): Promise<Ask> {
  const opening = await applyTemplate(endpoint, body, signal);
  return async (start, within) => {
    const reply = Object(
      await sendJson(endpoint, ownRoute(endpoint, 'completion'), signal, {
        model: body.model ?? '',
        prompt: within.length > 0 ? [opening + start, ...within] : opening + start,
        n_predict: 1,
        n_probs: LISTED_TOKENS,
        grammar: WHOLE_TOKEN,
      }),
    );
    return listed(reply.completion_probabilities, true, reply.tokens_evaluated);
  };
}

function askChat(endpoint: Endpoint, request: JsonObject, signal: AbortSignal): Ask {
  const { stream_options: _streaming, messages, ...body } = request;
  const earlier = Array.isArray(messages) ? messages : [];
  const settings = {
    stream: false,
    max_tokens: 1,
    temperature: 1,
    logprobs: true,
    top_logprobs: LISTED_TOKENS,
  };
  // vLLM and SGLang go on with a last assistant message only when told to. Others do it unasked, and may refuse this.
  let goOn: JsonObject | null = { continue_final_message: true, add_generation_prompt: false };

  return async function ask(start, within): Promise<NextTokens> {
    const begun = start && { ...goOn, messages: [...earlier, { role: 'assistant', content: start }] };
    try {
      const sent = { ...body, ...settings, messages: earlier, ...begun };
      const reply = Object(await sendJson(endpoint, 'chat/completions', signal, sent));
      return listed(reply.choices?.[0]?.logprobs?.content, false, reply.usage?.prompt_tokens);
    } catch (error) {
      if (!(error instanceof Failed) || error.failure.kind !== 'bad-request') throw error;
      if (!start || !goOn)
        throw new Failed({ ...error.failure, kind: start ? 'no-continuation' : 'no-odds' });
      goOn = null;
      return ask(start, within);
    }
  };
}

export function serverOdds(endpoint: Endpoint, info: ModelInfo, isLlamaCpp: boolean): Odds {
  return (context, signal) => {
    let ask: Ask | undefined;
    return async (start, within = []) => {
      try {
        ask ??= await (isLlamaCpp ? askLlamaCpp : askChat)(endpoint, await wireBody(info, context), signal);
        return await ask(start, within);
      } catch (error) {
        return signal.aborted ? { kind: 'stopped' } : failureOf(endpoint, error);
      }
    };
  };
}
