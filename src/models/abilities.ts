import type { ModelInfo } from './model';
import { presetOf } from './presets';

/** What a model or a picker can do. Code asks this, and never which one it is. */
export interface Abilities {
  /** It writes text, besides picking a card. */
  writesAnswers: boolean;
  /** It may give the odds of each token. A server of the user's own can still turn out not to. */
  givesOdds: boolean;
  /** A real model made its replies, so that they have a tokenizer, a window and usage, and may be counted as results. */
  isLanguageModel: boolean;
  /** Its requests may cost money. */
  billed: boolean;
  /** The same request always gets the same pick, so that repeating a trial adds nothing. */
  repeatable: boolean;
  /** It picks from the cards' words alone, with no request, so that a pick needs no log. */
  picksAtOnce: boolean;
  /** It picks by comparing embeddings. */
  embeds: boolean;
}

const NONE: Abilities = {
  writesAnswers: false,
  givesOdds: false,
  isLanguageModel: false,
  billed: false,
  repeatable: false,
  picksAtOnce: false,
  embeds: false,
};

const ABILITIES: Record<ModelInfo['kind'], Abilities> = {
  matcher: { ...NONE, repeatable: true, picksAtOnce: true },
  meaning: { ...NONE, repeatable: true, billed: true, embeds: true },
  scripted: { ...NONE, writesAnswers: true, repeatable: true },
  'in-page': { ...NONE, writesAnswers: true, isLanguageModel: true, givesOdds: true },
  remote: { ...NONE, writesAnswers: true, isLanguageModel: true, billed: true },
};

export function abilitiesOf({
  kind,
  provider,
  picksGreedily,
}: Pick<ModelInfo, 'kind' | 'provider' | 'picksGreedily'>): Abilities {
  const abilities = picksGreedily ? { ...ABILITIES[kind], repeatable: true } : ABILITIES[kind];
  if (provider === 'in-page') return { ...abilities, billed: false };
  return kind === 'remote' && presetOf(provider).givesOdds ? { ...abilities, givesOdds: true } : abilities;
}
