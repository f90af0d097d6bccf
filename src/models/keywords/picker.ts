import type { Ranking } from '../model';
import { indexCards, type Card } from './bm25';
import { queryOf, type Query } from './query';
import { wordsOf, type Term } from './terms';

export interface KeywordPicker<Picked> {
  /** The winner alone, which is the quick way through many prompts. */
  pick(prompt: string): Picked | null;
  /** Each card's score in the cards' order, without the words behind it. */
  totals(prompt: string): Float64Array;
  rank(prompt: string): Ranking<Picked>;
}

/** Indexes a catalog once, for any number of prompts. The order of the cards never matters. */
export function keywordPicker<Picked extends Card>(cards: readonly Picked[]): KeywordPicker<Picked> {
  const postingsOf = indexCards(cards);

  function totalsOf({ terms }: Query): Float64Array {
    const totals = new Float64Array(cards.length);
    for (const { key, weight } of terms) {
      for (const { card, worth } of postingsOf(key)) totals[card] = (totals[card] ?? 0) + weight * worth;
    }
    for (let at = 0; at < totals.length; at++) totals[at] = Math.round((totals[at] ?? 0) * 100) / 100;
    return totals;
  }

  function winner({ threshold }: Query, totals: Float64Array): Picked | null {
    let [best, toBeat]: [Picked | null, number] = [null, threshold];
    cards.forEach((card, at) => {
      const total = totals[at] ?? 0;
      if (total > toBeat || (total === toBeat && (!best || card.name < best.name)))
        [best, toBeat] = [card, total];
    });
    return best;
  }

  return {
    totals: (prompt) => totalsOf(queryOf(prompt)),
    pick(prompt) {
      const query = queryOf(prompt);
      return winner(query, totalsOf(query));
    },
    rank(prompt) {
      const query = queryOf(prompt);
      const totals = totalsOf(query);
      const met = cards.map(({ name }) => ({ name, matched: [] as Term[], against: [] as Term[] }));
      for (const term of query.terms) {
        for (const { card, worth } of postingsOf(term.key))
          met[card]?.[worth > 0 ? 'matched' : 'against'].push(term);
      }
      const scores = met.map(({ name, matched, against }, at) => ({
        name,
        score: totals[at] ?? 0,
        matched: wordsOf(query.text, matched),
        against: wordsOf(query.text, against),
      }));
      scores.sort((a, b) => b.score - a.score || (a.name < b.name ? -1 : 1));
      return { scores, picked: winner(query, totals) };
    },
  };
}
