import type { Failure } from '../../models/model';
import { isFatal, isRetryable } from '../../models/retry';
import { breather } from './breather';
import type { Halt } from './experiment';
import { backoffMs, Pace } from './pace';

export interface QueueOptions<Job, Result> {
  jobs: readonly Job[];
  /** One try. The queue owns the retries, so give it a model that has none of its own. */
  work: (job: Job, signal: AbortSignal) => Promise<Result>;
  /** Called once for each job that ends, well or badly; never for one that was stopped. */
  onResult: (result: Result, job: Job) => void;
  /** Starts nothing new. What is running is left to end. */
  signal: AbortSignal;
  /** The most that run at once. */
  concurrency: number;
  /** Jobs with one key send the same prefix: the first runs alone, so the rest find it in the provider's cache. */
  cacheKey?: (job: Job) => string;
  /** Jobs of different keys may start before anything has succeeded. */
  abreast?: boolean;
  /** May one more start, beside those running? The place for a spending cap. */
  mayStart?: (running: number) => boolean;
  /** Called with a failure that will be tried again, and with null at each success. */
  onTrouble?: (failure: Failure | null) => void;
}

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
  let cut = false;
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
    if (failure?.kind === 'stopped' || (failure && signal.aborted && isRetryable(failure)))
      return void (cut = true);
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
    if (!options.abreast && warm.size === 0 && running.size > 0) return undefined;
    return candidates.find(({ job, readyAt }) => readyAt <= now && !warming.includes(cacheKey(job)));
  }

  /** Undefined while there is work to do. */
  function ending(): Halt | null | undefined {
    const left = cut || retries.size + fresh.length > 0;
    if ((signal.aborted && left) || cut || crash) return { kind: 'stopped' };
    if (fatal) return { kind: 'failure', failure: fatal };
    if (!left) return null;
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

  const breathe = breather();
  for (;;) {
    await breathe();
    const end = ending();
    if (end !== undefined && running.size === 0) {
      if (crash) throw crash.error;
      return end;
    }
    const now = Date.now();
    const next = end === undefined ? startable(now) : undefined;
    if (next) start(next);
    else await somethingChanges(now);
  }
}
