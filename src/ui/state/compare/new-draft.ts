import { DEFAULT_COLUMNS } from '../../../experiments/answers/columns';
import type { CompareDraft } from '../../../experiments/answers/comparison';

export const USUAL = { columns: DEFAULT_COLUMNS, repeats: 1 };

export const NEW_DRAFT: CompareDraft = {
  plan: { prompt: '', skill: '', checks: [], ...USUAL },
  shown: null,
  turn: '',
  written: false,
};
