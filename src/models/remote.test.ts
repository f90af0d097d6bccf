import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startModelServer, type Answer, type SeenRequest } from '../../e2e/support/model-server';
import type { Context, Layer, Message, ReplyPart, TextPart } from '../context/context';
import { coldUsage, costOf } from './cost';
import { LONGEST_ANSWER } from './limits';
import type { ReplyOptions } from './model';
import { remoteModel } from './remote';
import { withRetries } from './retry';
import { wireBody } from './wire-body';

const KEY = 'sk-test-0123456789';
const MODELS = [
  ['anthropic', 'claude-sonnet-5'],
  ['openai', 'gpt-5.2'],
  ['gemini', 'gemini-3-pro'],
  ['openrouter', 'anthropic/claude-sonnet-5'],
  ['deepseek', 'deepseek-v4-pro'],
  ['kimi', 'kimi-k2.5'],
  ['compatible', 'small-model'],
] as const;

const text = (text: string, layer: Layer = 'conversation'): TextPart => ({
  type: 'text',
  layer,
  kind: layer === 'conversation' ? 'prompt' : layer,
  text,
});
const user = (prompt: string): Message => ({ role: 'user', parts: [text(prompt)] });
const LOAD = { tool: 'load_skill', input: { name: '周报' } };
const CONTEXT: Context = {
  tools: [
    {
      name: 'load_skill',
      description: 'Loads a skill.',
      layer: 'system',
      parameters: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
    },
  ],
  messages: [
    { role: 'system', parts: [text('Be brief. ', 'system'), text('Skills: 周报', 'catalog')] },
    user('Write up my week'),
  ],
};

const after = (...messages: Message[]): Context => ({
  ...CONTEXT,
  messages: [...CONTEXT.messages, ...messages],
});

/** A reply, and the results of its calls. */
function exchange(parts: ReplyPart[]): Message[] {
  const calls = parts.filter((part) => part.type === 'call');
  return [
    { role: 'assistant', parts },
    {
      role: 'tool',
      parts: calls.map(({ id, tool }) => ({ ...text('The body.', 'body'), type: 'result', id, tool })),
    },
  ];
}

async function connect(provider: string, id: string, respond: (request: SeenRequest) => Answer, key = KEY) {
  const server = await startModelServer(respond, { key: KEY });
  onTestFinished(server.close);
  const model = remoteModel({ provider, id, address: server.url, key, window: null, price: null });
  const ask = (context = CONTEXT, options: Partial<ReplyOptions> = {}) =>
    model.reply({ context, offers: [] }, { signal: new AbortController().signal, ...options });
  return { server, model, ask };
}

describe.each(MODELS)('%s', (provider, id) => {
  const ANSWER = 'Search is live. 搜索已上线。Billing waits for legal.';
  const picksThenAnswers = ({ last }: SeenRequest): Answer =>
    last.role === 'tool'
      ? { text: ANSWER, usage: { input: 120, cachedInput: 100, output: 9 } }
      : { reasoning: 'A report.', calls: [LOAD] };

  test('picks a skill, takes its signed reasoning back, and streams the answer', async () => {
    const { server, model, ask } = await connect(provider, id, picksThenAnswers);
    const pick = await ask();
    expect(pick.failure).toBeNull();
    expect(pick.parts.at(-1)).toMatchObject({ type: 'call', ...LOAD });
    expect(server.requests[0]).toMatchObject({
      model: id,
      system: 'Be brief. Skills: 周报',
      prompt: 'Write up my week',
    });

    const streamed: string[] = [];
    const context = after(...exchange(JSON.parse(JSON.stringify(pick.parts))));
    expect(await ask(context, { onText: (soFar) => streamed.push(soFar) })).toMatchObject({
      parts: [{ type: 'answer', text: ANSWER }],
      usage: { input: 120, cachedInput: 100, cacheWrite: 0, output: 9 },
      failure: null,
    });
    expect(streamed).toEqual([ANSWER.slice(0, 24), ANSWER]);
    const { body, last } = server.requests[1]!;
    expect(last.text).toBe('The body.');
    expect(await wireBody(model.info, context)).toEqual(body);
    if (provider !== 'openrouter')
      expect(JSON.stringify(body)).toMatch(/signed-by-|"reasoning_content":"A report."/);
    expect(JSON.stringify(body)).not.toContain('skillpeel');
  });

  test.each([...MODELS, [provider, `${id}-other`] as const])(
    'goes on from a pick by %s %s',
    async (maker, makerId) => {
      const pick = await (await connect(maker, makerId, picksThenAnswers)).ask();
      const { ask } = await connect(provider, id, picksThenAnswers);
      expect((await ask(after(...exchange(pick.parts)))).failure).toBeNull();
    },
  );

  test('goes on after its reasoning is dropped', async () => {
    const { ask } = await connect(provider, id, picksThenAnswers);
    const calls = (await ask()).parts.filter((part) => part.type === 'call');
    expect((await ask(after(...exchange(calls)))).failure).toBeNull();
  });

  test('accepts history that was written by hand, left empty or stopped half-way', async () => {
    const { server, ask } = await connect(provider, id, () => ({ text: 'Done.' }));
    const context = after(
      ...exchange([
        { type: 'answer', text: '\n' },
        { type: 'call', id: 'functions.load:0', tool: 'load skill', input: {}, malformed: '{"na' },
      ]),
      { role: 'assistant', parts: [] },
      user('Again'),
      { role: 'assistant', parts: [{ type: 'call', id: 'unanswered', ...LOAD }] },
      { role: 'developer', parts: [text('A late instruction.', 'system')] },
      user('And again'),
    );
    context.messages.splice(1, 0, { role: 'developer', parts: [text('An early instruction.', 'system')] });
    expect((await ask({ ...context, tools: [] })).failure).toBeNull();
    expect(server.requests[0]!.system).toContain('An early instruction.');
    expect(server.requests[0]!.text).toContain('A late instruction.');
  });

  test('hands back unknown tools and malformed arguments', async () => {
    const malformed = provider === 'gemini' ? [] : ['{"name": oops', '[1]'];
    const calls = [{ tool: 'invented', input: { a: 1 } }, ...malformed.map((input) => ({ ...LOAD, input }))];
    const { parts, failure } = await (await connect(provider, id, () => ({ calls }))).ask();
    expect(failure).toBeNull();
    expect(parts).toHaveLength(calls.length);
    for (const call of [calls[0]!, ...malformed.map((each) => ({ input: {}, malformed: each }))]) {
      expect(parts).toContainEqual(expect.objectContaining(call));
    }
  });

  test.each<[string, Answer]>([
    ['rate-limit', { status: 429 }],
    ['server', { status: 529 }],
    ['credit', { status: 402 }],
    ['dropped', { text: 'Half', drop: true }],
    ['dropped', { text: 'Half', drop: 'cleanly' }],
    ['dropped', { calls: [LOAD], drop: 'cleanly' }],
    ['dropped', { drop: 'cleanly' }],
    ['cut-off', { text: 'Half', finish: 'cut-off' }],
    ['refused', { finish: 'refused' }],
    ['empty', { text: ' ', reasoning: 'Hm.' }],
  ])('%s: %j', async (kind, answer) => {
    const { server, ask } = await connect(provider, id, () => answer);
    expect((await ask()).failure?.kind).toBe(kind);
    expect(server.requests).toHaveLength(1);
  });

  test('an answer or an argument past its limit is cut off, and the request is ended', async () => {
    const text = 'Again. '.repeat(LONGEST_ANSWER / 7 + 100);
    const answer = await (await connect(provider, id, () => ({ text, hold: true }))).ask();
    expect(answer.failure).toEqual({ kind: 'too-long', part: 'reply', limit: LONGEST_ANSWER });
    expect(answer.parts).toMatchObject([{ text: text.slice(0, LONGEST_ANSWER) }]);
    const calls = [{ ...LOAD, input: { name: text } }];
    const call = await (await connect(provider, id, () => ({ calls, hold: true }))).ask();
    expect(call).toMatchObject({ parts: [], failure: { kind: 'too-long', part: 'argument' } });
  });

  test('a stop keeps what had arrived', async () => {
    const stop = new AbortController();
    const { ask } = await connect(provider, id, () => ({ text: 'Half', hold: true }));
    expect(await ask(CONTEXT, { signal: stop.signal, onText: () => stop.abort() })).toMatchObject({
      parts: [{ text: 'Half' }],
      failure: { kind: 'stopped' },
    });
  });

  test('a stream that falls silent is ended, and keeps what had arrived', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { ask } = await connect(provider, id, () => ({ text: 'Half', hold: true }));
    expect(await ask(CONTEXT, { onText: () => vi.advanceTimersByTime(10 * 60_000) })).toMatchObject({
      parts: [{ text: 'Half' }],
      failure: { kind: 'silent', minutes: 10 },
    });
  });

  test('the key is in one header, and in no failure', async () => {
    const fetching = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetching.mockRestore());
    const { server, model, ask } = await connect(provider, id, () => ({}), 'sk-wrong-key');
    const reply = await ask();
    expect(reply.failure?.kind).toBe('key');
    expect(JSON.stringify([reply, model])).not.toMatch(/sk-wrong-key|127\.0\.0\.1/);
    expect(JSON.stringify(server.traffic).match(/sk-wrong-key/g)).toHaveLength(1);
    expect(new Headers(fetching.mock.calls[0]![1]!.headers).has('user-agent')).toBe(false);
  });
});

test('Claude caches the system text, a catalog in the first message, and the conversation so far', async () => {
  const { server, ask } = await connect('anthropic', 'claude-sonnet-5', () => ({ text: 'Done.' }));
  const first: Message = { role: 'user', parts: [text('Skills: 周报\n', 'catalog'), text('Hello')] };
  await ask({
    ...CONTEXT,
    messages: [CONTEXT.messages[0]!, first, ...exchange([{ type: 'call', id: 'a', ...LOAD }])],
  });
  const { system, messages } = server.requests[0]!.body;
  const blocks = [...system, ...messages.flatMap((message: { content: unknown[] }) => message.content)];
  expect(blocks.filter((block) => block.cache_control).map((block) => block.text ?? block.content)).toEqual([
    'Be brief. Skills: 周报',
    'Skills: 周报\n',
    'The body.',
  ]);
});

describe.each(['glm', 'deepseek', 'openrouter'])("%s's finish reason", (provider) => {
  test.each([
    ['sensitive', 'refused'],
    ['network_error', 'dropped'],
    ['model_context_window_exceeded', 'cut-off'],
    ['insufficient_system_resource', 'server'],
    ['function_call_filter: MALFORMED_FUNCTION_CALL', 'malformed-call'],
    ['something_new', 'unknown-finish'],
    ['eos', undefined],
  ])('%s is %s', async (reason, kind) => {
    for (const content of [{ text: 'Half' }, { calls: [LOAD] }]) {
      const { ask } = await connect(provider, 'm', () => ({ ...content, reason }));
      expect((await ask()).failure?.kind).toBe(kind);
    }
  });
});

test.each([
  ['MALFORMED_FUNCTION_CALL', 'malformed-call'],
  ['OTHER', 'unknown-finish'],
])("Gemini's %s is %s, and is not sent again", async (finishReason, kind) => {
  const raw = `data: ${JSON.stringify({ candidates: [{ finishReason }] })}\n\n`;
  const { server, model } = await connect('gemini', 'gemini-3-pro', () => ({ raw }));
  const signal = new AbortController().signal;
  const { failure } = await withRetries(model).reply({ context: CONTEXT, offers: [] }, { signal });
  expect([failure?.kind, server.requests.length]).toEqual([kind, 1]);
});

describe("OpenRouter's output cap", () => {
  async function caps(refusal: (cap: number) => Answer | false) {
    const { server, ask } = await connect(
      'openrouter',
      'a/b',
      ({ body }) => refusal(body.max_tokens ?? 0) || { text: 'Done.' },
    );
    return [(await ask()).failure?.kind, ...server.requests.map(({ body }) => body.max_tokens)];
  }
  const affords = (most: number) => (cap: number) =>
    (cap || 65_536) > most && {
      status: 402,
      message: `You requested up to ${cap} tokens, but can only afford ${most}.`,
    };

  test('is lowered to what a small balance pays for', async () => {
    expect(await caps(affords(30_104))).toEqual([undefined, 16_000]);
    expect(await caps(affords(4000))).toEqual([undefined, 16_000, 3600]);
    expect(await caps(affords(200))).toEqual(['credit', 16_000]);
  });

  test('is left out when only the cap passes the window', async () => {
    const message =
      'The maximum context length is 8192 tokens. You requested 16100 (100 of text input, 16000 in the output).';
    expect(await caps((cap) => cap > 0 && { status: 400, message })).toEqual([undefined, 16_000, undefined]);
  });
});

describe("OpenAI's cache", () => {
  const marks = ({ body }: SeenRequest) =>
    body.input
      .flatMap(({ content }: { content: unknown }) => content)
      .filter((block: Record<string, unknown>) => block?.prompt_cache_breakpoint)
      .map(({ text }: TextPart) => text);

  test.each([
    ['gpt-5.2', []],
    ['gpt-oss-120b', []],
    ['gpt-5.6-luna', ['Be brief. Skills: 周报']],
    ['gpt-6', ['Be brief. Skills: 周报']],
  ])('is marked after the catalog for %s: %j', async (id, expected) => {
    const { server, ask } = await connect('openai', id, () => ({ text: 'Done.' }));
    await ask();
    expect(marks(server.requests[0]!)).toEqual(expected);
  });

  test('is no longer marked once a model has refused that', async () => {
    const refusal = { status: 400, message: 'prompt_cache_breakpoint is not supported on this model' };
    const { server, ask } = await connect('openai', 'gpt-6', (request) =>
      marks(request).length > 0 ? refusal : { text: 'Done.' },
    );
    expect([(await ask()).failure, (await ask()).failure]).toEqual([null, null]);
    expect(server.requests.map((request) => marks(request).length)).toEqual([1, 0, 0]);
  });

  test('bills its writes at a quarter more', async () => {
    const usage = {
      input_tokens: 2000,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 2000 },
      output_tokens: 0,
    };
    const raw = `data: ${JSON.stringify({ type: 'response.completed', response: { usage } })}\n\n`;
    const { server } = await connect('openai', 'gpt-5.6', () => ({ raw }));
    const price = { input: 4, output: 20 };
    const model = remoteModel({
      provider: 'openai',
      id: 'gpt-5.6',
      address: server.url,
      key: KEY,
      window: null,
      price,
    });
    const reply = await model.reply(
      { context: CONTEXT, offers: [] },
      { signal: new AbortController().signal },
    );
    expect(costOf(reply.usage, model.info.price)).toBeCloseTo(0.01, 6);
    expect(coldUsage(model.info, 2000, 0)).toEqual(reply.usage);
  });
});

test('OpenAI is asked to store nothing', async () => {
  const { server, ask } = await connect('openai', 'gpt-5.2', () => ({ text: 'Done.' }));
  await ask();
  expect(server.requests[0]!.body.store).toBe(false);
});

describe('a compatible server', () => {
  const askOnce = async (answer: Answer, context = CONTEXT) =>
    (await connect('compatible', 'm', () => answer)).ask(context);

  test('may answer in one piece', async () => {
    const raw = JSON.stringify({ choices: [{ message: { content: 'Whole.' } }] });
    expect(await askOnce({ raw })).toEqual({
      parts: [{ type: 'answer', text: 'Whole.' }],
      usage: null,
      failure: null,
    });
  });

  test.each([
    'data: {"error":{"message":"Insufficient balance"}}\n\n',
    'data: {"error":"Insufficient balance"}\n\n',
    '{"error":{"message":"Insufficient balance"}}',
  ])('may report an error after a 200: %s', async (raw) => {
    expect((await askOnce({ raw })).failure).toMatchObject({ kind: 'credit' });
  });

  test('whose template has no tool calls picks by a grammar', async () => {
    const server = await startModelServer(({ body }) => ({
      text: JSON.parse(body.grammar.split(/::=|\|/)[1]),
    }));
    onTestFinished(server.close);
    const settings = {
      provider: 'compatible',
      address: server.url,
      key: '',
      id: 'm',
      window: null,
      price: null,
    };
    const offers = [{ skill: 'a/SKILL.md', name: '周报', description: '', call: LOAD }];
    const reply = await remoteModel({ ...settings, callsTools: false }).reply(
      { context: CONTEXT, offers },
      { signal: new AbortController().signal },
    );
    expect(reply).toMatchObject({ parts: [LOAD], note: { kind: 'constrained-choice' } });
    expect(server.requests[0]!.tools).toEqual([]);
  });

  test('may call its stream HTML, but a real web page is a wrong address', async () => {
    const headers = { 'content-type': 'text/html' };
    const raw = 'data: {"choices":[{"delta":{"content":"Hi."},"finish_reason":"stop"}]}\n\n';
    expect(await askOnce({ raw, headers })).toMatchObject({ parts: [{ text: 'Hi.' }], failure: null });
    expect((await askOnce({ raw: '<!doctype html>', headers })).failure?.kind).toBe('web-page');
  });

  test('may take any time over a reply, so long as it keeps coming', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { ask } = await connect('compatible', 'm', () => ({ text: 'Slowly. '.repeat(9) }));
    const onText = vi.fn(() => vi.advanceTimersByTime(4 * 60_000));
    expect((await ask(CONTEXT, { onText })).failure).toBeNull();
    expect(onText).toHaveBeenCalledTimes(3);
  });

  test('may use a call id twice', async () => {
    const reply = await askOnce(
      { calls: [LOAD] },
      after(...exchange([{ type: 'call', id: 'call_1_0', ...LOAD }])),
    );
    expect(reply.parts).toMatchObject([{ id: 'call_1_0_2' }]);
  });

  const ENGLISH = 'A sentence of some length. ';
  const CHINESE = '本周完成了搜索功能的上线，计费模块仍在等待法务确认。';

  test.each([
    [ENGLISH.repeat(2000), 4096, true],
    [CHINESE.repeat(400), 4096, true],
    [CHINESE.repeat(400), 2050, true],
    [CHINESE.repeat(400), 40, true],
    [ENGLISH.repeat(750), 4096, true],
    [ENGLISH.repeat(750), 4400, false],
    [CHINESE.repeat(400), 6000, false],
    [ENGLISH.repeat(100), 40, false],
  ])('may cut the request without saying so: case %#', async (prompt, input, isCut) => {
    const { note } = await askOnce({ text: 'Hm.', usage: { input, output: 1 } }, after(user(prompt)));
    expect(note).toEqual(isCut ? { kind: 'truncated', read: input, sent: expect.any(Number) } : undefined);
  });

  test('gets no Authorization header when there is no key', async () => {
    const { server, ask } = await connect('compatible', 'm', () => ({}), '');
    await ask();
    expect(server.traffic[0]!.headers).not.toHaveProperty('authorization');
  });

  test('cannot pass the key on by a redirect', async () => {
    const other = await connect('compatible', 'm', () => ({ text: 'Got it.' }));
    const reply = await askOnce({
      status: 307,
      headers: { location: `${other.server.url}/chat/completions` },
    });
    expect([reply.failure?.kind, other.server.traffic]).toEqual(['blocked', []]);
  });
});
