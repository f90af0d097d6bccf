import * as z from 'zod/mini';
import { chanceSchema } from '../../models/model-schema';

const share = z.number().check(z.gte(0), z.lte(1));

/** What one column's model made of one place in a text. */
const placeSchema = z.object({
  /** Of the word that the text has here. */
  own: chanceSchema,
  /** The likeliest words, in order. An empty one is the end of the answer. */
  listed: z.array(z.tuple([z.string(), share])),
  /** No word that is not listed is likelier than this. */
  rest: share,
});

/** One text, as some of a comparison's columns would have written it. */
export const scoredTextSchema = z.object({
  text: z.string(),
  /** The user typed it as the start of an answer, and only what may follow it is scored. */
  typed: z.optional(z.boolean()),
  /** The columns' `readingOf` when it was scored. */
  reading: z.optional(z.string()),
  /** The start of the text, cut where the model's tokens end, but never within a character. */
  words: z.array(z.string()),
  /** By column, then by word. Null where it has not been scored. */
  places: z.array(z.array(z.nullable(placeSchema))),
});

export type Place = z.infer<typeof placeSchema>;
export type ScoredText = z.infer<typeof scoredTextSchema>;
