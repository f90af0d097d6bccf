import type { Failure } from '../../models/model';
import { isFatal, isRetryable } from '../../models/retry';
import { backoffMs, Pace } from './pace';

export interface QueueOptions<Job, Result> {
  jobs: readonly Job[];
  /** One try. The queue owns the retries, so give it a model that has none of its own. */
  work: (job: Job, signal: AbortSignal) => Promise<Result>;
  /** Called once for each job that ends, well or badly; never for one that was stopped. */
  onResult: (result: Result, job: Job) => void;
  signal: AbortSignal;
  /** The most that run at once. */
  concurrency: number;
  /** Jobs with one key send the same prefix: the first runs alone, so the rest find it in the provider's cache. */
  cacheKey?: (job: Job) => string;
  /** May one more start, beside those running? The place for a spending cap. */
  mayStart?: (running: number) => boolean;
  /** Called with a failure that will be tried again, and with null at each success. */
  onTrouble?: (failure: Failure | null) => void;
}

/** Why a queue ended with jobs left. */
export type Halt = { kind: 'stopped' | 'cap' } | { kind: 'failure'; failure: Failure };

const TRIES = 8;
const TRIES_WHEN_LIMITED = 12;
/** One job's wait stops doubling here, at 2 s. Longer waits are the whole queue's. */
const DOUBLINGS = 4;
/** With this many jobs failing and none succeeding, the provider is down: the rest are kept for later. */
const OUTAGE_JOBS = 24;
/** This many slowings in a row outlast any per-minute limit. Like a longer wait, they mean a spent quota. */
const LONGEST_STREAK = 11;
const LONGEST_PAUSE_MS = 120_000;

interface Entry<Job> {
  job: Job;
  tries: number;
  readyAt: number;
}

/** Lets the page paint between jobs that never wait. A timer would crawl in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs jobs in order, as fast as the provider allows. Resolves once nothing is running: to null if all ended. */
export async function runQueue<Job, Result extends { failure: Failure | null }>(
  options: QueueOptions<Job, Result>,
): Promise<Halt | null> {
  const { work, onResult, signal, cacheKey = () => '', mayStart = () => true, onTrouble } = options;
  const fresh = options.jobs.map((job): Entry<Job> => ({ job, tries: 0, readyAt: 0 })).reverse();
  const retries = new Set<Entry<Job>>();
  const running = new Set<Entry<Job>>();
  const failing = new Map<Entry<Job>, Failure>();
  const warm = new Set<string>();
  const pace = new Pace(options.concurrency);
  let fatal: Failure | undefined;
  let crash: { error: unknown } | undefined;
  let wake = (): void => {};

  /** Notes a failure, and says whether its job gets another try. */
  function retryAfter(failure: Failure, entry: Entry<Job>, round: number): boolean {
    const limited = failure.kind === 'rate-limit';
    if (limited) pace.limited(round, failure.retryAfterMs);
    const quotaSpent = pace.streak >= LONGEST_STREAK || pace.pausedUntil - Date.now() > LONGEST_PAUSE_MS;
    if (isFatal(failure) || quotaSpent) fatal ??= failure;
    failing.set(entry, failure);
    return !fatal && isRetryable(failure) && entry.tries < (limited ? TRIES_WHEN_LIMITED : TRIES);
  }

  async function attempt(entry: Entry<Job>): Promise<void> {
    const { round } = pace;
    entry.tries++;
    const result = await work(entry.job, signal);
    const { failure } = result;
    if (failure && signal.aborted) return;
    if (failure && retryAfter(failure, entry, round)) {
      entry.readyAt = Date.now() + (failure.retryAfterMs ?? backoffMs(Math.min(entry.tries, DOUBLINGS)));
      retries.add(entry);
      return onTrouble?.(failure);
    }
    if (!failure) {
      pace.succeeded();
      warm.add(cacheKey(entry.job));
      failing.clear();
      onTrouble?.(null);
    }
    onResult(result, entry.job);
  }

  function start(entry: Entry<Job>): void {
    if (!retries.delete(entry)) fresh.pop();
    running.add(entry);
    attempt(entry)
      .catch((error: unknown) => (crash ??= { error }))
      .finally(() => {
        running.delete(entry);
        wake();
      });
  }

  function startable(now: number): Entry<Job> | undefined {
    if (running.size >= pace.limit || now < pace.pausedUntil) return undefined;
    const candidates = [...retries, ...(failing.size < OUTAGE_JOBS ? fresh.slice(-1) : [])];
    const warming = [...running].map(({ job }) => cacheKey(job)).filter((key) => !warm.has(key));
    // Until something has succeeded, one request is enough to learn that the key is wrong.
    if (warm.size === 0 && running.size > 0) return undefined;
    return candidates.find(({ job, readyAt }) => readyAt <= now && !warming.includes(cacheKey(job)));
  }

  /** Undefined while there is work to do. */
  function ending(): Halt | null | undefined {
    if (signal.aborted || crash) return { kind: 'stopped' };
    if (fatal) return { kind: 'failure', failure: fatal };
    if (retries.size + fresh.length === 0) return null;
    const outage = failing.size >= OUTAGE_JOBS && retries.size === 0 && [...failing.values()].at(-1);
    if (outage) return { kind: 'failure', failure: outage };
    return mayStart(running.size) ? undefined : { kind: 'cap' };
  }

  function somethingChanges(now: number): Promise<void> {
    const times = [pace.pausedUntil, ...[...retries].map(({ readyAt }) => readyAt)].filter(
      (time) => time > now,
    );
    return new Promise((resolve) => {
      const timer = times.length > 0 ? setTimeout(() => wake(), Math.min(...times) - now) : undefined;
      wake = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        resolve();
      };
      signal.addEventListener('abort', wake);
    });
  }

  for (;;) {
    const end = ending();
    if (end !== undefined && running.size === 0) {
      if (crash) throw crash.error;
      return end;
    }
    const now = Date.now();
    const next = end === undefined ? startable(now) : undefined;
    if (next) start(next);
    await (next ? nextTask() : somethingChanges(now));
  }
}
