import * as z from 'zod/mini';
import type { Failure, FailureKind, Price } from '../model';
import { presetOf, type Protocol } from '../presets';
import { isFatal } from '../retry';
import type { Endpoint } from './endpoint';
import { Failed } from './failures';
import { sendJson } from './send';

export interface ListedModel {
  id: string;
  window: number | null;
  price: Price | null;
  /** False when the server says that it would silently leave the tools out. */
  callsTools: boolean;
  isLlamaCpp?: boolean;
}

const PATIENCE_MS = 15_000;
const MOST_PAGES = 10;
const NO_LIST: FailureKind[] = ['not-found', 'unknown-model'];
/** OpenAI lists every kind of model, and says nothing of what each can do. */
const NOT_FOR_CHAT =
  /embed|whisper|tts|dall-e|moderation|transcribe|realtime|audio|image|sora|davinci|babbage/;

z.config({ jitless: true });

/** Servers differ in what they list, so a field of an unexpected type counts as absent. */
function maybe<Type>(schema: z.ZodMiniType<Type>): z.ZodMiniType<Type | undefined> {
  return z.catch(z.optional(schema), undefined);
}

const size = maybe(z.number().check(z.positive()));
const entrySchema = z.object({
  id: maybe(z.string()),
  name: maybe(z.string()),
  owned_by: maybe(z.string()),
  max_input_tokens: size,
  inputTokenLimit: size,
  context_length: size,
  context_window: size,
  max_model_len: size,
  pricing: maybe(z.record(z.string(), z.unknown())),
  supported_parameters: maybe(z.array(z.string())),
  supportedGenerationMethods: maybe(z.array(z.string())),
});
const pageSchema = z.object({
  data: maybe(z.array(entrySchema)),
  models: maybe(z.array(entrySchema)),
  has_more: maybe(z.boolean()),
  last_id: maybe(z.string()),
  nextPageToken: maybe(z.string()),
});
const propsSchema = z.object({
  default_generation_settings: maybe(z.object({ n_ctx: size })),
  chat_template_caps: maybe(
    z.object({ supports_tools: maybe(z.boolean()), supports_tool_calls: maybe(z.boolean()) }),
  ),
});

type Entry = z.infer<typeof entrySchema>;
type Props = z.infer<typeof propsSchema>;

/** OpenRouter gives dollars for one token, as strings, and -1 where the price varies. */
function priceOf({ pricing = {} }: Entry): Price | null {
  const [input, output, cachedInput, cacheWrite] = [
    'prompt',
    'completion',
    'input_cache_read',
    'input_cache_write',
  ]
    .map((field) => Number.parseFloat(String(pricing[field])))
    .map((each) => (each >= 0 ? Number((each * 1e6).toPrecision(10)) : undefined));
  if (input === undefined || output === undefined) return null;
  return {
    input,
    output,
    ...(cachedInput !== undefined && { cachedInput }),
    ...(cacheWrite && { cacheWrite }),
  };
}

function canPickSkills(entry: Entry, protocol: Protocol): boolean {
  if (protocol === 'responses') return !NOT_FOR_CHAT.test(entry.id ?? '');
  if (protocol === 'openrouter') return entry.supported_parameters?.includes('tools') ?? true;
  return entry.supportedGenerationMethods?.includes('generateContent') ?? true;
}

async function allEntries(endpoint: Endpoint, signal: AbortSignal): Promise<Entry[]> {
  const entries: Entry[] = [];
  let query = '';
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const page = pageSchema.parse(await sendJson(endpoint, `models${query}`, signal));
    entries.push(...(page.data ?? page.models ?? []));
    if (page.has_more && page.last_id) query = `?after_id=${encodeURIComponent(page.last_id)}`;
    else if (page.nextPageToken) query = `?pageToken=${encodeURIComponent(page.nextPageToken)}`;
    else break;
  }
  return entries;
}

/** llama.cpp lists the window that a model was trained with. How it is really being served is in /props. */
async function llamaCppProps(endpoint: Endpoint, signal: AbortSignal): Promise<Props | undefined> {
  const props = await sendJson(
    endpoint,
    endpoint.address.endsWith('/v1') ? '../props' : 'props',
    signal,
  ).catch(() => null);
  return propsSchema.safeParse(props).data;
}

/** Whether anything answers at the address, even if a page may not read it. It carries no key. */
function isUp({ address }: Endpoint, signal: AbortSignal): Promise<boolean> {
  return fetch(`${address}/models`, { mode: 'no-cors', credentials: 'omit', signal }).then(
    () => true,
    () => false,
  );
}

/**
 * The provider's models, which is also the test of an address and a key. A server that has no list gives an empty
 * one, since it may still answer.
 */
export async function listModels(endpoint: Endpoint): Promise<ListedModel[] | Failure> {
  const { protocol, id: provider, keyPage } = presetOf(endpoint.provider);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    // OpenRouter shows its list to anyone.
    if (protocol === 'openrouter' && endpoint.key) await sendJson(endpoint, 'key', signal);
    const entries = await allEntries(endpoint, signal);
    const isLlamaCpp = entries.some((entry) => entry.owned_by === 'llamacpp');
    const props = isLlamaCpp ? await llamaCppProps(endpoint, signal) : undefined;
    // A template may list tools and yet have no form for a call, which llama.cpp then cannot parse.
    const caps = props?.chat_template_caps;
    return entries
      .filter((entry) => canPickSkills(entry, protocol))
      .map((entry) => ({
        id: entry.id ?? entry.name?.replace(/^models\//, '') ?? '',
        window:
          props?.default_generation_settings?.n_ctx ??
          entry.max_input_tokens ??
          entry.inputTokenLimit ??
          entry.context_length ??
          entry.context_window ??
          entry.max_model_len ??
          null,
        price: protocol === 'openrouter' ? priceOf(entry) : null,
        callsTools: caps?.supports_tools !== false && caps?.supports_tool_calls !== false,
        ...(props && { isLlamaCpp: true }),
      }))
      .filter(({ id }, at, all) => id && all.findIndex((other) => other.id === id) === at);
  } catch (error) {
    if (!(error instanceof Failed))
      return keyPage && error instanceof SyntaxError ? { kind: 'web-page' } : [];
    const { failure } = error;
    if (NO_LIST.includes(failure.kind)) return [];
    if (failure.kind === 'blocked') {
      // A server with no list often sends its 404 without CORS headers.
      return provider === 'compatible' && (await isUp(endpoint, signal)) ? [] : failure;
    }
    // A small server of the user's own may answer a route that it lacks with any error.
    return keyPage || isFatal(failure) ? failure : [];
  }
}

/** The listed model that answers to an id. A llama.cpp that serves one model answers to any. */
export function answeringTo(models: readonly ListedModel[], id: string): ListedModel | undefined {
  const [only, second] = models;
  return only?.isLlamaCpp && !second ? only : models.find((model) => model.id === id);
}
