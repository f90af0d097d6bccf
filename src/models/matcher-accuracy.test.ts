import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import type { Offer } from '../context/context';
import { rank } from './keywords/rank';

const DATA = process.env.SKILLPEEL_DATA ?? '';

type Case = { prompt: string; expected: string | undefined };

const read = (...path: string[]) => readFileSync(join(DATA, ...path), 'utf8');
const offer = (name: string, description: string): Offer => ({
  skill: name,
  name,
  description,
  call: { tool: 'load_skill', input: { name } },
});

function collection(folder: string) {
  const names = readdirSync(join(DATA, folder)).filter((name) =>
    existsSync(join(DATA, folder, name, 'SKILL.md')),
  );
  const offers = names.map((name) =>
    offer(name, parse(read(folder, name, 'SKILL.md').split(/^---$/m)[1]!).description),
  );
  const cases: Case[] = names
    .filter((name) => existsSync(join(DATA, folder, name, 'evals/evals.json')))
    .flatMap((name) =>
      JSON.parse(read(folder, name, 'evals/evals.json')).evals.map(({ prompt }: Case) => ({
        prompt,
        expected: name,
      })),
    );
  return { offers, cases };
}

function metatool() {
  const descriptions: Record<string, string> = JSON.parse(read('prompts/metatool/descriptions.json'));
  const prompts: Record<string, string>[] = JSON.parse(read('prompts/metatool/prompts.json'));
  return {
    offers: Object.entries(descriptions).map(([name, description]) => offer(name, description)),
    cases: prompts.map((row): Case => ({ prompt: row.query!, expected: row.expected_skill })),
  };
}

function accuracy(label: string, trials: (Case & { offers: Offer[] })[]): number {
  const right = trials.filter(
    ({ prompt, offers, expected }) => rank(prompt, offers).picked?.name === expected,
  );
  console.log(`${label}: ${right.length} of ${trials.length}`);
  return right.length / trials.length;
}

// Each floor is a point or two under the measured figure in docs/models.md.
describe.skipIf(!DATA)('on public prompt sets', () => {
  test.each([
    [1, 0.66, 0.95],
    [6, 0.64, 0.85],
    [199, 0.49, 0.23],
  ])('MetaTool with %i cards', (size, floorWith, floorWithout) => {
    const { offers, cases } = metatool();
    const catalog = (expected: string | undefined, skip: number) => {
      const from = offers.findIndex(({ name }) => name === expected);
      return [...offers.slice(from), ...offers.slice(0, from)].slice(skip, skip + size);
    };
    const present = cases.map((each) => ({ ...each, offers: catalog(each.expected, 0) }));
    const absent = cases.map(({ prompt, expected }) => ({
      prompt,
      expected: undefined,
      offers: catalog(expected, 1),
    }));
    expect.soft(accuracy(`${size} cards, right pick`, present)).toBeGreaterThan(floorWith);
    expect(accuracy(`${size} cards without the right one, no pick`, absent)).toBeGreaterThan(floorWithout);
  });

  test('47 overlapping marketing skills', () => {
    const { offers, cases } = collection('skills/marketing');
    expect(
      accuracy(
        'marketing',
        cases.map((each) => ({ ...each, offers })),
      ),
    ).toBeGreaterThan(0.62);
  });

  test.each([
    ['narraitor', 0.52],
    ['svelte', 0.65],
  ])("%s's own prompts", (name, floor) => {
    const { skills, prompts } = JSON.parse(read(`picks/${name}.json`));
    const offers = skills.map(({ name, description }: Offer) => offer(name, description));
    const trials = prompts.map((row: Record<string, string>) => ({
      prompt: row.query,
      expected: row.expected_skill === 'none' ? undefined : row.expected_skill,
      offers,
    }));
    expect(accuracy(name, trials)).toBeGreaterThan(floor);
  });

  test('skills for programmers leave everyday prompts alone', () => {
    const { offers } = collection('skills/superpowers');
    const trials = metatool().cases.map(({ prompt }) => ({ prompt, offers, expected: undefined }));
    expect(accuracy('superpowers, no pick', trials)).toBeGreaterThan(0.9);
    expect(rank('This test fails and I cannot find the bug', offers).picked?.name).toBe(
      'systematic-debugging',
    );
    expect(rank('Set up a git worktree', offers).picked?.name).toBe('using-git-worktrees');
  });
});
