import { expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../../../e2e/support/model-server';
import type { Context } from '../../context/context';
import { remoteModel } from '../remote';

const CONTEXT: Context = {
  tools: [{ name: 'load_skill', description: 'Loads.', layer: 'system', parameters: { type: 'object' } }],
  messages: [
    { role: 'system', parts: [{ type: 'text', layer: 'catalog', kind: 'catalog', text: 'The catalog' }] },
  ],
};
const SETTINGS = { id: 'm', key: 'right', window: null, price: null };

test.each([
  ['anthropic', '/v1/messages/count_tokens', { input_tokens: 42 }, ['messages', 'model', 'system', 'tools']],
  ['openai', '/v1/responses/input_tokens', { input_tokens: 42 }, ['input', 'model', 'tools']],
  ['gemini', '/v1/models/m:countTokens', { totalTokens: 42 }, ['generateContentRequest']],
])(
  '%s counts the system text and the tools, even before there is a prompt',
  async (provider, path, json, fields) => {
    const server = await startModelServer(() => ({}), { key: 'right', routes: { [path]: () => json } });
    onTestFinished(server.close);
    const count = (key: string) =>
      remoteModel({ ...SETTINGS, provider, address: server.url, key }).countExactly!(
        CONTEXT,
        new AbortController().signal,
      );

    expect(await count('right')).toBe(42);
    const { body } = server.traffic[0]!;
    expect(Object.keys(JSON.parse(body)).sort()).toEqual(fields);
    for (const piece of ['The catalog', 'load_skill', '"role":"user"']) expect(body).toContain(piece);
    expect(await count('wrong')).toMatchObject({ kind: 'key' });
  },
);

test('a provider with no count endpoint does not offer one', () => {
  expect(remoteModel({ ...SETTINGS, provider: 'openrouter', address: '' })).not.toHaveProperty(
    'countExactly',
  );
});
