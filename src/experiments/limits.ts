export const MOST_PROMPTS = 10_000;
export const MOST_REPEATS = 10;
