// A model that repeats itself can stream for hours. Past these sizes, in characters, its reply is a failure.

/** About 50,000 tokens of English, for an answer and for one call's arguments. */
export const LONGEST_ANSWER = 200_000;
export const LONGEST_ARGUMENT = 200_000;
/** Everything in one reply, reasoning included. */
export const LONGEST_REPLY = 1_000_000;
