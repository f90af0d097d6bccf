// Orders the cuts. A few prompts cannot show all that a description will be asked, so "no prompt needed it" is
// not enough: first to go is what repeats the rest of the card, or speaks of other skills' prompts.
import { splitClauses } from '../../models/keywords/clauses';
import { fold, isWeak, termsOf } from '../../models/keywords/terms';

export const keysOf = (text: string): string[] => termsOf(fold(text).toLowerCase()).map(({ key }) => key);

export function tally(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** In how many prompts each term stands: the skill's own, and all. */
export interface Evidence {
  own: ReadonlyMap<string, number>;
  all: ReadonlyMap<string, number>;
}

const WEAK = 0.3;
const PER_OWN_PROMPT = 2;
const NOT_FOR = 0.25;

/** What a card's words are worth, against 1 for a telling word that no prompt has used yet. */
export function worthOf(name: string, description: string, { own, all }: Evidence): number {
  const { wanted, excluded } = splitClauses(description);
  const counts = tally(keysOf(`${name} ${name} ${wanted}`));
  let worth = 0;
  for (const [key, count] of counts) {
    const ours = own.get(key) ?? 0;
    const share = (1 + ours) / (1 + (all.get(key) ?? 0));
    // Each repeat of a word adds less than the last, as it does for the matcher.
    worth += (isWeak(key) ? WEAK : 1) * (1 + PER_OWN_PROMPT * ours) * share * (2 - 1 / count) ** 0.5;
  }
  for (const key of new Set(keysOf(excluded))) if (!counts.has(key) && !own.has(key)) worth += NOT_FOR;
  return worth;
}
