// The texts that are embedded for a card and for a prompt.
import type { Card } from '../keywords/bm25';
import { splitClauses } from '../keywords/clauses';

/** Small embedders refuse more than 512 tokens, and a character is at most one. */
const MOST_CHARACTERS = 480;
/** Over-long descriptions are read this far, so that one card cannot take minutes. */
const MOST_SENTENCES = 24;

const tidy = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim();
/** A cut may halve a character, which no server takes. */
const mended = (text: string): string => text.replace(/\p{Surrogate}/gu, '');
const head = (text: string): string => mended(tidy(text).slice(0, MOST_CHARACTERS));

const sentencesIn = (lines: string): string[] =>
  lines
    .split('\n')
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, MOST_SENTENCES)
    .map(head);

export interface Passages {
  /** Its name and all that it is for. An embedding cannot read "not", so the exclusions are kept apart. */
  whole: string;
  wanted: string[];
  excluded: string[];
}

export function passagesOf({ name, description }: Card): Passages {
  // A line break within a description is only wrapping.
  const { wanted, excluded } = splitClauses(description.replace(/\s*\n(?=\s*[a-z])\s*/g, ' '));
  const title = name.replace(/[-_]/g, ' ');
  return {
    whole: head(`${title}: ${wanted}`),
    wanted: [head(title), ...sentencesIn(wanted)].filter(Boolean),
    excluded: sentencesIn(excluded),
  };
}

/** A request stands before or after the material that it is about, so a long prompt loses its middle. */
export function passageOf(prompt: string): string {
  const text = tidy(prompt);
  if (text.length <= MOST_CHARACTERS) return text;
  const tail = MOST_CHARACTERS / 4;
  return mended(`${text.slice(0, MOST_CHARACTERS - tail - 1)} ${text.slice(-tail)}`);
}
