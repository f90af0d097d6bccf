// Figures, dates and lists, as this language writes them.
import { locale } from '#messages/locale';

const { language, dates, gap } = locale;

const grouped = new Intl.NumberFormat(language);
const compact = new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 1 });

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  options ? value.toLocaleString(language, options) : grouped.format(value);

/** 200k, 1M; 20万. */
export const short = (value: number): string =>
  value < 10_000 ? number(value) : compact.format(value).replace('K', 'k');

export const percent = (share: number, maximumFractionDigits = 0): string =>
  number(share, { style: 'percent', maximumFractionDigits });

/** TEMPORARY: an ICU plural in a whole message takes its place. */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** Two significant figures below ten cents, so that a small cost never reads as nothing. */
export const money = (dollars: number): string =>
  number(dollars, {
    style: 'currency',
    currency: 'USD',
    ...(dollars > 0 && dollars < 0.1 && { maximumSignificantDigits: 2 }),
  });

export const day = (time: string): string =>
  new Date(time).toLocaleDateString(dates, { dateStyle: 'medium' });

export const moment = (time: string): string =>
  new Date(time).toLocaleString(dates, { dateStyle: 'medium', timeStyle: 'short' });

/** "a, b, and c". */
export const list = (items: Iterable<string>): string => new Intl.ListFormat(language).format(items);

/** "a, b, or c". */
export const either = (items: Iterable<string>): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(items);

/** "a, b, c". */
export const series = (items: Iterable<string>): string =>
  new Intl.ListFormat(language, { style: 'narrow' }).format(items);

/** Whole sentences, one after another. Those that do not apply are left out. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(gap);
