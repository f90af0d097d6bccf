import { diffArrays } from 'diff';

/** Text that both have, and the change that follows it. */
export interface Piece {
  kept: string;
  removed: string;
  added: string;
}

const LONGEST_DIFF_MS = 100;
/** What any two sentences share by chance: spaces, punctuation, one short word. */
const FILLER = /^[\s\p{P}]*(?:[a-z]{0,3}|\p{Script=Han}{1,2})[\s\p{P}]*$/iu;

/** Chinese has no spaces, so the browser's segmenter finds the words. */
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

export function wordDiff(before: string, after: string): Piece[] {
  const changes = diffArrays(wordsOf(before), wordsOf(after), { timeout: LONGEST_DIFF_MS });
  if (!changes) return [{ kept: '', removed: before, added: after }];
  let piece = { kept: '', removed: '', added: '' };
  const pieces = [piece];
  for (const [index, { value, added, removed }] of changes.entries()) {
    const text = value.join('');
    // Keeping filler between two changes would shred a rewritten sentence.
    const bridge = !added && !removed && FILLER.test(text) && index > 0 && index < changes.length - 1;
    if (removed || bridge) piece.removed += text;
    if (added || bridge) piece.added += text;
    if (!added && !removed && !bridge) pieces.push((piece = { kept: text, removed: '', added: '' }));
  }
  return pieces;
}
