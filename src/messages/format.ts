// Figures, dates and lists, as this language writes them.
import { locale } from '#messages/locale';

const { language, dates, gap } = locale;

const HAN_MEETS_LATIN = /\p{sc=Han}[!-~]|[!-~]\p{sc=Han}/u;

const grouped = new Intl.NumberFormat(language);
const compact = new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 1 });

export const number = (value: number, options?: Intl.NumberFormatOptions): string =>
  options ? value.toLocaleString(language, options) : grouped.format(value);

/** 200k, 1M; 20 万. */
export const short = (value: number): string =>
  value < 10_000
    ? number(value)
    : compact
        .format(value)
        .replace('K', 'k')
        .replace(/\p{sc=Han}/u, ' $&');

export const percent = (share: number, maximumFractionDigits = 0): string =>
  number(share, { style: 'percent', maximumFractionDigits });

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

/** Chinese leaves a space between its 和 or 或 and a Latin name, and `Intl` does not. */
const listing =
  (options: Intl.ListFormatOptions) =>
  (items: Iterable<string>): string =>
    new Intl.ListFormat(language, options)
      .formatToParts(items)
      .map(({ value }) => value)
      .reduce(
        (text, next) => text + (HAN_MEETS_LATIN.test(text.slice(-1) + next.charAt(0)) ? ' ' : '') + next,
        '',
      );

/** "a, b, and c". */
export const list = listing({});

/** "a, b, or c". */
export const either = listing({ type: 'disjunction' });

/** "a, b, c". */
export const series = listing({ style: 'narrow' });

/** Whole sentences, one after another. Those that do not apply are left out. */
export const sentences = (...all: (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(gap);
