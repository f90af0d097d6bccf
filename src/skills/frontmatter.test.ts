import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { textFile } from './file-text';
import { readFrontmatter } from './frontmatter';
import { readManifest } from './manifest';
import { applyEdit } from './problem';
import { setField } from './set-field';

const skillMd = (yaml: string): string => `---\n${yaml}\n---\nBody.\n`;
const manifestOf = (text: string) =>
  readManifest({ path: 'folder', entry: 'SKILL.md', files: [textFile('SKILL.md', text)] });
const kinds = (text: string) => [...new Set(readFrontmatter(text).problems.map(({ kind }) => kind))];

describe('near-miss YAML', () => {
  test.each([
    ['description: Use when: untidy', 'Use when: untidy', 'unquoted-colon'],
    ['description: Use when:', 'Use when:', 'unquoted-colon'],
    [
      'description: Sorts.\n  Use when: untidy\n  or late',
      'Sorts. Use when: untidy or late',
      'unquoted-colon',
    ],
    ['description:\n  Use when: untidy', 'Use when: untidy', 'unquoted-colon'],
    ['description: “Sorts: notes”', '“Sorts: notes”', 'unquoted-colon'],
    ['description: Sorts\nnotes by date', 'Sorts notes by date', 'invalid-yaml'],
    ['description: Sorts\n\tnotes', 'Sorts notes', 'invalid-yaml'],
    ['description: >\n\tSorts\n\tnotes', 'Sorts notes', 'invalid-yaml'],
    ['description: |\nSorts\nnotes', 'Sorts\nnotes', 'invalid-yaml'],
    ['description: |\n用途：整理笔记', '用途：整理笔记', 'invalid-yaml'],
    ['description: "Sorts.\nUse when: untidy\nor late"', 'Sorts. Use when: untidy or late', 'invalid-yaml'],
    ['description: > Sorts notes', 'Sorts notes', 'invalid-yaml'],
    ['description：整理笔记', '整理笔记', 'invalid-yaml'],
    ['description：Sorts', 'Sorts', 'invalid-yaml'],
    ['description:Sorts', 'Sorts', 'invalid-yaml'],
    ['description:\xa0Sorts', 'Sorts', 'invalid-yaml'],
    ['description = "Sorts"', 'Sorts', 'invalid-yaml'],
    ['\tdescription: Sorts', 'Sorts', 'invalid-yaml'],
    ['  description: Sorts', 'Sorts', 'invalid-yaml'],
    ['description: "Sorts notes', 'Sorts notes', 'invalid-yaml'],
    ['description: "Sorts notes”', 'Sorts notes', 'invalid-yaml'],
    ['description: "Say "tidy" to sort"', 'Say "tidy" to sort', 'invalid-yaml'],
    ["description: 'The user's notes'", "The user's notes", 'invalid-yaml'],
    ['description: "Tidy" sorts notes', '"Tidy" sorts notes', 'invalid-yaml'],
    ['description: "Reads C:\\Users"', 'Reads C:\\Users', 'invalid-yaml'],
    ['description: @notes sorter', '@notes sorter', 'invalid-yaml'],
    ['description: `sort` for notes', '`sort` for notes', 'invalid-yaml'],
    ['description: **Sorts** notes', '**Sorts** notes', 'invalid-yaml'],
    ['description: *sorts', '*sorts', 'invalid-yaml'],
    ['description: !important sorts', '!important sorts', 'invalid-yaml'],
    ['description: [Beta] Sorts', '[Beta] Sorts', 'invalid-yaml'],
    ['description: [TODO: fill in]', '[TODO: fill in]', 'invalid-yaml'],
    ['description: Sorts\nmetadata:\n\tteam: docs', 'Sorts', 'invalid-yaml'],
    ['description: Sorts\nauthor：张三', 'Sorts', 'invalid-yaml'],
    ['description: Sorts\ncontext:fork', 'Sorts', 'invalid-yaml'],
    ['description: See\nhttps://example.com', 'See https://example.com', 'invalid-yaml'],
    ['description: Sorts\nargument-hint: [a] [b]', 'Sorts', 'invalid-yaml'],
  ])('recovers and mends %j', (yaml, description, kind) => {
    const text = skillMd(`name: demo\n${yaml}\nlicense: MIT`);
    expect(manifestOf(text)).toMatchObject({
      name: 'demo',
      description,
      body: 'Body.',
      fields: { license: 'MIT' },
    });
    expect(kinds(text)).toEqual([kind]);

    const mended = applyEdit(text, readFrontmatter(text).problems[0]!.fix!.edit);
    expect(kinds(mended)).toEqual([]);
    expect(parse(mended.split('---')[1]!)).toMatchObject({ name: 'demo', description, license: 'MIT' });
  });

  test.each(['作者：张三', '版本:1.0', 'Author：Ann'])('offers no quotes that would take in %j', (line) => {
    const text = skillMd(`name: demo\ndescription: 整理纪要。\n${line}`);
    expect(readFrontmatter(text).problems.map(({ fault, fix }) => [fault, fix])).toEqual([
      ['noKey', undefined],
    ]);
    expect(manifestOf(text).description).toBe('整理纪要。');
  });

  test('a block that is all indented with tabs keeps its fields apart', () => {
    const { fields } = manifestOf(
      skillMd('\tmetadata:\n\t\tname: docs\n\tdescription: Sorts\n\tlicense: MIT'),
    );
    expect(fields).toEqual({ metadata: { name: 'docs' }, description: 'Sorts', license: 'MIT' });
  });

  test('the later of two keys wins', () => {
    const text = skillMd('description: One\ndescription: Two');
    expect(manifestOf(text).description).toBe('Two');
    expect(readFrontmatter(text).problems).toMatchObject([{ kind: 'invalid-yaml', line: 3 }]);
  });

  test('a comment cuts the value, and quoting brings it back', () => {
    const text = skillMd('description: Posts to #garden');
    expect(manifestOf(text).description).toBe('Posts to');
    expect(applyEdit(text, readFrontmatter(text).problems[0]!.fix!.edit)).toBe(
      skillMd('description: "Posts to #garden"'),
    );
  });

  test.each(['[', '"', 'a: ', '\nk: v', '\n'])('a megabyte of %j costs only its own field', (piece) => {
    const text = skillMd(`description: Sorts\nother: ${''.padEnd(1e6, piece)}x`);
    expect(manifestOf(text).description).toBe('Sorts');
  });

  test('aliases work, until they multiply', () => {
    expect(manifestOf(skillMd('name: &n demo\ndescription: *n')).description).toBe('demo');
    const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    const { problems } = readFrontmatter(skillMd(['k0: &a0 [x]', ...levels].join('\n')));
    expect(problems).toMatchObject([{ aliasesMultiply: true }]);
  });
});

describe('fences', () => {
  test.each([
    ['\n\n---\ndescription: Sorts\n---\n', 'Sorts', ['text-before-frontmatter']],
    [' ---\ndescription: Sorts\n---\n', 'Sorts', ['text-before-frontmatter']],
    ['```markdown\n---\ndescription: Sorts\n---\n```', 'Sorts', ['text-before-frontmatter']],
    ['# Guide\n\n```\n---\ndescription: Sorts\n---\n```', null, ['no-frontmatter']],
    ['# Notes\n---\nText\n---\n', null, ['no-frontmatter']],
    ['---js\n{ description: "ran" }\n---\n', null, ['no-frontmatter']],
    ['---\ndescription: Sorts\n----\n', null, ['unclosed-frontmatter']],
    ['---\ndescription: Sorts\n---', 'Sorts', []],
    ['---\n---\n', null, []],
    ['../../other/SKILL.md\n', null, ['probable-symlink']],
    ['', null, ['no-frontmatter']],
  ])('%j', (text, description, expected) => {
    expect(manifestOf(text).description).toBe(description);
    expect(kinds(text)).toEqual(expected);
  });

  test('gives lines and spans', () => {
    const text = skillMd('name: demo # short\ndescription: >-\n  Sorts\n  notes');
    const { block, fields, bodyLine, bodyStart } = readFrontmatter(text);
    expect(block).toMatchObject({ line: 1, lastLine: 6 });
    expect([bodyLine, text.slice(bodyStart)]).toEqual([7, 'Body.\n']);
    expect(
      fields.map(({ line, lastLine, valueSpan }) => [
        line,
        lastLine,
        text.slice(valueSpan.start, valueSpan.end),
      ]),
    ).toEqual([
      [2, 2, 'demo'],
      [3, 5, '>-\n  Sorts\n  notes'],
    ]);
  });
});

test('reads the fields that agents add', () => {
  const yaml =
    'name: 2048\nallowed-tools: Read, Bash(git add:*) Grep\nargument-hint: [file]\nuser-invocable: false\ncontext: fork';
  const files = [
    textFile('SKILL.md', skillMd(yaml)),
    textFile('agents/openai.yaml', 'policy:\n  allow_implicit_invocation: false'),
  ];
  expect(readManifest({ path: 'a', entry: 'SKILL.md', files })).toMatchObject({
    name: '2048',
    allowedTools: ['Read', 'Bash(git add:*)', 'Grep'],
    argumentHint: '[file]',
    userInvocable: false,
    modelInvocable: true,
    implicitlyInvocable: false,
    forks: true,
  });
});

const PIECES = [
  'name',
  'description',
  ': ',
  ':',
  '：',
  '\n',
  '\n  ',
  '\t',
  ' ',
  '---',
  '#',
  'word',
  '笔记',
  ...'"\'[]{}&*!|>-?,\\%@',
];
const nearYaml = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));

test('no frontmatter throws', () => {
  fc.assert(
    fc.property(nearYaml, (yaml) => void JSON.stringify(manifestOf(skillMd(yaml)))),
    { seed: 1, numRuns: 3000 },
  );
});

describe('setField', () => {
  test.each([
    ['description: Old # why', 'New', 'description: New # why'],
    ['description: Old #tag too', 'New', 'description: New'],
    ['description: Old', 'Use when: new', 'description: "Use when: new"'],
    ['description: Old: broken', 'New', 'description: "New"'],
    ["description: 'Old'", "It's new", "description: 'It''s new'"],
    ['description:   "Old"', 'New', 'description:   "New"'],
    ['description: >- # why\n    Old', 'New: one', 'description: >- # why\n    New: one'],
    ['description: |\n  Old', 'New\nlines', 'description: |\n  New\n  lines'],
    ['description:', 'New', 'description: New'],
    ['description: Old', '2048', 'description: "2048"'],
  ])('%j to %j', (before, value, after) => {
    const around = (yaml: string) => skillMd(`# Top\nname: demo\n${yaml}\n\nlicense: MIT`);
    expect(setField(around(before), 'description', value)).toBe(around(after));
  });

  test('adds what is missing', () => {
    expect(setField(skillMd('name: demo'), 'description', 'New')).toBe(
      skillMd('name: demo\ndescription: New'),
    );
    expect(setField(skillMd('description: Old'), 'name', 'demo')).toBe(
      skillMd('name: demo\ndescription: Old'),
    );
    expect(setField('Body.', 'name', 'demo')).toBe('---\nname: demo\n---\n\nBody.');
  });

  test('any value reads back in a strict parser, from any style', () => {
    const styles = fc.constantFrom(
      'Old',
      '"Old"',
      "'Old'",
      '>-\n  Old\n  text',
      '|-\n  Old',
      'Old\n  text',
      '',
      '\n- a\n- b',
    );
    fc.assert(
      fc.property(styles, nearYaml.filter(Boolean), (old, value) => {
        const text = setField(skillMd(`description: ${old}\nname: demo`), 'description', value);
        expect(parse(text.slice(4, text.lastIndexOf('---')))).toEqual({ description: value, name: 'demo' });
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});
