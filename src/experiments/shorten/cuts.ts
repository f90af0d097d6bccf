import { parseDescription } from './parse';
import { render, type Piece } from './pieces';

/** One sentence, clause or listed phrase, by its place in the description as it was. */
export interface Cut {
  start: number;
  end: number;
}

/** The description after any choice of the cuts that were proposed for it, with commas and conjunctions mended. */
export function applyCuts(description: string, cuts: readonly Cut[]): string {
  const isCut = (piece: Piece): boolean =>
    cuts.some(({ start, end }) => start === piece.start && end === piece.end);
  return render(parseDescription(description), isCut);
}
