import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { matcher } from '../../models/matcher';
import { loadCounter } from '../../tokens/load-counter';
import { memoryStore } from '../engine/experiment';
import { skill } from '../fixtures/model';
import { readPromptText } from '../prompts/read';
import { newPickExperiment } from './experiment';
import { catalogTokens, withKeywordPicks } from './plan';
import { rate, scorePicks, summarise } from './score';

const DATA = process.env.SKILLPEEL_DATA;

test.skipIf(!DATA)(
  'on MetaTool, the matcher’s accuracy falls as the catalog grows',
  async () => {
    const read = (name: string) => readFileSync(`${DATA}/prompts/metatool/${name}`);
    const descriptions: Record<string, string> = JSON.parse(read('descriptions.json').toString());
    const skills = Object.entries(descriptions).map(([name, description]) => skill(name, description));
    const reading = readPromptText(read('prompts.json').toString(), {
      skill: '',
      names: Object.keys(descriptions),
    });
    if ('error' in reading) throw new Error(reading.error.kind);

    const { prompts } = reading;
    const experiment = await withKeywordPicks(
      newPickExperiment({ kind: 'growth', skills, settings: DEFAULT_SETTINGS, model: matcher.info, prompts }),
    );

    const { count } = await loadCounter();
    const results = scorePicks(experiment, memoryStore());
    const tokens = await catalogTokens(experiment, (texts) => texts.map((text) => count(text)));
    const rows = experiment.arms.map(({ size }, variant) => {
      const { right, interval } = summarise(results, variant, null);
      return { size, prompts: right.of, accuracy: rate(right)!, ...interval, tokens: tokens[variant]! };
    });
    console.table(rows);
    expect(rows.map(({ size }) => size)).toEqual([5, 10, 20, 50, 100, 199]);
    expect(rows.at(-1)!.high).toBeLessThan(rows[0]!.low);
    // The figures of docs/trials.md.
    expect(rows.map(({ accuracy }) => Math.round(100 * accuracy))).toEqual([66, 65, 63, 58, 54, 51]);
    expect(rows.map(({ tokens }) => tokens)).toEqual([226, 414, 791, 1901, 3792, 7510]);
  },
  180_000,
);
