// Prints the figures of docs/catalog.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildCatalog } from '../../context/catalog';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { textFile } from '../../skills/file-text';
import { readSkill } from '../../skills/manifest';
import type { Skill } from '../../skills/skill';
import { loadCounter } from '../../tokens/load-counter';
import { skill } from '../fixtures/model';
import { gatherPrompts } from '../prompts/gather';
import { heldOutReport } from './report';
import type { Card } from './draft';
import { shorten } from './shorten';

const DATA = process.env.SKILLPEEL_DATA;
const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function folder(path: string) {
  const skills = readdirSync(path)
    .filter((name) => existsSync(`${path}/${name}/SKILL.md`))
    .map((name) => {
      const files = ['SKILL.md', 'evals/evals.json']
        .filter((file) => existsSync(`${path}/${name}/${file}`))
        .map((file) => ({ path: file, bytes: readFileSync(`${path}/${name}/${file}`) }));
      return readSkill({ ...skill(name, ''), files });
    });
  return { skills, files: [] };
}

function picks(path: string) {
  const { skills, prompts } = JSON.parse(readFileSync(path, 'utf8'));
  return {
    skills: skills.map(({ name, description }: Card) => skill(name, description)) as Skill[],
    files: [textFile('prompts.json', JSON.stringify(prompts))],
  };
}

test.skipIf(!DATA).each([
  ['skills/marketing', folder, 41, -3.5],
  ['picks/narraitor.json', picks, 28, -4.5],
  ['picks/svelte.json', picks, 13, -7],
])(
  'shortens %s',
  async (path, read, leastSaved, leastPoints) => {
    const { skills, files } = read(`${DATA}/${path}`);
    const gathered = await gatherPrompts({ skills, files });
    if ('error' in gathered) throw new Error(JSON.stringify(gathered.error));
    const { count } = await loadCounter();
    const cards = skills.map(({ name, description }) => ({ id: name, name, description: description! }));
    const descriptions = (some: Card[]) => some.reduce((sum, { description }) => sum + count(description), 0);
    const catalog = (some: Card[]) => {
      const listed = some.map(({ name, description }) => skill(name, description));
      return count(
        buildCatalog({ skills: listed, settings: DEFAULT_SETTINGS, window: 200_000 } as never).text,
      );
    };

    const rows = [];
    for (const seed of SEEDS) {
      const started = process.cpuUsage();
      const result = await shorten({ cards, prompts: gathered.prompts, count, seed });
      const { cards: after, right } = heldOutReport(cards, result);
      rows.push({
        descriptions: 100 - (100 * descriptions(after)) / descriptions(cards),
        catalog: 100 - (100 * catalog(after)) / catalog(cards),
        before: (100 * right.before) / right.of,
        points: (100 * (right.after - right.before)) / right.of,
        heldOut: right.of,
        leftAlone: result.leftAlone.length,
        cpuMs: process.cpuUsage(started).user / 1000,
      });
    }
    const mean = (key) => rows.reduce((sum, row) => sum + row[key], 0) / rows.length;
    expect.soft(mean('catalog')).toBeGreaterThan(leastSaved);
    expect.soft(mean('points')).toBeGreaterThan(leastPoints);
    console.table(
      rows.map((row) =>
        Object.fromEntries(Object.entries(row).map(([key, value]) => [key, +value.toFixed(1)])),
      ),
    );
  },
  180_000,
);
