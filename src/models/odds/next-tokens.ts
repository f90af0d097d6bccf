// The odds of a model's next token, as Chat Completions and llama.cpp list them.
import * as z from 'zod/mini';
import type { Token } from '../model';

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
