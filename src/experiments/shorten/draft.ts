import { splitClauses } from '../../models/keywords/clauses';
import type { Cut } from './cuts';
import { parseDescription } from './parse';
import { cuttable, render, type Piece } from './pieces';
import { worthOf, type Evidence } from './worth';

export interface Card {
  id: string;
  name: string;
  description: string;
  /** The description before the user's edits, if there are any. */
  imported?: string;
}

/** One description while it is being cut. `card` is its entry in the catalog under trial, and changes with it. */
export class Draft {
  readonly original: Card;
  readonly card: Card;
  /** In tokens. */
  saved = 0;
  /** The cut that gives up least for each token that it saves. */
  next: { piece: Piece; price: number } | undefined;

  #made: Piece[] = [];
  readonly #needed = new Set<Piece>();
  readonly #sentences: Piece[];
  readonly #evidence: Evidence;
  readonly #count: (text: string) => number;

  constructor(card: Card, evidence: Evidence, count: (text: string) => number) {
    this.original = { ...card };
    this.card = card;
    this.#sentences = parseDescription(card.description);
    this.#evidence = evidence;
    this.#count = count;
  }

  /** In the text's order, without those that lie inside another. */
  get cuts(): Cut[] {
    const holds = (outer: Piece, inner: Piece): boolean =>
      outer !== inner && outer.start <= inner.start && outer.end >= inner.end;
    return this.#made
      .filter((piece) => !this.#made.some((other) => holds(other, piece)))
      .map(({ start, end }) => ({ start, end }))
      .sort((a, b) => a.start - b.start);
  }

  plan(): void {
    const isCut = (piece: Piece): boolean => this.#made.includes(piece);
    const worth = (text: string): number => worthOf(this.card.name, text, this.#evidence);
    const text = (this.card.description = this.#without(this.#made));
    const now = worth(text);
    this.saved = this.#count(this.original.description) - this.#count(text);
    [this.next] = cuttable(this.#sentences, isCut)
      .filter((piece) => !this.#needed.has(piece) && !this.#isFix(piece))
      .map((piece) => {
        // One more for the comma that goes with it.
        const tokens = this.#count(render(piece.parts, isCut)) + 1;
        return { piece, price: (now - worth(this.#without([...this.#made, piece]))) / tokens };
      })
      .sort((a, b) => a.price - b.price);
  }

  cut(piece: Piece): void {
    this.#made.push(piece);
    this.plan();
  }

  /** Takes cuts back for good: by default, the latest. */
  keep(pieces: readonly Piece[] = this.#made.slice(-1)): void {
    this.#made = this.#made.filter((piece) => !pieces.includes(piece));
    for (const piece of pieces) this.#needed.add(piece);
    this.plan();
  }

  /** Takes back one cut, or else the fewest of the latest, so that `test` passes. False if none of that helps. */
  keepSoThat(test: () => boolean): boolean {
    const latest = this.#made.toReversed();
    const choices = [...latest.map((piece) => [piece]), ...latest.map((_, at) => latest.slice(0, at + 1))];
    const found = choices.find((pieces) => {
      this.card.description = this.#without(this.#made.filter((piece) => !pieces.includes(piece)));
      return test();
    });
    this.keep(found ?? []);
    return found !== undefined;
  }

  /** A "Not for …" that the user has just written is how a theft was fixed, whether or not a choosing prompt shows it. */
  #isFix({ start, end }: Piece): boolean {
    const { description, imported = description } = this.original;
    const text = description.slice(start, end).trim();
    return !imported.includes(text) && splitClauses(text).excluded !== '';
  }

  #without(pieces: readonly Piece[]): string {
    return render(this.#sentences, (piece) => pieces.includes(piece));
  }
}
