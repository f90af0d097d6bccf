// What two columns' odds for one text say, side by side.
import type { Chance } from '../../models/model';
import type { Place, ScoredText } from './records';

/** Indexes of columns. */
export interface Sides {
  without: number;
  with: number;
}

export interface Row {
  word: string;
  without: Chance;
  with: Chance;
}

/** Each side's likeliest few are shown, down to this. */
const SHOWN = { words: 4, least: 0.01 };

export function chanceAt(scored: ScoredText, column: number, at: number, word: string): Chance | null {
  const place = scored.places[column]?.[at];
  if (!place) return null;
  if (word === scored.words[at]) return place.own;
  const [, odds] = place.listed.find(([text]) => text === word) ?? [];
  return odds === undefined ? { odds: place.rest, atMost: true } : { odds };
}

/** How far the odds are known to have moved, from -1 to 1. A bound counts for the least that it allows. */
export function gainOf({ without, with: after }: Pick<Row, 'without' | 'with'>): number {
  const gain = after.odds - without.odds;
  return (gain > 0 ? after : without).atMost ? 0 : gain;
}

function rowAt(scored: ScoredText, sides: Sides, at: number, word: string): Row | null {
  const [without, after] = [sides.without, sides.with].map((column) => chanceAt(scored, column, at, word));
  return without && after ? { word, without, with: after } : null;
}

/** The text's own word at each place. Null until both sides have scored it. */
export const ownRows = (scored: ScoredText, sides: Sides): (Row | null)[] =>
  scored.words.map((word, at) => rowAt(scored, sides, at, word));

/** The text's own word and the likeliest others, with the likeliest on the `with` side first. */
export function rowsAt(scored: ScoredText, sides: Sides, at: number): Row[] {
  const likeliest = (place: Place | null | undefined): string[] =>
    (place?.listed ?? [])
      .filter(([, odds], rank) => rank === 0 || (rank < SHOWN.words && odds >= SHOWN.least))
      .map(([word]) => word);
  const words = [sides.with, sides.without].flatMap((column) => likeliest(scored.places[column]?.[at]));
  const own = scored.words[at];
  return [...new Set(own ? [own, ...words] : words)]
    .flatMap((word) => rowAt(scored, sides, at, word) ?? [])
    .sort((a, b) => b.with.odds - a.with.odds);
}

/** The index of the row that gained most, or -1. A blank one is taken only if no other gained at all. */
export function mostRaised(rows: readonly (Row | null)[]): number {
  const merit = (row: Row | null): number => {
    if (!row) return -Infinity;
    const gain = gainOf(row);
    return gain > 0 && row.word.trim() ? 1 + gain : gain;
  };
  const merits = rows.map(merit);
  const most = merits.reduce((a, b) => Math.max(a, b), -Infinity);
  return most === -Infinity ? -1 : merits.indexOf(most);
}
