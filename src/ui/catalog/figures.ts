import { number, series } from '../../messages/format';

const NAMES_SHOWN = 30;

export const someOf = (names: readonly string[]): string =>
  series(names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), '…'] : names);

/** A count of prompts, which has a fraction where repeats disagree. */
export const tenths = (count: number): string => number(count, { maximumFractionDigits: 1 });
