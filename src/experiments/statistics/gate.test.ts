import { describe, expect, test } from 'vitest';
import { seeded } from '../random';
import { gate } from './gate';

const RIGHT = { right: true, takers: [] };
const wrong = (...takers: string[]) => ({ right: false, takers });

/** `count` prompts of one skill, each with the same pair on every repeat. */
const prompts = (
  count: number,
  owner: string | null,
  before = RIGHT as object,
  after = before,
  repeats = 1,
) => Array(count).fill({ owner, pairs: Array(repeats).fill({ before, after }) });

const steady = prompts(200, 'rest');

describe('without noise', () => {
  const alarms = (all: object[], allowance?: number) =>
    gate([...steady, ...all], { repeatable: true, allowance }).alarms;

  test('a skill may lose one prompt, but not two', () => {
    expect(alarms([...prompts(5, 'a'), ...prompts(1, 'a', RIGHT, wrong())])).toEqual([]);
    expect(alarms([...prompts(4, 'a'), ...prompts(2, 'a', RIGHT, wrong())])).toEqual([
      { skill: 'a', kind: 'loses', net: 2, allowed: 1 },
    ]);
  });

  test('nor the only one it had', () => {
    expect(alarms([...prompts(1, 'a', RIGHT, wrong()), ...prompts(5, 'a', wrong())])).toMatchObject([
      { skill: 'a', allowed: 0 },
    ]);
  });

  test('another skill’s gain hides nothing', () => {
    const all = [...prompts(3, 'a', RIGHT, wrong()), ...prompts(30, 'b', wrong(), RIGHT)];
    expect(alarms(all)).toMatchObject([{ skill: 'a' }]);
  });

  test('a skill that takes one prompt from each of the others is named, unless it gained as many', () => {
    const thefts = ['a', 'b', 'c'].flatMap((owner) => [
      ...prompts(5, owner),
      ...prompts(1, owner, RIGHT, wrong('thief')),
    ]);
    expect(alarms(thefts)).toEqual([{ skill: 'thief', kind: 'takes', net: 3, allowed: 1 }]);
    expect(alarms([...thefts, ...prompts(3, 'thief', wrong(), RIGHT)])).toEqual([]);
  });

  test('small losses add up overall', () => {
    const losses = [...'abcde'].flatMap((owner) => [
      ...prompts(5, owner),
      ...prompts(1, owner, RIGHT, wrong()),
    ]);
    expect(alarms(losses)).toEqual([{ skill: null, kind: 'loses', net: 5, allowed: 4 }]);
    expect(alarms(losses, 5)).toEqual([]);
    expect(alarms(losses, 0)).toHaveLength(6);
  });
});

test('with noise, a skill whose every answer could be chance is said to be unguarded', () => {
  const all = [...prompts(1, 'few', RIGHT, RIGHT, 3), ...prompts(3, 'enough', RIGHT, RIGHT, 3)];
  expect(gate(all, { repeatable: false })).toEqual({ alarms: [], unguarded: ['few'] });
  const unanswered = prompts(5, 'failed', RIGHT, RIGHT, 0);
  expect(gate([...all, ...unanswered], { repeatable: false }).unguarded).toEqual(['few', 'failed']);
});

describe('with a model that varies, over 1,000 simulated runs of three repeats', { timeout: 60_000 }, () => {
  /** Each prompt has its own chance, from `least` to 1, and a rival. The first skill's chances are multiplied by `kept`. */
  function share(skills: number, each: number, least: number, kept: number) {
    const misses = Array.from({ length: skills }, (_, skill) => wrong(`${skill}`));
    const runs = Array.from({ length: 1000 }, (_, run) => {
      const random = seeded(run, skills, each);
      const all = Array.from({ length: skills * each }, (_, index) => {
        const skill = index % skills;
        const chance = least + (1 - least) * random();
        const miss = misses[(skill + 1 + Math.floor(random() * 3)) % skills]!;
        const draw = (of: number) => (random() < of ? RIGHT : miss);
        const pair = () => ({ before: draw(chance), after: draw(chance * (skill === 0 ? kept : 1)) });
        return { owner: `${skill}`, pairs: [pair(), pair(), pair()] };
      });
      const { alarms } = gate(all, { repeatable: false });
      return kept === 1 ? alarms.length > 0 : alarms.some(({ skill }) => skill === '0');
    });
    const result = runs.filter(Boolean).length / runs.length;
    console.info(`Gate, ${skills} skills of ${each} prompts, from ${least}, keeping ${kept}: ${result}`);
    return result;
  }

  test.each([
    [5, 10, 0.6],
    [47, 6, 0.6],
    [47, 6, 0],
    [20, 20, 0.6],
  ])('at most 5% are false alarms: %i skills of %i prompts, chances from %f', (skills, each, least) => {
    expect(share(skills, each, least, 1)).toBeLessThanOrEqual(0.05);
  });

  test.each([
    [5, 10, 0, 0.99],
    [47, 6, 0, 0.99],
    [20, 20, 0, 0.99],
    [5, 10, 0.5, 0.62],
    [47, 6, 0.5, 0.14],
    [20, 20, 0.5, 0.91],
  ])(
    'among %i skills of %i prompts, one that keeps %f of its picks is named',
    (skills, each, kept, least) => {
      expect(share(skills, each, 0.6, kept)).toBeGreaterThanOrEqual(least);
    },
  );
});
