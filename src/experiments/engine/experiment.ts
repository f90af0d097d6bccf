// An experiment is arms × cases × repeats. Each slot of that grid names a cell, which any experiment may share.
import * as z from 'zod/mini';
import { eventsSchema } from '../../agent/events';
import { failureOf } from '../../agent/log';
import type { ModelInfo } from '../../models/model';
import { failureSchema, usageSchema } from '../../models/model-schema';

/** One request that was paid for. Its usage is null when the provider reported none. */
const billSchema = z.object({
  paidBy: z.string(),
  usage: z.nullable(usageSchema),
  batch: z.optional(z.boolean()),
  /** A hash of another runner's reply that left its cell open, so that reading it again bills nothing. */
  failed: z.optional(z.string()),
});

export const cellSchema = z.object({
  /** A hash of all that decides its request. */
  id: z.string(),
  /** The last try's log. */
  events: eventsSchema,
  /** All that was paid for it, failed tries included. */
  usage: z.nullable(usageSchema),
  /** The id of the last experiment that paid for any of it. */
  paidBy: z.string(),
  /** Present where `usage` and `paidBy` do not say it all: it took several requests, or a batch. */
  bills: z.optional(z.array(billSchema)),
  /** Only what came back is known: it is a trial of format 1, or a real agent ran it. */
  requestLost: z.optional(z.boolean()),
});

/** Spending stops here. Tokens are the unit where a model's price is unknown. */
export const capSchema = z.object({ unit: z.enum(['dollars', 'tokens']), amount: z.number() });

/** Why a run ended with cells left. `elsewhere`: they were handed to another runner. */
const haltSchema = z.union([
  z.object({ kind: z.enum(['stopped', 'cap', 'elsewhere']) }),
  z.object({ kind: z.literal('failure'), failure: failureSchema }),
]);

/** Each kind of experiment adds its own `arms` and `cases`. */
export const experimentSchema = z.object({
  id: z.string(),
  /** An ISO 8601 time. */
  startedAt: z.string(),
  repeats: z.int().check(z.gte(1), z.lte(20)),
  /** Its cells' ids, by `indexOf`. Empty until it is run, and '' for a slot that needs no request. */
  cells: z.array(z.string()),
  cap: z.nullable(capSchema),
  halt: z.nullable(haltSchema),
  /** Present on one that was run elsewhere: shipped with the app, or sent by a sharer. */
  recorded: z.optional(z.enum(['sample', 'shared'])),
});

export type Cell = z.infer<typeof cellSchema>;
export type Bill = z.infer<typeof billSchema>;
export type Cap = z.infer<typeof capSchema>;
export type Halt = z.infer<typeof haltSchema>;

export interface Grid {
  arms: readonly { model: ModelInfo }[];
  cases: readonly { text: string }[];
  repeats: number;
}

export type Experiment = z.infer<typeof experimentSchema> &
  Grid & {
    /** Cells outside the grid, which are paid for under the same cap: a judge's. */
    verdicts?: readonly { cell: string }[];
  };

/** By indexes counted from 0. */
export interface Slot {
  arm: number;
  case: number;
  repeat: number;
}

/** Where cells are kept: a workspace, a folder, or memory. */
export interface CellStore {
  get(id: string): Cell | undefined;
  put(cell: Cell): void;
}

export function memoryStore(cells: readonly Cell[] = []): CellStore & { readonly all: Cell[] } {
  const byId = new Map(cells.map((cell) => [cell.id, cell]));
  return {
    get: (id) => byId.get(id),
    put: (cell) => void byId.set(cell.id, cell),
    get all() {
      return [...byId.values()];
    },
  };
}

export const slotCount = ({ arms, cases, repeats }: Grid): number => arms.length * cases.length * repeats;

export const indexOf = ({ arms, repeats }: Grid, slot: Slot): number =>
  (slot.case * arms.length + slot.arm) * repeats + slot.repeat;

export const cellAt = (experiment: Experiment, slot: Slot, store: Pick<CellStore, 'get'>): Cell | undefined =>
  store.get(experiment.cells[indexOf(experiment, slot)] ?? '');

/** Those that have been tried, each once. */
export const cellsOf = ({ cells }: Pick<Experiment, 'cells'>, store: Pick<CellStore, 'get'>): Cell[] =>
  [...new Set(cells)].flatMap((id) => store.get(id) ?? []);

export const billsIn = ({ bills, paidBy, usage, events }: Cell): Bill[] =>
  bills ?? (usage || !failureOf(events) ? [{ paidBy, usage }] : []);

/** Such a cell is never sent again. */
export const isAnswered = (cell: Cell | undefined): boolean => !!cell && !failureOf(cell.events);

export const sameModel = (a: ModelInfo, b: ModelInfo): boolean => a.provider === b.provider && a.id === b.id;

/** The arms' models, each once. */
export const modelsOf = ({ arms }: Pick<Grid, 'arms'>): ModelInfo[] =>
  arms
    .map(({ model }) => model)
    .filter((model, at, all) => all.findIndex((one) => sameModel(one, model)) === at);

/** The id of a cell that was made elsewhere. No request hashes to it, so it never stands in for one's own. */
export const recordedId = (id: string): string =>
  id === '' || id.startsWith('recorded-') ? id : `recorded-${id}`;
