import { keywordPicker } from '../../models/keywords/picker';
import type { Prompt } from '../prompts/prompt';
import { applyCuts } from './cuts';
import type { Card } from './draft';
import { isMet, type Shortening } from './shorten';

export interface HeldOutReport {
  /** The catalog with the accepted cuts made. */
  cards: Card[];
  /** How many held-out prompts keywords got right. */
  right: { before: number; after: number; of: number };
  gained: Prompt[];
  lost: Prompt[];
}

/** `shortened` may be narrowed to the cuts that a person accepted. */
export function heldOutReport(
  cards: readonly Card[],
  { shortened, heldOut }: Pick<Shortening, 'shortened' | 'heldOut'>,
): HeldOutReport {
  const texts = new Map(shortened.map(({ id, description, cuts }) => [id, applyCuts(description, cuts)]));
  const shorter = cards.map((card) => ({ ...card, description: texts.get(card.id) ?? card.description }));
  const rightWith = (catalog: readonly Card[]): Set<Prompt> => {
    const picker = keywordPicker(catalog);
    return new Set(heldOut.filter(({ text, expect }) => isMet(expect, picker.pick(text)?.name)));
  };
  const [before, after] = [rightWith(cards), rightWith(shorter)];
  return {
    cards: shorter,
    right: { before: before.size, after: after.size, of: heldOut.length },
    gained: [...after].filter((prompt) => !before.has(prompt)),
    lost: [...before].filter((prompt) => !after.has(prompt)),
  };
}
