// What jobs will cost, known before any is sent, and the cap that stops a run which costs more.
import { contextOf } from '../../agent/context-of';
import { answerOf, modelOf } from '../../agent/log';
import type { Context } from '../../context/context';
import { questionContext } from '../../context/question';
import { windowOf } from '../../context/settings';
import { abilitiesOf } from '../../models/abilities';
import { coldUsage, costOf } from '../../models/cost';
import type { ModelInfo, Usage } from '../../models/model';
import { billsIn, type Bill, type Cap, type Cell, type CellStore, type Experiment } from './experiment';
import { firstRequest, type Job } from './jobs';

/** A request's tokens, as that model would count them. */
export type Measure = (context: Context, model: ModelInfo) => Promise<number>;

export const NO_USAGE: Usage = { input: 0, cachedInput: 0, cacheWrite: 0, output: 0 };

export function addUsage(a: Usage | null, b: Usage | null): Usage | null {
  if (!a || !b) return a ?? b;
  return {
    input: a.input + b.input,
    cachedInput: a.cachedInput + b.cachedInput,
    cacheWrite: a.cacheWrite + b.cacheWrite,
    output: a.output + b.output,
  };
}

export const usageOfAll = (paid: readonly { usage: Usage | null }[]): Usage | null =>
  paid.reduce<Usage | null>((sum, { usage }) => addUsage(sum, usage), null);

export const amountIn = (unit: Cap['unit'], usage: Usage, { price }: ModelInfo): number =>
  unit === 'dollars' ? (costOf(usage, price) ?? 0) : usage.input + usage.output;

/** Both batch APIs charge half of the live price. */
export const BATCH_SHARE = 0.5;

type Paid = Bill & { arm: number; model: ModelInfo; cell: Cell; judged: boolean };

/** The requests that an experiment has itself paid for. What another paid for a shared cell is not among them. */
export function billsOf(
  { id, arms, cells, repeats, verdicts = [] }: Experiment,
  store: Pick<CellStore, 'get'>,
): Paid[] {
  const armOf = new Map(cells.map((cell, index) => [cell, Math.floor(index / repeats) % arms.length]));
  const judged = new Map(verdicts.map(({ cell }) => [cell, 0]));
  return [...armOf, ...judged].flatMap(([cellId, arm]) => {
    const cell = store.get(cellId);
    const model = judged.has(cellId) ? modelOf(cell?.events ?? []) : arms[arm]?.model;
    return cell && model
      ? billsIn(cell).flatMap((bill) =>
          bill.paidBy === id ? { ...bill, arm, model, cell, judged: judged.has(cellId) } : [],
        )
      : [];
  });
}

/** A request's share of its live amount that is paid. */
const paidShare = (unit: Cap['unit'], { batch }: Bill): number =>
  batch && unit === 'dollars' ? BATCH_SHARE : 1;

/** Its last request and its answer. A picker, or a real agent, did not send what the log holds. */
async function sizeOf({ cell: { events, requestLost }, model }: Paid, measure: Measure): Promise<Usage> {
  if (requestLost || !abilitiesOf(model).writesAnswers) return NO_USAGE;
  const last = events.findLastIndex(({ type }) => type === 'request');
  const input = await measure(contextOf(events.slice(0, last)), model);
  return coldUsage(model, input, await measure(questionContext(answerOf(events)), model));
}

/** What each bill came to. With no reported usage, its arm's estimate stands in, or else one cell's size. */
export async function amountsPaid(
  experiment: Experiment,
  store: Pick<CellStore, 'get'>,
  unit: Cap['unit'],
  measure: Measure = async () => 0,
  estimates?: ReadonlyMap<number, Estimate>,
): Promise<{ live: number; paid: number }[]> {
  const sizes = new Map<number, Usage>();
  const amounts = [];
  for (const bill of billsOf(experiment, store)) {
    const key = bill.judged ? -1 : bill.arm;
    const usage = bill.usage ?? estimates?.get(key)?.usage ?? sizes.get(key) ?? (await sizeOf(bill, measure));
    if (!bill.usage) sizes.set(key, usage);
    const live = amountIn(unit, usage, bill.model);
    amounts.push({ live, paid: live * paidShare(unit, bill) });
  }
  return amounts;
}

/** By reported usage. */
export const spentBy = (experiment: Experiment, store: Pick<CellStore, 'get'>, unit: Cap['unit']): number =>
  billsOf(experiment, store).reduce(
    (sum, bill) => sum + amountIn(unit, bill.usage ?? NO_USAGE, bill.model) * paidShare(unit, bill),
    0,
  );

/** With no help from a cache, and no file read. */
export interface Forecast {
  requests: number;
  tokens: number;
  /** Null when a price is unknown. */
  dollars: number | null;
  /** Whether any of it goes to a provider. */
  remote: boolean;
}

export const NOTHING: Forecast = { requests: 0, tokens: 0, dollars: 0, remote: false };

export const addForecasts = (a: Forecast, b: Forecast): Forecast => ({
  requests: a.requests + b.requests,
  tokens: a.tokens + b.tokens,
  dollars: a.dollars === null || b.dollars === null ? null : a.dollars + b.dollars,
  remote: a.remote || b.remote,
});

/** Of so many requests, each with that usage. */
export function forecastFor(requests: number, each: Usage, model: ModelInfo): Forecast {
  const remote = abilitiesOf(model).billed && requests > 0;
  const cost = remote ? costOf(each, model.price) : 0;
  const tokens = Math.round(requests * (each.input + each.output));
  return { requests, tokens, dollars: cost === null ? null : cost * requests, remote };
}

const mean = (values: readonly number[]): number => values.reduce((sum, one) => sum + one, 0) / values.length;

export interface Estimate {
  jobs: Job[];
  /** The one whose prompt is nearest to the mean length, and an average job's usage. */
  typical: Job;
  usage: Usage;
}

/** By arm. */
export async function estimate(jobs: readonly Job[], measure?: Measure): Promise<Map<number, Estimate>> {
  const estimates = new Map<number, Estimate>();
  for (const arm of new Set(jobs.map(({ slot }) => slot.arm))) {
    const own = jobs.filter(({ slot }) => slot.arm === arm);
    const length = mean(own.map(({ prompt }) => prompt.length));
    const gap = ({ prompt }: Job): number => Math.abs(prompt.length - length);
    const typical = own.reduce((best, job) => (gap(job) < gap(best) ? job : best));
    const { model } = typical.stage;
    // A picker reads each card once, and from then on only prompts.
    const { writesAnswers } = abilitiesOf(model);
    const request = writesAnswers ? firstRequest(typical) : questionContext(typical.prompt);
    const output = writesAnswers ? mean(own.map(({ output }) => output)) : 0;
    const usage = coldUsage(model, (await measure?.(request, model)) ?? 0, output);
    estimates.set(arm, { jobs: own, typical, usage });
  }
  return estimates;
}

/** Give it the open jobs. An arm that overflows its window is left out, as it will be. */
export async function forecastOf(open: readonly Job[], measure: Measure): Promise<Forecast> {
  return [...(await estimate(open, measure)).values()]
    .map(({ jobs, typical: { stage }, usage }) => {
      const overflows =
        abilitiesOf(stage.model).isLanguageModel &&
        usage.input > windowOf(stage.turn.settings, stage.model.window);
      return overflows ? NOTHING : forecastFor(jobs.length, usage, stage.model);
    })
    .reduce(addForecasts, NOTHING);
}

/** What a cap on it is counted in. */
export const capUnitOf = ({ dollars }: Forecast): Cap['unit'] => (dollars ? 'dollars' : 'tokens');

const LEAST_CAP = { dollars: 1, tokens: 2_000_000 };
const CAP_MARGIN = 3;

/** Well clear of the forecast and what is paid already, so that it stops only a runaway. Null where all is free. */
export function suggestedCap(forecast: Forecast, paid?: (unit: Cap['unit']) => number): Cap | null {
  if (!forecast.remote) return null;
  const unit = capUnitOf(forecast);
  const steps = Math.ceil(((paid?.(unit) ?? 0) + CAP_MARGIN * (forecast[unit] ?? 0)) / LEAST_CAP[unit]);
  return { unit, amount: Math.max(1, steps) * LEAST_CAP[unit] };
}
