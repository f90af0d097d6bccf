import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Failure, FailureKind } from '../../models/model';
import { runQueue, type QueueOptions } from './queue';

const LATENCY = 100;
type Result = { failure: Failure | null };
interface Try {
  job: number;
  at: number;
  beside: number;
  tries: number;
}

const failure = (kind: FailureKind, retryAfterMs?: number): Failure => ({
  kind,
  message: kind,
  retryAfterMs,
});

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Runs jobs that each take a fixed time, on a clock that moves only when the queue waits. */
async function run(
  count: number,
  fault: (attempt: Try) => Failure | null,
  more: Partial<QueueOptions<number, Result>> = {},
) {
  const log: Try[] = [];
  const results = new Map<number, Result>();
  let beside = 0;
  let over = false;
  const queue = runQueue<number, Result>({
    jobs: Array.from({ length: count }, (_, job) => job),
    concurrency: 8,
    signal: new AbortController().signal,
    async work(job, signal) {
      const attempt = {
        job,
        at: Date.now(),
        beside: beside++,
        tries: log.filter((one) => one.job === job).length,
      };
      log.push(attempt);
      await new Promise((resolve) => setTimeout(resolve, LATENCY));
      beside--;
      return { failure: signal.aborted ? failure('stopped') : fault(attempt) };
    },
    onResult(result, job) {
      expect(results.has(job)).toBe(false);
      results.set(job, result);
    },
    ...more,
  }).finally(() => (over = true));
  queue.catch(() => {});
  while (!over) {
    for (let turn = 0; turn < 24; turn++) await new Promise(setImmediate);
    if (!over) vi.advanceTimersToNextTimer();
  }
  const failed = [...results].filter(([, result]) => result.failure).map(([job]) => job);
  return { halt: await queue, log, results, failed };
}

test('one job warms the cache, then the rest fan out to the limit', async () => {
  const { halt, log, results } = await run(41, () => null);
  expect([halt, results.size, log[1]!.at]).toEqual([null, 41, LATENCY]);
  expect(Math.max(...log.map(({ beside }) => beside))).toBe(7);
  expect(Date.now()).toBe(6 * LATENCY);
});

test('each prefix is warmed on its own', async () => {
  const { log } = await run(8, () => null, { cacheKey: (job) => String(job >= 4) });
  expect(log.map(({ at }) => at / LATENCY)).toEqual([0, 1, 1, 1, 1, 2, 2, 2]);
});

test('passing faults are tried again, and others are not', async () => {
  const kinds = ['server', 'dropped', 'rate-limit', 'cut-off'] as const;
  const { failed, log } = await run(8, ({ job, tries }) =>
    job >= 4 && tries < 2 ? failure(kinds[job - 4]!) : null,
  );
  expect([failed, log.length]).toEqual([[7], 14]);
});

test('a job that never succeeds fails alone', async () => {
  const { halt, failed, results } = await run(30, ({ job }) => (job === 0 ? failure('server') : null));
  expect([halt, failed, results.size]).toEqual([null, [0], 30]);
});

test('it slows to what the provider allows', async () => {
  const { failed, log } = await run(100, ({ beside }) => (beside >= 3 ? failure('rate-limit') : null));
  expect(failed).toEqual([]);
  expect(log.length).toBeLessThan(130);
});

test('it outlasts a limit of 20 a minute that names no wait', async () => {
  const served: number[] = [];
  const { halt, failed } = await run(70, ({ at }) => {
    if (served.filter((time) => time > at - 60_000).length >= 20) return failure('rate-limit');
    served.push(at);
    return null;
  });
  expect([halt, failed, served.length]).toEqual([null, [], 70]);
});

test('everything waits as long as the provider asks', async () => {
  const { log } = await run(3, ({ at }) => (at === 0 ? failure('rate-limit', 5000) : null));
  expect(log[1]!.at).toBe(LATENCY + 5000);
});

test.each([failure('key'), failure('credit'), failure('rate-limit', 3_600_000)])(
  '$kind halts it at once',
  async (fault) => {
    const { halt, log } = await run(50, () => fault);
    expect([halt, log.length]).toEqual([{ kind: 'failure', failure: fault }, 1]);
  },
);

test.each(['server', 'rate-limit'] as const)('an endless %s fault leaves most jobs untried', async (kind) => {
  const { halt, log } = await run(500, () => failure(kind));
  expect(halt).toEqual({ kind: 'failure', failure: failure(kind) });
  expect(new Set(log.map(({ job }) => job)).size).toBeLessThanOrEqual(24);
});

test('a stop reports nothing of the jobs that it cut short', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 2.5 * LATENCY);
  const { halt, results, failed } = await run(50, () => null, { signal: stop.signal });
  expect([halt, results.size, failed]).toEqual([{ kind: 'stopped' }, 9, []]);
});

test('a cap counts the jobs that are still out', async () => {
  let paid = 0;
  const { halt, log } = await run(50, () => (paid++, null), { mayStart: (running) => paid + running < 12 });
  expect([halt, log.length]).toEqual([{ kind: 'cap' }, 12]);
});

test('a bug in a job is thrown, not swallowed', async () => {
  await expect(run(3, () => null, { work: () => Promise.reject(new Error('bug')) })).rejects.toThrow('bug');
});
