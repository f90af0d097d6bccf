import { expect, test } from 'vitest';
import { textFile } from '../../skills/file-text';
import { leftBehind } from './left-behind';

/** How often a name is looked at, when all but the first skill are new. The last has the first's prompt. */
async function looksAmong(length: number): Promise<number> {
  let looks = 0;
  const skills = Array.from({ length }, (_, at) => {
    const rows = [{ query: `Make thing ${at % (length - 1)}`, should_trigger: true }];
    return {
      get name() {
        looks++;
        return `skill-${at}`;
      },
      path: `skill-${at}`,
      files: [textFile('evals/triggers.json', JSON.stringify(rows))],
    };
  });
  expect(await leftBehind({ skills }, ['skill-0'])).toEqual({ name: `skill-${length - 1}`, old: 'skill-0' });
  return looks;
}

test('twice the new skills take twice the work', async () => {
  expect(await looksAmong(100)).toBeLessThanOrEqual(2 * (await looksAmong(50)));
});
