import type { Offer } from '../../context/context';
import type { Ranking } from '../model';
import { keywordPicker } from './picker';

/** For one prompt. For many, keep a `keywordPicker`. */
export const rank = (prompt: string, offers: readonly Offer[]): Ranking<Offer> =>
  keywordPicker(offers).rank(prompt);
