import m from '#messages/model-dialog';
import { CHECK_STEPS, type CheckStep, type ModelCheck, type StepOutcome } from '../agent/check-model';
import { sentences } from '../messages/format';
import { costOf } from '../models/cost';
import { presetOf } from '../models/presets';
import { failureText } from './failure';

/** Why a step did not pass. Empty when there is nothing to add. */
export function stepDetail(step: CheckStep, outcome: StepOutcome): string {
  if (outcome.kind === 'failed') return failureText(outcome.failure);
  return outcome.kind === 'missed' ? m.check.misses[step]() : '';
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
  const provider = { name: label || m.compatible(), protocol };
  const dollars = costOf(usage, model.price);
  const results = CHECK_STEPS.flatMap((step) => {
    const outcome = steps[step];
    if (!outcome) return [];
    const name = m.check.steps[step]();
    return sentences(
      outcome.kind === 'failed'
        ? m.report.failedStep({ step: name, kind: outcome.failure.kind })
        : m.report.step({ step: name, outcome: m.check.outcomes[outcome.kind]() }),
      stepDetail(step, outcome),
    );
  });
  const lines = [
    m.report.heading({ version: setting.version, date: setting.date.toISOString().slice(0, 10) }),
    setting.isUsualAddress ? m.report.usual(provider) : m.report.elsewhere(provider),
    m.report.model({ id: model.id }),
    m.report.client({ client: setting.client }),
    '',
    ...results,
    '',
    m.report.requests({ requests }),
    usage ? m.report.usage(usage) : m.report.noUsage(),
    dollars === null ? m.report.noCost() : m.report.cost({ cost: `$${dollars.toFixed(4)}` }),
  ];
  // Indented, it is a code block that no word of the provider's can close.
  return lines.map((line) => `    ${line.replace(/\s+/g, ' ')}`.trimEnd()).join('\n');
}
