/** Holm's step-down adjustment, in the order given: each result can be held against 0.05 as it is. */
export function holm(pValues: readonly number[]): number[] {
  const ascending = pValues.toSorted((a, b) => a - b);
  const scaled = ascending.map((p, rank) => p * (ascending.length - rank));
  return pValues.map((p) => Math.min(1, Math.max(...scaled.slice(0, ascending.indexOf(p) + 1))));
}
