import { number, series } from '../../messages/format';

const NAMES_SHOWN = 30;

export const someOf = (names: readonly string[], most = NAMES_SHOWN): string =>
  series(names.length > most ? [...names.slice(0, most), '…'] : names);

/** A count of prompts, which has a fraction where repeats disagree. */
export const tenths = (count: number): string => number(count, { maximumFractionDigits: 1 });
