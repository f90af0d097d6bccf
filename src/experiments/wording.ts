import type { ModelInfo } from '../models/model';
import type { Variant } from './records';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** A variant's letter. */
export const letter = (variant: number): string => String.fromCharCode(65 + variant);

export function variantName({ instruction, size }: Variant, index: number): string {
  if (size !== undefined) return counted(size, 'skill');
  return instruction ? `${letter(index)}, ${instruction === 'eager' ? '1% rule' : 'neutral'}` : letter(index);
}

/** "11 of 20"; "11.3 of 20" when repeats disagree. */
export const fraction = ({ count, of }: { count: number; of: number }): string =>
  `${count.toLocaleString('en', { maximumFractionDigits: 1 })} of ${of.toLocaleString('en')}`;

export const modelName = ({ kind, id }: ModelInfo): string =>
  kind === 'matcher' ? 'Keyword matcher, not a language model' : id;
