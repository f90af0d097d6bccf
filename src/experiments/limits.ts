export const MOST_PROMPTS = 10_000;
export const MOST_REPEATS = 10;
/** A included. */
export const MOST_VARIANTS = 4;
export const GROWTH_SIZES = [5, 10, 20, 50, 100, 200];
