// The odds of a model's next token, as Chat Completions and llama.cpp list them.
import * as z from 'zod/mini';
import type { Context } from '../../context/context';
import type { Failure, Usage } from '../model';

export interface Token {
  /** UTF-8, which may be part of a character. Empty for the end of the answer. */
  bytes: number[];
  /** From 0 to 1, before any temperature or other sampling. */
  odds: number;
  /** Present where the model can go on from this token, in the middle of a character. */
  id?: number;
}

export interface NextTokens {
  /** The likeliest few, in order. No other token is likelier than the last. */
  tokens: Token[];
  usage: Usage | null;
}

/** What may follow an answer that begins with `start`, and then with the tokens whose ids are `within`. */
export type Peek = (start: string, within?: readonly number[]) => Promise<NextTokens | Failure>;

/** Neither this nor its result throws: a failure or a stop comes back from the peek. */
export type Odds = (context: Context, signal: AbortSignal) => Peek;

/** The most that Chat Completions allows. */
export const LISTED_TOKENS = 20;

/**
 * llama.cpp lists no odds when the token that it draws is part of a character. This makes it draw a whole one, and
 * leaves the listed odds as they were.
 */
export const WHOLE_TOKEN = 'root ::= "."';

const placesSchema = z.array(
  z.object({
    top_logprobs: z.array(
      z.object({
        token: z.string(),
        // JSON has no minus infinity.
        logprob: z.nullable(z.number()),
        bytes: z.nullish(z.array(z.number())),
        id: z.optional(z.number()),
      }),
    ),
  }),
);

export const bytesOf = (text: string): number[] => [...new TextEncoder().encode(text)];

/** Null for bytes that end in the middle of a character. */
export function textOf(bytes: readonly number[]): string | null {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));
  return text.includes('\ufffd') ? null : text;
}

export const startsWith = (bytes: readonly number[], start: readonly number[]): boolean =>
  start.every((byte, at) => byte === bytes[at]);

/** Reads a reply's list of places, each with its `top_logprobs`. Null if it has no odds. */
export function readTokens(places: unknown, { ids }: { ids: boolean }): Token[] | null {
  const listed = placesSchema.safeParse(places).data?.[0]?.top_logprobs ?? [];
  const tokens = listed.map(({ token, logprob, bytes, id }) => ({
    bytes: bytes ?? bytesOf(token),
    odds: Math.min(1, Math.exp(logprob ?? -Infinity)),
    ...(ids && { id }),
  }));
  return tokens.length > 0 ? tokens.sort((a, b) => b.odds - a.odds) : null;
}
