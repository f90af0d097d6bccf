import { expect, test } from 'vitest';
import type { Context, Layer, Message, Offer } from '../../context/context';
import type { Model, ModelRequest, Reply } from '../model';
import { peeking, type Listing } from '../odds/fixtures/peek';
import { withConstrainedChoice } from './constrained-choice';

const say = (role: 'system' | 'user', text: string, layer: Layer = 'conversation'): Message => ({
  role,
  parts: [{ type: 'text', text, layer, kind: layer === 'conversation' ? 'prompt' : layer }],
});
const offer = (name: string): Offer => ({
  skill: name,
  name,
  description: '',
  call: { tool: 'load_skill', input: { name } },
});
const asked = [say('system', 'CATALOG', 'catalog'), say('user', 'PROMPT')];
const loaded: Message[] = [
  { role: 'assistant', parts: [{ type: 'call', id: '1', ...offer('周报').call }] },
  {
    role: 'tool',
    parts: [
      {
        type: 'result',
        id: '1',
        tool: 'load_skill',
        text: 'BODY',
        layer: 'body',
        skill: '周报',
        kind: 'body',
      },
    ],
  },
];
const BODY_THEN_PROMPT = ['user: BODY', 'assistant: What is your request?', 'user: PROMPT'];
const choose = (name: string) => `The skill for this request is "${name}"`;

async function ask(
  context: Partial<Context>,
  replies: (string | Reply)[],
  offers = [offer('周报'), offer('a"b')],
) {
  const requests: ModelRequest[] = [];
  const streamed: string[] = [];
  const model: Model = {
    info: { kind: 'in-page', provider: 'in-page', id: 'tiny', window: 512, price: null },
    async reply(request, { onText }) {
      const text = replies[requests.push(request) - 1]!;
      if (typeof text !== 'string') return text;
      onText?.(text);
      return {
        parts: [{ type: 'answer', text }],
        usage: { input: 90, cachedInput: 0, cacheWrite: 0, output: 10 },
        failure: null,
      };
    },
  };
  const reply = await withConstrainedChoice(model).reply(
    { context: { tools: [], messages: asked, ...context }, offers },
    { signal: new AbortController().signal, onText: (text) => streamed.push(text) },
  );
  const turns = requests.map(({ context }) =>
    context.messages.map(({ role, parts }) => `${role}: ${parts.map((part) => 'text' in part && part.text)}`),
  );
  return { reply, requests, turns, streamed };
}

test('a chosen name becomes the call that loads it, and the reply says how', async () => {
  const { reply, requests, streamed } = await ask({}, [choose('周报')]);
  expect(reply.parts).toMatchObject([{ type: 'call', tool: 'load_skill', input: { name: '周报' } }]);
  expect(reply.note).toEqual({ kind: 'constrained-choice' });
  expect(requests[0]!.grammar).toBe(
    `root ::= ${['周报', 'a"b', 'none'].map((name) => JSON.stringify(choose(name))).join(' | ')}`,
  );
  expect(streamed).toEqual([]);
});

test('after "none" it answers the prompt as written, and owns up to the extra request', async () => {
  const { reply, turns, streamed } = await ask({}, [choose('none'), 'Lisbon']);
  expect(turns[1]).toEqual(['system: CATALOG', 'user: PROMPT']);
  expect(streamed).toEqual(['Lisbon']);
  expect(reply.note).toMatchObject({ extra: { chose: null, tokens: 100 } });
});

test('a loaded body comes ahead of the prompt, and no second choice is made', async () => {
  const { turns } = await ask({ messages: [...asked, ...loaded] }, ['Done']);
  expect(turns).toEqual([['system: CATALOG', ...BODY_THEN_PROMPT]]);
});

test('a fork’s result follows the prompt, and is not passed off as instructions', async () => {
  const fork = { layer: 'conversation', kind: 'fork', name: '周报' } as const;
  const result: Message = {
    role: 'tool',
    parts: [{ type: 'result', id: '1', tool: 'load_skill', text: 'RESULT', ...fork }],
  };
  const { turns } = await ask({ messages: [...asked, loaded[0]!, result] }, ['Done']);
  expect(turns).toEqual([['system: CATALOG', 'user: PROMPT\n\nResult of 周报:\nRESULT']]);
});

test('a later prompt gets its own choice, and a body is not loaded twice', async () => {
  const answer: Message = { role: 'assistant', parts: [{ type: 'answer', text: 'Done' }] };
  const { reply, turns } = await ask({ messages: [...asked, ...loaded, answer, say('user', 'MORE')] }, [
    choose('周报'),
    'Again',
  ]);
  expect(turns[1]).toEqual(['system: CATALOG', ...BODY_THEN_PROMPT, 'assistant: Done', 'user: MORE']);
  expect(reply.parts).toEqual([{ type: 'answer', text: 'Again' }]);
});

test('a catalog that lives in a tool is still sent', async () => {
  const tools = [{ name: 'skill', description: 'CARDS', parameters: {}, layer: 'catalog' as const }];
  const { turns, requests } = await ask({ tools }, [choose('周报')]);
  expect(turns[0]![0]).toBe('system: CATALOG\n\nskill: CARDS');
  expect(requests[0]!.context.tools).toEqual([]);
});

test('a skill that is called "none" can be picked, and so can nothing', async () => {
  expect((await ask({}, [choose('none')], [offer('none')])).reply.parts[0]!.type).toBe('call');
  expect((await ask({}, [choose('no skill'), 'Hi'], [offer('none')])).reply.parts[0]!.type).toBe('answer');
});

test('a choice that fails, or that escapes the grammar, is a failure and not a miss', async () => {
  const halfway: Reply = {
    parts: [{ type: 'answer', text: 'The skill' }],
    usage: null,
    failure: { kind: 'stopped' },
  };
  expect((await ask({}, [halfway])).reply).toMatchObject({ parts: [], failure: { kind: 'stopped' } });
  expect((await ask({}, ['Sure! Here is'])).reply.failure?.kind).toBe('no-choice');
});

async function read(listing: Listing, pickOnly = false) {
  const written: ModelRequest[] = [];
  const model: Model = {
    info: { kind: 'in-page', provider: 'in-page', id: 'tiny', window: 512, price: null },
    odds: () => peeking({ 'The skill for this request is "': listing }),
    async reply(request) {
      written.push(request);
      return { parts: [{ type: 'answer', text: choose('sales') }], usage: null, failure: null };
    },
  };
  const reply = await withConstrainedChoice(model).reply(
    { context: { tools: [], messages: asked }, offers: [offer('go-style'), offer('sales')], pickOnly },
    { signal: new AbortController().signal },
  );
  return { reply, written };
}

test('where there are odds, the choice is read from them and nothing is written', async () => {
  const { reply, written } = await read([
    ['go', 0.75],
    ['none', 0.125],
    ['x', 0.01],
  ]);
  expect(reply.parts).toMatchObject([{ input: { name: 'go-style' } }]);
  expect(reply.odds).toEqual([
    { name: 'go-style', odds: 0.75 },
    { name: null, odds: 0.25 },
    { name: 'sales', odds: 0.01, atMost: true },
  ]);
  expect(written).toEqual([]);
});

test('a made-up name counts as none, and a trial then asks for no answer', async () => {
  const { reply, written } = await read(
    [
      ['geography', 0.625],
      ['go', 0.25],
      ['x', 0.01],
    ],
    true,
  );
  expect(reply).toMatchObject({ parts: [], failure: null, odds: [{ name: null, odds: 0.75 }, {}, {}] });
  expect(written).toEqual([]);
});

test('odds that leave the choice open are not used', async () => {
  const { reply } = await read([
    ['go', 0.4],
    ['x', 0.4],
  ]);
  expect(reply.parts).toMatchObject([{ input: { name: 'sales' } }]);
  expect(reply.odds).toBeUndefined();
});

test('a body in the middle of filler stays in the middle', async () => {
  const filler = (text: string) => ({ type: 'text', layer: 'conversation', kind: 'filler', text }) as const;
  const parts = [filler('A'), ...say('user', 'BODY', 'body').parts, filler('B'), ...asked[1]!.parts];
  const { turns } = await ask({ messages: [{ role: 'user', parts } as Message] }, ['Done'], []);
  expect(turns[0]![0]).toBe('user: A\n\nBODY\n\nB');
});
