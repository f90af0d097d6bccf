import { describe, expect, test } from 'vitest';
import { among, collection, DATA, metatool, ownPrompts, trialsOf, type Trial } from './fixtures/public-sets';
import { rank } from './keywords/rank';

function accuracy(label: string, trials: Trial[]): number {
  const right = trials.filter(
    ({ prompt, offers, expected }) => rank(prompt, offers).picked?.name === expected,
  );
  console.log(`${label}: ${right.length} of ${trials.length}`);
  return right.length / trials.length;
}

// Each floor is about a point under the measured figure in docs/models.md.
describe.skipIf(!DATA)('on public prompt sets', () => {
  test.each([
    [1, 0.67, 0.95],
    [6, 0.65, 0.86],
    [199, 0.5, 0.24],
  ])('MetaTool with %i cards', (size, floorWith, floorWithout) => {
    const [present, absent] = [among(metatool(), size), among(metatool(), size, true)];
    expect.soft(accuracy(`${size} cards, right pick`, present)).toBeGreaterThan(floorWith);
    expect(accuracy(`${size} cards without the right one, no pick`, absent)).toBeGreaterThan(floorWithout);
  });

  test('47 overlapping marketing skills', () => {
    expect(accuracy('marketing', trialsOf(collection('skills/marketing')))).toBeGreaterThan(0.62);
  });

  test.each([
    ['narraitor', 0.53],
    ['svelte', 0.66],
  ])("%s's own prompts", (name, floor) => {
    expect(accuracy(name, trialsOf(ownPrompts(name)))).toBeGreaterThan(floor);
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
