/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** The golden ratio's fraction of 2 ** 32, and below it MurmurHash3's 32-bit finaliser. */
const STEP = 0x9e3779b9;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The same keys give the same numbers, for ever: stored batches rebuild their catalogs from them. */
export function seeded(...keys: number[]): Random {
  let state = keys.reduce((mixed, key) => scramble(mixed + STEP + key), 0);
  return () => scramble((state = (state + STEP) >>> 0)) / 2 ** 32;
}

export const shuffled = <T>(items: readonly T[], random: Random): T[] =>
  items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
