// One try at one cell.
import { contextOf } from '../../agent/context-of';
import type { RunEvent } from '../../agent/events';
import { failureOf, requestCount } from '../../agent/log';
import { runTurn } from '../../agent/loop';
import type { TurnOptions } from '../../agent/turn';
import type { Model, ModelInfo, Reply } from '../../models/model';
import { fillsWindow } from '../../tokens/calibrate';
import { billsIn, type Cell } from './experiment';
import { sentText, type Job } from './jobs';
import { usageOfAll } from './spending';

const SCORES_KEPT = 4;

/** It did not fit the window to begin with. */
export const isUnsent = (events: readonly RunEvent[]): boolean =>
  failureOf(events)?.kind === 'overflow' && requestCount(events) === 0;

/** What an earlier try was told, by the request that it made. */
function repliesIn(events: readonly RunEvent[]): Map<string, Reply> {
  const replies = new Map<string, Reply>();
  events.forEach((event, at) => {
    if (event.type !== 'reply') return;
    const { type, ...reply } = event;
    replies.set(sentText(contextOf(events.slice(0, at))), { ...reply, failure: null });
  });
  return replies;
}

/** The log as it is kept, in memory that does not grow with the catalog. */
function kept(log: RunEvent[], { stage }: Job): RunEvent[] {
  // More than a window of text that no model saw is not worth storing, or sharing.
  if (isUnsent(log)) return log.filter(({ type }) => ['prompt', 'error', 'end'].includes(type));
  return log.map((event, at) => {
    const shared = stage.opening[at];
    if (shared && shared.type !== 'prompt') return shared;
    if (event.type !== 'reply' || !event.scores) return event;
    const telling = event.scores.filter(
      ({ score, matched, against }) => score || matched.length + against.length,
    );
    return { ...event, scores: telling.slice(0, SCORES_KEPT) };
  });
}

/** An arm routes as it was planned, or fails: one router's picks are never kept under another's name. */
function routerOf(planned: ModelInfo, { info, route }: Model): Model['route'] {
  if (planned.router === info.router) return route;
  return planned.router === undefined ? undefined : async () => ({ kind: 'no-embeddings' });
}

/** A reply to part of a request is no result. A low count that is no window's size may only be a server's poor counting. */
function unlessCut(reply: Reply): Reply {
  const { note, failure } = reply;
  if (failure || note?.kind !== 'truncated' || note.read < 1000 || !fillsWindow(note.read)) return reply;
  return { ...reply, failure: { kind: 'overflow', cutTo: note.read } };
}

export interface Try extends Pick<TurnOptions, 'model' | 'signal' | 'host' | 'onEvent' | 'onText'> {
  /** The last try. Its replies are played again, so only the request at which it ended is sent. */
  earlier?: Cell;
  paidBy: string;
  /** Its replies come from a batch API. */
  batch?: boolean;
}

/**
 * To answer a cell elsewhere, give it a model that writes its request down and replies `stopped`. Later, give it
 * that cell as `earlier` and a model that replies with what came back. A second round is the same again.
 */
export async function answerCell(job: Job, { earlier, paidBy, batch, model, ...rest }: Try): Promise<Cell> {
  const known = repliesIn(earlier?.events ?? []);
  const bills = earlier ? [...billsIn(earlier)] : [];
  const resuming: Model = {
    // The window is the arm's own, whatever has been learnt of the model since.
    info: job.stage.model,
    route: routerOf(job.stage.model, model),
    async reply(request, options) {
      const replayed = known.size > 0 && known.get(sentText(request.context));
      if (replayed) return replayed;
      const reply = await model.reply(request, options);
      if (reply.usage || !reply.failure) bills.push({ paidBy, usage: reply.usage, ...(batch && { batch }) });
      return unlessCut(reply);
    },
  };
  const log = await runTurn({ ...job.stage.turn, ...rest, prompt: job.prompt, model: resuming });
  return {
    id: job.id,
    events: kept(log, job),
    usage: usageOfAll(bills),
    paidBy: (bills.at(-1) ?? earlier)?.paidBy ?? paidBy,
    ...((bills.length > 1 || bills[0]?.batch) && { bills }),
  };
}
