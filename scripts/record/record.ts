// Records the samples through the app's own loop. Whatever the model says is kept as it said it.
import { writeFile } from 'node:fs/promises';
import course from '#messages/course';
import type { Run } from '../../src/agent/events';
import { newId } from '../../src/agent/id';
import { failureOf, picksOf } from '../../src/agent/log';
import { runTurn } from '../../src/agent/loop';
import { DEFAULT_SETTINGS as settings, windowOf } from '../../src/context/settings';
import { matcher } from '../../src/models/matcher';
import type { Model } from '../../src/models/model';
import { isFatal, withRetries } from '../../src/models/retry';
import { readSkill } from '../../src/skills/manifest';
import { loadCounter } from '../../src/tokens/load-counter';
import { memoryStore, recordedId, type Cell } from '../../src/experiments/engine/experiment';
import { sampleSet } from '../../src/experiments/prompts/sources';
import { newPickExperiment, type PickExperiment } from '../../src/experiments/picks/experiment';
import { runPicks } from '../../src/experiments/picks/plan';
import { scorePicks, summarise } from '../../src/experiments/picks/score';
import type { Recordings } from '../../src/ui/state/recordings';
import { samplesFrom } from '../../src/ui/state/samples';
import { failureText } from '../../src/wording/failure';
import { listing } from '../vite/examples';
import { recordComparisons } from './comparisons';
import { connect } from './connect';
import { SCRIPT_EXAMPLE, scriptedModel } from './examples';
import { watch } from './figures';
import { sampleHost } from './host';

const OUTPUT = 'public/recordings.json';
const CHALLENGER = {
  skill: 'polish-prose',
  description:
    'Polishes a draft: fixes grammar and wordy or clumsy sentences. Use when asked to polish, proofread, tighten or reword text (润色、修改病句). Not for translation or weekly reports.',
};

const { signal } = new AbortController();
const texts = listing('en');
const samples = samplesFrom(texts, 'en');
// By name, so that rearranging the samples on screen changes no request.
const skills = samples.skills.map(readSkill).sort((a, b) => (a.name < b.name ? -1 : 1));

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
    const ranScript = real.events.some((event) => event.type === 'result' && event.source.kind === 'output');
    if (prompt !== course.prompts.sales() || ranScript) runs.push(real);
    else runs.push({ ...real, flaw: 'no-script' }, await recordRun(scriptedModel(SCRIPT_EXAMPLE), prompt));
  }
  return runs;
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
    const agent = { skills, settings, window: windowOf(settings, model.info.window) };
    const store = memoryStore();
    const comparisons = await recordComparisons(model, agent, store);
    const trial = await recordTrial(model);
    const recordings: Recordings = {
      version: 1,
      runs,
      cells: [...store.all.map((cell) => ({ ...cell, id: recordedId(cell.id) })), ...trial.cells],
      comparisons: comparisons.map((one) => ({
        ...one,
        cells: one.cells.map(recordedId),
        recorded: 'sample',
      })),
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
