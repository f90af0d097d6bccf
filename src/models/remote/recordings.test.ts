import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../../../e2e/support/model-server';
import type { Context, ReplyPart } from '../../context/context';
import { remoteModel } from '../remote';
import { wireBody } from '../wire-body';

const DATA = process.env.SKILLPEEL_DATA ?? '';
const SOURCE = { layer: 'conversation', kind: 'prompt', text: 'Hello' } as const;
const CONTEXT: Context = { tools: [], messages: [{ role: 'user', parts: [{ type: 'text', ...SOURCE }] }] };
const PROVIDERS = {
  'openai-chat': 'compatible',
  openai: 'openai',
  anthropic: 'anthropic',
  gemini: 'gemini',
  openrouter: 'openrouter',
};
const { signal } = new AbortController();

/** A model that answers with one exchange of a recording. */
async function replaying(name: string, exchange = 0) {
  const { url, request, status, body } = JSON.parse(readFileSync(join(DATA, 'wire', `${name}.json`), 'utf8'))[
    exchange
  ];
  const counted = () => JSON.parse(body);
  const server = await startModelServer(() => ({ status, raw: body }), {
    routes: { _tokens: counted, ':countTokens': counted },
  });
  onTestFinished(server.close);
  const [, provider] = Object.entries(PROVIDERS).find(([prefix]) => name.startsWith(prefix))!;
  const id = request.model ?? /models\/(.*):/.exec(url)![1];
  const model = remoteModel({ provider, id, address: server.url, key: 'key', window: null, price: null });
  return { model, body, reply: () => model.reply({ context: CONTEXT, offers: [] }, { signal }) };
}

const summary = (part: ReplyPart) =>
  part.type === 'call' ? `${part.tool}(${JSON.stringify(part.input)})` : part.type;

describe.skipIf(!DATA)("providers' recorded replies", () => {
  test.each([
    ['anthropic-thinking', 0, ['reasoning', 'answer'], { input: 43, output: 282 }],
    [
      'anthropic-tool-call',
      0,
      ['answer', 'answer', 'get_exchange_rate({"from_currency":"USD","to_currency":"EUR"})'],
      {},
    ],
    ['anthropic-tool-call', 1, ['answer'], { input: 1007, output: 59 }],
    ['anthropic-count-and-cache', 1, ['answer'], { input: 1114, cachedInput: 1111, output: 414 }],
    [
      'anthropic-parallel-tool-calls-unstreamed',
      0,
      [
        'answer',
        ...['Alice', 'Bob', 'Charlie', 'Daisy'].map((name) => `retrieve_entity_info({"name":"${name}"})`),
      ],
      {},
    ],
    ['gemini-tool-call-signature', 0, ['get_country({})'], {}],
    ['gemini-tool-call-signature', 1, ['answer'], { input: 257, output: 8 }],
    ['gemini-count', 1, ['answer'], { input: 12, output: 109 + 806 }],
    ['openai-chat-tool-call', 0, ['get_capital({"country":"UK"})'], {}],
    ['openai-chat-tool-call', 1, ['answer'], { input: 78, output: 9 }],
    ['openai-responses-tool-call', 0, ['get_capital({"country":"France"})'], {}],
    ['openai-responses-tool-call', 1, ['answer'], { input: 278, output: 9 }],
    [
      'openai-responses-reasoning-tool-call',
      0,
      ['reasoning', 'final_result({"result":6666})'],
      { input: 53, output: 469 },
    ],
    ['openrouter-reasoning', 0, ['reasoning', 'answer'], { input: 43, output: 36 }],
  ])('%s, exchange %i', async (name, exchange, parts, usage) => {
    const reply = await (await replaying(name, exchange)).reply();
    expect({ ...reply, parts: reply.parts.map(summary) }).toMatchObject({ parts, usage, failure: null });
  });

  test.each([
    ['anthropic-unknown-model', 'unknown-model'],
    ['gemini-unknown-model', 'unknown-model'],
    ['openai-chat-unknown-model', 'unknown-model'],
    ['openai-responses-unknown-model', 'unknown-model'],
    ['openrouter-rate-limit', 'rate-limit'],
    ['openrouter-error-mid-stream', 'cut-off'],
  ])('%s is %s', async (name, kind) => {
    expect((await (await replaying(name)).reply()).failure).toMatchObject({ kind });
  });

  test.each([
    ['anthropic-thinking', 'signature'],
    ['gemini-tool-call-signature', 'thoughtSignature'],
    ['openai-responses-reasoning-tool-call', 'encrypted_content'],
    ['openrouter-reasoning', 'signature'],
  ])('%s: its %s goes back untouched', async (name, field) => {
    const { model, body, reply } = await replaying(name);
    const { parts } = await reply();
    const results = parts.flatMap((part) =>
      part.type === 'call' ? [{ ...SOURCE, ...part, type: 'result' as const }] : [],
    );
    const sent = await wireBody(model.info, {
      tools: [],
      messages: [...CONTEXT.messages, { role: 'assistant', parts }, { role: 'tool', parts: results }],
    });
    const [, signed] = new RegExp(`"${field}":"([^"]{100,})"`).exec(JSON.stringify(sent)) ?? [];
    expect(body).toContain(`"${signed}"`);
  });

  test.each([
    ['anthropic-count-and-cache', 1114],
    ['gemini-count', 12],
    ['openai-responses-count', 51],
  ])('%s counts %i', async (name, tokens) => {
    expect(await (await replaying(name)).model.countExactly!(CONTEXT, signal)).toBe(tokens);
  });
});
