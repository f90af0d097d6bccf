import { expect, onTestFinished, test } from 'vitest';
import { startModelServer, type ServerOptions } from '../../../e2e/support/model-server';
import { listModels } from './model-list';

async function list(provider: string, routes: ServerOptions['routes'], key = 'right', workspaceId?: string) {
  const server = await startModelServer(() => ({}), { key: 'right', routes });
  onTestFinished(server.close);
  return listModels({ provider, address: server.url, key, workspaceId });
}

test('Anthropic: every page, with windows', async () => {
  const models = await list('anthropic', {
    '/models': ({ url }) =>
      url.searchParams.get('after_id') === 'a'
        ? { data: [{ id: 'b', max_input_tokens: null }], has_more: false, last_id: 'b' }
        : { data: [{ id: 'a', max_input_tokens: 200_000 }], has_more: true, last_id: 'a' },
  });
  expect(models).toMatchObject([
    { id: 'a', window: 200_000, price: null },
    { id: 'b', window: null },
  ]);
});

test('Gemini: every page, without the models that cannot chat', async () => {
  const models = await list('gemini', {
    '/models': ({ url }) =>
      url.searchParams.get('pageToken') === 'a+b'
        ? {
            models: [
              { name: 'models/chat', inputTokenLimit: 1000, supportedGenerationMethods: ['generateContent'] },
            ],
          }
        : {
            models: [{ name: 'models/vectors', supportedGenerationMethods: ['embedContent'] }],
            nextPageToken: 'a+b',
          },
  });
  expect(models).toMatchObject([{ id: 'chat', window: 1000 }]);
});

test('OpenRouter: prices for a million tokens, where a varying price is unknown', async () => {
  const data = [
    {
      id: 'paid',
      context_length: 9,
      pricing: { prompt: '0.000003', completion: '0.000015', input_cache_read: '3e-7' },
    },
    { id: 'x:free', pricing: { prompt: '0', completion: '0' } },
    { id: 'auto', pricing: { prompt: '-1', completion: '-1' } },
    { id: 'no-tools', supported_parameters: ['temperature'] },
  ];
  expect(await list('openrouter', { '/key': () => ({}), '/models': () => ({ data }) })).toMatchObject([
    { id: 'paid', window: 9, price: { input: 3, output: 15, cachedInput: 0.3 } },
    { price: { input: 0, output: 0 } },
    { price: null },
  ]);
  expect(await list('openrouter', { '/key': () => 401, '/models': () => ({ data }) })).toMatchObject({
    kind: 'key',
  });
});

test('llama.cpp: the window and the template that it is serving with', async () => {
  const models = await list('compatible', {
    '/models': () => ({ data: [{ id: 'm.gguf', owned_by: 'llamacpp' }], models: [{ name: 'm.gguf' }] }),
    '/props': () => ({
      default_generation_settings: { n_ctx: 4096 },
      chat_template_caps: { supports_tools: false },
    }),
  });
  expect(models).toEqual([{ id: 'm.gguf', window: 4096, price: null, callsTools: false, isLlamaCpp: true }]);
});

test('a server with no list, or an odd one, is usable; a bad key is not', async () => {
  expect(await list('compatible', {})).toEqual([]);
  expect(await list('compatible', { '/models': () => ['odd'] })).toEqual([]);
  expect(await list('compatible', {}, 'wrong')).toMatchObject({ kind: 'key' });
});

test.each([
  [400, { kind: 'bad-request' }],
  [429, { kind: 'rate-limit' }],
  [503, { kind: 'server' }],
  [404, []],
])("a hosted provider's %i is reported, unless it means that there is no list", async (status, expected) => {
  expect(await list('qwen', { '/models': () => status })).toMatchObject(expected);
  expect(await list('compatible', { '/models': () => status })).toEqual([]);
});

test('an Anthropic key for several workspaces asks for one, and works with it', async () => {
  const routes: ServerOptions['routes'] = {
    '/models': ({ headers }) =>
      headers['anthropic-workspace-id'] === 'wrkspc_1'
        ? { data: [{ id: 'a' }] }
        : { status: 400, message: 'anthropic-workspace-id is required' },
  };
  expect(await list('anthropic', routes)).toMatchObject({ kind: 'workspace-id' });
  expect(await list('anthropic', routes, 'right', 'wrkspc_1')).toMatchObject([{ id: 'a' }]);
});

test('a server that has gone is reported', async () => {
  const server = await startModelServer(() => ({}));
  server.close();
  expect(await listModels({ provider: 'compatible', address: server.url, key: '' })).toMatchObject({
    kind: 'blocked',
  });
});
