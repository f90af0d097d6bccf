export interface Interval {
  low: number;
  high: number;
}

/** The standard normal's 97.5th percentile. */
export const Z = 1.959963984540054;

/** Wilson's 95% score interval for a proportion. `successes` may be a sum of rates, so it need not be whole. */
export function wilson(successes: number, total: number): Interval {
  if (total === 0) return { low: 0, high: 1 };
  const centre = (successes + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((successes * (total - successes)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}
