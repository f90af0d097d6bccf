import m from '#messages/trials';

import { modelsOf } from '../../../experiments/engine/experiment';
import { variantsOf, type PickExperiment } from '../../../experiments/picks/experiment';
import type { PromptResult } from '../../../experiments/picks/score';
import { profileName } from '../../../wording/profile';
import { modelName, variantName } from '../../../wording/trials';
import { modelName as shortName } from '../../kit/author';
import { moment } from '../../../messages/format';

/** One variant on one model. Another model, or another experiment set beside, is just more columns. */
export interface Column {
  label: string;
  experiment: PickExperiment;
  variant: number;
  results: readonly PromptResult[];
}

export const columnsOf = (
  experiment: PickExperiment,
  results: readonly PromptResult[],
  qualify = (variant: string): string => variant,
): Column[] =>
  variantsOf(experiment).map((one, variant) => ({
    label: qualify(variantName(one, variant)),
    experiment,
    variant,
    results,
  }));

/** What made the results, and when. */
export const sourceOf = (experiment: PickExperiment): string =>
  [
    ...(experiment.recorded ? [m.source[experiment.recorded]()] : []),
    ...modelsOf(experiment).map((model) => modelName({ ...model, id: shortName(model.id) })),
    profileName(experiment.settings.profile),
    moment(experiment.startedAt),
  ].join(' · ');
