import * as z from 'zod/mini';
import type { RunEvent } from '../../agent/events';
import { modelInfoSchema, usageSchema } from '../../models/model-schema';
import { checkKey } from './checks';
import { columnKey } from './columns';
import type { Check, Column, CompareDraft, Comparison, Mark, Plan } from './records';

const whole = z.int().check(z.nonnegative());
const side = z.enum(['this', 'other']);

const LIMITS = { repeats: 20, filler: 1_000_000 };

const columnSchema: z.ZodMiniType<Column> = z.union([
  z.object({ kind: z.enum(['no-skill', 'description', 'body', 'up-front']) }),
  z.object({
    kind: z.literal('before'),
    body: z.string(),
    from: z.enum(['comparison', 'run', 'opened']),
    at: z.string(),
  }),
  z.object({
    kind: z.literal('pair'),
    other: z.string(),
    name: z.string(),
    first: side,
    wins: z.nullable(side),
  }),
  z.object({
    kind: z.literal('long'),
    at: z.enum(['start', 'middle', 'end']),
    filler: whole.check(z.maximum(LIMITS.filler)),
  }),
  z.object({ kind: z.literal('without'), title: z.string(), start: whole, end: whole, tokens: whole }),
]);

const checkSchema: z.ZodMiniType<Check> = z.union([
  z.object({ kind: z.enum(['contains', 'lacks', 'matches', 'judged']), text: z.string() }),
  z.object({ kind: z.enum(['at-most', 'at-least']), count: whole, unit: z.enum(['words', 'characters']) }),
]);

const markSchema: z.ZodMiniType<Mark> = z.object({
  check: z.string(),
  passed: z.nullable(z.boolean()),
  note: z.optional(z.string()),
  judge: z.optional(z.object({ model: z.string(), usage: z.nullable(usageSchema) })),
});

const distinct = <T>(keyOf: (item: T) => string): z.core.$ZodCheck<T[]> =>
  z.refine<T[]>((items) => new Set(items.map(keyOf)).size === items.length, 'lists one twice');

const planSchema = z.object({
  prompt: z.string(),
  skill: z.string(),
  columns: z.array(columnSchema).check(z.minLength(1), distinct(columnKey)),
  repeats: whole.check(z.minimum(1), z.maximum(LIMITS.repeats)),
  checks: z.array(checkSchema).check(distinct(checkKey)),
}) satisfies z.ZodMiniType<Plan>;

export const compareDraftSchema: z.ZodMiniType<CompareDraft> = z.object({
  plan: planSchema,
  shown: z.nullable(z.string()),
  turn: z.string(),
});

/** Takes the schema of a run's log, which is the workspace's to define. */
export const comparisonSchema = (events: z.ZodMiniType<RunEvent[]>): z.ZodMiniType<Comparison> =>
  z.extend(planSchema, {
    id: z.string(),
    startedAt: z.string(),
    model: modelInfoSchema,
    name: z.string(),
    body: z.string(),
    basis: z.string(),
    answers: z.array(z.object({ column: whole, repeat: whole, events, marks: z.array(markSchema) })),
    recorded: z.optional(z.enum(['sample', 'shared'])),
  });
