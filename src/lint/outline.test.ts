import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import { loadCounter } from '../tokens/load-counter';
import { applyFix } from './fix';
import { lintSkill } from './lint';
import { outline } from './outline';

const { count } = await loadCounter();
const HEAD = '---\n# A comment\nname: demo\ndescription: Sorts. Use when asked.\n---\n# Notes\n\n';
const TONE = `## Tone\n${'Be warm, and be brief. '.repeat(10).trim()}`;
const CHINESE = `## 季度总结\n${'先写结果，再写原因。'.repeat(10)}`;
const TEXT = `${HEAD}${TONE}\n\n## Short\nRead references/tone.md.\n\n${CHINESE}\n`;
const skill = readSkill({
  path: 'demo',
  entry: 'SKILL.md',
  files: [textFile('SKILL.md', TEXT), textFile('references/tone.md', 'Warm.'), textFile('LICENSE', '')],
});

test('it places the layers, sections and mentions of SKILL.md', () => {
  const { layers, sections, links, reach } = outline(skill, 'SKILL.md', count);
  expect(layers).toMatchObject({ card: [{ line: 1, lastLine: 5 }], bodyLine: 6 });
  expect(sections.map(({ title, line, move }) => [title, line, move?.path])).toEqual([
    ['Tone', 8, 'references/tone-2.md'],
    ['Short', 11, undefined],
    ['季度总结', 14, 'references/季度总结.md'],
  ]);
  expect(sections[0]?.tokens).toBe(count(TONE));
  expect(links.map(({ start, end }) => TEXT.slice(start, end))).toEqual(['references/tone.md']);
  expect(reach.map(({ depth }) => depth)).toEqual([1, null]);
});

test.each([
  [0, TONE, '## Tone\n\nOnly when the task involves "Tone", read `references/tone-2.md`.'],
  [2, CHINESE, '## 季度总结\n\n仅当任务涉及“季度总结”时，才阅读 `references/季度总结.md`。'],
])('moving section %i leaves a conditional pointer, and saves what it said', (index, section, pointer) => {
  const move = outline(skill, 'SKILL.md', count).sections[index]!.move!;
  const moved = readSkill(applyFix(skill, move.fix)!);
  expect(moved.files.map(fileText)).toEqual([TEXT.replace(section, pointer), 'Warm.', '', `${section}\n`]);
  expect(count(skill.body) - count(moved.body)).toBe(move.saves);
  expect(lintSkill(moved, count)).toEqual([]);
});

test('a field that no card holds is not marked as layer 1', () => {
  const text = '---\nname: demo\nlicense: MIT\ntriggers:\n  - minutes\ndescription: Sorts.\n---\nSort.';
  const { layers } = outline(readSkill({ ...skill, files: [textFile('SKILL.md', text)] }), 'SKILL.md', count);
  expect(layers?.card).toEqual([
    { line: 1, lastLine: 2 },
    { line: 6, lastLine: 7 },
  ]);
});

test.each([
  ['Sort $ARGUMENTS.', '', false],
  ['Today is !`date`.', '', false],
  ['Sort $0.', 'argument-hint: file\n', false],
  ['Fix issue $0 with priority $1.', '', false],
  ["Run `awk '{print \\$1}'`.", '', false],
  ["Run `awk '{print $1}'`.", '', true],
  ['It costs $5.', '', true],
])('a section that holds %j is moved only if it works as well in a file', (line, field, moves) => {
  const text = `---\nname: demo\n${field}---\nFirst.\n\n${TONE}\n${line}\n`;
  const demo = readSkill({ path: 'demo', entry: 'SKILL.md', files: [textFile('SKILL.md', text)] });
  expect(Boolean(outline(demo, 'SKILL.md', count).sections[0].move)).toBe(moves);
});

test('a command is one file, so nothing moves out of it', () => {
  const { sections } = outline({ ...skill, command: true }, 'SKILL.md', count);
  expect(sections.map(({ move }) => move)).toEqual([undefined, undefined, undefined]);
});
