export const ALPHA = 0.05;

/** The exact two-sided p: how often a fair coin splits this unevenly. Ties are left out beforehand. */
export function signTest(up: number, down: number): number {
  const total = up + down;
  // In logarithms, because 2 ** -total is zero from 1,075 prompts on.
  let logChance = -total * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(up, down); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((total - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

/** How many more prompts must change the leader's way, and none the other, for p to reach `alpha`. */
export function changesNeeded(up: number, down: number, alpha: number): number {
  let more = 0;
  while (signTest(Math.max(up, down) + more, Math.min(up, down)) > alpha) more++;
  return more;
}

const LARGEST_GROWTH = 10;

/** How many times as large the set must be for the same shares to reach `alpha`. Null when that is out of reach. */
export function growthNeeded(up: number, down: number, alpha: number): number | null {
  for (let times = 1.25; times <= LARGEST_GROWTH; times += 0.25) {
    if (signTest(Math.floor(up * times), Math.floor(down * times)) <= alpha) return times;
  }
  return null;
}
