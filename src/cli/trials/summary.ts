// A result in words, whatever format it is then written in.
import { PROFILES } from '../../context/profiles';
import { MARGIN } from '../../experiments/statistics/paired';
import type { Failure } from '../../models/model';
import { describeFailure } from '../../wording/failure';
import { counted } from '../../wording/trials';
import { keyVariables } from './connect';
import { money } from './progress';
import type { GateFailure, PromptReport, Result } from './result';

/** Marks text that is not ours: a name, a prompt, or what a provider said. */
export type Quote = (text: string) => string;

export interface Section {
  title: string;
  failed: boolean;
  prompts: PromptReport[];
}

const number = (value: number, more?: Intl.NumberFormatOptions): string =>
  value.toLocaleString('en', { maximumFractionDigits: 1, ...more });
const percent = (share: number): string => `${number(share * 100)}%`;
const points = (share: number): string => number(share * 100, { signDisplay: 'exceptZero' });

export const overCatalog = (actual: number, limit: number): string =>
  `The catalog takes ${counted(actual, 'token')}, and --max-catalog allows ${number(limit)}.`;

export function failureTitle(failure: GateFailure, quote: Quote): string {
  if (!('net' in failure))
    return failure.kind === 'max-catalog'
      ? overCatalog(failure.actual, failure.limit)
      : `Accuracy is ${percent(failure.actual)}, and --min-accuracy asks for ${percent(failure.limit)}.`;
  const { skill, kind, net, allowed } = failure;
  const amount = `${counted(Number(net.toFixed(1)), 'prompt')}, net${allowed > 0 ? ` (${allowed} allowed)` : ''}`;
  if (skill === null) return `The whole catalog lost ${amount}.`;
  return kind === 'loses'
    ? `${quote(skill)} lost ${amount}.`
    : `${quote(skill)} now takes others’ prompts, at a cost of ${amount}.`;
}

export const isWrong = ({ passed, answered }: PromptReport): boolean => passed < answered;

export function promptsBehind(failure: GateFailure, { prompts }: Result): PromptReport[] {
  if (!('net' in failure)) return failure.kind === 'min-accuracy' ? prompts.filter(isWrong) : [];
  const { skill, kind } = failure;
  return prompts.filter(
    ({ change, expected, takenBy }) =>
      change === 'lost' &&
      (skill === null || expected === skill || (kind === 'takes' && takenBy.includes(skill))),
  );
}

/** "ads → ad-creative": who should have had it, and who took it. */
export function fateOf({ expected, takenBy, passed, answered }: PromptReport, quote: Quote): string {
  const taker = takenBy.length > 0 ? takenBy.map(quote).join(', ') : 'no skill';
  return `${quote(expected)} → ${taker}${answered > 1 ? ` (${answered - passed} of ${answered} times)` : ''}`;
}

/** What failed, each with its prompts, and then the other prompts that went astray. */
export function sectionsOf(result: Result, quote: Quote): Section[] {
  const { gate, prompts, against } = result;
  const ofSkill = (failure: GateFailure): number => Number('skill' in failure && failure.skill !== null);
  const shown = new Set<PromptReport>();
  const sections = gate.failures
    .toSorted((a, b) => ofSkill(b) - ofSkill(a))
    .map((failure): Section => {
      const own = promptsBehind(failure, result).filter((prompt) => ofSkill(failure) || !shown.has(prompt));
      for (const prompt of own) shown.add(prompt);
      return { title: failureTitle(failure, quote), failed: true, prompts: own };
    });
  const rest = prompts.filter(
    (prompt) => !shown.has(prompt) && (against ? prompt.change === 'lost' : isWrong(prompt)),
  );
  const title = against ? (shown.size > 0 ? 'Also lost' : 'Lost') : 'Wrong picks';
  return rest.length > 0
    ? [...sections, { title: `${title}: ${counted(rest.length, 'prompt')}`, failed: false, prompts: rest }]
    : sections;
}

const VERDICTS = {
  better: 'better',
  'no-worse': `no worse (a loss of ${MARGIN * 100} points is ruled out)`,
  tie: 'too close to call',
  worse: 'worse',
  'no-data': 'too little to judge',
};

function comparison({ against, gate }: Result, quote: Quote): string[] {
  if (!against) return [];
  const { name, verdict, gained, lost, tokens, accuracy, difference } = against;
  const size =
    tokens === 0
      ? 'the same size'
      : `${counted(Math.abs(tokens), 'token')} ${tokens < 0 ? 'smaller' : 'larger'}`;
  const share = `Against ${quote(name)}`;
  if (verdict === 'no-data') return [`${share}: ${VERDICTS[verdict]}. The catalog is ${size}.`];
  if (gained + lost + Math.abs(tokens) === 0)
    return [`${share}: no prompt changed, and the catalog is ${size}.`];
  const isOverall = gate.failures.some((failure) => 'skill' in failure && failure.skill === null);
  const words =
    verdict === 'worse' && gate.checks.includes('against') && !isOverall
      ? 'worse for some skills'
      : VERDICTS[verdict];
  return [
    `${share}: ${words}. ${counted(gained, 'prompt')} gained and ${number(lost)} lost. The catalog is ${size}.`,
    `Accuracy was ${percent(accuracy ?? 0)}. The change is ${points(difference.change)} points, likely between ${points(difference.low)} and ${points(difference.high)}.`,
  ];
}

/** The page's advice names its own controls. */
function nextStep(failure: Failure, provider = ''): string {
  const address = 'Check --model and --address. Most addresses end in /v1.';
  const steps: Partial<Record<Failure['kind'], string>> = {
    key: `Check ${keyVariables(provider).join(' or ')}.`,
    'workspace-id': 'Set ANTHROPIC_WORKSPACE_ID.',
    'unknown-model': 'Check --model.',
    'not-found': address,
    'web-page': address,
    blocked: 'Check --address, and that the server is running.',
    overflow: 'Use a model with a larger window, or raise --window.',
    'bad-request': 'Check --provider, or try another model.',
    'over-rate': 'Try another model, or raise the account’s limit.',
  };
  return steps[failure.kind] ?? describeFailure(failure).nextStep;
}

export function troubleLines({ requests, model }: Result, quote: Quote): string[] {
  const { failed, failure, halt, pending } = requests;
  return [
    ...(failed > 0 ? [`Trials that failed, and are in no rate: ${number(failed)}.`] : []),
    ...(failure ? [`${quote(describeFailure(failure).message)} ${nextStep(failure, model?.provider)}`] : []),
    ...(halt === 'cap' ? ['It stopped at its spending cap. Raise --max-cost or --max-tokens.'] : []),
    ...(halt === 'stopped' && !pending ? ['It was interrupted.'] : []),
    ...(pending ? [`The provider still has ${counted(pending, 'request')}, for up to 24 hours.`] : []),
    ...(halt
      ? [`With --cache, running it again ${pending ? 'collects them' : 'sends only what is missing'}.`]
      : []),
  ];
}

function spending({ requests: { sent, reused, tokens, dollars }, model, picker }: Result): string[] {
  if (picker === 'meaning') return [`${counted(sent, 'pick')} made, and ${reused} reused.`];
  const used =
    tokens === null
      ? ''
      : ` The provider reported ${counted(tokens, 'token')}${dollars === null ? '' : `, which is ${money(dollars)}`}.`;
  return model ? [`${counted(sent, 'request')} sent, and ${counted(reused, 'answer')} reused.${used}`] : [];
}

export function figureLines(result: Result, quote: Quote): string[] {
  const { accuracy, prompts, skills, catalog, model, repeats, profile, gate } = result;
  const judged = counted(prompts.filter(({ answered }) => answered > 0).length, 'prompt');
  const name = quote(model?.id ?? '');
  const picker = {
    keywords: 'keywords, not a language model',
    meaning: `meaning (${name}), not a language model`,
    model: `${name}, ${counted(repeats, 'repeat')}`,
  }[result.picker];
  return [
    accuracy === null
      ? 'No prompt was answered.'
      : `Accuracy is ${percent(accuracy)} on ${judged}. Picked by ${picker}.`,
    `The catalog of ${counted(skills.length, 'skill')} takes ${counted(catalog.tokens, 'token')} under the ${PROFILES[profile].name} profile.`,
    ...comparison(result, quote),
    ...spending(result),
    ...troubleLines(result, quote),
    ...(gate.unguarded.length > 0
      ? [
          `Too few answers to tell a break from chance, so add prompts or --repeats: ${gate.unguarded.map(quote).join(', ')}.`,
        ]
      : []),
  ];
}

export function headlineOf({ gate: { outcome, checks } }: Result): string {
  if (outcome === 'no-data') return 'No verdict: too few requests were answered';
  if (outcome === 'failed') return 'The gate failed';
  return checks.length > 0 ? 'The gate passed' : 'No gate was set';
}
