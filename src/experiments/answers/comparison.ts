// A comparison is an experiment on one prompt, whose arms are columns. These shapes are saved and shared.
import * as z from 'zod/mini';
import { modelInfoSchema } from '../../models/model-schema';
import { capSchema, cellAt, experimentSchema, slotCount } from '../engine/experiment';
import type { Cell, CellStore, Slot } from '../engine/experiment';
import { scoredTextSchema } from '../odds/records';

const whole = z.int().check(z.nonnegative());
const MOST_FILLER = 1_000_000;

/** One of the two skills of a pair: the compared one, or the other. */
const sideSchema = z.enum(['this', 'other']);

/** An earlier wording of the compared skill's body, where it was found, and its ISO 8601 time if it has one. */
const earlierSchema = z.object({
  body: z.string(),
  from: z.enum(['comparison', 'run', 'opened', 'import']),
  at: z.string(),
});

/** One way of giving the compared skill to the model. */
const columnSchema = z.union([
  z.object({ kind: z.enum(['no-skill', 'description', 'body', 'among', 'up-front']) }),
  z.extend(earlierSchema, { kind: z.literal('before') }),
  // Two bodies. `other` is a skill's id, and `name` its name.
  z.object({
    kind: z.literal('pair'),
    other: z.string(),
    name: z.string(),
    first: sideSchema,
    wins: z.nullable(sideSchema),
  }),
  // The body amid about `filler` tokens of unrelated text.
  z.object({
    kind: z.literal('long'),
    at: z.enum(['start', 'middle', 'end']),
    filler: whole.check(z.maximum(MOST_FILLER)),
  }),
  // The body less one section, which runs between two offsets.
  z.object({ kind: z.literal('without'), title: z.string(), start: whole, end: whole, tokens: whole }),
]);

const checkSchema = z.union([
  z.object({ kind: z.enum(['contains', 'lacks', 'matches', 'judged']), text: z.string() }),
  z.object({ kind: z.enum(['at-most', 'at-least']), count: whole, unit: z.enum(['words', 'characters']) }),
]);

/** Equal for equal columns, or checks, however their fields are ordered. */
export const keyOf = (item: object): string => JSON.stringify(item, Object.keys(item).sort());

export const unique = <T extends object>(items: readonly T[]): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

const areDistinct = (items: readonly object[]): boolean => unique(items).length === items.length;

const planSchema = z.object({
  prompt: z.string(),
  /** The compared skill's id. */
  skill: z.string(),
  columns: z.array(columnSchema).check(z.minLength(1), z.refine(areDistinct)),
  repeats: experimentSchema.shape.repeats,
  checks: z.array(checkSchema).check(z.refine(areDistinct)),
});

/** What is set up in Compare, which may not have been run yet. */
export const compareDraftSchema = z.object({
  plan: planSchema,
  /** The id of the comparison on screen. */
  shown: z.nullable(z.string()),
  /** Names the run's turn that was last taken up, so that only a newer one is. */
  turn: z.string(),
  /** The plan holds work of the user's that no comparison does, so no run may replace it unasked. */
  written: z.boolean(),
  /** The user's own figure. */
  cap: z.optional(capSchema),
});

export const comparisonSchema = z
  .extend(experimentSchema, {
    arms: z.array(z.object({ model: modelInfoSchema, column: columnSchema })).check(z.minLength(1)),
    cases: z.tuple([z.object({ text: z.string() })]),
    skill: z.string(),
    /** The compared skill's name and body, as they were. */
    name: z.string(),
    body: z.string(),
    /** A hash of the skills and settings that were used, which tells when they have changed. */
    basis: z.string(),
    /** Comparisons share answers only within a round. Asking afresh starts another. */
    round: z.optional(z.string()),
    checks: planSchema.shape.checks,
    /** The judge's cells. `answer` is an index into `cells`, and the last for an answer and a criterion stands. */
    verdicts: z.array(z.object({ answer: whole, criterion: z.string(), cell: z.string() })),
    /** A text's `places` are by arm. */
    odds: z.optional(z.array(scoredTextSchema)),
  })
  .check(
    z.refine(({ arms }) => areDistinct(arms.map(({ column }) => column)), { path: ['arms'] }),
    z.refine((grid) => [0, slotCount(grid)].includes(grid.cells.length), { path: ['cells'] }),
  );

export type Side = z.infer<typeof sideSchema>;
export type EarlierBody = z.infer<typeof earlierSchema>;
export type Column = z.infer<typeof columnSchema>;
export type Check = z.infer<typeof checkSchema>;
export type Plan = z.infer<typeof planSchema>;
export type CompareDraft = z.infer<typeof compareDraftSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;

/** A comparison has one case, so these two name a slot. */
export type Seat = Omit<Slot, 'case'>;

export type Cells = Pick<CellStore, 'get'>;

export const columnsOf = ({ arms }: Comparison): Column[] => arms.map(({ column }) => column);

export function planOf(comparison: Comparison): Plan {
  const { cases, skill, repeats, checks } = comparison;
  return { prompt: cases[0].text, skill, columns: columnsOf(comparison), repeats, checks };
}

/** Every arm has the same. */
export function answererOf({ arms: [first] }: Comparison): Comparison['arms'][number]['model'] {
  if (!first) throw new Error('A comparison has at least one column.');
  return first.model;
}

/** The column's arm, or -1. */
export const armOf = (comparison: Comparison, column: Column): number =>
  columnsOf(comparison).map(keyOf).indexOf(keyOf(column));

export const seatsOf = ({ repeats }: Comparison, arm: number): Seat[] =>
  Array.from({ length: repeats }, (_, repeat) => ({ arm, repeat }));

/** The last try at an answer, with its whole log. */
export const answerAt = (comparison: Comparison, seat: Seat, cells: Cells): Cell | undefined =>
  cellAt(comparison, { ...seat, case: 0 }, cells);
