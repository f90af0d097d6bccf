import type { ChatCompletionChunk, ChatCompletionChunkChoice, ChatCompletionParams } from '@wllama/wllama';
import { expect, test, vi } from 'vitest';
import type { Context } from '../../context/context';
import { inPageModel, type Engine } from './in-page-model';

const info = { kind: 'in-page', provider: 'in-page', id: 'tiny', window: 512, price: null } as const;
const source = { layer: 'conversation', kind: 'prompt' } as const;
const hello: Context = {
  tools: [],
  messages: [{ role: 'user', parts: [{ type: 'text', text: 'Hi', ...source }] }],
};

type Stream = Engine['stream'];
const streaming = (stream: Stream) => inPageModel({ stream, whole: () => Promise.reject() }, info);

const chunk = (delta: ChatCompletionChunkChoice['delta'], finish_reason: string | null = null) =>
  ({
    choices: [{ delta, finish_reason }],
    timings: { cache_n: 30, prompt_n: 5, predicted_n: 2 },
  }) as ChatCompletionChunk;
const playing =
  (...chunks: ChatCompletionChunk[]): Stream =>
  async (_params, onChunk) =>
    chunks.forEach(onChunk);
const ask = (stream: Stream, context = hello) =>
  streaming(stream).reply({ context, offers: [] }, { signal: new AbortController().signal });

test('tools, calls and results go to the engine in the Chat Completions form', async () => {
  let sent!: ChatCompletionParams;
  await ask(async (params) => void (sent = params), {
    tools: [{ name: 'load_skill', description: 'Load', parameters: { type: 'object' }, layer: 'system' }],
    messages: [
      ...hello.messages,
      { role: 'assistant', parts: [{ type: 'call', id: 'c', tool: 'load_skill', input: { name: 'a' } }] },
      { role: 'tool', parts: [{ type: 'result', id: 'c', tool: 'load_skill', text: 'BODY', ...source }] },
    ],
  });
  expect(sent.tools).toEqual([
    {
      type: 'function',
      function: { name: 'load_skill', description: 'Load', parameters: { type: 'object' } },
    },
  ]);
  expect(sent.messages).toEqual([
    { role: 'user', content: 'Hi' },
    {
      role: 'assistant',
      content: '',
      tool_calls: [
        { id: 'c', type: 'function', function: { name: 'load_skill', arguments: '{"name":"a"}' } },
      ],
    },
    { role: 'tool', tool_call_id: 'c', content: 'BODY' },
  ]);
});

test('calls are put together from their pieces, and bad arguments are kept as written', async () => {
  const reply = await ask(
    playing(
      chunk({ tool_calls: [{ index: 0, id: 'a', function: { name: 'load_skill', arguments: '{"name":' } }] }),
      chunk({ tool_calls: [{ index: 0, function: { arguments: '"go"}' } }] }),
      chunk(
        { tool_calls: [{ index: 1, id: 'b', function: { name: 'read_file', arguments: '{path' } }] },
        'tool_calls',
      ),
    ),
  );
  expect(reply).toEqual({
    parts: [
      { type: 'call', id: 'a', tool: 'load_skill', input: { name: 'go' } },
      { type: 'call', id: 'b', tool: 'read_file', input: {}, malformed: '{path' },
    ],
    usage: { input: 35, cachedInput: 30, cacheWrite: 0, output: 2 },
    failure: null,
  });
});

test.each([
  ['empty', playing(chunk({ content: ' \n' }, 'stop'))],
  ['cut-off', playing(chunk({ content: 'again and again and' }, 'length'))],
  [
    'overflow',
    () => Promise.reject(new Error('request (900 tokens) exceeds the available context size (512 tokens)')),
  ],
  ['engine', () => Promise.reject(new Error('memory access out of bounds'))],
])('%s is a failure', async (kind, engine) => {
  expect((await ask(engine)).failure?.kind).toBe(kind);
});

test('a stop is answered at once, but the next request waits until the engine is free', async () => {
  const finishers: (() => void)[] = [];
  const model = streaming((_params, onChunk) => {
    onChunk(chunk({ content: 'So far' }));
    return new Promise((resolve) => finishers.push(resolve));
  });
  const stops = [new AbortController(), new AbortController(), new AbortController()];
  const [running, waiting, last] = stops.map(({ signal }) =>
    model.reply({ context: hello, offers: [] }, { signal }),
  );
  await vi.waitFor(() => expect(finishers).toHaveLength(1));

  stops[0]!.abort();
  stops[1]!.abort();
  expect(await running).toMatchObject({ parts: [{ text: 'So far' }], failure: { kind: 'stopped' } });
  expect(await waiting).toMatchObject({ parts: [], failure: { kind: 'stopped' } });
  expect(finishers).toHaveLength(1);

  finishers[0]!();
  await vi.waitFor(() => expect(finishers).toHaveLength(2));
  finishers[1]!();
  expect((await last)!.failure).toBeNull();
});
