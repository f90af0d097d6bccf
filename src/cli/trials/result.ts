// From a run to what `--json` prints, which is also all that the other formats are made from.
import { failureOf } from '../../agent/log';
import { buildCatalog } from '../../context/catalog';
import type { ProfileId } from '../../context/profiles';
import type { Halt } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import { atBatchPrice } from '../../experiments/outside/batch-api';
import { firstModel, type PickExperiment } from '../../experiments/picks/experiment';
import { agentAt, catalogTokens } from '../../experiments/picks/plan';
import { namesOf } from '../../experiments/picks/naming';
import {
  hasOutcome,
  heldOut,
  isFinished,
  passes,
  rate,
  scorePicks,
  summarise,
  takersOf,
  tallySkills,
  type PromptResult,
  type Trial,
} from '../../experiments/picks/score';
import { listingsIn } from '../../experiments/picks/variant';
import { levelOf, verdictOn, type Contrast } from '../../experiments/picks/verdict';
import { describeExpectation } from '../../experiments/prompts/expectation';
import type { Expectation, Prompt } from '../../experiments/prompts/prompt';
import { gate, type Alarm, type Attempt, type PairedPrompt } from '../../experiments/statistics/gate';
import { abilitiesOf } from '../../models/abilities';
import { costOf } from '../../models/cost';
import type { Failure } from '../../models/model';
import type { Count } from '../../tokens/counter';
import type { Inputs, Unchecked } from './inputs';
import type { TrialsOptions } from './options';
import type { Run } from './run';

export interface PromptReport {
  text: string;
  expected: string;
  passed: number;
  answered: number;
  takenBy: string[];
  /** Against the other catalog, over the repeats that both answered. */
  change?: 'gained' | 'lost';
  /** It names a skill that is not there, so it was not run. */
  leftOut?: true;
}

export type GateFailure = Alarm | { kind: 'min-accuracy' | 'max-catalog'; limit: number; actual: number };

/** Others rely on it: add fields, but never change or remove one. */
export interface Result {
  version: 1;
  picker: 'keywords' | 'meaning' | 'model';
  model?: { provider: string; id: string };
  profile: ProfileId;
  repeats: number;
  accuracy: number | null;
  catalog: { tokens: number };
  prompts: PromptReport[];
  skills: { name: string; tokens: number; prompts: number; lost: number; taken: number }[];
  against?: {
    name: string;
    verdict: Contrast['finding'];
    gained: number;
    lost: number;
    tokens: number;
    accuracy: number | null;
    difference: Contrast['difference'];
    harmed: string[];
  };
  gate: {
    outcome: 'passed' | 'failed' | 'no-data';
    checks: ('against' | 'min-accuracy' | 'max-catalog')[];
    failures: GateFailure[];
    unguarded: string[];
  };
  requests: {
    sent: number;
    reused: number;
    /** Trials with no answer, and the cause of the last. */
    failed: number;
    failure?: Failure;
    halt?: Halt['kind'];
    /** Under `--batch`: those that the provider still has. */
    pending?: number;
    tokens: number | null;
    dollars: number | null;
  };
  notes: string[];
  /** Not printed by `--json`, which has these among its notes. */
  unchecked: Unchecked;
  /** Under `--dry-run`. */
  forecast?: Forecast;
}

export interface Judging extends Pick<TrialsOptions, 'allowance' | 'minAccuracy' | 'maxCatalog'> {
  /** What the first arm is called, where there are two. */
  against?: string;
  /** Whether a loss against it fails the gate. */
  guards: boolean;
}

const labelOf = (expect: Expectation): string =>
  expect.kind === 'none' ? 'none' : describeExpectation(expect);

function paired({ prompt: { expect }, trials: [before = [], after = []] }: PromptResult): PairedPrompt {
  const attempt = (trial: Trial): Attempt => ({
    right: trial.outcome === 'expected',
    takers: takersOf([trial], expect),
  });
  return {
    owner: expect.kind === 'skill' ? expect.name : null,
    pairs: before.flatMap((a, repeat) => {
      const b = after[repeat];
      return hasOutcome(a) && hasOutcome(b) ? { before: attempt(a), after: attempt(b) } : [];
    }),
  };
}

function promptReports(
  all: readonly Prompt[],
  results: readonly PromptResult[],
  contrast?: Contrast,
): PromptReport[] {
  const byText = new Map(results.map((result) => [result.prompt.text, result]));
  const changes = new Map(
    (['gained', 'lost'] as const).flatMap(
      (way) => contrast?.[way].map((index) => [index, way] as const) ?? [],
    ),
  );
  return all.map(({ text, expect }) => {
    const result = byText.get(text);
    const repeats = result?.trials.at(-1) ?? [];
    const { count: passed, of: answered } = passes(repeats);
    const report = { text, expected: labelOf(expect), passed, answered, takenBy: takersOf(repeats, expect) };
    return result ? { ...report, change: changes.get(result.index) } : { ...report, leftOut: true };
  });
}

function skillReports({ experiment }: Run, results: readonly PromptResult[], count: Count): Result['skills'] {
  const arm = experiment.arms.length - 1;
  const { cards } = buildCatalog(agentAt(experiment, { arm, case: 0, repeat: 0 }));
  const texts = new Map(cards.map(({ skill, text }) => [skill, text]));
  const [names, tallies] = [namesOf(experiment), tallySkills(results, arm)];
  // Copies of one skill share a name, and so a row.
  const tokens = new Map<string, number>();
  for (const { id, name, command } of experiment.arms
    .slice(arm)
    .flatMap((now) => listingsIn(experiment.listings, now))) {
    const known = names.get(id) ?? name;
    if (!command || texts.has(id)) tokens.set(known, (tokens.get(known) ?? 0) + count(texts.get(id) ?? ''));
  }
  return [...tokens].map(([name, tokens]) => {
    const { right, lost = [], taken = [] } = tallies.get(name) ?? {};
    return { name, tokens, prompts: right?.of ?? 0, lost: lost.length, taken: taken.length };
  });
}

function requestsOf(
  { experiment, sent, reused, usage, pending }: Run,
  results: readonly PromptResult[],
): Result['requests'] {
  const { halt } = experiment;
  const dollars = costOf(usage, firstModel(experiment).price);
  const failures = results.flatMap(({ trials }) =>
    trials.flat().flatMap((trial) => failureOf(trial?.cell?.events ?? []) ?? []),
  );
  return {
    sent,
    reused,
    failed: failures.length,
    failure: halt?.kind === 'failure' ? halt.failure : failures.at(-1),
    halt: halt?.kind,
    pending,
    tokens: usage && usage.input + usage.output,
    dollars: pending === undefined ? dollars : atBatchPrice(dollars),
  };
}

/** An unchanged skill that picks up what a broken one dropped is not to blame, unless nothing else is. */
function worthNaming(alarms: Alarm[], experiment: PickExperiment): Alarm[] {
  const names = namesOf(experiment);
  const changed = new Set(experiment.arms.at(-1)?.put?.map(({ id }) => names.get(id)));
  const blamed = alarms.filter(({ kind, skill }) => kind === 'loses' || changed.has(skill ?? ''));
  return blamed.length > 0 ? blamed : [...alarms];
}

/** Where the gate is on, "worse" is its word alone, so that the verdict and the exit code cannot disagree. */
function verdictWith(alarms: readonly Alarm[] | undefined, contrast: Contrast): Contrast['finding'] {
  if (alarms?.length) return 'worse';
  return alarms && contrast.finding === 'worse' ? levelOf(contrast) : contrast.finding;
}

/** The last arm is the one under judgement. `prompts` are in their files' order, with any that were left out. */
export async function resultOf(
  run: Run,
  { prompts, notes, unchecked }: Pick<Inputs, 'prompts' | 'notes' | 'unchecked'>,
  { against, guards, allowance, minAccuracy, maxCatalog }: Judging,
  count: Count,
): Promise<Result> {
  const { experiment, store } = run;
  const model = firstModel(experiment);
  const { repeatable, isLanguageModel, picksAtOnce } = abilitiesOf(model);
  const asked = scorePicks(experiment, store);
  const results = heldOut(asked);
  const seen = new Set(experiment.arms.at(-1)?.trainedOn);
  const sizes = await catalogTokens(experiment, (texts) => texts.map((text) => count(text)));
  const [tokens, accuracy] = [sizes.at(-1) ?? 0, rate(summarise(results, sizes.length - 1, null).right)];
  const [contrast] = verdictOn(asked, sizes).contrasts;

  const answered = results.reduce((sum, { trials }) => sum + passes(trials.at(-1)).of, 0);
  const canJudge =
    isFinished(asked) &&
    !experiment.halt &&
    (contrast ? contrast.finding !== 'no-data' : answered * 2 >= results.length * experiment.repeats);
  const guarded = guards && canJudge ? gate(results.map(paired), { repeatable, allowance }) : undefined;
  const failures: GateFailure[] = worthNaming(guarded?.alarms ?? [], experiment);
  // Rates are summed in floating point, so one that equals the floor may come out a hair below it.
  if (canJudge && accuracy !== null && minAccuracy !== undefined && accuracy < minAccuracy - 1e-9)
    failures.push({ kind: 'min-accuracy', limit: minAccuracy, actual: accuracy });
  if (maxCatalog !== undefined && tokens > maxCatalog)
    failures.push({ kind: 'max-catalog', limit: maxCatalog, actual: tokens });

  return {
    version: 1,
    picker: isLanguageModel ? 'model' : picksAtOnce ? 'keywords' : 'meaning',
    ...(!picksAtOnce && { model: { provider: model.provider, id: model.id } }),
    profile: experiment.settings.profile,
    repeats: experiment.repeats,
    accuracy,
    catalog: { tokens },
    prompts: promptReports(
      prompts.filter(({ text }) => !seen.has(text)),
      results,
      contrast,
    ),
    skills: skillReports(run, results, count),
    against: contrast && {
      name: against ?? '',
      verdict: canJudge ? verdictWith(guarded?.alarms, contrast) : 'no-data',
      gained: contrast.gained.length,
      lost: contrast.lost.length,
      tokens: tokens - (sizes[0] ?? 0),
      accuracy: rate(summarise(results, 0, null).right),
      difference: contrast.difference,
      harmed: canJudge ? contrast.harmed : [],
    },
    gate: {
      outcome: failures.length > 0 ? 'failed' : canJudge ? 'passed' : 'no-data',
      checks: [
        ...(guards ? (['against'] as const) : []),
        ...(minAccuracy === undefined ? [] : (['min-accuracy'] as const)),
        ...(maxCatalog === undefined ? [] : (['max-catalog'] as const)),
      ],
      failures,
      unguarded: guarded?.unguarded ?? [],
    },
    requests: requestsOf(run, asked),
    notes,
    unchecked,
  };
}
