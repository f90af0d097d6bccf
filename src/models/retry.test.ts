import { expect, test } from 'vitest';
import { matcher } from './matcher';
import type { Failure, FailureKind, Model } from './model';
import { withRetries, type RetryOptions } from './retry';

const failure = (kind: FailureKind, retryAfterMs?: number) => ({ kind, retryAfterMs }) as Failure;

async function run(failures: Failure[], options: RetryOptions = {}, signal = new AbortController().signal) {
  const waits: number[] = [];
  const model: Model = {
    info: matcher.info,
    reply: async () => ({ parts: [], usage: null, failure: failures.shift() ?? null }),
  };
  const retrying = withRetries(model, { wait: async (ms) => void waits.push(ms), ...options });
  const reply = await retrying.reply({ context: { tools: [], messages: [] }, offers: [] }, { signal });
  return { kind: reply.failure?.kind, waits };
}

test('it waits longer each time, or as long as the provider asks', async () => {
  const { kind, waits } = await run([failure('server'), failure('dropped'), failure('rate-limit', 7000)], {
    attempts: 4,
  });
  expect(kind).toBeUndefined();
  expect(waits[0]).toBeGreaterThanOrEqual(500);
  expect(waits[1]).toBeGreaterThanOrEqual(waits[0]!);
  expect(waits[2]).toBe(7000);
});

test('it gives up after its attempts', async () => {
  const { kind, waits } = await run([failure('server'), failure('server'), failure('dropped')]);
  expect([kind, waits.length]).toEqual(['dropped', 2]);
});

test.each([failure('key'), failure('credit'), failure('cut-off'), failure('rate-limit', 3_600_000)])(
  'it does not retry $kind',
  async (final) => expect(await run([final])).toEqual({ kind: final.kind, waits: [] }),
);

test('a stop ends the wait', async () => {
  const stop = new AbortController();
  const options = { wait: undefined, onRetry: () => queueMicrotask(() => stop.abort()) };
  expect((await run([failure('rate-limit', 60_000)], options, stop.signal)).kind).toBe('stopped');
});
