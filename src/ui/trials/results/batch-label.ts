import { PROFILES } from '../../../context/profiles';
import type { Batch } from '../../../experiments/records';
import { testedName } from '../../../experiments/score';
import { modelName } from '../../../experiments/wording';
import { moment } from '../../kit/format';
import { KINDS } from '../kinds';

export const titleOf = (batch: Batch): string =>
  batch.kind === 'descriptions'
    ? `Descriptions of ${testedName(batch) ?? 'a skill'}`
    : KINDS[batch.kind].title;

/** What made the results, and when. */
export const sourceOf = ({ model, settings, startedAt, recorded }: Batch): string =>
  [
    ...(recorded ? [recorded === 'shared' ? 'Recorded by the sharer' : 'Recorded'] : []),
    modelName(model),
    PROFILES[settings.profile].name,
    moment(startedAt),
  ].join(' · ');
