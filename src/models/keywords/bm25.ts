import { splitClauses } from './clauses';
import { memo } from './memo';
import { fold, termsOf } from './terms';

export interface Card {
  name: string;
  description: string;
}

/** What a term is worth to one card, by the card's position. Below zero, it stands only in a "not for" clause. */
export interface Posting {
  card: number;
  worth: number;
}

/** BM25's usual k1, and a b below the usual 0.75: a long description is more often thorough than wordy. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.5;
/** The name is the author's shortest summary. */
const NAME_WEIGHT = 2;
/** Rarity means nothing among one or two cards, so it is judged as if the catalog held this many more. */
const UNSEEN_CARDS = 4;

function tally(words: string): { counts: Map<string, number>; length: number } {
  const terms = termsOf(fold(words).toLowerCase());
  const counts = new Map<string, number>();
  for (const { key } of terms) counts.set(key, (counts.get(key) ?? 0) + 1);
  return { counts, length: terms.length };
}

// Kept by text, since an edit changes one card, and trials offer the same cards thousands of times in new orders.
const readName = memo(tally);
const readDescription = memo((description) => {
  const { wanted, excluded } = splitClauses(description);
  return { ...tally(wanted), excluded: tally(excluded).counts };
});

/**
 * Gives the cards that a term counts for or against. Worth is scaled so that a word found once, in one card of
 * average length, is worth 1 whatever the catalog's size. A term is looked up when first asked for, so that an
 * index costs little when it serves a single prompt.
 */
export function indexCards(cards: readonly Card[]): (key: string) => readonly Posting[] {
  const catalog = cards.map((card) => {
    const [name, description] = [readName(card.name), readDescription(card.description)];
    return { name, description, length: NAME_WEIGHT * name.length + description.length };
  });
  const averageLength = catalog.reduce((sum, { length }) => sum + length, 0) / catalog.length || 1;
  const rarity = (holders: number): number => Math.log((catalog.length + UNSEEN_CARDS + 1) / (holders + 0.5));

  return memo((key) => {
    const postings: Posting[] = [];
    catalog.forEach(({ name, description, length }, card) => {
      const count = NAME_WEIGHT * (name.counts.get(key) ?? 0) + (description.counts.get(key) ?? 0);
      if (count > 0) {
        const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / averageLength);
        postings.push({ card, worth: (count * (SATURATION + 1)) / (count + damping) });
      } else if (description.excluded.has(key)) postings.push({ card, worth: -1 });
    });
    const scale = rarity(postings.filter(({ worth }) => worth > 0).length || 1) / rarity(1);
    for (const posting of postings) posting.worth *= scale;
    return postings;
  });
}
