import { expect, test } from 'vitest';
import { textFile } from '../skills/file-text';
import { filePathProblem } from './skill-changes';

const skill = {
  path: 'a',
  entry: 'SKILL.md',
  files: [textFile('SKILL.md', 'One'), textFile('docs/b.md', 'Two')],
  enabled: true,
  position: 0,
  imported: '',
};

test.each([
  '',
  '/x',
  'x/',
  '../x',
  'a\\b',
  'a:b',
  'DOCS/B.md',
  'docs',
  'docs/b.md/c',
  'x/skill.md',
  `${'a/'.repeat(33)}b`,
])('a new file cannot be at %j', (path) => {
  expect(filePathProblem(skill, path)).toEqual(expect.any(String));
});

test('a file can take a free path, or change the case of its own', () => {
  expect(filePathProblem(skill, '参考/说明.md')).toBeNull();
  expect(filePathProblem(skill, 'docs/B.md', 'docs/b.md')).toBeNull();
});
