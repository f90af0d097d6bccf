// Open cells, written out as rows for another runner, and that runner's replies read back into them.
import { failureOf } from '../../agent/log';
import type { Context, Offer } from '../../context/context';
import type { Failure, Model, ModelInfo, Reply } from '../../models/model';
import { presetOf } from '../../models/presets';
import type { Endpoint } from '../../models/remote/endpoint';
import { carrierFor, type Carrier, type Returned, type Unsent } from '../../models/remote/unsent';
import { hashText } from '../../skills/hash';
import { answerCell } from '../engine/answer-cell';
import { breather } from '../engine/breather';
import { billsIn, isAnswered, sameModel } from '../engine/experiment';
import type { Bill, Cell, CellStore, Experiment } from '../engine/experiment';
import { openJobs, sentText, type Job } from '../engine/jobs';
import { toGoOnFrom, windowCheck } from '../engine/run';
import { usageOfAll, type Measure } from '../engine/spending';

/** The next request of an open cell. */
export interface Row extends Unsent {
  /** At most 64 of `[A-Za-z0-9_-]`, as the batch APIs demand. */
  id: string;
  job: Job;
  offers: readonly Offer[];
}

type RowReply = Returned & { batch?: boolean };

/** By row id. Null for a request that was cancelled before it was made. `others` are from its other tries. */
export type Replies = Map<string, (RowReply & { others?: RowReply[] }) | null>;

export interface Handover {
  experiment: Experiment;
  /** All of the experiment's. */
  jobs: readonly Job[];
  store: CellStore;
  /** Without it there is no window check. */
  measure?: Measure;
  /** Where the rows go, when we send them ourselves. */
  endpoint?: Endpoint;
}

const STOPPED: Reply = { parts: [], usage: null, failure: { kind: 'stopped' } };
const NEVER = new AbortController().signal;

/** It names the request as well as the cell, so that the reply to one round cannot be taken for the next. */
const rowId = (job: Job, context: Context): string => `${job.id}_${hashText(sentText(context)).slice(0, 8)}`;

const cellIdOf = (rowId: string): string => rowId.split('_', 1)[0] ?? rowId;

/** Not a model that cannot call tools, which picks in requests of another kind, nor one that we have no adapter for. */
export const canHandOver = ({ kind, provider, picksGreedily }: ModelInfo): boolean =>
  kind === 'remote' && !picksGreedily && presetOf(provider).id === provider;

/** The first model with open cells that can be handed over. A batch, or a run of promptfoo, takes one. */
export const nextModel = ({ experiment, jobs, store }: Handover): ModelInfo | undefined =>
  openJobs(experiment, jobs, store).find(({ stage }) => canHandOver(stage.model))?.stage.model;

export const onModel = <H extends Handover>(handover: H, model: ModelInfo): H => ({
  ...handover,
  jobs: handover.jobs.filter(({ stage }) => sameModel(stage.model, model)),
});

/** Takes a cell as far as `reply` lets it go. */
function player({
  experiment,
  store,
  measure,
  endpoint,
}: Handover): (job: Job, reply: (carrier: Carrier) => Model['reply'], batch?: boolean) => Promise<Cell> {
  const carriers = new Map<string, Carrier>();
  const breathe = breather();
  return async (job, reply, batch) => {
    await breathe();
    const info = job.stage.model;
    const key = `${info.provider} ${info.id}`;
    const carrier = carriers.get(key) ?? (await carrierFor(info, endpoint));
    carriers.set(key, carrier);
    return answerCell(job, {
      model: { info, reply: reply(carrier) },
      earlier: toGoOnFrom(store.get(job.id), job),
      paidBy: experiment.id,
      batch,
      signal: NEVER,
      host: { measure: windowCheck(job, measure) },
    });
  };
}

/** One at a time, since each holds a whole catalog. A cell that ends with no request to send is kept as it ends. */
export async function* rowsOf(handover: Handover): AsyncGenerator<Row> {
  const { experiment, jobs, store } = handover;
  const play = player(handover);
  for (const job of openJobs(experiment, jobs, store)) {
    const rows: Row[] = [];
    const cell = await play(job, (carrier) => async ({ context, offers }) => {
      rows.push({ id: rowId(job, context), job, offers, ...(await carrier.write(context)) });
      return STOPPED;
    });
    if (rows.length === 0) store.put(cell);
    yield* rows;
  }
}

export interface ReadBack {
  answered: number;
  /** By cell id. */
  failed: Map<string, Failure>;
  /** The ids of cells whose model called another tool first, so that they need one more request. */
  unfinished: string[];
  /** Replies that had been read before. */
  repeated: number;
  /** Replies to requests that this experiment does not make. */
  foreign: number;
}

export const noneRead = (): ReadBack => ({
  answered: 0,
  failed: new Map(),
  unfinished: [],
  repeated: 0,
  foreign: 0,
});

/** What a reply's bill is known by, or null if it is among `bills`. Some stored marks are of the body alone. */
function markOf(row: string, body: string, bills: readonly Bill[]): string | null {
  const [mark, ofBody] = [hashText(row + body), hashText(body)];
  return bills.some(({ failed }) => failed === mark || failed === ofBody) ? null : mark;
}

/** An open cell's replies can be read again, so their bills are marked. `marks` are of those just read, in order. */
function billedOnce(cell: Cell, held: Cell | undefined, marks: readonly (string | null)[]): Cell {
  if (isAnswered(cell) && marks.every(Boolean)) return cell;
  const isWaiting = failureOf(held?.events ?? [])?.kind === 'stopped';
  if (held && !isWaiting && !marks.some(Boolean)) return held;
  const bills = held ? [...billsIn(held)] : [];
  for (const [at, bill] of billsIn(cell).slice(bills.length).entries()) {
    const failed = marks[at];
    if (failed) bills.push({ ...bill, failed });
  }
  return { ...cell, bills, usage: usageOfAll(bills) };
}

/** An answered cell is left as it is, and no reply is billed twice, so reading a file again changes nothing. */
export async function readBack(handover: Handover, replies: Replies): Promise<ReadBack> {
  const { experiment, jobs, store } = handover;
  const play = player(handover);
  const named = new Set([...replies.keys()].map(cellIdOf));
  const batched = new Set([...replies].flatMap(([id, reply]) => (reply?.batch ? cellIdOf(id) : [])));
  const own = new Set(jobs.map(({ id }) => id));
  const foreign = [...replies.keys()].filter((id) => !own.has(cellIdOf(id))).length;
  const read = { ...noneRead(), foreign };
  const used = new Set<string>();

  /** Takes a cell through the `nth` reply to each request, and goes on to the next if that fails. */
  async function readCell(job: Job, nth: number): Promise<void> {
    let [lacking, hasMore] = [false, false];
    const held = store.get(job.id);
    const marks: (string | null)[] = [];
    const replying =
      (carrier: Carrier): Model['reply'] =>
      async (request) => {
        const id = rowId(job, request.context);
        const first = replies.get(id);
        lacking = first === undefined;
        if (lacking) return STOPPED;
        used.add(id);
        const others = first?.others ?? [];
        hasMore ||= others.length > nth;
        const returned = others.slice(0, nth).at(-1) ?? first;
        marks.push(markOf(id, returned?.body ?? '', held?.bills ?? []));
        return returned ? carrier.read(request, returned) : STOPPED;
      };
    const played = await play(job, replying, batched.has(job.id));
    if (marks.length === 0) return;
    const cell = billedOnce(played, held, marks);
    if (cell !== held) store.put(cell);
    const failure = failureOf(cell.events);
    if (lacking && cell !== held) read.unfinished.push(job.id);
    else if (!failure) read.answered++;
    else if (hasMore) await readCell(job, nth + 1);
    else read.failed.set(job.id, failure);
  }

  for (const job of openJobs(experiment, jobs, store)) if (named.has(job.id)) await readCell(job, 0);
  return { ...read, repeated: replies.size - used.size - foreign };
}
