import { expect, onTestFinished, test } from 'vitest';
import { startModelServer } from '../../../e2e/support/model-server';
import { questionContext } from '../../context/question';
import { remoteModel } from '../remote';
import { bytesOf } from './next-tokens';

const top_logprobs = [
  { id: 7, token: ' err', logprob: Math.log(0.25), bytes: null },
  { id: 9, token: '', logprob: Math.log(0.5), bytes: [0xe7] },
];
const listing = { raw: JSON.stringify({ choices: [{ logprobs: { content: [{ top_logprobs }] } }] }) };

async function peekAt(...[respond, options]: Parameters<typeof startModelServer>) {
  const server = await startModelServer(respond, options);
  onTestFinished(server.close);
  const settings = {
    provider: 'compatible',
    address: server.url,
    key: '',
    id: 'm',
    window: null,
    price: null,
  };
  const model = remoteModel({ ...settings, isLlamaCpp: !!options });
  return { server, peek: model.odds!(questionContext('Hi'), new AbortController().signal) };
}

test('a compatible server is asked to go on with the answer for one token', async () => {
  const { server, peek } = await peekAt(() => listing);
  expect(await peek('return nil,')).toEqual({
    tokens: [
      { bytes: [0xe7], odds: 0.5 },
      { bytes: bytesOf(' err'), odds: 0.25 },
    ],
    usage: null,
  });
  expect(server.requests[0]!.body).toMatchObject({
    messages: [{ role: 'user' }, { role: 'assistant', content: 'return nil,' }],
    max_tokens: 1,
    logprobs: true,
    continue_final_message: true,
  });
});

test('a server that refuses vLLM’s fields is asked without them from then on', async () => {
  const { server, peek } = await peekAt(({ body }) =>
    body.continue_final_message ? { status: 400 } : listing,
  );
  expect([await peek('a'), await peek('ab')]).toMatchObject([{ tokens: [{}, {}] }, { tokens: [{}, {}] }]);
  expect(server.requests).toHaveLength(3);
});

test.each([
  ['no-odds', '', { raw: '{"choices":[{"message":{"content":"Hi"}}]}' }],
  ['no-odds', '', { status: 400, message: 'logprobs is not supported' }],
  ['no-continuation', 'a', { status: 400, message: 'The last message must be the user’s' }],
  ['key', '', { status: 401 }],
])('%s is told apart', async (kind, start, answer) => {
  const { peek } = await peekAt(() => answer);
  expect(await peek(start)).toMatchObject({ kind });
});

test('llama.cpp applies its template once, and goes on from within a character', async () => {
  const { server, peek } = await peekAt(() => ({ status: 500 }), {
    routes: {
      '/apply-template': () => ({ prompt: 'PROMPT ' }),
      '/completion': () => ({ completion_probabilities: [{ top_logprobs }] }),
    },
  });
  expect(await peek('缓')).toMatchObject({ tokens: [{ id: 9 }, { id: 7 }] });
  await peek('缓', [9]);
  expect(server.traffic.map(({ url, body }) => [url, JSON.parse(body).prompt])).toEqual([
    ['/apply-template', undefined],
    ['/completion', 'PROMPT 缓'],
    ['/completion', ['PROMPT 缓', 9]],
  ]);
});
