import * as z from 'zod/mini';
import { messageSchema, settingsSchema } from '../context/context-schema';
import { failureSchema, modelInfoSchema, scoreSchema, usageSchema } from '../models/model-schema';
import { MOST_PROMPTS, MOST_REPEATS, MOST_VARIANTS, GROWTH_SIZES } from './limits';
import type { Batch, PromptSet, Trial, TrialDraft } from './records';

const index = z.int().check(z.gte(0));

const prompts = z
  .array(
    z.object({
      text: z.string(),
      expect: z.union([
        z.object({ kind: z.enum(['skill', 'not']), name: z.string() }),
        z.object({ kind: z.literal('none') }),
      ]),
      modelLabelled: z.optional(z.boolean()),
    }),
  )
  .check(z.maxLength(MOST_PROMPTS));

const variant = z.object({
  edits: z.array(
    z.object({ skill: z.string(), name: z.optional(z.string()), description: z.optional(z.string()) }),
  ),
  instruction: z.optional(settingsSchema.shape.instruction),
  size: z.optional(index),
  trainedOn: z.optional(z.array(z.string())),
});

const card = z.object({
  path: z.string(),
  name: z.string(),
  description: z.nullable(z.string()),
  whenToUse: z.nullable(z.string()),
  modelInvocable: z.boolean(),
  implicitlyInvocable: z.boolean(),
  hasScripts: z.boolean(),
});

export const promptSetSchema = z.object({
  id: z.string(),
  name: z.string(),
  prompts,
  unconfirmed: z.optional(z.boolean()),
}) satisfies z.ZodMiniType<PromptSet>;

export const trialDraftSchema = z.object({
  id: z.string(),
  variants: z.array(variant).check(z.maxLength(MOST_VARIANTS - 1)),
}) satisfies z.ZodMiniType<TrialDraft>;

export const batchSchema = z.object({
  id: z.string(),
  kind: z.enum(['descriptions', 'instruction', 'confusion', 'growth']),
  startedAt: z.string(),
  skill: z.nullable(z.string()),
  cards: z.array(card),
  variants: z.array(variant).check(z.minLength(1), z.maxLength(GROWTH_SIZES.length)),
  prompts,
  repeats: z.int().check(z.gte(1), z.lte(MOST_REPEATS)),
  seed: z.int(),
  settings: settingsSchema,
  model: modelInfoSchema,
  cap: z.nullable(z.object({ unit: z.enum(['dollars', 'tokens']), amount: z.number() })),
  recorded: z.optional(z.enum(['sample', 'shared'])),
}) satisfies z.ZodMiniType<Batch>;

export const trialSchema = z.object({
  id: z.string(),
  batch: z.string(),
  prompt: index,
  variant: index,
  repeat: index,
  loaded: z.array(index),
  failure: z.nullable(failureSchema),
  usage: z.nullable(usageSchema),
  messages: z.array(messageSchema),
  scores: z.optional(z.array(scoreSchema)),
  note: z.optional(z.string()),
}) satisfies z.ZodMiniType<Trial>;
