import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../context/settings';
import { matcher } from '../models/matcher';
import { loadCounter } from '../tokens/load-counter';
import { newBatch } from './batch';
import { matcherTrials } from './fixtures/batch';
import { skill } from './fixtures/model';
import { sampledCatalogs } from './growth';
import { readPromptText } from './prompts/read';
import { rate, scoreTrials, summarise } from './score';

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

    const batch = newBatch(
      {
        kind: 'growth',
        skills,
        settings: DEFAULT_SETTINGS,
        model: matcher.info,
        prompts: reading.prompts,
        repeats: 1,
      },
      1,
    );
    const trials = await matcherTrials(batch, skills);

    const { count } = await loadCounter();
    const results = scoreTrials(batch, trials);
    const rows = batch.variants.map(({ size }, variant) => {
      const { right, interval } = summarise(results, variant, null);
      const catalogs = sampledCatalogs(batch, variant);
      const tokens = Math.round(catalogs.reduce((sum, text) => sum + count(text), 0) / catalogs.length);
      return { size, prompts: right.of, accuracy: rate(right)!, ...interval, tokens };
    });
    console.table(rows);
    expect(rows.map(({ size }) => size)).toEqual([5, 10, 20, 50, 100, 199]);
    expect(rows.at(-1)!.high).toBeLessThan(rows[0]!.low);
    expect(rows.at(-1)!.tokens).toBeGreaterThan(20 * rows[0]!.tokens);
  },
  180_000,
);
