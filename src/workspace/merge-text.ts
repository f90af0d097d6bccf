// Two people's edits to one text, merged line by line.
import { diffLines } from 'diff/lib/diff/line.js';
import type { TextEdit } from '../skills/problem';
import { MOST_LINES } from './replay';

/** One for each run of lines that differs. Null if too many do. */
function editsOf(base: string, text: string): TextEdit[] | null {
  const parts = diffLines(base, text, { maxEditLength: MOST_LINES });
  if (!parts) return null;
  const edits: TextEdit[] = [];
  let at = 0;
  for (const { value, added, removed } of parts) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const earlier = edits.at(-1)?.end === start ? edits.pop() : undefined;
    edits.push({
      start: earlier?.start ?? start,
      end: at,
      text: (earlier?.text ?? '') + (added ? value : ''),
    });
  }
  return edits;
}

/** Lines added at the edge of another edit may be another version of its lines, so they meet it too. */
const meet = (a: TextEdit, b: TextEdit): boolean =>
  a.start === a.end || b.start === b.end
    ? a.start <= b.end && b.start <= a.end
    : a.start < b.end && b.start < a.end;

const linesOf = ({ text }: { text: string }): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);

/** As an edit does that went on after a patch of it was applied. To hold a deletion, it must drop as many lines. */
function holds(base: string, whole: TextEdit, part: TextEdit): boolean {
  const dropped = (edit: TextEdit): number =>
    linesOf({ text: base.slice(edit.start, edit.end) }).length - linesOf(edit).length;
  if (!part.text.trim() && dropped(whole) < dropped(part)) return false;
  const lines = new Set(linesOf(whole));
  return whole.start <= part.start && part.end <= whole.end && linesOf(part).every((line) => lines.has(line));
}

/** Null if both changed the same lines, and `mine` lacks what `theirs` wrote there. */
export function mergeText(base: string, mine: string, theirs: string): string | null {
  if (base === theirs) return mine;
  const [own, other] = [editsOf(base, mine), editsOf(base, theirs)];
  if (!own || !other) return null;
  const news = other.filter((edit) => !own.some((one) => holds(base, one, edit)));
  if (news.some((edit) => own.some((one) => meet(one, edit)))) return null;
  return [...own, ...news]
    .sort((a, b) => b.start - a.start)
    .reduce((merged, { start, end, text }) => merged.slice(0, start) + text + merged.slice(end), base);
}
