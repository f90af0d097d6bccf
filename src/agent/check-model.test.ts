import { expect, onTestFinished, test } from 'vitest';
import { startModelServer, type Answer, type SeenRequest } from '../../e2e/support/model-server';
import { followsTheCheck } from '../../e2e/support/model-server/check';
import { remoteModel } from '../models/remote';
import { CHECK_STEPS, checkForecast, checkModel } from './check-model';

const KEY = 'sk-test-0123456789';

async function check(
  respond: (request: SeenRequest) => Answer,
  provider = 'compatible',
  stop = new AbortController(),
) {
  const server = await startModelServer(respond, { key: KEY });
  onTestFinished(server.close);
  const model = remoteModel({ provider, id: 'm', address: server.url, key: KEY, window: null, price: null });
  const result = await checkModel(model, stop.signal);
  return { result, kinds: CHECK_STEPS.map((step) => result.steps[step]?.kind).join(' ') };
}

test.each(['anthropic', 'openai', 'gemini', 'openrouter', 'compatible'])(
  'a good model on %s passes every step, within the forecast',
  async (provider) => {
    const { result, kinds } = await check(followsTheCheck, provider);
    const { requests, tokens } = checkForecast(result.model);
    expect([kinds, result.requests]).toEqual(['passed passed passed passed passed', requests]);
    expect(result.usage!.input + result.usage!.output).toBeLessThan(tokens);
  },
);

test.each<[string, number, (request: SeenRequest) => Answer | false]>([
  ['failed skipped skipped skipped skipped', 1, () => ({ status: 402 })],
  ['passed missed skipped passed passed', 3, () => ({ text: 'I do not know.' })],
  ['passed failed skipped skipped passed', 2, ({ tools }) => tools.length > 0 && { status: 400 }],
  ['passed passed failed skipped passed', 3, ({ last }) => last.role === 'tool' && { status: 400 }],
  [
    'passed passed missed passed passed',
    4,
    ({ text }) => text.includes('code.md') && { text: 'It is 1234.' },
  ],
  ['passed passed passed failed passed', 5, ({ prompt }) => prompt.includes('again') && { status: 400 }],
  [
    'passed passed passed passed missed',
    5,
    (seen) => ({ ...followsTheCheck(seen), usage: { input: 0, output: 0 } }),
  ],
])('%s, in %i requests', async (expected, requests, fault) => {
  const { result, kinds } = await check((request) => fault(request) || followsTheCheck(request));
  expect([kinds, result.requests]).toEqual([expected, requests]);
});

test('a stop sends nothing more', async () => {
  const stop = new AbortController();
  const { result } = await check(() => (stop.abort(), { hold: true }), 'compatible', stop);
  expect(result).toMatchObject({ requests: 1, steps: { answer: { failure: { kind: 'stopped' } } } });
});
