// What a run would cost, and which spending cap it is under.
import { withCap } from '../../experiments/answers/draft';
import { modelsOf, sameModel } from '../../experiments/engine/experiment';
import type { Cap, CellStore, Experiment } from '../../experiments/engine/experiment';
import type { Job } from '../../experiments/engine/jobs';
import {
  addForecasts,
  capUnitOf,
  forecastOf,
  NOTHING,
  spentBy,
  suggestedCap,
  type Forecast,
  type Measure,
} from '../../experiments/engine/spending';
import type { ModelInfo } from '../../models/model';
import type { Quote } from '../kit/running';
import type { OpenWorkspace } from './open-workspace.svelte';

/** It holds for every run in this workspace, in any view and any tab. */
export function keepCap(workspace: OpenWorkspace, cap: Cap): void {
  workspace.update({ compareDraft: withCap(workspace.details.compareDraft, cap) });
}

/** The cap's field goes by the price that the connected model has now, so the run must too. */
export function repriced<E extends Experiment>(experiment: E, connected: ModelInfo): E {
  const arms = experiment.arms.map((arm) =>
    sameModel(arm.model, connected) ? { ...arm, model: { ...arm.model, price: connected.price } } : arm,
  );
  return { ...experiment, arms };
}

/** One for each model's `open` jobs, then one for the work that comes after them. */
export async function forecastsOf<E extends Experiment>(
  experiment: E,
  open: readonly Job[],
  measure: Measure,
  after?: (experiment: E, coming: number, measure: Measure) => Promise<Forecast>,
): Promise<Forecast[]> {
  const jobsFor = (model: ModelInfo): Job[] => open.filter(({ stage }) => sameModel(stage.model, model));
  const parts = await Promise.all(modelsOf(experiment).map((model) => forecastOf(jobsFor(model), measure)));
  const coming = parts.reduce(addForecasts, NOTHING).requests;
  return [...parts, (await after?.(experiment, coming, measure)) ?? NOTHING];
}

/**
 * The typed cap comes first, then the one that it last ran under. Either must be in a unit that is billed. Each of
 * the `parts` is of one model.
 */
export function quoteOf(
  experiment: Experiment,
  parts: readonly Forecast[],
  workspace: OpenWorkspace,
  store: Pick<CellStore, 'get'>,
): Quote {
  const forecast = parts.reduce(addForecasts);
  const units = parts.filter(({ remote }) => remote).map(capUnitOf);
  // Tokens can be counted on any model, so a run that began under such a cap can go on under one.
  if (forecast.remote && experiment.cap?.unit === 'tokens') units.push('tokens');
  const suggested = suggestedCap(forecast, (unit) => spentBy(experiment, store, unit));
  return {
    ...forecast,
    get cap() {
      const caps = [workspace.details.compareDraft?.cap, experiment.cap];
      return caps.find((cap) => cap && units.includes(cap.unit)) ?? suggested;
    },
  };
}
