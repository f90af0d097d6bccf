// What a run stores of its model. The types in model.ts are inferred from these.
import * as z from 'zod/mini';

/** US dollars for a million tokens. */
export const priceSchema = z.object({
  input: z.number(),
  output: z.number(),
  cachedInput: z.optional(z.number()),
  cacheWrite: z.optional(z.number()),
});

/** It is shared with a run, so it holds no key and no address. Ask `abilitiesOf` what it can do. */
export const modelInfoSchema = z.object({
  /** `scripted` is written text, and never carries a model's name. */
  kind: z.enum(['matcher', 'meaning', 'remote', 'in-page', 'scripted']),
  /** The id of a provider preset. */
  provider: z.string(),
  id: z.string(),
  window: z.nullable(z.number()),
  price: z.nullable(priceSchema),
  /** It picks the likeliest card, so that the same request always gets the same pick. */
  picksGreedily: z.optional(z.boolean()),
  /** The embedding model that its router picks with. Without one, keywords route. */
  router: z.optional(z.string()),
});

/** As the provider reported it. */
export const usageSchema = z.object({
  /** All input, cache reads and writes included. */
  input: z.number(),
  cachedInput: z.number(),
  cacheWrite: z.number(),
  /** All output, reasoning included. */
  output: z.number(),
});

const circumstances = {
  /** The id of the provider that failed, or `in-page`. */
  provider: z.optional(z.string()),
  /** Its own words, with whatever names the account, the key or the host taken out. */
  said: z.optional(z.string()),
  retryAfterMs: z.optional(z.number()),
};

/** Why a request gave no result. `wording/failure.ts` has the sentences, and `retry.ts` what is done about each. */
export const failureSchema = z.discriminatedUnion('kind', [
  z.object({
    ...circumstances,
    kind: z.enum([
      // The account
      'key',
      'forbidden',
      'workspace-id',
      'pages-barred',
      'sign-in',
      'credit',
      'daily-quota',
      'no-quota',
      'data-policy',
      // The way there
      'unknown-model',
      'not-found',
      'web-page',
      'blocked',
      'not-loaded',
      'dropped',
      'rate-limit',
      'server',
      // The request
      'bad-request',
      'over-rate',
      'no-tools',
      'no-choice',
      'no-odds',
      'no-embeddings',
      'no-continuation',
      // The reply
      'cut-off',
      'refused',
      'empty',
      'no-summary',
      'malformed-call',
      'unknown-finish',
      'engine',
      'stopped',
    ]),
  }),
  z.object({
    ...circumstances,
    kind: z.literal('overflow'),
    /** Present when our own count kept the request back. */
    unsent: z.optional(z.object({ tokens: z.number(), window: z.number() })),
    /** Present when the server answered all the same, having read only so many tokens. */
    cutTo: z.optional(z.number()),
  }),
  z.object({ ...circumstances, kind: z.literal('silent'), minutes: z.number() }),
  z.object({ ...circumstances, kind: z.literal('request-limit'), limit: z.number() }),
  z.object({
    ...circumstances,
    kind: z.literal('too-long'),
    part: z.enum(['reply', 'argument']),
    /** In characters. */
    limit: z.number(),
  }),
]);

/** Something the reader must know about how a reply was made. */
export const replyNoteSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('constrained-choice'),
    /** Present when the choice loaded nothing, so that an answer took a second request. `chose` is null for "none". */
    extra: z.optional(z.object({ chose: z.nullable(z.string()), tokens: z.nullable(z.number()) })),
  }),
  /** The server read far fewer tokens than we counted. */
  z.object({ kind: z.literal('truncated'), read: z.number(), sent: z.optional(z.number()) }),
  /** A note in an old file that is none of ours. */
  z.object({ kind: z.literal('quoted'), said: z.string() }),
]);

/** A picker's view of one card. */
export const scoreSchema = z.object({
  name: z.string(),
  score: z.number(),
  /** The part of the score that came from embeddings, where they were used. */
  meaning: z.optional(z.number()),
  /** The prompt's words that counted for the card, and those that met its "not for" clause. */
  matched: z.array(z.string()),
  against: z.array(z.string()),
});

export const chanceSchema = z.object({
  odds: z.number().check(z.gte(0), z.lte(1)),
  /** The model listed only likelier tokens, so this is a bound. */
  atMost: z.optional(z.boolean()),
});

/** The odds that a model gave to picking one card, or with no name, to picking none. */
export const pickOddsSchema = z.extend(chanceSchema, { name: z.nullable(z.string()) });
