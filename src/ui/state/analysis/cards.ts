import { descriptionIn, nameIn, type Card, type Catalog } from '../../../context/catalog';
import { PROFILES } from '../../../context/profiles';
import type { Agent } from '../../../context/settings';
import type { Skill } from '../../../skills/skill';
import type { Count } from '../../../tokens/counter';
import type { CardFacts } from './protocol';

interface Known {
  /** What the facts were made from. */
  text: string;
  askedText: string;
  facts: CardFacts;
}

/** Keeps each skill's card counted, and tells which ones changed. */
export class CardBook {
  #known = new Map<string, Known>();

  /** The tokens that the budget took out of the catalog. */
  get lost(): number {
    let lost = 0;
    for (const { facts } of this.#known.values())
      if (facts.fate !== 'unlisted') lost += facts.asked - facts.tokens;
    return lost;
  }

  forget(id: string): void {
    this.#known.delete(id);
  }

  *update(
    skills: Iterable<Skill>,
    { settings }: Agent,
    catalog: Catalog,
    count: Count,
  ): Generator<[string, CardFacts]> {
    const profile = PROFILES[settings.profile];
    const cards = new Map<string, Card>(catalog.cards.map((card) => [card.skill, card]));
    for (const skill of skills) {
      const card = cards.get(skill.id);
      const text = card?.text ?? '';
      const askedText =
        card?.askedText ??
        profile.entry(nameIn(profile, skill), descriptionIn(settings, skill, skill.description ?? ''));
      const unlisted: CardFacts['unlisted'] = card
        ? undefined
        : (catalog.reasons.get(skill.id) ?? { kind: 'off' });
      const known = this.#known.get(skill.id);
      const sameReason = JSON.stringify(known?.facts.unlisted) === JSON.stringify(unlisted);
      if (known?.text === text && known.askedText === askedText && sameReason) continue;
      const facts: CardFacts = {
        fate: card?.fate ?? 'unlisted',
        unlisted,
        description: card?.description ?? '',
        tokens: count(text),
        asked: count(askedText),
      };
      this.#known.set(skill.id, { text, askedText, facts });
      yield [skill.id, facts];
    }
  }
}
