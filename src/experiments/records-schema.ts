import * as z from 'zod/mini';
import { messageSchema } from '../context/context';
import { settingsSchema } from '../context/settings';
import {
  failureSchema,
  modelInfoSchema,
  replyNoteSchema,
  scoreSchema,
  usageSchema,
} from '../models/model-schema';
import { MOST_REPEATS, MOST_VARIANTS, GROWTH_SIZES } from './limits';
import { promptsSchema } from './prompts/prompt';
import type { Batch, Trial, TrialDraft } from './records';

const index = z.int().check(z.gte(0));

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
  prompts: promptsSchema,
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
  note: z.optional(replyNoteSchema),
}) satisfies z.ZodMiniType<Trial>;
