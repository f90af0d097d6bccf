// `--batch`. Each batch that is out has a ticket in the cache, which is how a later run finds it.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import m from '#messages/command-trials';
import type { CellStore } from '../../experiments/engine/experiment';
import { usageOfAll } from '../../experiments/engine/spending';
import { batchApiOf } from '../../experiments/outside/batch-api';
import { runBatches, ticketSchema, type BatchNews, type Ticket } from '../../experiments/outside/run-batches';
import type { Usage } from '../../models/model';
import type { Endpoint } from '../../models/remote';
import { hashText } from '../../skills/hash';
import { Refusal } from '../../skills/import/source';
import { causeOf } from '../disk';
import { tell } from '../terminal';
import type { Cache } from '../trials/cache';
import { measure, type Plan, type Run } from '../trials/run';

const ticketFile = ({ folder }: Cache, { id }: Ticket): string => join(folder, `batch-${hashText(id)}.json`);

function readTickets({ folder }: Cache): Ticket[] {
  return readdirSync(folder)
    .filter((name) => /^batch-\w+\.json$/.test(name))
    .map((name) => {
      try {
        return ticketSchema.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')));
      } catch (cause) {
        throw new Refusal(m.batch.damaged({ file: join(folder, name) }), { cause });
      }
    });
}

/** It touches only the tickets that change, so that two runs can share a cache. */
function ticketSaver(cache: Cache, held: readonly Ticket[]): (tickets: readonly Ticket[]) => void {
  return (tickets) => {
    for (const ticket of tickets.filter((one) => !held.includes(one))) {
      const file = ticketFile(cache, ticket);
      try {
        writeFileSync(`${file}.partial`, JSON.stringify(ticket));
        renameSync(`${file}.partial`, file);
      } catch (cause) {
        throw new Refusal(m.batch.unnoted({ id: ticket.id, cause: causeOf(cause) }), { cause });
      }
    }
    for (const ticket of held)
      if (!tickets.some(({ id }) => id === ticket.id)) rmSync(ticketFile(cache, ticket), { force: true });
    held = tickets;
  };
}

export const handedIn = (cache: Cache): Set<string> =>
  new Set(readTickets(cache).flatMap(({ cells }) => cells));

/** A request that is in a batch is as good as paid for. */
export function refuseIfHandedIn({ open }: Plan, cache: Cache): void {
  const ids = new Set(open.map(({ id }) => id));
  const ticket = readTickets(cache).find(({ cells }) => cells.some((id) => ids.has(id)));
  if (ticket) throw new Refusal(m.batch.handedIn({ id: ticket.id, file: ticketFile(cache, ticket) }));
}

function newsText(news: BatchNews): string {
  switch (news.kind) {
    case 'submitted':
      return m.batch.submitted(news);
    case 'waiting':
      return m.batch.waiting(news);
    case 'collected':
      return m.batch.collected(news);
    case 'gone':
      return m.batch.gone(news);
  }
}

export async function answerInBatches(
  plan: Plan,
  endpoint: Endpoint,
  leave: boolean,
  cache?: Cache,
): Promise<Run> {
  const { experiment, model, store, jobs, open, reused } = plan;
  const api = batchApiOf(model.info);
  if (!api) throw new Refusal(m.batch.noApi({ model: model.info.id }));
  const tickets = cache ? readTickets(cache) : [];
  if (open.length > 0 && !leave) tell(cache ? m.batch.resumable() : m.batch.notResumable());

  const paid: { usage: Usage | null }[] = [];
  const metered: CellStore = {
    get: (id) => store.get(id),
    put(cell) {
      paid.push({ usage: usageSince(store.get(cell.id)?.usage, cell.usage) });
      store.put(cell);
    },
  };
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const told = new Map<string, string>();
  process.once('SIGINT', abort).once('SIGTERM', abort);
  const { halt, sent, pending } = await runBatches({
    ...{ experiment, jobs, store: metered, measure, api, endpoint, tickets, leave, signal: stop.signal },
    saveTickets: cache ? ticketSaver(cache, tickets) : () => {},
    onNews(news) {
      const line = newsText(news);
      if (told.get(news.id) !== line) tell(line);
      told.set(news.id, line);
    },
  }).finally(() => process.off('SIGINT', abort).off('SIGTERM', abort));
  if (halt?.kind === 'failure' && halt.failure.kind === 'not-found' && sent + paid.length === 0)
    throw new Refusal(m.batch.notHere());
  if (pending > 0 && !cache) tell(m.batch.unkept());
  return { experiment: { ...experiment, halt }, store, reused, sent, pending, usage: usageOfAll(paid) };
}

/** A cell's usage includes that of its earlier tries. */
const usageSince = (before: Usage | null | undefined, now: Usage | null): Usage | null =>
  before && now
    ? {
        input: now.input - before.input,
        cachedInput: now.cachedInput - before.cachedInput,
        cacheWrite: now.cacheWrite - before.cacheWrite,
        output: now.output - before.output,
      }
    : now;
