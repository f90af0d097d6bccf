import type { Failure } from './model';

/** What every model replies once its signal is aborted. */
export const stopped = {
  kind: 'stopped',
  message: 'Stopped.',
  nextStep: 'Run it again when you are ready.',
} satisfies Failure;

export const cutOff = {
  kind: 'cut-off',
  message: 'The reply was cut off at the limit of the output or the window.',
  nextStep: 'Ask for something shorter, or choose a model with more room.',
} satisfies Failure;

export const refused = {
  kind: 'refused',
  message: 'The model, or its content filter, refused to answer.',
  nextStep: 'Reword the prompt or the skill, or choose another model.',
} satisfies Failure;

export const empty = {
  kind: 'empty',
  message: 'The model sent an empty reply.',
  nextStep: 'Run it again, or choose a larger model.',
} satisfies Failure;

export const dropped = {
  kind: 'dropped',
  message: 'The connection dropped before the reply was complete.',
  nextStep: 'Run it again.',
} satisfies Failure;

export const webPage = {
  kind: 'unknown-model',
  message: 'The address answered with a web page, not with a model.',
  nextStep: 'Check the address in the model settings. Most end in /v1.',
} satisfies Failure;
