import { CHECK_STEPS, type CheckStep, type ModelCheck, type StepOutcome } from '../agent/check-model';
import { costOf } from '../models/cost';
import { presetOf } from '../models/presets';
import { failureText } from './failure';

export const STEP_NAMES: Record<CheckStep, string> = {
  answer: 'A plain answer',
  pick: 'A pick',
  read: 'A file read',
  'second-turn': 'A second turn',
  usage: 'Usage figures',
};

export const OUTCOME_NAMES: Record<StepOutcome['kind'], string> = {
  passed: 'Works',
  missed: 'Missed',
  failed: 'Failed',
  skipped: 'Not tried',
};

const MISSES: Record<CheckStep, string> = {
  answer: 'The reply held no text.',
  pick: 'It answered without loading the skill. It may be too small, or the server may be dropping the tools.',
  read: 'It loaded the skill, but its answer lacks what the skill’s file says.',
  'second-turn': 'It answered, but did not repeat what it had just said.',
  usage: 'A reply came with no token figures, so costs and spending caps will be too low.',
};

/** Why a step did not pass. Empty when there is nothing to add. */
export function stepDetail(step: CheckStep, outcome: StepOutcome): string {
  if (outcome.kind === 'failed') return failureText(outcome.failure);
  return outcome.kind === 'missed' ? MISSES[step] : '';
}

export interface CheckSetting {
  version: string;
  /** The browser's or the runtime's name for itself. */
  client: string;
  date: Date;
  /** Whether the address is the provider's usual one. The address itself is never reported. */
  isUsualAddress: boolean;
}

/** Markdown for a bug report. It is made from the check alone, which holds no key and no address. */
export function checkReport({ model, steps, requests, usage }: ModelCheck, setting: CheckSetting): string {
  const { label, protocol } = presetOf(model.provider);
  const dollars = costOf(usage, model.price);
  const results = CHECK_STEPS.flatMap((step) => {
    const outcome = steps[step];
    if (!outcome) return [];
    const kind = outcome.kind === 'failed' ? ` (${outcome.failure.kind})` : '';
    return `${STEP_NAMES[step]}: ${OUTCOME_NAMES[outcome.kind]}${kind}. ${stepDetail(step, outcome)}`;
  });
  const lines = [
    `Skillpeel ${setting.version} model check, ${setting.date.toISOString().slice(0, 10)}`,
    `Provider: ${label} (${protocol}), at ${setting.isUsualAddress ? 'its usual address' : 'another address'}`,
    `Model: ${model.id}`,
    `Client: ${setting.client}`,
    '',
    ...results,
    '',
    `Requests: ${requests}`,
    usage
      ? `Tokens, as reported: ${usage.input} in (${usage.cachedInput} from the cache, ${usage.cacheWrite} written to it), ${usage.output} out`
      : 'Tokens: none reported',
    `Cost: ${dollars === null ? 'unknown' : `$${dollars.toFixed(4)}`}`,
  ];
  // Indented, it is a code block that no word of the provider's can close.
  return lines.map((line) => `    ${line.replace(/\s+/g, ' ')}`.trimEnd()).join('\n');
}
