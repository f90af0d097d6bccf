// Answers an experiment's open cells through a batch API. Starting and resuming are the same call.
import * as z from 'zod/mini';
import type { Failure } from '../../models/model';
import type { Endpoint } from '../../models/remote/endpoint';
import { Failed, failureOf } from '../../models/remote/failures';
import { send } from '../../models/remote/send';
import { isFatal, isRetryable, sleep } from '../../models/retry';
import type { Halt } from '../engine/experiment';
import { openJobs, type Job } from '../engine/jobs';
import { amountIn, estimate } from '../engine/spending';
import { atBatchPrice, batchFiles, type BatchApi, type BatchState } from './batch-api';
import { addResults, noResults, type Results } from './results';
import { readBack, rowsOf, type Handover } from './rows';

/** A batch that was handed in, and its cells whose replies have not been collected. */
export const ticketSchema = z.object({
  id: z.string(),
  cells: z.array(z.string()),
  /** For the cells that have failed before, so that runs which wait for nothing come to an end too. */
  triesLeft: z.optional(z.record(z.string(), z.number())),
});
export type Ticket = z.infer<typeof ticketSchema>;

export type BatchNews =
  | { kind: 'submitted'; id: string; rows: number }
  | { kind: 'waiting'; id: string; rows: number; done: number }
  | { kind: 'collected'; id: string; answered: number; failed: number; unfinished: number }
  | { kind: 'gone'; id: string };

export interface BatchRun extends Handover {
  api: BatchApi;
  endpoint: Endpoint;
  /** Those of earlier runs at this address. */
  tickets: readonly Ticket[];
  /** Called at every change, before anything else is done. */
  saveTickets: (tickets: readonly Ticket[]) => void;
  /** Leaves the batches running. */
  signal: AbortSignal;
  /** Hand in what is open, collect what has ended, and wait for nothing. */
  leave?: boolean;
  onNews?: (news: BatchNews) => void;
  wait?: typeof sleep;
}

export interface BatchOutcome {
  halt: Halt | null;
  /** Rows handed in by this run. */
  sent: number;
  /** This experiment's cells that are still with the provider. */
  pending: number;
}

/** For a row that failed for a passing reason, or expired. */
const MOST_TRIES = 3;
/** Failed looks in a row, after which the provider is taken to be out of reach. */
const MOST_MISSES = 8;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** In the cap's unit. */
async function priceOf(open: readonly Job[], { experiment: { cap }, measure }: Handover): Promise<number> {
  if (!cap) return 0;
  const arms = [...(await estimate(open, measure)).values()];
  const live = arms.reduce(
    (sum, { jobs, usage, typical }) => sum + jobs.length * amountIn(cap.unit, usage, typical.stage.model),
    0,
  );
  return cap.unit === 'dollars' ? atBatchPrice(live) : live;
}

/** With its results, once it has ended. */
async function look(
  { api, endpoint, signal }: BatchRun,
  id: string,
): Promise<BatchState & { results?: Results }> {
  const state = await api.poll(endpoint, id, signal);
  if (!state.files) return state;
  const results = noResults();
  for (const file of state.files) {
    const refusal = addResults(results, await (await send(endpoint, file, { signal })).text());
    // A gateway's page says nothing of the rows, which are paid for. Their ticket stays.
    if (refusal && refusal.kind !== 'empty') throw new Failed({ kind: 'web-page' });
  }
  return { ...state, results };
}

export async function runBatches(run: BatchRun): Promise<BatchOutcome> {
  const { experiment, jobs, store, api, endpoint, signal, onNews, wait = sleep } = run;
  const own = new Set(jobs.map(({ id }) => id));
  const triesLeft = new Map(jobs.map(({ id }) => [id, MOST_TRIES]));
  let { tickets } = run;
  let [sent, promised, misses, pause] = [0, 0, 0, FIRST_WAIT_MS];
  let halt: Halt | null = null;

  const keep = (next: readonly Ticket[]): void => run.saveTickets((tickets = next));
  const awaited = (): Ticket[] => tickets.filter(({ cells }) => cells.some((id) => own.has(id)));
  const pending = (): Set<string> =>
    new Set(tickets.flatMap(({ cells }) => cells.filter((id) => own.has(id))));

  for (const ticket of awaited())
    for (const [id, left] of Object.entries(ticket.triesLeft ?? {}))
      if (left < (triesLeft.get(id) ?? 0)) triesLeft.set(id, left);
  /** All of them, since a cell that has run out of tries is in no batch. */
  const tried = (): Record<string, number> =>
    Object.fromEntries([...triesLeft].filter(([, left]) => left < MOST_TRIES));

  /** Cells that this experiment does not have stay on the ticket, for the one that does. */
  function close(ticket: Ticket): void {
    const cells = ticket.cells.filter((id) => !own.has(id));
    keep(tickets.flatMap((one) => (one !== ticket ? [one] : cells.length > 0 ? [{ ...one, cells }] : [])));
  }

  async function collect(ticket: Ticket): Promise<void> {
    const { id, cells } = ticket;
    const seen = await look(run, id).catch((error) => failureOf(endpoint, error));
    if ('kind' in seen) return missed(ticket, seen);
    misses = 0;
    const { results, done, cancelled, failure } = seen;
    if (!results) return onNews?.({ kind: 'waiting', id, rows: cells.length, done });
    const { answered, failed, unfinished } = await readBack(run, results.replies);
    close(ticket);
    // A second round is no second try, and the loop has its own limit on rounds.
    const goingOn = new Set(unfinished);
    for (const cell of cells.filter((cell) => own.has(cell) && !goingOn.has(cell))) {
      const reason = failed.get(cell);
      triesLeft.set(cell, reason && !isRetryable(reason) ? 0 : (triesLeft.get(cell) ?? 0) - 1);
    }
    const fatal = failure ?? [...failed.values()].find(isFatal);
    if (fatal) halt = { kind: 'failure', failure: fatal };
    else if (cancelled) halt = { kind: 'stopped' };
    onNews?.({ kind: 'collected', id, answered, failed: failed.size, unfinished: unfinished.length });
  }

  function missed(ticket: Ticket, failure: Failure): void {
    if (failure.kind === 'not-found') {
      keep(tickets.filter((one) => one !== ticket));
      for (const cell of ticket.cells) triesLeft.set(cell, (triesLeft.get(cell) ?? 0) - 1);
      onNews?.({ kind: 'gone', id: ticket.id });
    } else if (!isRetryable(failure) || ++misses === MOST_MISSES || run.leave) throw new Failed(failure);
  }

  async function submit(): Promise<void> {
    const out = pending();
    const open = openJobs(experiment, jobs, store).filter(
      ({ id }) => !out.has(id) && (triesLeft.get(id) ?? 0) > 0,
    );
    if (open.length === 0) return;
    // A batch cannot be stopped at the cap, so one that would pass it is not begun.
    promised += await priceOf(open, run);
    if (experiment.cap && promised > experiment.cap.amount) return void (halt = { kind: 'cap' });
    for await (const file of batchFiles(api, rowsOf({ ...run, jobs: open }))) {
      if (signal.aborted) return;
      const id = await api.submit(endpoint, file);
      keep([...tickets, { id, cells: file.cells, triesLeft: tried() }]);
      [sent, pause] = [sent + file.cells.length, FIRST_WAIT_MS];
      onNews?.({ kind: 'submitted', id, rows: file.cells.length });
    }
    // What is open and was not handed in has ended with no request, as one that overflows the window does.
    const handedIn = pending();
    for (const { id } of open) if (!handedIn.has(id)) triesLeft.set(id, 0);
  }

  try {
    while (!signal.aborted) {
      for (const ticket of awaited()) await collect(ticket);
      if (!halt && !signal.aborted) await submit();
      if (run.leave || awaited().length === 0) break;
      await wait(pause, signal);
      pause = Math.min(2 * pause, LONGEST_WAIT_MS);
    }
  } catch (error) {
    // Anything else is ours, such as a full disk.
    if (!signal.aborted && !(error instanceof Failed || error instanceof SyntaxError)) throw error;
    halt = { kind: 'failure', failure: error instanceof Failed ? error.failure : { kind: 'web-page' } };
  }
  const left = pending().size;
  return {
    halt: signal.aborted ? { kind: 'stopped' } : (halt ?? (left > 0 ? { kind: 'stopped' } : null)),
    sent,
    pending: left,
  };
}
