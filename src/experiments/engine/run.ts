// The one runner. Starting, resuming and retrying are all the same call.
import type { RunEvent } from '../../agent/events';
import { failureOf, requestCount } from '../../agent/log';
import type { Host } from '../../agent/turn';
import type { Context } from '../../context/context';
import { windowOf } from '../../context/settings';
import { abilitiesOf } from '../../models/abilities';
import { coldUsage } from '../../models/cost';
import type { Failure, Model, ModelInfo, Usage } from '../../models/model';
import { cacheRules, presetOf } from '../../models/presets';
import { isFatal, isRetryable } from '../../models/retry';
import { answerCell } from './answer-cell';
import {
  billsIn,
  modelsOf,
  sameModel,
  type Cell,
  type CellStore,
  type Experiment,
  type Halt,
} from './experiment';
import { openJobs, sentText, withCells, type Job } from './jobs';
import { runQueue } from './queue';
import { amountIn, amountsPaid, estimate, NO_USAGE, type Measure } from './spending';
import { Stop } from './stop';

/** Follows one try at a cell. */
export interface Watcher {
  host?: Host;
  /** Called with the whole log, as it grows. */
  onLog?: (events: readonly RunEvent[]) => void;
  onText?: (text: string) => void;
}

export interface Bench {
  /** Those of the arms, with no retries of their own. */
  models: readonly Model[];
  /** Nothing is sent for any other model, whatever it has left. */
  only?: readonly ModelInfo[];
  store: CellStore;
  stop?: Stop;
  /** Without it there is no window check, and the cap goes by reported usage alone. */
  measure?: Measure;
  /** For calibration: a request as it was sent, and the input tokens reported for it. Once for each arm. */
  onReport?: (model: ModelInfo, context: Context, reported: number) => void;
  /** Called with a failure that will be tried again, and with null at each success. */
  onTrouble?: (failure: Failure | null) => void;
  /** With it, arms start side by side. Otherwise the first request goes alone, to learn if the key is wrong. */
  watch?: (job: Job) => Watcher;
}

/** As many connections as a browser opens to one HTTP/1.1 host. */
const REMOTE_CONCURRENCY = 6;
/** A token is at least a byte, and a UTF-16 unit is at most three. */
const MOST_TOKENS_A_UNIT = 3;

const concurrencyOf = (model: ModelInfo): number => {
  const { billed, repeatable } = abilitiesOf(model);
  return billed && !repeatable ? (presetOf(model.provider).concurrency ?? REMOTE_CONCURRENCY) : 1;
};

/** A repeatable model has no bad minutes to share out, and keeps one prefix cached: it takes a stage at a time. */
function laneOf(open: readonly Job[], model: ModelInfo): Job[] {
  const jobs = open.filter(({ stage }) => sameModel(stage.model, model));
  if (!abilitiesOf(model).repeatable) return jobs;
  const places = new Map([...new Set(jobs.map(({ stage }) => stage.hash))].map((hash, at) => [hash, at]));
  return jobs.sort((a, b) => (places.get(a.stage.hash) ?? 0) - (places.get(b.stage.hash) ?? 0));
}

/** Requests that are always refused would otherwise look like an outage, and halt each Resume before the rest. */
function failedLast(jobs: readonly Job[], store: CellStore): Job[] {
  const rankOf = ({ id }: Job): number => {
    const failure = failureOf(store.get(id)?.events ?? []);
    if (!failure || failure.kind === 'stopped') return 0;
    return isRetryable(failure) || isFatal(failure) ? 1 : 2;
  };
  return [0, 1, 2].flatMap((rank) => jobs.filter((job) => rankOf(job) === rank));
}

/** Its replies led to one of our own limits, so they would lead there again and ask nothing. */
function isDeadEnd({ events }: Cell, { stage: { model, turn } }: Job): boolean {
  const failure = failureOf(events);
  return (
    (failure?.kind === 'request-limit' && failure.limit >= turn.settings.maxRequests) ||
    (failure?.kind === 'overflow' && (failure.unsent?.tokens ?? 0) > windowOf(turn.settings, model.window))
  );
}

/** Of a dead end, only the cost is kept. */
export const toGoOnFrom = (cell: Cell | undefined, job: Job): Cell | undefined =>
  cell && isDeadEnd(cell, job) ? { ...cell, bills: billsIn(cell), events: [] } : cell;

/** Counts only a request that could overflow. */
export function windowCheck({ stage: { model, turn } }: Job, measure?: Measure): Host['measure'] {
  if (!measure || !abilitiesOf(model).isLanguageModel) return undefined;
  const surelyFits = windowOf(turn.settings, model.window) / MOST_TOKENS_A_UNIT;
  return async (context) => (sentText(context).length <= surelyFits ? 0 : measure(context, model));
}

/** What the experiment has itself paid, against its cap. A cell that another paid for is free. */
async function budgetOf(
  experiment: Experiment,
  open: readonly Job[],
  { store, measure }: Bench,
): Promise<{
  charge: (job: Job, usage: Usage | null) => void;
  foresee: (job: Job, request: Context) => Promise<void>;
  allows: (requests: number) => boolean;
}> {
  const { cap, arms } = experiment;
  if (!cap) return { charge() {}, async foresee() {}, allows: () => true };
  const estimates = await estimate(open, measure);
  const priceOf = (arm: number, usage: Usage | null): number => {
    const model = arms[arm]?.model;
    return model ? amountIn(cap.unit, usage ?? estimates.get(arm)?.usage ?? NO_USAGE, model) : 0;
  };
  let dearest = Math.max(0, ...arms.map((_, arm) => priceOf(arm, null)));
  let spent = 0;
  for (const { live, paid } of await amountsPaid(experiment, store, cap.unit, measure, estimates))
    [spent, dearest] = [spent + paid, Math.max(dearest, live)];
  return {
    charge({ slot }, usage) {
      const price = priceOf(slot.arm, usage);
      [spent, dearest] = [spent + price, Math.max(dearest, price)];
    },
    // A request that follows a reply holds whatever was read, so no earlier one tells its size.
    async foresee({ slot, stage: { model }, output }, request) {
      if (!measure || !request.messages.some(({ role }) => role === 'assistant')) return;
      const price = priceOf(slot.arm, coldUsage(model, await measure(request, model), output));
      dearest = Math.max(dearest, price);
    },
    allows: (requests) => spent + requests * dearest <= cap.amount,
  };
}

/** Sends these jobs at the experiment's expense, and keeps each cell as it ends. Null once all have. */
export async function runJobs(
  experiment: Experiment,
  open: readonly Job[],
  bench: Bench,
): Promise<Halt | null> {
  const { store, stop = new Stop(), measure, onReport, onTrouble, watch } = bench;
  const budget = await budgetOf(experiment, open, bench);
  const reported = new Set<number>();
  /** Tries that failed, and wait for another. */
  const unkept = new Map<string, Cell>();
  /** The requests that are out, each until it has been charged. */
  const out = new Set<Promise<unknown>>();
  let running = 0;
  let capped = false;

  const metered = (model: Model, job: Job): Model => ({
    info: model.info,
    route: model.route,
    async reply(request, options) {
      // A cell may take many requests, and the queue has made room only for its first.
      await budget.foresee(job, request.context);
      while (out.size > 0 && !budget.allows(out.size + 1)) await Promise.race(out);
      capped ||= !stop.draining.aborted && !budget.allows(1);
      if (capped || stop.draining.aborted) return { parts: [], usage: null, failure: { kind: 'stopped' } };
      const sent = model.reply(request, options).then((reply) => {
        if (reply.usage || !reply.failure) budget.charge(job, reply.usage);
        out.delete(sent);
        return reply;
      });
      out.add(sent);
      const reply = await sent;
      if (reply.usage && !reply.failure && reply.note?.kind !== 'truncated' && !reported.has(job.slot.arm)) {
        reported.add(job.slot.arm);
        onReport?.(model.info, request.context, reply.usage.input);
      }
      return reply;
    },
  });

  async function work(model: Model, job: Job): Promise<{ cell: Cell; failure: Failure | null }> {
    const { host, onLog, onText } = watch?.(job) ?? {};
    let log = job.stage.turn.history ?? [];
    running++;
    const cell = await answerCell(job, {
      model: metered(model, job),
      earlier: toGoOnFrom(unkept.get(job.id) ?? store.get(job.id), job),
      paidBy: experiment.id,
      signal: stop.aborting,
      host: { ...host, measure: windowCheck(job, measure) },
      onEvent: onLog && ((event) => onLog((log = [...log, event]))),
      onText,
    }).finally(() => running--);
    unkept.set(cell.id, cell);
    return { cell, failure: failureOf(cell.events) };
  }

  // Each model has its own limits, and so its own queue.
  const lanes = modelsOf({ arms: open.map(({ stage }) => stage) }).map((info) => {
    const model = bench.models.find((one) => sameModel(one.info, info));
    if (!model) throw new Error(`The model ${info.id} is not connected.`);
    return model;
  });
  const halts = await Promise.all(
    lanes.map((model) => {
      const jobs = failedLast(laneOf(open, model.info), store);
      model.expect?.(jobs.map(({ prompt }) => prompt));
      return runQueue({
        jobs,
        work: (job) => work(model, job),
        onResult({ cell }) {
          unkept.delete(cell.id);
          store.put(cell);
        },
        signal: stop.draining,
        concurrency: concurrencyOf(model.info),
        // Where a cache write is billed, one request makes it and the rest wait to read it.
        cacheKey: cacheRules(model.info) ? ({ stage }) => stage.hash : ({ id }) => id,
        abreast: watch !== undefined,
        mayStart: () => budget.allows(running + 1),
        onTrouble,
      });
    }),
  );
  // What a stopped try was told, or had written, is paid for.
  for (const cell of unkept.values()) {
    const wasStopped = failureOf(cell.events)?.kind === 'stopped' && requestCount(cell.events) > 0;
    if (wasStopped || cell.usage) store.put(cell);
  }
  if (capped) return { kind: 'cap' };
  return halts.find((halt) => halt !== null) ?? null;
}

/** Runs what is left. `onStart` gets the experiment once its cells are named, before anything is sent. */
export async function runExperiment<E extends Experiment>(
  planned: E,
  jobs: readonly Job[],
  bench: Bench,
  onStart?: (experiment: E) => void,
): Promise<E> {
  const experiment = { ...withCells(planned, jobs, bench.store), halt: null };
  onStart?.(experiment);
  const open = openJobs(experiment, jobs, bench.store, bench.only);
  return { ...experiment, halt: await runJobs(experiment, open, bench) };
}
