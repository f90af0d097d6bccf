// A description as a tree of pieces that can be taken out, and how the rest is joined again.

export type Part = string | Piece | List;

/** A sentence, a clause, a bracket or a list's item. */
export interface Piece {
  type: 'piece';
  /** Where it starts and ends in the description, which also identifies it. */
  start: number;
  end: number;
  parts: Part[];
  /** The rest would not read well without it, or it says what the skill does. */
  fixed: boolean;
  /** What stands in its place once it is cut. */
  scar?: string;
}

export interface List {
  type: 'list';
  items: Piece[];
  fewest: number;
  /** As written, for as long as no item is cut: what stands after each item. */
  gaps: string[];
  /** What stands after each item when only `count` are left. */
  gapsFor: (count: number) => string[];
}

export type IsCut = (piece: Piece) => boolean;

export function render(parts: readonly Part[], isCut: IsCut): string {
  return parts
    .map((part) => {
      if (typeof part === 'string') return part;
      if (part.type === 'piece') return isCut(part) ? (part.scar ?? '') : render(part.parts, isCut);
      const kept = part.items.filter((item) => !isCut(item));
      const gaps = kept.length === part.items.length ? part.gaps : part.gapsFor(kept.length);
      return kept.map((item, index) => render(item.parts, isCut) + (gaps[index] ?? '')).join('');
    })
    .join('');
}

/** What may be cut next. A list keeps its `fewest` items. */
export function cuttable(parts: readonly Part[], isCut: IsCut): Piece[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return [];
    const kept = (part.type === 'piece' ? [part] : part.items).filter((piece) => !isCut(piece));
    const isLast = part.type === 'list' && kept.length <= part.fewest;
    return kept.flatMap((piece) => [
      ...(piece.fixed || isLast ? [] : [piece]),
      ...cuttable(piece.parts, isCut),
    ]);
  });
}
