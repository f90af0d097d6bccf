import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStore } from '../../../experiments/engine/experiment';
import { runExperiment } from '../../../experiments/engine/run';
import { pickJobs } from '../../../experiments/picks/plan';
import { scorePicks } from '../../../experiments/picks/score';
import { matcher } from '../../../models/matcher';
import { readWorkspace } from '../../formats/read';

const TEXT = readFileSync('src/workspace/fixtures/1/backup.skillpeel.json', 'utf8');

/** Opens the frozen backup, after a change to what it holds. */
async function opened(change: (old: Record<string, Record<string, unknown>[]>) => void = () => {}) {
  const file = JSON.parse(TEXT);
  const old = file.workspace ?? file;
  change(old);
  const { workspace, lost } = await readWorkspace(JSON.stringify(file), 'id');
  const [experiment, store] = [workspace.pickExperiments[0]!, memoryStore(workspace.cells)];
  return { old, lost, experiment, store, results: scorePicks(experiment, store) };
}

test('every old trial keeps its slot, its pick and its scores, and says that its request is lost', async () => {
  const { old, lost, results } = await opened();
  expect(lost).toEqual([]);
  expect(old.trials.length).toBeGreaterThan(0);
  for (const { prompt, variant, repeat, loaded, scores } of old.trials) {
    const trial = results[prompt]!.trials[variant]![repeat]!;
    expect(trial.loaded).toEqual(loaded.map((card: number) => old.batches[0].cards[card].name));
    expect(trial.cell).toMatchObject({ requestLost: true });
    expect(trial.cell!.events.find((event) => event.type === 'reply')?.scores).toEqual(scores);
  }
});

test('an unfinished batch goes on, and asks only for what it lacks', async () => {
  const { experiment, store, results } = await opened(({ trials }) => void trials!.pop());
  expect(results.flatMap(({ trials }) => trials.flat()).filter((trial) => !trial)).toHaveLength(1);
  const before = store.all.length;
  const ran = await runExperiment(experiment, await pickJobs(experiment), { models: [matcher], store });
  expect(store.all).toHaveLength(before + 1);
  expect(scorePicks(ran, store).flatMap(({ trials }) => trials.flat())).not.toContain(null);
});

test('Codex was sent descriptions', async () => {
  const { experiment } = await opened(({ batches }) =>
    Object.assign(batches![0]!.settings!, { profile: 'codex' }),
  );
  expect(experiment.settings.descriptions).toBe(true);
});

test('a damaged trial costs that trial alone', async () => {
  const { lost, results } = await opened(({ trials }) => Object.assign(trials![0]!, { loaded: [99] }));
  expect(lost.map(({ kind }) => kind)).toEqual(['trials']);
  expect(results.flatMap(({ trials }) => trials.flat()).filter((trial) => !trial)).toHaveLength(1);
});
