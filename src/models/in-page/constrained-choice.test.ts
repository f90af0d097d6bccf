import { expect, test } from 'vitest';
import type { Context, Layer, Message, Offer } from '../../context/context';
import type { Model, ModelRequest, Reply } from '../model';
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
