// `--batch`. Each batch that is out has a ticket in the cache, which is how a later run finds it.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CellStore } from '../../experiments/engine/experiment';
import { usageOfAll } from '../../experiments/engine/spending';
import { batchApiOf } from '../../experiments/outside/batch-api';
import { runBatches, ticketSchema, type Ticket } from '../../experiments/outside/run-batches';
import type { Usage } from '../../models/model';
import type { Endpoint } from '../../models/remote';
import { hashText } from '../../skills/hash';
import { Refusal } from '../../skills/import/source';
import { describeBatchNews } from '../../wording/outside';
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
        throw new Refusal(
          `${join(folder, name)}, the note of a batch, is damaged. Delete it to send its requests again.`,
          { cause },
        );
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
        throw new Refusal(
          `Batch ${ticket.id} could not be noted in the cache: ${causeOf(cause)}. Download its results, and read them with --import.`,
          { cause },
        );
      }
    }
    for (const ticket of held)
      if (!tickets.some(({ id }) => id === ticket.id)) rmSync(ticketFile(cache, ticket), { force: true });
    held = tickets;
  };
}

/** A request that is in a batch is as good as paid for. */
export function refuseIfHandedIn({ open }: Plan, cache: Cache): void {
  const ids = new Set(open.map(({ id }) => id));
  const ticket = readTickets(cache).find(({ cells }) => cells.some((id) => ids.has(id)));
  if (ticket)
    throw new Refusal(
      `Batch ${ticket.id} has some of these requests. Add --batch to collect it, or delete ${ticketFile(cache, ticket)} to pay for them again.`,
    );
}

export async function answerInBatches(
  plan: Plan,
  endpoint: Endpoint,
  leave: boolean,
  cache?: Cache,
): Promise<Run> {
  const { experiment, model, store, jobs, open, reused } = plan;
  const api = batchApiOf(model.info);
  if (!api)
    throw new Refusal(
      `--batch needs OpenAI's or Anthropic's batch API, and a model that calls tools. Leave it out for ${model.info.id}.`,
    );
  const tickets = cache ? readTickets(cache) : [];
  if (open.length > 0 && !leave)
    tell(
      cache
        ? 'A batch can take 24 hours. Ctrl+C leaves it running, and the same command collects it.'
        : 'A batch can take 24 hours. With no --cache, it cannot be left and resumed.',
    );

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
      const line = describeBatchNews(news);
      if (told.get(news.id) !== line) tell(line);
      told.set(news.id, line);
    },
  }).finally(() => process.off('SIGINT', abort).off('SIGTERM', abort));
  if (halt?.kind === 'failure' && halt.failure.kind === 'not-found' && sent + paid.length === 0)
    throw new Refusal('There is no batch API at this address. Check --address, or leave out --batch.');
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
