// A result in words, whatever format it is then written in.
import command from '#messages/command';
import m from '#messages/command-result';
import trials from '#messages/command-trials';
import { MARGIN } from '../../experiments/statistics/paired';
import { either, money, number, percent, sentences, series } from '../../messages/format';
import type { Failure } from '../../models/model';
import { describeFailure } from '../../wording/failure';
import { profileName } from '../../wording/profile';
import { describeHarm, expectationName } from '../../wording/trials';
import { keyVariables } from './connect';
import type { Unchecked } from './inputs';
import type { GateFailure, PromptReport, Result } from './result';

/** Marks text that is not ours: a name, a prompt, or what a provider said. */
export type Quote = (text: string) => string;

export interface Section {
  title: string;
  failed: boolean;
  prompts: PromptReport[];
}

const share = (value: number): string => percent(value, 1);
const points = (value: number): string =>
  number(value * 100, { maximumFractionDigits: 1, signDisplay: 'exceptZero' });

export function failureTitle(failure: GateFailure, quote: Quote): string {
  if (!('net' in failure))
    return failure.kind === 'max-catalog'
      ? command.overCatalog(failure)
      : m.failure.accuracy({ actual: share(failure.actual), limit: share(failure.limit) });
  const { skill, kind, net, allowed } = failure;
  const amount = { net: Number(net.toFixed(1)), allowed };
  return skill === null ? m.failure.catalog(amount) : m.failure[kind]({ ...amount, skill: quote(skill) });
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

/** From the JSON's `none`, `not NAME` or name. */
function labelText(expected: string): string {
  if (expected === 'none') return m.prompt.none();
  return expected.startsWith('not ') ? expectationName({ kind: 'not', name: expected.slice(4) }) : expected;
}

/** "ads → ad-creative: …": who should have had it, who took it, and its `text` as the format writes that. */
export function promptLine(
  { expected, takenBy, passed, answered }: PromptReport,
  text: string,
  quote: Quote,
): string {
  const taker = takenBy.length > 0 ? series(takenBy.map(quote)) : expectationName({ kind: 'none' });
  const fate = { expected: quote(labelText(expected)), taker, text };
  return answered > 1
    ? m.prompt.repeated({ ...fate, wrong: answered - passed, answered })
    : m.prompt.line(fate);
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
  const title = against ? (shown.size > 0 ? m.section.alsoLost : m.section.lost) : m.section.wrong;
  return rest.length > 0
    ? [...sections, { title: title({ count: rest.length }), failed: false, prompts: rest }]
    : sections;
}

function sizeChange(tokens: number): string {
  if (tokens === 0) return m.against.sameSize();
  return tokens < 0 ? m.against.smaller({ count: -tokens }) : m.against.larger({ count: tokens });
}

function comparison({ against, gate }: Result, quote: Quote): string[] {
  if (!against) return [];
  const {
    verdict,
    gained,
    lost,
    tokens,
    accuracy,
    difference: { change, low, high },
  } = against;
  const name = quote(against.name);
  if (verdict === 'no-data') return [sentences(m.against.noData({ name }), sizeChange(tokens))];
  if (gained + lost + against.harmed.length === 0)
    return [sentences(m.against.unchanged({ name }), sizeChange(tokens))];
  const isOverall = gate.failures.some((failure) => 'skill' in failure && failure.skill === null);
  const judgement = {
    better: m.against.better,
    'no-worse': m.against.noWorse,
    tie: m.against.tie,
    worse: gate.checks.includes('against') && !isOverall ? m.against.worseForSome : m.against.worse,
  }[verdict]({ name, margin: MARGIN * 100 });
  const named = new Set(gate.failures.map((failure) => failure.kind === 'loses' && failure.skill));
  const harm = describeHarm({ harmed: against.harmed.filter((skill) => !named.has(skill)).map(quote) });
  return [
    sentences(judgement, m.against.changes({ gained, lost }), harm, sizeChange(tokens)),
    m.against.accuracy({
      before: share(accuracy ?? 0),
      change: points(change),
      low: points(low),
      high: points(high),
    }),
  ];
}

/** The page's advice names its own controls. */
function nextStep(failure: Failure, provider = ''): string {
  const steps: Partial<Record<Failure['kind'], string>> = {
    key: m.next.key({ variables: either(keyVariables(provider)) }),
    'workspace-id': m.next.workspaceId(),
    'unknown-model': m.next.model(),
    'not-found': m.next.address(),
    'web-page': m.next.address(),
    blocked: m.next.server(),
    overflow: m.next.window(),
    'bad-request': m.next.provider(),
    'over-rate': m.next.rate(),
  };
  return steps[failure.kind] ?? describeFailure(failure).nextStep;
}

function troubleLines({ requests, model }: Result, quote: Quote): string[] {
  const { failed, failure, halt, pending = 0 } = requests;
  return [
    failed > 0 && m.trouble.failed({ count: failed }),
    failure && sentences(quote(describeFailure(failure).message), nextStep(failure, model?.provider)),
    halt === 'cap' && m.trouble.cap(),
    halt === 'stopped' && pending === 0 && m.trouble.interrupted(),
    pending > 0 && m.trouble.pending({ count: pending }),
    halt && (pending > 0 ? m.trouble.collect() : m.trouble.resume()),
  ].filter((line) => typeof line === 'string');
}

function spending({ requests: { sent, reused, failed, tokens, dollars }, picker }: Result): string[] {
  if (picker === 'keywords') return [];
  if (picker === 'meaning') return [m.figures.picks({ sent: Math.max(0, sent - failed), reused })];
  const used =
    tokens !== null &&
    (dollars === null ? m.figures.used({ tokens }) : m.figures.spent({ tokens, cost: money(dollars) }));
  return [sentences(m.figures.requests({ sent, reused }), used)];
}

export const uncheckedLines = (unchecked: Unchecked, quote: Quote): string[] =>
  (['gone', 'reworded', 'hidden'] as const)
    .filter((change) => unchecked[change].length > 0)
    .map((change) => trials.inputs[change]({ names: series(unchecked[change].map(quote)) }));

export const jsonOf = ({ unchecked, ...result }: Result): Omit<Result, 'unchecked'> => ({
  ...result,
  notes: [...uncheckedLines(unchecked, String), ...result.notes],
});

export function figureLines(result: Result, quote: Quote): string[] {
  const { accuracy, prompts, skills, catalog, repeats, profile, gate } = result;
  const count = prompts.filter(({ answered }) => answered > 0).length;
  const model = quote(result.model?.id ?? '');
  const picker = {
    keywords: m.figures.byKeywords(),
    meaning: m.figures.byMeaning({ model }),
    model: m.figures.byModel({ model, repeats }),
  }[result.picker];
  const unanswered =
    typeof result.against?.accuracy === 'number' ? m.figures.onlyBefore() : m.figures.unanswered();
  return [
    accuracy === null
      ? unanswered
      : sentences(m.figures.accuracy({ accuracy: share(accuracy), count }), picker),
    m.figures.catalog({ skills: skills.length, tokens: catalog.tokens, profile: profileName(profile) }),
    ...comparison(result, quote),
    ...spending(result),
    ...troubleLines(result, quote),
    ...(gate.unguarded.length > 0 ? [m.figures.unguarded({ names: series(gate.unguarded.map(quote)) })] : []),
    ...uncheckedLines(result.unchecked, quote),
  ];
}

export type Outcome = Result['gate']['outcome'] | 'unset' | 'partly';

export function outcomeOf({ gate: { outcome, checks }, unchecked }: Result): Outcome {
  if (outcome !== 'passed') return outcome;
  if (checks.length === 0) return 'unset';
  return Object.values(unchecked).flat().length > 0 ? 'partly' : outcome;
}
