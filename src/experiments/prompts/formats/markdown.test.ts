import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeExpectation } from '../expectation';
import { readPromptText, textTable } from '../read';

const names = ['polish', 'plant-care'];
function notes(text: string, extension = 'md') {
  const reading = readPromptText(text, { skill: 'polish', names }, extension);
  return 'error' in reading ? reading.error : reading.notes;
}

test.each([
  ['## Should trigger\nFix it\nTranslate the following:', ['Translate the following:']],
  ['## 应触发\n- 润色一下\n- 技能：烹饪', ['技能：烹饪']],
  ['## Should trigger\n- "Fix it"\n  and this\n\nTidy it', ['and this', 'Tidy it']],
  ['## Should trigger\n- Fix it\n\nTidy it\n---', ['Tidy it']],
  ['## Should trigger\n- Fix it\n\n<div>\nTidy it\n</div>', ['Tidy it']],
  ['---\n  - Tidy it\n---\n## Should trigger\n- Fix it', ['Tidy it']],
  ['Skill: plant-care\n\n|Prompt|Should trigger|\n|-|-|\n|Fix it|yes|', ['Skill: plant-care']],
])('names what gave no prompt in %j', (text, names) =>
  expect(notes(text)).toContainEqual({ kind: 'left-out', names }),
);

test.each(['Skill: polish\nSkill: plant-care\n- Fix it', 'Skill: polish\n- Fix it\n\nSkill: plant-care'])(
  'a field that a prompt holds is not left out, though another follows it, in %j',
  (text) =>
    expect(textTable(text, names, 'md')).toMatchObject({
      rows: [
        {
          cells: new Map([
            ['Skill', ['polish', 'plant-care']],
            ['prompt', ['Fix it']],
          ]),
        },
      ],
      notes: expect.arrayContaining([{ kind: 'left-out', names: [] }]),
    }),
);

test('a group’s field ends with the group', () => {
  const table = textTable('- Plants:\n  - Expected: plant-care\n  - Water my fern\n- Fix it', names, 'md');
  const rows = 'error' in table ? [] : table.rows;
  expect(rows.map(({ cells }) => Object.fromEntries(cells))).toEqual([
    { Expected: ['plant-care'], prompt: ['Water my fern'] },
    { prompt: ['Fix it'] },
  ]);
});

test('a label under a list in a block of code is named', () =>
  expect(notes('## Should trigger\n```\nFix it\nWater my fern\n```\nExpected: plant-care')).toEqual([
    { kind: 'unattached', names: ['Expected: plant-care'] },
  ]));

test('says nothing of headings, labels, comments and mark-up', () => {
  const text =
    '---\nskill: polish\n---\nTests\n=====\n<!-- mine,\nall mine -->\n\nNote: weekly\n## Empty\n## Should trigger\n' +
    '- **Direct**\n  - "Fix\n    it"\n    - Why: a plea\n- Tidy it\n  Expected: it tidies\n***\n' +
    '<details>\n<summary>Negative</summary>\n\n```text\n# chat\nHello\n```\n</details>\n\n' +
    '## Case 1\n**Prompt:**\n```\nWater\nmy fern\n```\n**Expected:** plant-care';
  expect(notes(text)).toEqual([]);
});

test('every line of text is in a prompt, a label or a heading, or else in the note, and never in both', () => {
  const line = fc.constantFrom(
    ...['', '', '- ', '  - ', '1. ', '  ', '> ', '• '].flatMap((start) =>
      ['@ it', '@ it:', '"@ it"', '**@ it**', '润色@：', 'Prompt: @ it', 'Level: @ it', '@ it → polish'].map(
        (shape) => start + shape,
      ),
    ),
    '<div>@ it</div>',
  );
  const frame = fc.constantFrom(
    ...['', '', '', '---', '```', '## Should trigger', '## Case 1', 'Should not trigger:', '应触发'],
    ...['Prompt:', 'Expected: polish', 'Skill: polish', 'plant-care:', 'Note: mine'],
  );
  fc.assert(
    fc.property(
      fc.constantFrom('md', 'txt'),
      fc.array(fc.oneof(line, frame), { minLength: 2, maxLength: 14, size: 'max' }),
      (extension, shapes) => {
        const lines = shapes.map((shape, at) => shape.replace('@', `w${at}w`));
        // This makes pasted text YAML.
        fc.pre(extension === 'md' || !shapes.includes('- Prompt: @ it'));
        const table = textTable(`\n${lines.join('\n')}`, names, extension);
        if ('error' in table) return expect.unreachable();
        const read = table.rows.flatMap(({ lists, cells }) => [
          ...lists,
          ...[...cells].flatMap(([key, values]) => (key === 'notes' ? [] : values)),
        ]);
        const named = table.notes?.flatMap((note) => (note.kind === 'left-out' ? note.names : [])) ?? [];
        // Bold words just before a quoted prompt are the name of its case.
        const text = lines.join('\n').replaceAll(/\*\*w\d+w it\*\*(?=\n[ >]*")/g, '');
        for (const word of text.match(/w\d+w/g) ?? [])
          expect(named.join().includes(word), word).toBe(!read.join().includes(word));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['“年报”转成“PDF”', '“年报”转成“PDF”'],
  ['"colour" to "color"', '"colour" to "color"'],
  ['"Turn "colour" to "color""', 'Turn "colour" to "color"'],
  ['“把“年报”转成 PDF”', '把“年报”转成 PDF'],
])('only marks around all of a prompt are dropped from %s', (line, text) =>
  expect(labelled(`## 应触发\n- ${line}`)).toEqual([`${text} → other`]),
);

function labelled(text: string, extension = 'md') {
  const reading = readPromptText(text, { skill: 'other', names }, extension);
  return 'error' in reading
    ? reading.error
    : reading.prompts.map(({ text, expect }) => `${text} → ${describeExpectation(expect)}`);
}

test.each([
  ['1. Should trigger\n- Fix it\n2. Should not trigger\n- Hello', 'md'],
  ['## 应触发\n1．Fix it\n## 不应触发\n－ Hello', 'md'],
  ['## Should trigger\n- Fix it\n\nThe following should NOT trigger the skill.\n\n- Hello', 'md'],
  ['## 应触发\n- Fix it\n\n以下问题不应该触发这个技能。\n\n- Hello', 'md'],
  ['1、应触发\n（1）Fix it\n2、不应触发\n（1）Hello', 'md'],
  ['1. Should trigger:\nFix it\n\n2. Should not trigger:\nHello', 'txt'],
  ['## 应触发\n- **类型**：直接\n- **输入**：Fix it\n- **优先级**：高\n## 不应触发\n- Hello', 'md'],
  ['- Prompt: Fix it\n- Level: easy\n- Expected: yes\n- Prompt: Hello\n- Level: easy\n- Expected: no', 'md'],
  ['# Tests\n- **Author**: Li Lei\n## Should trigger\n- Fix it\n## Should not trigger\n- Hello', 'md'],
])('numbered labels and a case’s details are no prompts in %j', (text, extension) =>
  expect(labelled(text, extension)).toEqual(['Fix it → other', 'Hello → not other']),
);

test.each([
  '## Should trigger\n- "Fix it" → polish (not plant-care)',
  '## Should trigger\n- Fix it\n  - Expected skill: polish (not plant-care)',
  '## 2. polish — prose\n### Should trigger\n- Fix it',
  '## polish：润色\n### 应触发\n- Fix it',
])('a skill’s name holds with a remark after it in %j', (text) =>
  expect(labelled(text)).toEqual(['Fix it → polish']),
);

test.each([
  ['- @', '**Direct request** — Fix it'],
  ['- @', '**直接请求**——润色一下'],
  ['|Prompt|\n|-|\n|@|', '`draft.txt` - fix it'],
  ['- @', '"Water it" → uses plant-care'],
  ['- @', '"Hello" → should not trigger'],
  ['- @', '"Fix it" (not plant-care)'],
  ['- Water it\n  - @', '预期：触发 plant-care'],
])('names a remark that may be the prompt or its label in %j: %s', (shape, line) =>
  expect(notes(`## Should trigger\n${shape.replace('@', line)}`)).toEqual([
    { kind: 'as-remarks', names: [line] },
  ]),
);

test.each([
  '## Should trigger\n**Prompt:** Fix it\n\n**Expected:**\n- Should trigger\n- Keeps my tone\n## Should not trigger\n**Prompt:** Hello\n- Should not trigger\n- Answers at once',
  '## 应触发\n**输入**：Fix it\n**预期**：\n- 应该触发\n- 保留语气\n## 不应触发\n**输入**：Hello\n- 不触发\n- 直接回答',
  '1. Should trigger\n\nPrompt: Fix it\n\n2. Should not trigger\n\nPrompt: Hello',
  '- [Should trigger](#a)\n- [Should not trigger](#b)\n## Should trigger\n- Fix it\n## Should not trigger\n- Hello',
])('a label among a prompt’s remarks makes no prompts of the others: %j', (text) =>
  expect(labelled(text)).toEqual(['Fix it → other', 'Hello → not other']),
);

test('the labels in a table of contents label nothing', () =>
  expect(
    labelled('1. Should trigger\n2. Should not trigger\n3. Edge cases\n## Should trigger\n- Fix it'),
  ).toMatchObject({ kind: 'no-label', place: { number: 3 } }));

test('a Chinese sentence before a colon is no detail of a case', () =>
  expect(labelled('## 应触发\n- 问题：怎么改\n- 帮我润色下面这句话：你好')).toHaveLength(2));

test('a note names a block of code whose lines may be several prompts', () => {
  const under = (heading: string) => notes(`## Should trigger\n### ${heading}\n~~~\nFix it\nTrim it\n~~~`);
  expect(under('Direct')).toEqual([{ kind: 'as-one', names: ['Fix it'] }]);
  expect(under('Test 1')).toEqual([]);
});
