import * as z from 'zod/mini';
import { MOST_PROMPTS } from '../limits';

/** What should happen. Skills are given by name, as prompt files give them, so a rename relabels. */
const expectationSchema = z.union([
  z.object({ kind: z.literal('skill'), name: z.string() }),
  z.object({ kind: z.literal('not'), name: z.string() }),
  z.object({ kind: z.literal('none') }),
]);

const promptSchema = z.object({
  text: z.string(),
  expect: expectationSchema,
  /** A model wrote the label, and no person has changed it since. */
  modelLabelled: z.optional(z.boolean()),
  /** The label was inferred from an expected answer that defers to that skill, and nobody has confirmed it. */
  proposed: z.optional(z.boolean()),
  /** Its source gave it no label, and nobody has confirmed or changed the one that it was given. */
  assumed: z.optional(z.boolean()),
});

export const promptsSchema = z.array(promptSchema).check(z.maxLength(MOST_PROMPTS));

export const promptSetSchema = z.object({
  id: z.string(),
  name: z.string(),
  prompts: promptsSchema,
  /** Its source gave no labels, so they were assumed, and nobody has confirmed them yet. */
  unconfirmed: z.optional(z.boolean()),
  /** It has labels that took interpreting, and that nobody has confirmed. */
  interpreted: z.optional(z.boolean()),
});

export type Expectation = z.infer<typeof expectationSchema>;
export type Prompt = z.infer<typeof promptSchema>;
export type PromptSet = z.infer<typeof promptSetSchema>;
