import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listing } from '../../../scripts/vite/examples';
import { runSchema } from '../../agent/events';
import { modelOf, promptsOf, usageOf } from '../../agent/log';
import { answererOf, comparisonSchema } from '../../experiments/answers/comparison';
import { cellSchema } from '../../experiments/engine/experiment';
import { firstModel, pickExperimentSchema } from '../../experiments/picks/experiment';
import { isForeignRecording, recordedPrompt, type Recordings } from './recordings';
import { samplesFrom } from './samples';

const read = (path: string) => JSON.parse(readFileSync(`public/${path}`, 'utf8'));
const { runs, cells, comparisons, pickExperiments }: Recordings = read('recordings.json');

test('the recordings are records that a workspace can hold and share', () => {
  expect(runs.map((run) => runSchema.parse(run))).toEqual(runs);
  expect(comparisons.map((comparison) => comparisonSchema.parse(comparison))).toEqual(comparisons);
  expect(cells.map((cell) => cellSchema.parse(cell))).toEqual(cells);
  expect(pickExperiments.map((one) => pickExperimentSchema.parse(one))).toEqual(pickExperiments);
  expect([...runs, ...comparisons, ...pickExperiments].every(({ recorded }) => recorded === 'sample')).toBe(
    true,
  );
});

test('a real model ran every suggested prompt, a trial, and comparisons with their odds', () => {
  const real = runs.filter(({ events }) => modelOf(events)?.kind === 'remote');
  expect(real.flatMap(({ events }) => promptsOf(events))).toEqual(read('examples/suggestions.json'));
  expect(comparisons.map((one) => [answererOf(one).kind, one.odds?.length])).toEqual(
    Array(5).fill(['remote', 1]),
  );
  expect(pickExperiments.map((one) => firstModel(one).kind)).toEqual(['remote']);
});

test('a scripted example has no model’s name and no statistics', () => {
  for (const { events } of [
    ...runs,
    ...cells.filter(({ id }) => comparisons.some((one) => one.cells.includes(id))),
  ]) {
    const { kind, id } = modelOf(events)!;
    expect(id === 'scripted example').toBe(kind === 'scripted');
    expect(usageOf(events) === null).toBe(kind === 'scripted');
  }
});

test('each Chinese suggestion leads to an English recording, which is known not to be of the Chinese skills', () => {
  expect(read('examples.zh-CN/suggestions.json').map(recordedPrompt)).toEqual(
    read('examples/suggestions.json'),
  );
  const [english, chinese] = (['en', 'zh-CN'] as const).map((one) => samplesFrom(listing(one), one).skills);
  expect(isForeignRecording(runs[0]!, chinese!)).toBe(true);
  expect(isForeignRecording(runs[0]!, english!)).toBe(false);
  expect(isForeignRecording({ recorded: 'shared' }, chinese!)).toBe(false);
});
