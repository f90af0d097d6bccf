import type { Context } from '../../context/context';
import { questionContext } from '../../context/question';
import type { JsonObject } from '../../skills/json';
import type { Failure, ModelInfo } from '../model';
import { presetOf } from '../presets';
import type { Endpoint } from './endpoint';
import { wireBody } from '../wire-body';
import { failureOf, httpFailure } from './failures';
import { sendJson } from './send';

/** Providers count only a request that awaits a reply. This one-token turn makes any context such a request. */
const PLACEHOLDER = questionContext('.').messages;

function only(body: JsonObject, fields: string[]): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([field]) => fields.includes(field)));
}

/** A count endpoint takes the request itself, without the fields that are about the reply. */
function countRequest({ provider, id }: ModelInfo, body: JsonObject): [path: string, body: JsonObject] {
  switch (presetOf(provider).protocol) {
    case 'anthropic':
      return ['messages/count_tokens', only(body, ['model', 'system', 'messages', 'tools'])];
    case 'gemini': {
      const model = id.includes('/') ? id : `models/${id}`;
      return [`${model}:countTokens`, { generateContentRequest: { model, ...body } }];
    }
    default:
      return ['responses/input_tokens', only(body, ['model', 'input', 'tools'])];
  }
}

export async function count(
  endpoint: Endpoint,
  info: ModelInfo,
  context: Context,
  signal: AbortSignal,
): Promise<number | Failure> {
  const role = context.messages.at(-1)?.role;
  const messages =
    role === 'user' || role === 'tool' ? context.messages : [...context.messages, ...PLACEHOLDER];
  try {
    const [path, body] = countRequest(info, await wireBody(info, { ...context, messages }));
    const counted = Object(await sendJson(endpoint, path, signal, body));
    const tokens: unknown = counted.input_tokens ?? counted.totalTokens;
    return typeof tokens === 'number' ? tokens : httpFailure(endpoint, 500, JSON.stringify(counted));
  } catch (error) {
    return signal.aborted ? { kind: 'stopped' } : failureOf(endpoint, error);
  }
}
