import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeExpectation } from './expectation';
import { readPromptFile, readPromptText, type Reading } from './read';

const setting = { skill: 'polish', names: ['polish', 'translate-article'] };
const read = (name: string, text: string) => readPromptFile(name, new TextEncoder().encode(text), setting);
const shown = (reading: Reading) =>
  'error' in reading
    ? reading.error
    : reading.prompts.map(({ text, expect }) => `${text} → ${describeExpectation(expect)}`);

test.each([
  ['a.json', '[{"query":"Fix it, please","should_trigger":true},{"query":"你好","should_trigger":false}]'],
  [
    'typed.json',
    "// mine\n[{Prompt: 'Fix it, please', shouldTrigger: 'Yes'}, {Prompt: '你好', shouldTrigger: 0},]",
  ],
  [
    'wrapped.json',
    '{"tags":["x"],"data":{"cases":[{"query":"Fix it, please","should_trigger":1},{"query":"你好","should_trigger":"no"}]}}',
  ],
  [
    'a.jsonl',
    '{"query":"Fix it, please","should_trigger":true}\r\n\r\n{"query":"你好","should_trigger":false}\r\n',
  ],
  ['a.yaml', '- query: Fix it, please\n  should_trigger: yes\n- query: 你好\n  should_trigger: no\n'],
  [
    'waza.yml',
    'skill: polish\nshould_trigger_prompts:\n  - prompt: Fix it, please\nshould_not_trigger_prompts:\n  - 你好\n',
  ],
  ['a.csv', '\uFEFFQuery,Should Trigger\r\n"Fix it, please",TRUE\r\n,\r\n你好,FALSE\r\n'],
  ['excel.csv', 'sep=;\nMy prompts;;\n\nid;PROMPT;Trigger?\n1;Fix it, please;WAHR\n2;你好;FALSCH\n'],
  ['spaced.csv', 'should_trigger, query\ny, "Fix it, please"\nn, "你好"'],
  [
    'chat.json',
    '```json\n[{"query":"Fix it,\u00A0please","should_trigger":true},{"query":"你好","should_trigger":false}]\n```\n',
  ],
  [
    'typed.jsonl',
    '# mine\n{"query":"Fix it, please","should_trigger":true,}\n{"query":"你好","should_trigger":false},',
  ],
  ['a.tsv', '问题\t是否触发\nFix it, please\t是\n你好\t否'],
  ['bare.csv', '"Fix it, please",1\n你好,0'],
  ['named.csv', 'query,expected\n"Fix it, please",Polish\n你好,not polish'],
  ['about.csv', 'skill,query,should_trigger\npolish,"Fix it, please",yes\npolish,你好,no'],
  ['', '| prompt | label |\n|---|---|\n| Fix it, please | ✓ |\n| 你好 | ✗ |'],
])('reads %s', (name, text) =>
  expect(shown(read(name, text))).toEqual(['Fix it, please → polish', '你好 → not polish']),
);

test('reads UTF-16 and GBK', () => {
  const utf16 = Buffer.from('\uFEFFquery\tshould_trigger\n你好\tno', 'utf16le');
  const gbk = Buffer.from('cecacce22ccac7b7f1b4a5b7a20ac4e3bac32cb7f1', 'hex');
  for (const bytes of [utf16, gbk])
    expect(shown(readPromptFile('a.csv', bytes, setting))).toEqual(['你好 → not polish']);
});

test('reads names, and every way to write "no skill"', () => {
  const labels = ['Translate Article', null, 'none', '无', 'unknown'];
  const text = JSON.stringify(labels.map((expected_skill, index) => ({ query: index, expected_skill })));
  expect(shown(read('a.json', text))).toEqual([
    '0 → translate-article',
    '1 → no skill',
    '2 → no skill',
    '3 → no skill',
    '4 → unknown',
  ]);
});

test('pasted lines keep their commas, and their labels are to be confirmed', () => {
  const reading = readPromptText('1. Well, fix it\n\n- "Quoted", yes\n[draft] tidy this', setting);
  expect(shown(reading)).toEqual([
    'Well, fix it → polish',
    '"Quoted", yes → polish',
    '[draft] tidy this → polish',
  ]);
  expect(reading).toMatchObject({ assumed: true });
});

test('evals.json has no labels, so they are assumed', () => {
  const reading = read(
    'evals.json',
    '{"skill_name":"translate-article","evals":[{"id":1,"prompt":"Hi","expected_output":"x","expectations":["a","b"]}]}',
  );
  expect([shown(reading), reading]).toMatchObject([['Hi → translate-article'], { assumed: true }]);
});

test('says what it decided', () => {
  expect(read('a.csv', 'query,expected_skill\nHi,\nHi,none\n,polish')).toMatchObject({
    notes: [
      '1 row with no prompt left out.',
      '1 repeated prompt left out.',
      '1 empty label read as “no skill”.',
    ],
  });
});

test.each([
  ['a.csv', 'query,should_trigger\nHi,maybe', 'Row 2: “maybe” is neither a yes nor a no'],
  ['a.csv', 'query,should_trigger\nHi,yes\nHo,', 'Row 3 has no label'],
  ['a.csv', 'query,should_trigger\nHi,yes\nHi,no', 'Row 2 and row 3 give one prompt two labels'],
  ['a.csv', 'query,should_trigger\nHi, you,yes', 'Row 2 has more cells than the header'],
  ['a.csv', 'query,should_trigger\n"Hi,yes\nHo,no', 'Row 2 has a quote that does not close'],
  ['a.csv', 'query,Query\nHi,Ho', 'Two columns are called “query”'],
  ['a.csv', 'query,expected_skill\nHi,polish\nHo', 'Row 3 has no label'],
  ['a.csv', 'should_trigger\nyes', 'It has labels, but no prompts'],
  ['a.csv', 'one,two\nHi,Ho', 'not clear which column'],
  ['a.csv', 'query,outcome\nHi,yes', 'None of its columns holds labels'],
  ['a.json', '[{"words":"Hi"}]', 'Item 1 has no “query” or “prompt”. Its fields are: words.'],
  ['a.json', '[{"query":"Hi","expected_skill":["a","b"]}]', 'Item 1 holds a list'],
  ['a.json', '[{"query":"Hi"},\n{"query":', 'is not valid JSON'],
  ['a.jsonl', '{"query":"Hi"}\n{"query"', 'Line 2 is not valid JSON'],
  ['a.yaml', '- query: Hi\n- query: Note: this', 'Line 2 is not valid YAML'],
  ['a.json', '[]', 'It holds no prompts'],
  ['a.xlsx', 'PK\u0003\u0004\0\0\0\0\0\u0008\0', 'save as CSV'],
])('%s: %j is refused with its cause', (name, text, cause) =>
  expect(shown(read(name, text))).toContain(cause),
);

test('no text makes it throw', () => {
  const piece = fc.constantFrom(
    'query',
    'should_trigger',
    'yes',
    ...'[]{},:;"\'\n\t-*&|# a你',
    '- ',
    ': ',
    '---\n',
  );
  const names = fc.constantFrom('', 'a.json', 'a.yaml', 'a.csv');
  fc.assert(
    fc.property(names, fc.array(piece, { maxLength: 30 }), (name, pieces) => {
      const reading = read(name, pieces.join(''));
      return 'error' in reading ? reading.error !== '' : reading.prompts.length > 0;
    }),
    { seed: 1, numRuns: 1000 },
  );
});
