import type { Offer } from '../../context/context';
import { keywordPicker, type Ranking } from './picker';

/** For one prompt. For many, keep a `keywordPicker`. */
export const rank = (prompt: string, offers: readonly Offer[]): Ranking<Offer> =>
  keywordPicker(offers).rank(prompt);
