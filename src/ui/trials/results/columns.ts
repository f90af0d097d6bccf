import type { Batch } from '../../../experiments/records';
import type { PromptResult } from '../../../experiments/score';
import { variantName } from '../../../experiments/wording';

/** One variant of one batch. Two batches set side by side are just more columns. */
export interface Column {
  label: string;
  batch: Batch;
  variant: number;
  results: readonly PromptResult[];
}

export const columnsOf = (batch: Batch, results: readonly PromptResult[], prefix = ''): Column[] =>
  batch.variants.map((one, variant) => ({
    label: prefix + variantName(one, variant),
    batch,
    variant,
    results,
  }));
