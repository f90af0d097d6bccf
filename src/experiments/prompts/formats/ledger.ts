// Which lines of a text were read. A line is left out unless it is entered here, so that none is lost unsaid.
import type { Place, Row } from '../table';
import { isRemarkLine } from './item';

/** What a row holds: its place, a cell's values, or the name of a list that it stands in. */
type Part = Place | readonly string[] | string;

/** A rule, a fence, or an empty item. */
const MARKUP = /^[-\s=*_:>+#]*(?:\d+[.)]|(?:`{3,}|~{3,}) *[\w+-]*)?$/;
const BULLET = /^(?:(?:[-*+]|\d+[.)])\s+|>\s*)+/;

const letters = (text: string): string => text.replaceAll(/[^\p{L}\p{N}]/gu, '');

/** The numbers of the lines of `source`, which starts at `start`: those up to the end of `text`, and its label's. */
export function linesRead(source: string, start: number, text = source, label = ''): number[] {
  let unread = Math.max(1, letters(source).indexOf(letters(text)) + letters(text).length);
  const lines = source.trimEnd().split('\n');
  return lines.flatMap((line, at) => {
    const isRead = unread > 0 || letters(label).includes(letters(line));
    unread -= letters(line).length;
    return isRead ? start + at : [];
  });
}

export class Ledger {
  readonly #entries: [lines: readonly number[], part?: Part][] = [];

  /** With a `part`, the lines were read only if a row that holds it is kept. */
  enter(lines: readonly number[], part?: Part): void {
    this.#entries.push([lines, part]);
  }

  /** The lines that gave nothing to `rows`, and are neither mark-up nor a comment such as "Note: …". */
  leftOut(text: string, rows: readonly Row[]): string[] {
    const held = new Set<Part>(
      rows.flatMap(({ place, lists, cells }) => [place, ...lists, ...cells.values()]),
    );
    const read = new Set(
      this.#entries.flatMap(([lines, part]) => (part === undefined || held.has(part) ? lines : [])),
    );
    return text
      .split('\n')
      .flatMap((line, at) => (read.has(at) ? [] : line.trim().replace(BULLET, '')))
      .filter((line) => !MARKUP.test(line) && !isRemarkLine(line));
  }
}
