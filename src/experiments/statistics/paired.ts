import { Z, type Interval } from './wilson';

/** "No worse" means: not worse by this much accuracy, or more. */
export const MARGIN = 0.05;

/** B's accuracy less A's, on the same prompts, with its 95% interval. All three run from -1 to 1. */
export interface Difference extends Interval {
  change: number;
  prompts: number;
}

const HALVINGS = 40;

/** Whether `delta` is a credible true difference, by Tango's score test (Statistics in Medicine 17: 891-908). */
function isCredible(delta: number, gained: number, lost: number, total: number): boolean {
  const b = -gained - lost + (2 * total - gained + lost) * delta;
  const chanceOfLoss =
    (Math.sqrt(Math.max(0, b ** 2 + 8 * total * lost * delta * (1 - delta))) - b) / (4 * total);
  return (gained - lost - total * delta) ** 2 <= Z ** 2 * total * (2 * chanceOfLoss + delta * (1 - delta));
}

/**
 * `changes` has one number for each prompt: its success rate under B less that under A. Repeats make these fractions.
 * They are read as the whole gains and losses that have the same mean, and at least the same spread.
 */
export function pairedDifference(changes: readonly number[]): Difference {
  const prompts = changes.length;
  if (prompts === 0) return { change: 0, low: -1, high: 1, prompts };
  const net = changes.reduce((sum, change) => sum + change, 0);
  const moved = Math.max(
    Math.abs(net),
    changes.reduce((sum, change) => sum + change ** 2, 0),
  );
  const change = net / prompts;

  function endToward(outside: number): number {
    let inside = change;
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (inside + outside) / 2;
      if (isCredible(middle, (moved + net) / 2, (moved - net) / 2, prompts)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return { change, low: endToward(-1), high: endToward(1), prompts };
}

/** The non-inferiority test: the whole interval lies above the margin. A tie in the sign test shows no such thing. */
export const isNoWorse = ({ low }: Interval, margin = MARGIN): boolean => low > -margin;

/** With fewer prompts than this, B cannot be shown to be no worse even if every pick stays as it was. */
export const fewestForNoWorse = (margin = MARGIN): number => Math.floor((Z ** 2 * (1 - margin)) / margin) + 1;
