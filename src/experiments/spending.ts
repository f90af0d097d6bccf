import type { Context } from '../context/context';
import { costOf } from '../models/cost';
import type { ModelInfo, Usage } from '../models/model';
import { trialCount } from './plan';
import type { Batch, Cap, Trial } from './records';
import { firstRequest } from './request';

export const NO_USAGE: Usage = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };

/** Guesses: a reply that loads a skill is one short call, and any other is a whole answer. */
const OUTPUT_TOKENS = { pick: 60, answer: 300 };

export function addUsage(a: Usage | null, b: Usage | null): Usage | null {
  if (!a || !b) return a ?? b;
  return {
    input: a.input + b.input,
    cachedInput: a.cachedInput + b.cachedInput,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    output: a.output + b.output,
  };
}

export const usageOfAll = (trials: readonly Trial[]): Usage | null =>
  trials.reduce<Usage | null>((sum, { usage }) => addUsage(sum, usage), null);

export const amountIn = (unit: Cap['unit'], usage: Usage, { price }: ModelInfo): number =>
  unit === 'dollars' ? (costOf(usage, price) ?? 0) : usage.input + usage.output;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** One average trial, with no help from a cache. `measure` gives a request's tokens as the model counts them. */
export async function estimateTrial(
  batch: Batch,
  measure: (context: Context) => Promise<number>,
): Promise<Usage> {
  const lengths = batch.prompts.map(({ text }) => text.length);
  const middle = mean(lengths);
  const gaps = lengths.map((length) => Math.abs(length - middle));
  const prompt = gaps.indexOf(Math.min(...gaps));
  const inputs = batch.variants.map((_, variant) =>
    measure(firstRequest(batch, { prompt, variant, repeat: 0 })),
  );
  const outputs = batch.prompts.map(
    ({ expect }) => OUTPUT_TOKENS[expect.kind === 'skill' ? 'pick' : 'answer'],
  );
  return { ...NO_USAGE, input: mean(await Promise.all(inputs)), output: mean(outputs) };
}

export const timesUsage = ({ input, output }: Usage, count: number): Usage => ({
  ...NO_USAGE,
  input: Math.round(input * count),
  output: Math.round(output * count),
});

const LEAST_CAP = { dollars: 1, tokens: 2_000_000 };
const CAP_MARGIN = 3;

/** The cap to offer once a batch has reached its own. */
export function raisedCap(batch: Batch, perTrial: Usage): Cap | null {
  const amount = Math.max(2 * (batch.cap?.amount ?? 0), suggestedCap(batch, perTrial)?.amount ?? 0);
  return batch.cap && { ...batch.cap, amount };
}

/** Well clear of the estimate, so that it stops only a batch that has run away. Null where nothing is paid for. */
export function suggestedCap(batch: Batch, perTrial: Usage): Cap | null {
  if (batch.model.kind !== 'remote') return null;
  const unit = costOf(perTrial, batch.model.price) ? 'dollars' : 'tokens';
  const margin = CAP_MARGIN * amountIn(unit, timesUsage(perTrial, trialCount(batch)), batch.model);
  return { unit, amount: Math.max(1, Math.ceil(margin / LEAST_CAP[unit])) * LEAST_CAP[unit] };
}
