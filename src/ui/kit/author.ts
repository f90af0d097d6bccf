import m from '#messages/author';
import type { Run } from '../../agent/events';
import { modelOf } from '../../agent/log';
import type { ModelInfo } from '../../models/model';
import { day } from '../../messages/format';

const FILE_FORMAT = /(?:[-_.:](?:gguf|ud|i?q\d(?:_[a-z\d]{1,3})*|b?f16|fp(?:8|16)|f32|mxfp4|[48]bit))+$/i;

/** The id under which runs store the keyword matcher. */
const MATCHER = 'keyword matcher';

/** A model's id without its file's format and quantisation, which belong under details. */
export const modelName = (id: string): string =>
  id === MATCHER ? m.matcher() : id.replace(FILE_FORMAT, '') || id;

/** What an answer is signed with. Written text never carries a model's name. */
export function authorOf(model: ModelInfo | null): string {
  if (model?.kind === 'scripted') return m.scriptedAnswer();
  return modelName(model?.id ?? '');
}

/** The label of a run or an experiment that was not made here. Other languages say that a sample is in English. */
export function recordedBy(
  { recorded, startedAt }: Pick<Run, 'recorded' | 'startedAt'>,
  model: ModelInfo | null,
): string {
  if (model?.kind === 'scripted') return m.scripted();
  const made = { by: recorded ?? 'unknown', day: day(startedAt) };
  return model ? m.recordedWith({ ...made, model: modelName(model.id) }) : m.recorded(made);
}

/** Null for a run that was made here. */
export function provenance(run: Run): string | null {
  const model = modelOf(run.events);
  return run.recorded || model?.kind === 'scripted' ? recordedBy(run, model) : null;
}
