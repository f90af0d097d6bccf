// What the author is told. A line is left out unless an entry accounts for it, so that none is lost unsaid.
import { groupBy, type Doubt, type Place, type PromptNote, type Row } from '../../table';
import { isOnlyLabel, knownHeading } from '../../vocabulary';
import { isRemarkLine, losesWords } from '../item';
import { REMARKS, type Entry } from './entries';

/** A rule, a fence, or an empty item. */
const MARKUP = /^[-\s=*_:>+#]*(?:\d+[.)]|(?:`{3,}|~{3,}) *[\w+-]*)?$/;
const withoutBullet = (line: string): string => line.trim().replace(/^(?:(?:[-*+]|\d+[.)])\s+|>\s*)+/, '');

/** A table's cells that may hold prompts. */
function promptCells([head = [], ...body]: readonly string[][]): string[] {
  const column = head.findIndex((name) => knownHeading(name)?.meaning === 'prompt');
  return body.flatMap((cells) => cells[column] ?? cells);
}

export function notesOn(
  text: string,
  entries: readonly Entry[],
  rows: readonly Row[],
  names: readonly string[],
): PromptNote[] {
  const kept = new Set<Place | string | undefined>(rows.flatMap(({ place, lists }) => [place, ...lists]));
  const used = new Set<number>();
  const use = ({ lines }: { lines: number[] }): void => lines.forEach((line) => used.add(line));
  for (const entry of entries) {
    if ('cells' in entry && kept.has(entry.place)) entry.cells.forEach((values) => values.forEach(use));
    // What only looks like a heading is one if it has prompts under it.
    if (entry.kind === 'title' && (kept.has(entry.name) || isOnlyLabel(entry.text))) use(entry);
    if (entry.kind === 'field' && kept.has(entry.place)) use({ lines: entry.lines.slice(0, 1) });
    if (entry.kind === 'field' && entry.key === REMARKS) use(entry);
    if (entry.kind === 'markup' || entry.kind === 'lead-in') use(entry);
  }
  const unused = text.split('\n').flatMap((line, at) => (used.has(at) ? [] : withoutBullet(line)));
  const leftOut = unused.filter((line) => !MARKUP.test(line) && !isRemarkLine(line));
  const doubtful = entries.flatMap((entry): { text: string; doubts: Doubt[]; place?: Place }[] => {
    if (entry.kind !== 'table') return 'doubts' in entry ? [entry] : [];
    const cut = promptCells(entry.grid).filter((cell) => losesWords(cell, names));
    return cut.map((text) => ({ text, doubts: ['as-remarks'] }));
  });
  const doubts = groupBy(doubtful, ({ place, doubts }) => (!place || kept.has(place) ? doubts : []));
  const notes = [...doubts].map(([kind, all]) => ({ kind, names: all.map(({ text }) => text.trim()) }));
  return [...notes, { kind: 'left-out', names: leftOut }];
}
