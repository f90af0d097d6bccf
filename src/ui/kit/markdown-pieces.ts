// Long Markdown is drawn a piece at a time, so that no one task is long and a stream redraws only its end.

const FENCE = /^\s*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})/;
const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)]) +\S/;

/**
 * Where the piece that begins at `start` ends: at the first whole line, `shortest` characters on, that begins a
 * block or a list's next item. Null if there is none yet.
 */
export function endOfPiece(text: string, start: number, shortest: number): number | null {
  let fence: string | undefined;
  let [afterBlank, inList] = [false, false];
  for (let at = start, end; (end = text.indexOf('\n', at)) >= 0; at = end + 1) {
    const line = text.slice(at, end);
    const mark = FENCE.exec(line)?.[1];
    if (fence) {
      if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    const begins = afterBlank ? /^\S/.test(line) : inList && isItem;
    if (begins && at - start >= shortest) return at;
    if (begins || isItem) inList = isItem;
    [fence, afterBlank] = [mark, line.trim() === ''];
  }
  return null;
}

/** The lines that define links, which any piece may refer to. */
export const linkDefinitions = (text: string): string =>
  (text.match(/^\[[^\]\n]{1,200}\]: +https?:\S+$/gm) ?? []).slice(0, 100).join('\n');
