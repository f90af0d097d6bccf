import { expect, test, vi } from 'vitest';
import { matcher } from './matcher';
import type { Failure, FailureKind, Model } from './model';
import { withRetries } from './retry';

const failure = (kind: FailureKind, retryAfterMs?: number) => ({ kind, retryAfterMs }) as Failure;

vi.useFakeTimers();

async function run(failures: Failure[], stop?: AbortController) {
  const waits: number[] = [];
  const model: Model = {
    info: matcher.info,
    reply: async () => ({ parts: [], usage: null, failure: failures.shift() ?? null }),
  };
  const onRetry = (_: Failure, ms: number) => (waits.push(ms), stop?.abort());
  const { signal } = stop ?? new AbortController();
  const replied = withRetries(model, { onRetry }).reply(
    { context: { tools: [], messages: [] }, offers: [] },
    { signal },
  );
  await vi.advanceTimersByTimeAsync(10_000);
  const reply = await replied;
  return { kind: reply.failure?.kind, waits };
}

test('it waits longer each time, or as long as the provider asks', async () => {
  const { kind, waits } = await run([failure('server'), failure('dropped')]);
  expect(kind).toBeUndefined();
  expect(waits[0]).toBeGreaterThanOrEqual(500);
  expect(waits[1]).toBeGreaterThanOrEqual(waits[0]!);
  expect((await run([failure('rate-limit', 7000)])).waits).toEqual([7000]);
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
  expect((await run([failure('rate-limit', 60_000)], new AbortController())).kind).toBe('stopped');
});
