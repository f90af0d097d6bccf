import { memo } from './memo';
import { fold, isUnspaced, isWeak, termsOf, wordsOf, type Term } from './terms';

/** A prompt as the matcher reads it, whatever the catalog. */
export interface Query {
  /** Normalised, as the terms' positions need it. */
  text: string;
  /** Each term once, with how much it says about the task. */
  terms: (Term & { weight: number })[];
  /** The score that a pick needs. */
  threshold: number;
}

const WEAK_WEIGHT = 0.3;
/** In "Proofread this: …", what follows the colon is material to work on, and says less about the task. */
const MATERIAL = /:(?!\/\/|\d)|```/;
const MATERIAL_WEIGHT = 0.6;
const NEARBY = 24;

/**
 * Go, R, Make and Word are everyday words or lone letters, and also names. A writer marks a name by a capital in
 * the middle of a sentence, or by leaving it in Latin letters in the middle of Chinese.
 */
function isName(cased: string, { start, end }: Term): boolean {
  const word = cased.slice(start, end);
  if (!/^[a-z]/i.test(word)) return false;
  const before = cased.slice(Math.max(0, start - NEARBY), start);
  const after = cased.slice(end, end + NEARBY);
  if (isUnspaced(before.trimEnd().slice(-1) + after.trimStart().slice(0, 1))) return true;
  // The first word of New York is no name by itself.
  return /^[A-Z]/.test(word) && /\b[a-z]+ $/.test(before) && !/^ [A-Z][a-z]/.test(after);
}

export const queryOf = memo((prompt): Query => {
  const cased = fold(prompt);
  const text = cased.toLowerCase();
  const materialAt = MATERIAL.exec(text)?.index ?? text.length;
  const byKey = new Map<string, Query['terms'][number]>();
  for (const term of termsOf(text)) {
    const isMaterial = term.start > materialAt;
    const isCommon = isWeak(term.key) && (isMaterial || !isName(cased, term));
    const weight = (isCommon ? WEAK_WEIGHT : 1) * (isMaterial ? MATERIAL_WEIGHT : 1);
    const first = byKey.get(term.key);
    if (first) first.weight = Math.max(first.weight, weight);
    else byKey.set(term.key, { ...term, weight });
  }
  const terms = [...byKey.values()];
  // One telling word is enough in a short request. A long one meets some card's word by chance.
  const asked = wordsOf(
    text,
    terms.filter(({ start }) => start < materialAt),
  ).length;
  return { text, terms, threshold: Math.min(0.7 + 0.04 * asked, 1.3) };
});
