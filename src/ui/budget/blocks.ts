import type { TokenSpan } from '../../tokens/counter';

/** A block ends at the first line break after this many spans, or with no line break at the longest. */
const BLOCK_SPANS = { usual: 300, longest: 1200 };

/** Groups spans so that only the groups on screen need an element for each token. */
export function toBlocks(spans: TokenSpan[]): TokenSpan[][] {
  const blocks: TokenSpan[][] = [];
  let start = 0;
  spans.forEach(({ text }, index) => {
    const size = index + 1 - start;
    const isFull = size >= (text.endsWith('\n') ? BLOCK_SPANS.usual : BLOCK_SPANS.longest);
    if (isFull || index === spans.length - 1) blocks.push(spans.slice(start, (start = index + 1)));
  });
  return blocks;
}

/** A character is a code point, so one emoji or rare Han character counts once. */
export function totalsOf(spans: TokenSpan[]): { tokens: number; characters: number } {
  return {
    tokens: spans.reduce((sum, span) => sum + span.tokens, 0),
    characters: spans.reduce((sum, span) => sum + [...span.text].length, 0),
  };
}
