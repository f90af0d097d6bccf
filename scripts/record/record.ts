// Records the samples through the app's own loop. Whatever the model says is kept as it said it.
import { writeFile } from 'node:fs/promises';
import type { Run } from '../../src/agent/events';
import { newId } from '../../src/agent/id';
import { answerOf, failureOf, picksOf } from '../../src/agent/log';
import { runTurn } from '../../src/agent/loop';
import { DEFAULT_SETTINGS as settings, windowOf } from '../../src/context/settings';
import { matcher } from '../../src/models/matcher';
import type { Model } from '../../src/models/model';
import { isFatal, withRetries } from '../../src/models/retry';
import { readSkill } from '../../src/skills/manifest';
import { loadCounter } from '../../src/tokens/load-counter';
import { DEFAULT_COLUMNS } from '../../src/experiments/answers/columns';
import type { Comparison } from '../../src/experiments/answers/comparison';
import { newComparison, runComparison } from '../../src/experiments/answers/run';
import { cellsOf, memoryStore, recordedId, type Cell } from '../../src/experiments/engine/experiment';
import { sampleSet } from '../../src/experiments/prompts/sources';
import { newPickExperiment, type PickExperiment } from '../../src/experiments/picks/experiment';
import { runPicks } from '../../src/experiments/picks/plan';
import { scorePicks, summarise } from '../../src/experiments/picks/score';
import type { Recordings } from '../../src/ui/state/recordings';
import { samplesFrom } from '../../src/ui/state/samples';
import { failureText } from '../../src/wording/failure';
import { listing } from '../vite/examples';
import { connect } from './connect';
import { COMPARISON, EXAMPLES, scriptedModel } from './examples';
import { watch } from './figures';
import { sampleHost } from './host';

const OUTPUT = 'public/recordings.json';
const CHALLENGER = {
  skill: 'polish-prose',
  description:
    'Polishes a draft: fixes grammar and wordy or clumsy sentences. Use when asked to polish, proofread, tighten or reword text (润色、修改病句). Not for translation or weekly reports.',
};

const { signal } = new AbortController();
const texts: Record<string, string> = JSON.parse(listing());
const samples = samplesFrom(texts);
const skills = samples.skills.map(readSkill);
const store = memoryStore();

async function recordRun(model: Model, prompt: string): Promise<Run> {
  const startedAt = new Date().toISOString();
  const events = await runTurn({ skills, settings, model, prompt, signal, host: sampleHost });
  const failure = failureOf(events);
  if (failure && isFatal(failure)) throw new Error(failureText(failure));
  const picks = picksOf(events).map(({ name }) => name);
  console.log(
    `${model.info.id}: ${prompt}\n  picked ${picks.join(', ') || 'nothing'}${failure ? `; ${failureText(failure)}` : ''}`,
  );
  return { id: newId(), startedAt, events, recorded: 'sample' };
}

async function recordRuns(model: Model): Promise<Run[]> {
  const runs: Run[] = [];
  for (const prompt of samples.details.suggestions) {
    const real = await recordRun(model, prompt);
    const example = EXAMPLES.find((each) => each.prompt.test(prompt));
    const needed = example && !answerOf(real.events).includes(example.proof);
    runs.push(real, ...(needed ? [await recordRun(scriptedModel(example.replies), prompt)] : []));
  }
  return runs;
}

async function recordComparison(model: Model): Promise<Comparison> {
  const prompt = samples.details.suggestions.find((each) => COMPARISON.prompt.test(each)) ?? '';
  const plan = { prompt, skill: COMPARISON.skill, columns: DEFAULT_COLUMNS, repeats: 1, checks: [] };
  const agent = { skills, settings, window: windowOf(settings, model.info.window) };
  console.log(`${model.info.id}: ${COMPARISON.skill}, with and without its body`);
  const comparison = await runComparison(newComparison(plan, agent, model.info), agent, {
    models: [model],
    store,
  });
  return { ...comparison, recorded: 'sample' };
}

async function recordComparisons(model: Model): Promise<Comparison[]> {
  const real = await recordComparison(model);
  const shown = cellsOf(real, store).some(({ events }) => answerOf(events).includes(COMPARISON.proof));
  return shown ? [real] : [real, await recordComparison(scriptedModel(COMPARISON.replies))];
}

async function recordTrial(model: Model): Promise<{ experiment: PickExperiment; cells: Cell[] }> {
  const prompts = sampleSet(texts['prompts.json'] ?? '')?.prompts ?? [];
  const planned = newPickExperiment({
    kind: 'descriptions',
    skill: CHALLENGER.skill,
    challengers: [{ edits: [CHALLENGER] }],
    skills,
    settings,
    model: model.info,
    prompts,
    repeats: 1,
  });
  const store = memoryStore();
  console.log(`${model.info.id}: ${prompts.length} prompts, with description A and with B`);
  const ran = await runPicks(planned, { models: [model], store }, skills);
  if (ran.halt) throw new Error(`The trial stopped early: ${JSON.stringify(ran.halt)}`);
  return {
    experiment: { ...ran, cells: ran.cells.map(recordedId), recorded: 'sample' },
    cells: store.all.map((cell) => ({ ...cell, id: recordedId(cell.id) })),
  };
}

function accuracy({ experiment, cells }: { experiment: PickExperiment; cells: Cell[] }): string {
  const results = scorePicks(experiment, memoryStore(cells));
  const rights = experiment.arms.map((_, variant) => summarise(results, variant, null).right);
  return rights.map(({ count, of }) => `${count} of ${of}`).join('; ');
}

export async function record(): Promise<void> {
  const baseline = await recordTrial(matcher);
  const connection = await connect();
  try {
    const { model, figures } = watch(connection.model, await loadCounter());
    const runs = await recordRuns(withRetries(model));
    const comparisons = await recordComparisons(model);
    const trial = await recordTrial(model);
    const recordings: Recordings = {
      version: 1,
      runs,
      cells: [...store.all.map((cell) => ({ ...cell, id: recordedId(cell.id) })), ...trial.cells],
      comparisons: comparisons.map((one) => ({ ...one, cells: one.cells.map(recordedId) })),
      pickExperiments: [trial.experiment],
    };
    await writeFile(OUTPUT, `${JSON.stringify(recordings)}\n`);
    console.table({
      'Picks as expected, A; B': accuracy(trial),
      'The keyword matcher’s, A; B': accuracy(baseline),
      ...figures(),
    });
    console.log(`Wrote ${OUTPUT}.`);
  } finally {
    connection.close();
  }
}
