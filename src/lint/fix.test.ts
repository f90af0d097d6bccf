import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { readFrontmatter } from '../skills/frontmatter';
import { readSkill } from '../skills/manifest';
import { setField } from '../skills/set-field';
import { applyFix } from './fix';
import { lintSkill } from './lint';

/** Ways in which people write each part of a frontmatter, right and wrong. */
const WAYS: Record<string, string[]> = {
  name: ['name: Demo', 'name: "Demo" # why', 'name：Demo', 'name:', 'name: [Demo]', 'name: # to do'],
  description: [
    'description: Sorts notes.',
    'description: Use when: untidy',
    'description：整理纪要',
    'description: "Say "tidy" to sort"',
    'description: "Sorts',
    'description: Posts to #garden',
    'description: > # why\n  Sorts\n  license: any',
    'description: |\n  Sorts\n\n  # Notes\n  name: any',
    'description: >-\nSorts notes',
    'description: Sorts\n  notes: well',
    'description: Sorts\nnotes well',
    'description:',
    'description:\n  - one\n  - two',
    'description: [TODO] Sorts',
  ],
  author: [
    'author: Ann',
    'author：Ann',
    'Author：Ann',
    '作者：张三',
    '作者:张三',
    'Last updated: 2024',
    'by = Ann',
  ],
  comment: ['# A comment', 'license: MIT\n  # A comment'],
  metadata: [
    'metadata:\n  version: "1.10"',
    'metadata:\n\tversion: "1.10"',
    'metadata: {version: "1.10", tags: [a]}',
    'metadata: # why\n  version: 1\n  name: Inner',
    'metadata: # why\n\tversion: 1\n\tdescription: Inner',
    'metadata: &ours\n  version: 1',
    'metadata:\n  a: b: c\n  d: e',
  ],
  tools: [
    'allowed-tools: [Read, Write]',
    'allowed-tools:\n- Read',
    'allowed_tools: Read',
    'allowed-tools: *',
  ],
  compatibility: ['compatibility:\n  - git\n  - node', 'compatibility: Needs: git'],
  hint: ['argument-hint: [a] [b]', 'argument-hint:file', 'argument-hint: a\n  author: Ann'],
};

const frontmatters = fc
  .shuffledSubarray(Object.entries(WAYS), { minLength: 2, maxLength: 5 })
  .chain((parts) =>
    fc.tuple(...parts.map(([part, ways]) => fc.constantFrom(...ways).map((lines) => ({ part, lines })))),
  );

const skillMd = (parts: { lines: string }[]) =>
  `---\n${parts.map(({ lines }) => lines).join('\n')}\n---\nBody.\n`;
const valuesOf = (text: string) =>
  Object.fromEntries(readFrontmatter(text).fields.map(({ key, value }) => [key, value]));

function fixesOf(text: string) {
  const skill = readSkill({ path: 'demo', entry: 'SKILL.md', files: [textFile('SKILL.md', text)] });
  return lintSkill(skill, () => 1).flatMap(({ rule, line, fix }) =>
    fix ? { rule, line, fixed: fileText(applyFix(skill, fix)!.files[0]!)! } : [],
  );
}

test('a fix, or setting a field, leaves the lines and the values of every other part', () => {
  fc.assert(
    fc.property(frontmatters, (parts) => {
      const text = skillMd(parts);
      const expectOnly = (own: string | undefined, after: string) => {
        const values = valuesOf(after);
        for (const other of parts.filter(({ part }) => part !== own)) {
          expect(after).toContain(`\n${other.lines}\n`);
          expect(values).toMatchObject(valuesOf(skillMd([other])));
        }
        expect(after).toMatch(/\n---\nBody\.\n$/);
      };
      for (const key of ['name', 'description']) {
        const after = setField(text, key, 'new');
        expect(String(valuesOf(after)[key]).trim()).toBe('new');
        expectOnly(key, after);
      }
      const partOnLine = parts.flatMap(({ part, lines }) => lines.split('\n').map(() => part));
      for (const { rule, line, fixed } of fixesOf(text))
        expectOnly(rule.includes('name') ? 'name' : partOnLine[line - 2], fixed);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each(['  # A comment', '  author: Ann'])('a new description leaves the line %j below it', (line) => {
  const around = (value: string) => `---\ndescription: ${value}\n${line}\n---\n`;
  expect(setField(around('Use when: untidy'), 'description', 'New')).toBe(around('"New"'));
});

test('a new field goes below a stray line', () => {
  expect(setField('---\nname: demo\nA note\n---\n', 'description', 'New')).toBe(
    '---\nname: demo\nA note\ndescription: New\n---\n',
  );
});

test('a frontmatter that is all indented stays valid', () => {
  const fields = '  description: Sorts\n  metadata: {team: docs}\n---\n';
  expect(fixesOf(`---\n${fields}`).map(({ fixed }) => fixed)).toEqual([`---\n  name: demo\n${fields}`]);
});
