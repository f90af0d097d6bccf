/** A context of this size takes half of the room that magnifying may use. */
const HALF_TOKENS = { wide: 600, narrow: 200 };
const MOST_MAGNIFIED = 0.8;

/**
 * How much of the bar's width the context takes, from 0 to 1. A small context is magnified so that its blocks can be
 * read, but the bar grows with every token, and is full only when the window is.
 */
export const fillOf = (tokens: number, window: number, bar: 'wide' | 'narrow' = 'wide'): number =>
  Math.min(1, Math.max(tokens / window, (MOST_MAGNIFIED * tokens) / (tokens + HALF_TOKENS[bar])));
