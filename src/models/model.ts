import type * as z from 'zod/mini';
import type { Context, Offer, ReplyPart } from '../context/context';
import type * as schemas from './model-schema';

export type Price = z.infer<typeof schemas.priceSchema>;
export type ModelInfo = z.infer<typeof schemas.modelInfoSchema>;
export type Usage = z.infer<typeof schemas.usageSchema>;
export type Failure = z.infer<typeof schemas.failureSchema>;
export type FailureKind = Failure['kind'];
export type ReplyNote = z.infer<typeof schemas.replyNoteSchema>;
export type Score = z.infer<typeof schemas.scoreSchema>;
export type Chance = z.infer<typeof schemas.chanceSchema>;
export type PickOdds = z.infer<typeof schemas.pickOddsSchema>;

export interface Reply {
  /** With a failure, whatever arrived before it. */
  parts: ReplyPart[];
  usage: Usage | null;
  failure: Failure | null;
  scores?: Score[];
  /** Likeliest first. */
  odds?: PickOdds[];
  note?: ReplyNote;
}

export interface ModelRequest {
  context: Context;
  /** The cards in that context, for pickers that cannot call a tool themselves. */
  offers: readonly Offer[];
  /** Nothing but the pick will be read, so a model that picks in a request of its own need do no more. */
  pickOnly?: boolean;
  /** A GBNF grammar that the reply must follow. Only llama.cpp honours it. */
  grammar?: string;
}

export interface ReplyOptions {
  signal: AbortSignal;
  /** Called with all of the answer so far, so a retry simply starts it again. */
  onText?: (text: string) => void;
}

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

export interface Ranking<Picked> {
  /** Best first. */
  scores: Score[];
  /** The card that wins, if any scores enough. */
  picked: Picked | null;
}

/** Scores the cards for a prompt. It never throws. */
export type Rank = (
  prompt: string,
  offers: readonly Offer[],
  signal: AbortSignal,
) => Promise<Ranking<Offer> | Failure>;

export interface Model {
  info: ModelInfo;
  /** One request. It never throws: a failure or a stop comes back in the reply. */
  reply(request: ModelRequest, options: ReplyOptions): Promise<Reply>;
  /** Asks the provider's count endpoint, where there is one. */
  countExactly?(context: Context, signal: AbortSignal): Promise<number | Failure>;
  /** The odds of each next token of an answer, where the model may give them. */
  odds?: Odds;
  /** What a router picks with, in place of keywords. */
  route?: Rank;
  /** Hears which prompts are about to be sent, in order. */
  expect?(prompts: readonly string[]): void;
}
