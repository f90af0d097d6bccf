import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import type { SkillFile } from '../skills/skill';
import { planMerge } from './merge';
import { bringsPrompts, promptFilesAfter } from './prompt-files';

const words = (list: string) => list.split(' ').filter(Boolean);
const files = (list: string) => words(list).map((one) => textFile(one.split(':')[0], one));
const skill = (path: string) => ({ path, entry: 'SKILL.md', files: files('SKILL.md'), imported: '' });
const held = planMerge([], ['k/s/one', 'q/s/two'].map(skill)).map(({ skill }) => skill);

function after(before: SkillFile[], path: string, others: string, isWhole = true) {
  const skills = [skill(path)];
  return promptFilesAfter(before, held, {
    skills,
    others: files(others),
    plan: planMerge(held, skills),
    isWhole,
  });
}

test.each([
  ['is renamed on disk', 'k/s/one', 'k/b', true, 'q/a k/b'],
  ['is deleted on disk', 'k/s/one', '', true, 'q/a'],
  ['is edited on disk', 'k/s/one', 'k/a:new', true, 'k/a:new q/a'],
  ['lies outside the part that comes', 'k/s/one', 'k/b', false, 'k/a q/a k/b'],
  ['lies above the folder that comes', 's/one', '', true, 'k/a q/a'],
  ['comes under another name of its folder', 'k-main/s/one', 'k-main/a', true, 'q/a k-main/a'],
])('a prompt file that %s', (_, path, others, isWhole, expected) => {
  expect(after(files('k/a q/a'), path, others, isWhole).map(fileText)).toEqual(words(expected));
});

test('the same files again are no change', () => {
  const before = files('k/a');
  expect(after(before, 'k/s/one', 'k/a')).toBe(before);
});

test.each([
  ['SKILL.md:new evals/evals.json', false],
  ['SKILL.md evals/evals.json:new', true],
  ['SKILL.md evals/evals.json evals/more.json', true],
])('a skill that comes again as %s brings prompts: %s', (list, expected) => {
  const holding = (list: string) => [{ ...skill('k/s/one'), files: files(list) }];
  const before = planMerge([], holding('SKILL.md evals/evals.json')).map(({ skill }) => skill);
  expect(planMerge(before, holding(list)).some(bringsPrompts)).toBe(expected);
});
