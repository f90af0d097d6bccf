import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withEncoding } from '../../skills/encoding';
import { textFile } from '../../skills/file-text';
import { importSkills } from '../../skills/import/import-skills';
import { readSkill } from '../../skills/manifest';
import { describeExpectation, readExpectation } from './expectation';
import { parseMapping, type Mapping } from './fields';
import { gatherPrompts, ownPrompts } from './gather';
import type { Reading } from './labels';
import type { Gathered } from './merge';
import { fateOf, isKept, LARGEST_FILE } from './own-files';
import type { Prompt } from './prompt';
import { readPromptText } from './read';
import { confirmed, EXPORT_NAME, ownSet, withAssumedMarked, withSkillRenamed, writeSet } from './sets';

const names = ['polish', 'translate-article', 'plant-care', 'split-bill'];
const skills = names.map((name) => ({ name, path: name, files: [] }));
const setting = { skill: 'polish', names };
const read = async (path: string, content: string | Uint8Array, flags: string[] = [], skill = 'polish') =>
  gatherPrompts({
    files: [
      typeof content === 'string' ? textFile(path, content) : await withEncoding({ path, bytes: content }),
    ],
    skills,
    skill,
    mapping: parseMapping(flags) as Mapping,
  });
const shown = (reading: Reading) =>
  'error' in reading
    ? reading.error
    : reading.prompts.map(({ text, expect }) => `${text} → ${describeExpectation(expect)}`);

const fixture = (path: string) => readFileSync(new URL(`fixtures/shapes/${path}`, import.meta.url));
const SHAPES: Record<string, { skill: string; expected: string[] }> = JSON.parse(
  fixture('expected.json').toString(),
);

test.each(Object.entries(SHAPES))('reads the shape %s', async (path, { skill, expected }) => {
  expect(shown(await read(path, fixture(path), [], skill))).toEqual(
    expected.map((label) => expect.stringMatching(new RegExp(`^[^"\`#{]+ → ${label}$`))),
  );
});

const [A, B] = ['Fix it, please', '你好'];
const pair = (yes: object, no: object) =>
  JSON.stringify([
    { query: A, ...yes },
    { query: B, ...no },
  ]);
const BOTH = [`${A} → polish`, `${B} → not polish`];

test.each([
  ['a.json', pair({ should_trigger: true }, { should_trigger: false })],
  ['match.json', pair({ expected_match: true, hard: false }, { expected_match: false, hard: true })],
  ['words.json', pair({ expected: 'trigger' }, { expected: 'no_trigger' })],
  ['kind.json', pair({ kind: 'trigger_positive' }, { kind: 'trigger_negative' })],
  [
    'nested.json',
    pair({ expected: { activation: 'implicit' } }, { expected: { activation: 'not_expected' } }),
  ],
  ['inverse.json', pair({ should_not_trigger: false }, { should_not_trigger: true })],
  ['only-negatives.json', pair({}, { negative: true })],
  ['route.json', pair({ should_trigger: true, expected_route: 'deep' }, { should_trigger: false })],
  [
    'lists.json',
    pair({ expected_skills: ['/polish'] }, { expected_skills: [], forbidden_skills: ['polish'] }),
  ],
  ['about.json', pair({ skill: 'polish', triggers: true }, { skill: 'polish', triggers: false })],
  ['typed.json', `// mine\n[{Prompt: '${A}', shouldTrigger: 'Yes'}, {Prompt: '${B}', shouldTrigger: 0},]`],
  [
    'wrapped.json',
    `{"tags":["x"],"data":{"cases":${pair({ should_trigger: 1 }, { should_trigger: 'no' })}}}`,
  ],
  ['settings.json', `{"negative_patterns":["x"],"should_trigger":["${A}"],"near_misses":["${B}"]}`],
  [
    'owner.json',
    `{"trigger":{"positive":[{"prompt":"${A}"}],"negative":[{"prompt":"${B}","owner":"gone"}]}}`,
  ],
  ['keyed.json', `{"skills":{"polish":{"positive":["${A}"],"negative":["${B}"]}}}`],
  ['groups.json', `[{"name":"polish","queries":["${A}"],"negative_queries":["${B}"]}]`],
  ['chat.json', `\`\`\`json\n${pair({ should_trigger: true }, { should_trigger: false })}\n\`\`\`\n`],
  [
    'a.jsonl',
    `# mine\n{"query":"${A}","should_trigger":true,}\r\n\r\n{"query":"${B}","should_trigger":false},`,
  ],
  ['a.yaml', `- query: ${A}\n  should_trigger: yes\n- query: ${B}\n  should_trigger: no\n`],
  [
    'waza.yml',
    `skill: polish\nshouldTriggerPrompts:\n  - prompt: ${A}\nshouldNotTriggerPrompts:\n  - ${B}\n`,
  ],
  ['中文.yaml', `应该触发:\n  - ${A}\n不应该触发:\n  - ${B}\n`],
  [
    'tests.yaml',
    `- vars: {ask: "${A}"}\n  assert: [{type: skill-used, value: {name: polish}}, {type: not-skill-used, value: split-bill}]\n` +
      `- vars: {ask: ${B}}\n  assert: [{type: not-skill-used, value: "kit:polish"}, {type: llm-rubric, value: kind}]`,
  ],
  ['a.csv', `\uFEFFQuery,Should Trigger\r\n"${A}",TRUE\r\n,\r\n${B},FALSE\r\n`],
  ['excel.csv', `sep=;\nMy prompts;;\n\nid;PROMPT;Trigger?\n1;${A};WAHR\n2;${B};FALSCH\n`],
  ['spaced.csv', `should_trigger, query\ny, "${A}"\nn, "${B}"`],
  ['a.tsv', `问题\t是否触发\n${A}\t是\n${B}\t否`],
  ['b.tsv', `编号\t所属技能\t测试话术\t预期结果\n1\tpolish\t${A}\t触发\n2\tpolish\t${B}\t不触发`],
  ['bare.csv', `"${A}",1\n${B},0`],
  ['bare-words.csv', `"${A}",positive\n${B},negative`],
  ['named.csv', `query,expected\n"${A}",Polish\n${B},not polish`],
  ['', `| prompt | label |\n|---|---|\n| ${A} | ✓ |\n| ${B} | ✗ |`],
  ['', `${A}\tyes\n${B}\tno`],
  ['a.txt', `Should trigger:\n${A}\n\nShould not trigger:\n${B}`],
  [
    'a.md',
    `# Results\n\nRun these.\n\n## ✅ Should activate (1)\n\n- **“${A}”** — a plea\n  - a remark\n\n` +
      `## ❌ Shouldn’t activate\n\nNot these.\n\n### Other topics\n\n1. "${B}" → use another\n\n## Notes\n\n- Run weekly`,
  ],
  ['captions.md', `**正例**\n- ${A}\n\n**反例**\n- \`${B}\``],
  ['nested.md', `- Should trigger\n  - ${A}\n- Should not trigger\n  - ${B}`],
  ['silent.json', pair({ expect_no_skill: false }, { expect_no_skill: true })],
  [
    'beside.json',
    pair(
      { expected: { skill: 'polish', triggered: true } },
      { expected: { skill: 'polish', triggered: false } },
    ),
  ],
  ['yes-no.yaml', `triggers:\n  yes: ["${A}"]\n  no: [${B}]`],
  [
    'scenarios.yaml',
    `providers: [x]\nprompts: ["{{q}}"]\ntests: [{vars: {q: "${A}"}, assert: [{type: skill-used, value: polish}]}]\n` +
      `scenarios: [{config: [{vars: {q: ${B}}}], tests: [{assert: [{type: not-skill-used, value: polish}]}]}]`,
  ],
  ['promptfoo.csv', `q,__expected\n"${A}",skill-used:polish\n${B},not-skill-used:polish`],
  ['问法.csv', `序号,用户问法,是否应该触发\n1,"${A}",是\n2,${B},否`],
  ['命中.csv', `问题,应命中技能,不应命中技能\n"${A}",polish,\n${B},,polish`],
  ['ticks.md', `- ✅ ${A}\n- ❌ ${B}`],
  ['passed.md', `## Should trigger\n- ✅ ${A}\n## Should not trigger\n- ✅ ${B}`],
  ['tails.md', `- ${A} (should trigger)\n- "${B}" — should NOT trigger`],
  ['arrows.md', `- "${A}" → polish\n- "${B}" → not polish`],
  ['under.md', `- ${A}\n  - Expected: polish\n- ${B}\n  - Expected: not polish`],
  [
    'cases.md',
    `Run these.\n## Test 1\n**Prompt:** ${A}\n**Expected:** should trigger\n**Why:** a plea\n## Test 2\n- Should trigger: no\n- Prompt: ${B}`,
  ],
  ['sides.md', `| Should trigger | Should not trigger |\n|-|-|\n| ${A} | ${B} |`],
  [
    'prose.md',
    `These should activate the skill whenever a user types them into the chat:\n- ${A}\n\n` +
      `The following are about other things, and must not activate the skill at all:\n- ${B}`,
  ],
  [
    'steps.md',
    `## Positive\n### T1\n**Prompt:** "${A}"\n\n**Expected:**\n- tidies it\n## Negative\n### T2\nPrompt:\n> ${B}\n\nA greeting.`,
  ],
  ['asked.csv', `Sentence,Should be triggered\n"${A}",yes\n${B},no`],
  ['sections.txt', `[positive]\n${A}\n[negative]\n${B}`],
  ['signs.txt', `+ ${A}\n- ${B}`],
  ['tight.txt', `Should trigger:\n- ${A}\nShould not trigger:\n- ${B}`],
  ['tight.md', `**Should trigger**\n1. ${A}\n**Should not trigger**\n1. ${B}`],
  ['plain.md', `Should trigger\n- ${A}\n\nShould not trigger\n- ${B}`],
  ['plain.txt', `Prompts that should trigger\n${A}\nShould NOT trigger (1)\n${B}`],
  ['ruled.txt', `=== POSITIVE ===\n${A}\n=== NEAR MISSES ===\n${B}`],
  ['正反.txt', `正例\n${A}\n反例\n${B}`],
  ['括号.txt', `【应触发】\n• ${A}\n【不应该触发的问题】\n1、${B}`],
  ['紧凑.md', `##应触发\n- ${A}\n##不应触发\n-${B}`],
  ['tails.txt', `${A} (should trigger)\n${B}（不应触发）`],
  ['negatives.txt', `${A}\n\nShould not trigger:\n${B}`],
  ['sections.csv', `prompt\nShould trigger\n"${A}"\nShould not trigger\n${B}`],
  ['indented.csv', `,prompt\n,Should trigger\n,"${A}"\n,Should not trigger\n,${B}`],
  ['sides.csv', `#,Should trigger,Should not trigger,\n1,"${A}",${B},`],
  ['ruled-off.txt', `Should trigger\n=====\n${A}\n---\nShould not trigger\n${B}\n---`],
  ['arrows.txt', `${A} -> polish\n${B} → not polish`],
  ['owner.md', `## Should trigger\n- ${A} → polish\n## Should not trigger\n- ${B} → small-talk`],
  ['圈号.md', `## 应触发\n① ${A}\n## 不应触发\n（1）${B}`],
  ['marks.md', `| Prompt | Should trigger? |\n|-|-|\n| ${A} | ✅ Yes |\n| ${B} | No (a greeting) |`],
  ['named.md', `## Positive\n- **Direct** - "${A}"\n## Negative\n- **Greeting:** "${B}"`],
  ['brackets.md', `## Prompts (should trigger)\n- ${A}\n## Prompts (should not trigger)\n- ${B}`],
  ['括号.md', `## 测试用例（应触发）\n- ${A}\n## 测试用例（不应触发）\n- ${B}`],
  ['brackets.txt', `Test prompts (positive):\n${A}\nTest prompts (negative):\n${B}`],
  ['brackets.csv', `Prompt (should trigger),Prompt (should not trigger)\n"${A}",${B}`],
  ['edges.md', `## Near misses (should still trigger)\n- ${A}\n### Edge cases (should NOT trigger)\n- ${B}`],
  [
    'asides.md',
    `## Positive\n### Vague (no trigger phrases)\n- ${A}\n## Negative\n### Chat (should use tools)\n- ${B}`,
  ],
  ['false.json', `{"true_positives":["${A}"],"false_positive_guards":["${B}"]}`],
  ['crosses.md', `## ✅ Triggers\n- ${A}\n## ❌ Triggers\n- ${B}`],
  [
    'groups.md',
    `## Positive\n- **Explicit invocation**\n  - "${A}"\n  - Why: a plea\n## Negative\n- Greetings:\n  - ${B}`,
  ],
  ['deep.md', `- Should trigger\n  - **Direct**\n    - ${A}\n- Should not trigger\n  - ${B}\n    - a remark`],
  [
    'titles.md',
    `## Positive\n1. **A plea**\n   - Prompt: ${A}\n   - Level: easy\n## Negative\n1. **A greeting**\n   > "${B}"`,
  ],
  ['bold.md', `- **${A}**\n  - Expected: polish\n- **${B}**\n  - Expected: not polish`],
  ['tails-over.md', `- ${A} (should trigger)\n  - a plea\n- ${B} (should not trigger)\n  - a greeting`],
  ['folded.md', `## Positive\n- ${A}\n\n<details>\n<summary><b>Negative</b></summary>\n\n- ${B}\n</details>`],
  ['cannot.md', `## Should trigger\n- ${A}\n### Cannot trigger\n- ${B}`],
  ['干扰.md', `## 应触发\n- ${A}\n### 干扰项\n- ${B}`],
  ['冒号.txt', `应触发：${A}\n无需触发：${B}`],
  ['instead.md', `## Should trigger\n- ${A}\n## Should not trigger (use plant-care)\n- ${B}`],
  ['neighbour.md', `## Positive - Plant care\n- ${A}\n## Near misses: split-bill\n- ${B}`],
  [
    'fields.txt',
    `Should trigger\nPrompt: ${A}\nLevel: easy\nA plain plea.\nShould not trigger\nPrompt: ${B}`,
  ],
  ['graded.md', `- ${A} (clear positive)\n- ${B} (hard negative)`],
  ['off-topic.md', `- ${A} (easy_positive)\n- ${B} (off topic)`],
  ['control.md', `- **Positive control**: "${A}"\n- **Negative control**: "${B}"`],
  ['困难.md', `- 典型正例：${A}\n- 困难负例：${B}`],
  ['opening.md', `## Should trigger\n- ${A}\n- Near miss: ${B}`],
  ['topics.md', `## Should trigger\n### Cannot load a file\n- ${A}\n## Should not trigger\n- ${B}`],
  ['触发词.md', `## 应触发\n### 无需触发词\n- ${A}\n## 无需触发\n- ${B}`],
  ['italic.md', `## Positive\n- "${A}" *(implicit)*\n## Negative\n- _"${B}"_`],
])('reads %s', async (path, text) => expect(shown(await read(path, text))).toEqual(BOTH));

test.each([
  ['top.json', `{"name":"plant-care","should_trigger":["${A}"],"should_not_trigger":["${B}"]}`],
  [
    'meta.json',
    `{"meta":{"skill":"plant-care"},"cases":${pair({ should_trigger: 1 }, { should_trigger: 0 })}}`,
  ],
  ['groups.json', `[{"name":"plant-care","should_trigger":["${A}"],"should_not_trigger":["${B}"]}]`],
  ['line.md', `Skill: plant-care\n\n## Should trigger\n- ${A}\n## Should not trigger\n- ${B}`],
  ['target.csv', `query,target,should_trigger\n"${A}",plant-care,yes\n${B},plant-care,no`],
  ['expected.csv', `query,expected_skill,should_trigger\n"${A}",plant-care,yes\n${B},plant-care,no`],
  ['object.md', `## Should trigger plant-care\n- ${A}\n## Should NOT trigger plant-care\n- ${B}`],
  ['colon.md', `## Positive: plant-care\n- ${A}\n## Negative: plant-care\n- ${B}`],
  ['技能.md', `## 应触发plant-care技能\n- ${A}\n## 不应触发plant-care技能\n- ${B}`],
  ['keys.json', `{"plant_care_positive":["${A}"],"plant-care: should not trigger":["${B}"]}`],
  ['cells.csv', `query,expected\n"${A}",Should trigger plant-care\n${B},不应触发 plant-care`],
  ['arrows.md', `- "${A}" → should trigger plant-care\n- ${B} (should not trigger plant-care)`],
  [
    'fields.md',
    `- Prompt: ${A}\n  - Should trigger: plant-care\n- Prompt: ${B}\n  - Should not trigger: plant-care`,
  ],
])('%s is about the skill that it names, and not the selected one', async (path, text) =>
  expect(shown(await read(path, text))).toEqual([`${A} → plant-care`, `${B} → not plant-care`]),
);

test.each([
  ['map.json', `{"${A}":"polish","Water my fern":null}`, 'Water my fern → no skill'],
  ['skills.json', pair({ skills: ['polish'] }, { skills: [] }), `${B} → no skill`],
  [
    'owner.json',
    `{"positive":["${A}"],"negative":[{"query":"${B}","skill":"plant-care"}]}`,
    `${B} → plant-care`,
  ],
  [
    'both.json',
    `{"trigger":{"positive":["${A}"]},"evals":[{"prompt":"${B}","expected_output":"A greeting"}]}`,
    `${B} → polish`,
  ],
  ['block.md', `## Should trigger\n\`\`\`\n${A}\n"${B}"\n\`\`\``, `${B} → polish`],
  ['slash.csv', `问题,期望技能\n"${A}",polish\n${B},/`, `${B} → no skill`],
  ['any.csv', `问题,期望技能\n"${A}",polish\n${B},不触发任何技能`, `${B} → no skill`],
  ['colon.yaml', `should_trigger:\n  - ${A}\n  - Help: ${B}`, `Help: ${B} → polish`],
  ['arrow.md', `## Should trigger\n- ${A}\n- Turn CSV -> JSON for me`, 'Turn CSV -> JSON for me → polish'],
  ['word.md', `## Should trigger\n- ${A}\n- Turn csv -> json`, 'Turn csv -> json → polish'],
  ['箭头.md', `## 应触发\n- ${A}\n- 把周报 -> 三句话`, '把周报 -> 三句话 → polish'],
  ['编号.md', `## 应触发\n1.${A}\n2.PPT润色`, 'PPT润色 → polish'],
  ['数字.md', `## 应触发\n1.${A}\n2.5月的周报`, '5月的周报 → polish'],
  ['紧箭头.md', `## 应触发\n- ${A}\n- “${B}”→plant-care`, `${B} → plant-care`],
  ['case-name.md', `## Should trigger\n- ${A}\n- **plant-care**: "${B}"`, `${B} → plant-care`],
  [
    'other.md',
    `## Positive\n- ${A} → polish\n## Negative\n- ${B} (should trigger plant-care)`,
    `${B} → plant-care`,
  ],
  ['question.txt', `Should trigger:\nQuestion: ${A}\n${B}`, `${B} → polish`],
  ['after.txt', `Should trigger\n- ${A}\n${B}`, `${B} → polish`],
  ['before.txt', `Should trigger\n${A}\n- ${B}`, `${B} → polish`],
  ['under.txt', `polish:\n- ${A}\n${B}`, `${B} → polish`],
  ['html.txt', `Should trigger\n${A}\n<div> is unclear`, '<div> is unclear → polish'],
  ['quote.md', `## Should trigger\n- ${A}\n- "Its" (sic) is wrong`, '"Its" (sic) is wrong → polish'],
  ['skills.txt', `polish:\n${A}\nplant-care:\n${B}`, `${B} → plant-care`],
  [
    'skills.md',
    `**polish**\nShould trigger:\n- ${A}\n**plant-care**\nShould not trigger:\n- ${B}`,
    `${B} → not plant-care`,
  ],
  [
    'inner.md',
    `Should trigger:\npolish:\n- ${A}\nShould not trigger:\nplant-care:\n- ${B}`,
    `${B} → not plant-care`,
  ],
  ['colons.md', `## Should trigger\n- ${A}\n- Note: ${B}`, `Note: ${B} → polish`],
  [
    'intro.md',
    `## Should trigger\n\nThese load it.\n\n\`\`\`\n# pleas\n${A}\n${B}\n\`\`\`\n---`,
    `${B} → polish`,
  ],
  [
    'case.md',
    `## Should trigger\n- ${A}\n## Negative test 1\nSend:\n\`\`\`\n${B}\nAnd you?\n\`\`\``,
    `${B}\nAnd you? → not polish`,
  ],
  ['answer.md', `## Should trigger\n> ${A}\n\n> ${B}\n\n\`\`\`\n${B}\n\`\`\``, `${B} → polish`],
  ['quotes.md', `## Should trigger\n> "${A}"\n> "${B}"`, `${B} → polish`],
  ['hashes.txt', `# polish\n${A}\n# plant-care\n${B}`, `${B} → plant-care`],
  ['comment.txt', `# One to a line\n${A}\n${B}`, `${B} → polish`],
  [
    'remark.md',
    `|Prompt|Expected skill|\n|-|-|\n|${A}|polish (not plant-care)|\n|${B}|None (a greeting)|`,
    `${B} → no skill`,
  ],
  [
    'link.md',
    `|Prompt|Expected skill|\n|-|-|\n|${A}|[polish](polish/SKILL.md)|\n|${B}|_(none)_|`,
    `${B} → no skill`,
  ],
  [
    'two.csv',
    `query,expected_skill\n"${A}",polish + plant-care\n${B},plant-care / polish`,
    `${B} → plant-care`,
  ],
])('reads both prompts of %s', async (path, text, second) =>
  expect(shown(await read(path, text))).toEqual([`${A} → polish`, second]),
);

test.each([
  'Tidy this review (it is too negative)',
  'Tidy this review (negative)',
  'Fix my essay - do not use jargon',
  'Negative review: polish my reply',
  '润色一下（不要调用外部工具）',
  '从有→无',
])('a label’s words in “%s” are the prompt’s own', async (line) => {
  for (const path of ['a.md', 'a.txt'])
    expect(shown(await read(path, `## Should trigger\n- ${line}`))).toEqual([`${line} → polish`]);
});

test('a label that is folded away ends with its fold', async () => {
  const text = `## Positive\n<details><summary>Negative</summary>\n\n- ${B}\n\n</details>\n\n- ${A}`;
  expect(shown(await read('a.md', text))).toEqual(BOTH.toReversed());
});

test.each([
  [`## Should not trigger for PDF files\n- ${A}`, `${A} → not polish`],
  [`## 不应触发 PDF 相关请求\n- ${A}`, `${A} → not polish`],
  [`## Should trigger\n- **PDF**: "${A}"`, `${A} → polish`],
  ['## 应触发\n- 把合同→PDF', '把合同→PDF → polish'],
  [`## Should not trigger PDF\n- ${A}`, `${A} → not pdf`],
  [`## Should not trigger for pdf\n- ${A}`, `${A} → not pdf`],
  [`## Should trigger the PDF skill\n- ${A}`, `${A} → pdf`],
])('a topic is told from the skill of that name in %j', (text, prompt) =>
  expect(shown(readPromptText(text, { ...setting, names: [...names, 'pdf'] }, 'md'))).toEqual([prompt]),
);

test.each([
  ['Expected delivery: reword this', 'left-out'],
  ['预期收入：润色这段话', 'left-out'],
  ['Do not use: jargon, and reword this', 'as-labels'],
  ['Negative: the soup was cold', 'as-labels'],
  ['Reword this (far too negative)', 'as-prompts'],
])('“%s” is named in a note, and is a prompt in quotation marks', async (line, kind) => {
  for (const start of ['## Should trigger\n- Hello\n- ', 'Should trigger\nHello\n']) {
    expect(await read('a.txt', start + line)).toHaveProperty(
      'notes',
      expect.arrayContaining([{ kind, names: [line], file: 'a.txt' }]),
    );
    expect(await read('a.txt', `${start}"${line}"`)).toMatchObject({
      prompts: [{}, { text: line, expect: { kind: 'skill' } }],
      notes: [],
    });
  }
});

test.each([
  ['left-out', `Should trigger\nQuestion: ${A}\n@\nShould not trigger\nQuestion: ${B}`, 'Prompt: ', 3],
  ['left-out', `应触发\n问题：${A}\n润色：@\n不应触发\n问题：${B}`, '提示词：', 3],
  ['left-out', `## Should trigger\nPrompt: ${A}\n@\n## Should not trigger\nPrompt: ${B}`, 'Prompt: ', 3],
  ['after-prompt', `Should trigger\nPrompt: ${A}\n@\nShould not trigger\n${B}`, 'Note: ', 2],
  ['after-prompt', `应触发\n提示词：${A}\n@\n不应触发\n${B}`, '备注：', 2],
])('a bare line is named as %s in %j, and its advice holds', async (kind, shape, mark, count) => {
  const text = shape.replace('@', 'A plain plea');
  const line = text.split('\n')[2] ?? '';
  expect(await read('a.txt', text)).toHaveProperty('notes', [{ kind, names: [line], file: 'a.txt' }]);
  const settled = await read('a.txt', text.replace(line, mark + line));
  expect(settled).toHaveProperty('notes', []);
  expect(shown(settled)).toHaveLength(count);
});

test.each([
  ['a.txt', `Should trigger\n@${A}\n@${B}\nExpected: plant-care`],
  ['a.md', `## Should trigger\n> @${A}\n\n> @${B}\n\nExpected: plant-care`],
])('a label under a bare prompt is named in %s, and its advice holds', async (file, shape) => {
  expect(await read(file, shape.replaceAll('@', ''))).toHaveProperty('notes', [
    { kind: 'unattached', names: ['Expected: plant-care'], file },
  ]);
  const settled = await read(file, shape.replaceAll('@', 'Prompt: '));
  expect(settled).toHaveProperty('notes', []);
  expect(shown(settled)).toEqual([`${A} → polish`, `${B} → plant-care`]);
});

test.each([
  `Prompt: ${A}\nExpected: yes\nPrompt: ${B}\nExpected: no`,
  `提示词：${A}\n预期：触发\n\n提示词：${B}\n预期：不触发`,
  `1. ${A}\n   Expected: polish\n2. ${B}\n   Expected: not polish`,
])('text with labels under its prompts needs no heading: %j', async (text) =>
  expect(shown(await read('a.txt', text))).toEqual(BOTH),
);

test.each([
  ['a.md', `@plant-care\n- ${A}\n\n@split-bill\n- ${B}`, 'Skill: '],
  ['a.md', `@plant-care\nPrompt: ${A}\n\n@split-bill\nPrompt: ${B}`, 'Skill: '],
  ['a.txt', `@plant-care\n应触发：\n1. ${A}\n\n@split-bill\n应触发：\n1. ${B}`, '技能：'],
])('a second skill’s line is named in %s %j, and its advice holds', async (file, shape, key) => {
  expect(await read(file, shape.replaceAll('@', key))).toHaveProperty('notes', [
    { kind: 'overruled', names: [`${key}split-bill`], file },
  ]);
  expect(shown(await read(file, shape.replaceAll('@', '# ')))).toEqual([
    `${A} → plant-care`,
    `${B} → split-bill`,
  ]);
});

test.each([
  ['## Case 1\n**Prompt:** Fix it\nand keep it short\n**Expected:** polish', 'Fix it', 'and keep it short'],
  [
    '## Case 1\n**Prompt:**\nFix it\nand keep it short\n\n**Expected:** polish',
    'Fix it',
    'and keep it short',
  ],
  ['## Case 1\n**Prompt:** Fix this:\n\n> we was late\n\n**Expected:** polish', 'Fix this:', 'we was late'],
  ['## 用例 1\n提示词：润色：\n\n今天很好\n\n预期：polish', '润色：', '今天很好'],
  ['## Should trigger\n- Fix it\n  ```\n  we was late\n  ```', 'Fix it', 'we was late'],
])('a prompt that may go on is kept, and the rest is named, in %j', async (text, prompt, rest) =>
  expect(await read('a.md', text)).toMatchObject({
    prompts: [{ text: prompt }],
    notes: [{ kind: 'left-out', names: [rest] }],
  }),
);

test('an item that was taken to name a list is named if it has none', async () =>
  expect(await read('a.md', `## Should trigger\n1. ${A}\n2. Fix this:\n\n   we was late`)).toMatchObject({
    prompts: [{ text: A }],
    notes: [{ kind: 'left-out', names: ['Fix this:', 'we was late'] }],
  }));

test('a marked prompt that leads a list is named', async () =>
  expect(await read('a.md', `## Should trigger\nPrompt: Fix these:\n- ${A}`)).toHaveProperty('notes', [
    { kind: 'left-out', names: ['Prompt: Fix these:'], file: 'a.md' },
  ]));

test('everyday words before a colon do not make labels of plain lines', async () =>
  expect(shown(await read('a.txt', `${A}\nNo match: why?`))).toEqual([
    `${A} → polish`,
    'No match: why? → polish',
  ]));

test.each([
  ['a.csv', `技能,正例,反例\npolish,"${A}",${B}\nplant-care,Water it,`],
  ['a.csv', `技能,正例1,反例1,反例2\npolish,"${A}",${B},\nplant-care,Water it,,`],
  ['a.md', `|Skill|Should trigger|Should not trigger|\n|-|-|-|\n|polish|${A}|${B}|\n|plant-care|Water it||`],
  ['a.csv', `序号,用户输入,是否触发\npolish,,\n1,"${A}",是\n2,${B},否\nplant-care,,\n3,Water it,是`],
  ['a.csv', `Skill:,polish\nprompt,should_trigger\n"${A}",yes\n${B},no\nplant-care,\nWater it,yes`],
  ['a.csv', `polish 触发测试,\nid,prompt\n正例,\n1,"${A}"\n反例,\n2,${B}\n被测技能：plant-care,\n3,Water it`],
  ['a.csv', `id,prompt\nPositive,\npolish,\n1,"${A}"\nplant-care,\n2,Water it\nNegative,\npolish,\n3,${B}`],
  [
    'a.md',
    `|Prompt|Trigger|\n|-|-|\n|**polish**||\n|${A}|yes|\n|${B}|no|\n|**plant-care**||\n|Water it|yes|`,
  ],
])('a table names its skills in a column or in rows: %s %j', async (path, text) =>
  expect(new Set([shown(await read(path, text, [], 'split-bill'))].flat())).toEqual(
    new Set([...BOTH, 'Water it → plant-care']),
  ),
);

test.each([
  ['a.csv', `正例,反例\npolish,\n"${A}",${B}\nplant-care,\nWater it,—`],
  [
    'a.csv',
    `Skill: polish,\nShould trigger,Should not trigger\n"${A}",${B}\nSkill: plant-care,\nShould trigger,Should not trigger\nWater it,N/A`,
  ],
])('rows name the skills of side-by-side lists, and a dash is no prompt: %s %j', async (path, text) =>
  expect(shown(await read(path, text, [], 'split-bill'))).toEqual([
    BOTH[0],
    'Water it → plant-care',
    BOTH[1],
  ]),
);

test.each([
  ['a.csv', '正例,反例\n"1. Fix it\n2. Trim it",Hello'],
  ['a.md', '|Should trigger|Should not trigger|\n|-|-|\n|"Fix it"<br>"Trim it"|Hello|'],
  ['a.md', '|正例|反例|\n|-|-|\n|“Fix it”、“Trim it”|Hello|'],
])('a cell of a list holds several prompts if each is numbered or quoted: %s %j', async (path, text) =>
  expect(shown(await read(path, text))).toEqual([
    'Fix it → polish',
    'Trim it → polish',
    'Hello → not polish',
  ]),
);

test.each([
  'id,prompt,should_trigger\nplant-care,,\n1,Water it,yes\nslides,,\n2,Make a deck,yes',
  'prompt,should_trigger\n# plant-care\nWater it,yes\n# slides\nMake a deck,yes',
  'Should trigger,Should not trigger\nplant-care,\nWater it,\nslides,\nMake a deck,',
])('a row that stands where a skill’s name did is asked about: %j', async (text) => {
  expect(shown(await read('a.csv', text))).toMatchObject({ kind: 'unread', name: 'slides' });
  expect(shown(await read('a.csv', text, ['slides=skill']))).toContain('Make a deck → slides');
  expect(shown(await read('a.csv', text, ['slides=plain']))).toContain('Make a deck → plant-care');
});

test('groups and empty cases under a table’s only skill keep that skill', async () => {
  const text =
    '被测技能：plant-care,,\n编号,用户输入,是否触发\n直接请求,,\nTC1,Water it,是\nTC2,,\nTC3,Feed it,是';
  expect(shown(await read('a.csv', text))).toEqual(['Water it → plant-care', 'Feed it → plant-care']);
});

test.each([
  ['a.md', '## Should trigger plant-care\n- Water it\n## Should trigger slides\n- Make a deck'],
  ['a.csv', 'prompt,expected\nWater it,Should trigger plant-care\nMake a deck,Should trigger slides'],
])('a label keeps the name of a skill that is not here: %s', async (path, text) =>
  expect(shown(await read(path, text))).toEqual(['Water it → plant-care', 'Make a deck → slides']),
);

test.each([
  ['## Should trigger', 'These do not use the word prose, but should still work.'],
  ['## Should trigger', '### Does not use the word prose'],
  ['**Should trigger:**', 'Prompts that do not use the word prose:'],
  ['## Should not trigger', 'These should route to plant-care instead.'],
  ['## 应触发', '这些是之前未触发的案例，已修复。'],
  ['## 应触发', '### 未显式调用'],
])('words that may only describe prompts do not turn the label %s: %s', async (label, words) =>
  expect(shown(await read('a.md', `${label}\n- ${A}\n\n${words}\n\n- ${B}`))).toMatchObject({
    kind: 'unread',
    examples: [B],
  }),
);

test.each([
  'None of these should trigger',
  'No skill should trigger',
  'Should trigger nothing',
  'Should route elsewhere',
  'Should route to slides',
  'Should trigger a different skill',
  '应该触发别的技能',
])('a yes that may point away from the skill is asked about: %s', async (name) => {
  const [list, table] = [
    `## Should trigger polish\n- ${A}\n## ${name}\n- ${B}`,
    `prompt,expected\n"${A}",Should trigger polish\n${B},${name}`,
  ];
  for (const [path, text] of Object.entries({ 'a.md': list, 'a.csv': table })) {
    expect(shown(await read(path, text))).toMatchObject({ kind: 'unread', name });
    expect(shown(await read(path, text, [`${name}=no`]))).toEqual(BOTH);
  }
});

test.each([
  ['Should not trigger', 'plant-care', BOTH[1]],
  ['Should not trigger polish', 'plant-care', BOTH[1]],
  ['Should not trigger', 'plant-care territory', BOTH[1]],
  ['Should not trigger', 'Plant questions (use plant-care)', BOTH[1]],
  ['Should trigger', 'Overlap with plant-care', `${B} → polish`],
])('a heading that may name a rival is asked about: %s, %s', async (label, name, plain) => {
  const text = `## Should trigger\n- ${A}\n## ${label}\n### ${name}\n- ${B}`;
  expect(shown(await read('a.md', text))).toMatchObject({ kind: 'unread', name });
  for (const meaning of ['plain', label.includes('not') ? 'no' : 'yes'])
    expect(shown(await read('a.md', text, [`${name}=${meaning}`]))).toEqual([BOTH[0], plain]);
});

test.each(['plant-care — garden files', 'plant-care trigger test results', 'plant-care 测试说明'])(
  'a title keeps its skill, whatever word ends it: %s',
  async (title) => {
    const text = `# ${title}\n## Should trigger\n- Water it`;
    expect(shown(await read('a.md', text))).toEqual(['Water it → plant-care']);
  },
);

test('a note names a prompt that YAML cuts at a #', async () => {
  const text =
    '- query: Review PR #482 today\n  expected: polish #why\n- query: Fix it # easy\n  expected: polish';
  expect(await read('a.yaml', text)).toMatchObject({
    notes: [{ kind: 'as-remarks', names: ['Review PR #482 today'] }],
  });
});

test('the files of a promptfoo variable and of a default test are named', async () => {
  const config = (more: object) =>
    JSON.stringify({ prompts: ['Fix: {{q}}'], tests: [{ vars: { q: 'Hi' } }], ...more });
  expect(shown(await read('a.json', config({ tests: [{ vars: { q: 'file://q.txt' } }] })))).toMatchObject({
    kind: 'elsewhere',
    paths: ['q.txt'],
  });
  expect(shown(await read('a.json', config({ defaultTest: 'file://d.yaml' })))).toMatchObject({
    kind: 'unread',
    name: 'defaultTest',
  });
});

test('a column of negatives is never read as prompts that expect the skill', async () => {
  expect(shown(await read('a.csv', 'Skill,Should not trigger\npolish,Water it'))).toEqual([
    'Water it → not polish',
  ]);
  expect(shown(await read('a.csv', '技能,级别,反例\npolish,高,今天天气如何'))).toMatchObject({
    kind: 'no-prompt-column',
  });
});

test.each([
  ['Cut to {{n}} words: {{q}}', 'Cut to 5 words: Hi'],
  ['[{"role": "user", "content": "{{q}}"}]', 'Hi'],
])('a promptfoo test may leave out the default assertions, under the template %s', async (template, text) => {
  const assert = (type: string) => [{ type, value: 'polish' }];
  const config = {
    prompts: [template],
    defaultTest: { assert: assert('skill-used') },
    tests: [
      { vars: { q: 'Hi', n: 5 }, options: { disableDefaultAsserts: true }, assert: assert('not-skill-used') },
    ],
  };
  expect(shown(await read('a.json', JSON.stringify(config)))).toEqual([`${text} → not polish`]);
});

test('reads UTF-16, and a workbook whose sheets are its lists', async () => {
  const utf16 = Buffer.from(`\uFEFFquery\tshould_trigger\n${A}\tyes\n${B}\tno`, 'utf16le');
  expect(shown(await read('a.csv', utf16))).toEqual(BOTH);

  const sheet = (...cells: string[]) =>
    `<worksheet><sheetData>${cells.map((text, row) => `<row r="${row + 1}"><c r="A${row + 1}" t="inlineStr"><is><t>${text}</t></is></c></row>`).join('')}</sheetData></worksheet>`;
  const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets><sheet name="Positive" r:id="1"/><sheet name="Near misses" r:id="2"/><sheet name="Chart" r:id="3"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${[1, 2].map((id) => `<Relationship Id="${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`).join('')}<Relationship Id="3" Type="${OFFICE}/chartsheet" Target="chartsheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': sheet('Prompt', A),
    'xl/worksheets/sheet2.xml': sheet('Prompt', B),
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
  expect(shown(await read('a.xlsx', bytes))).toEqual(BOTH);
});

test.each([
  ['a.json', pair({ gate: true }, { gate: false }), 'gate', 'gate=trigger'],
  ['a.json', pair({ skill: 'polish', ok: 1 }, { skill: 'polish', ok: 0 }), 'ok', 'ok=trigger'],
  ['a.json', pair({ type: 'positive' }, { type: 'borderline' }), 'borderline', 'borderline=no'],
  ['a.json', `{"should_trigger":["${A}"],"tricky":["${B}"]}`, 'tricky', 'tricky=no'],
  ['a.csv', `query,should_trigger\n"${A}",yes\n${B},maybe`, 'maybe', 'maybe=no'],
  ['a.csv', `query,outcome\n"${A}",no\n${B},yes`, 'outcome', 'outcome=inverse'],
  ['a.md', `## Should trigger\n- ${A}\n## Edge cases\n- ${B}`, 'Edge cases', 'Edge cases=no'],
  ['a.md', `**Should trigger**\n- ${A}\n\n**Edge cases**\n- ${B}`, 'Edge cases', 'Edge cases=no'],
  ['a.txt', `Should trigger:\n${A}\n\nEdge cases:\n${B}`, 'Edge cases', 'Edge cases=no'],
  ['a.csv', `id,prompt\nPositive,\n1,"${A}"\nEdge cases,\n2,${B}`, 'Edge cases', 'Edge cases=no'],
  ['a.txt', `# Should trigger\n${A}\n# Edge cases\n${B}`, 'Edge cases', 'Edge cases=no'],
  [
    'a.md',
    `## Should trigger\n- ${A}\n## Should not trigger\n### Positive feedback\n- ${B}`,
    'Positive feedback',
    'Positive feedback=plain',
  ],
])('%s: %s is refused by naming %s, until it is mapped', async (path, text, name, flag) => {
  expect(shown(await read(path, text))).toMatchObject({ kind: 'unread', name, file: path });
  expect(shown(await read(path, text, [flag]))).toEqual(BOTH);
});

test.each([
  ['a.json', pair({ id: 'pos-1' }, { id: 'negative-1' }), { kind: 'unread', name: 'id' }],
  ['a.json', `{"polish":{"positive":["a"]},"gone":{"positive":["b"]}}`, { kind: 'unread', name: 'gone' }],
  ['a.json', pair({ expect_error: false }, { expect_error: true }), { kind: 'unread', name: 'expect_error' }],
  ['a.csv', 'skill,query,kind\npolish,Hi,plain\npolish,Ho,trap', { kind: 'unread', name: 'kind' }],
  ['a.csv', 'skill,query,should_trigger\npolish,Hi,y\nplant-care,Ho,y\n,Ha,n', { kind: 'no-subject' }],
  ['a.csv', 'area,query,should_trigger\nplant-care,Hi,yes', { kind: 'unread', name: 'area' }],
  ['a.md', '## Should trigger\n- Hi\n\n**Borderline**\n- Ho', { kind: 'unread', name: 'Borderline' }],
  ['a.json', '{"should_trigger_other_skill":["Hi"]}', { kind: 'unread' }],
  ['a.csv', 'query,should_trigger\nHi,yes\nHo,', { kind: 'no-label', place: { number: 3 } }],
  ['a.csv', 'query,expected_skill\nHi,polish\nHo', { kind: 'no-label', place: { number: 3 } }],
  ['a.csv', 'query,should_trigger\nHi,yes\nHi,no', { kind: 'two-labels', other: { number: 3 } }],
  ['a.csv', 'query,should_trigger\nHi, you,yes', { kind: 'wide-row', place: { number: 2 } }],
  ['a.csv', 'query,should_trigger\n"Hi,yes\nHo,no', { kind: 'open-quote', place: { number: 2 } }],
  ['a.csv', 'query,Query\nHi,Ho', { kind: 'twin-columns' }],
  ['a.csv', 'should_trigger\nyes', { kind: 'no-prompt-column' }],
  ['a.json', '[{"words":"Hi"}]', { kind: 'no-prompt-column', columns: ['words'] }],
  ['a.json', '[{"query":"Hi"},\n{"query":', { kind: 'syntax', line: 2 }],
  ['a.jsonl', '{"query":"Hi"}\n{"query"', { kind: 'syntax', line: 2 }],
  ['a.yaml', '- query: Hi\n- query: Note: this', { kind: 'syntax', line: 2 }],
  [
    'a.yaml',
    'providers: [x]\nprompts: ["{{q}}"]\ntests: file://t.yaml',
    { kind: 'elsewhere', paths: ['t.yaml'] },
  ],
  ['a.json', '[]', { kind: 'no-prompts' }],
  ['a.toml', '[[cases]]\nquery = "Hi"', { kind: 'other-format' }],
  ['a.xml', '<case>Hi</case>', { kind: 'other-format' }],
  ['a.xlsx', 'PK\u0003\u0004', { kind: 'not-workbook' }],
])('%s: %j is refused with its cause', async (path, text, refusal) =>
  expect(shown(await read(path, text))).toMatchObject(refusal),
);

test('names a mapping that fits no field', async () => {
  expect(await read('a.csv', 'query,trigger\nHi,yes', ['triger=inverse', 'query=prompt'])).toMatchObject({
    notes: [{ kind: 'unused-mappings', names: ['triger=inverse'] }],
  });
});

test('a yes or a no needs a skill to be about', async () => {
  expect(shown(await read('a.csv', 'query,should_trigger\nHi,yes', [], ''))).toMatchObject({
    kind: 'no-skill',
  });
});

test('typed lines stay whole, and a pasted cell of two lines is one prompt', () => {
  const lines = [
    'Write copy for our launch, emails',
    'Write copy for: Home | Pricing',
    'Is it good, yes',
    '[draft] tidy',
    '"Quoted", no',
    'Is this review positive',
    'Reword this (negative)',
    '为什么没有触发报警',
  ];
  expect(shown(readPromptText(lines.join('\n'), setting))).toEqual(lines.map((line) => `${line} → polish`));
  for (const line of lines) expect(shown(readPromptText(line, setting))).toEqual([`${line} → polish`]);
  expect(readPromptText('1. One, polish\n"Two\n""lines"""', setting)).toMatchObject({
    assumed: true,
    prompts: [{ text: 'One, polish' }, { text: 'Two\n"lines"' }],
  });
});

test('says what it decided', () => {
  expect(
    readPromptText('query,expected_skill,mood\nHi,,a\nHi,none,b\n,polish,c\nHo,gone,d', setting, 'csv'),
  ).toMatchObject({
    notes: [
      { kind: 'empty', count: 1 },
      { kind: 'repeated', count: 1 },
      { kind: 'blank', count: 1 },
      { kind: 'unused-columns', names: ['mood'] },
      { kind: 'unknown-skills', names: ['gone'] },
    ],
  });
});

test('finds a collection’s own files, and proposes the skill that an eval defers to', async () => {
  const answers = [
    'Should defer to or cross-reference the split-bill skill.',
    'Should cross-reference the split-bill skill.',
    'Should not defer to split-bill.',
    '应转交给 plant-care 处理',
    'Should not trigger this skill.',
  ];
  const evals = answers.map((expected_output, id) => ({ id, prompt: `P${id}`, expected_output, files: [] }));
  const files = [
    textFile('evals/evals.json', JSON.stringify({ skill_name: 'old-name', evals })),
    textFile('evals/files/orders.csv', 'query\nNot a prompt'),
    textFile('evals/config.json', '{"runs":3}'),
    textFile('tests/prompts.md', '## Should not trigger\n- P5'),
    textFile('references/prompts.md', '## Should trigger\n- Not a prompt'),
  ];
  const reading = await gatherPrompts({
    skills: skills.with(0, { name: 'polish', path: 'polish', files } as never),
    others: [textFile('evals/cases/plant-care.json', '{"trigger":{"positive":[{"prompt":"P6"}]}}')],
  });
  expect(shown(reading)).toEqual(
    ['split-bill', 'polish', 'polish', 'plant-care', 'not polish', 'not polish', 'plant-care'].map(
      (label, id) => `P${id} → ${label}`,
    ),
  );
  expect(reading).toMatchObject({
    assumed: true,
    notes: [
      { kind: 'unlabelled', names: ['polish/evals/config.json'] },
      { kind: 'assumed', count: 2 },
      { kind: 'proposed', count: 3 },
    ],
  });
});

test('a skill’s own Markdown is read if it marks only its negatives, and skipped if it marks nothing', async () => {
  const files = [
    textFile('tests/prompts.md', `## Prompts\n- ${A}\n## Should not trigger\n- ${B}`),
    textFile('tests/cases.md', '- Run these weekly'),
    textFile(
      'tests/cases.csv',
      'Should trigger,Fix my letter,Fix my essay\nShould not trigger,Sand my desk,Wax my car',
    ),
  ];
  const reading = await gatherPrompts({ skills: [{ name: 'polish', path: 'polish', files }] });
  expect(shown(reading)).toEqual(BOTH);
  expect(reading).toHaveProperty('notes.0', {
    kind: 'unlabelled',
    names: ['polish/tests/cases.md', 'polish/tests/cases.csv'],
  });
});

test('a file that is named after a skill is no report, workspace or schema', async () => {
  const read = ['evals/cases/schema.json', 'evals/google-workspace/cases.json', 'evals/weekly-report.json'];
  const unread = ['evals/trigger-report.json', 'weekly-report-workspace/evals.json', 'evals/schema.json'];
  const folders = ['schema', 'google-workspace', 'weekly-report'];
  const { skills, others } = await importSkills(
    [...read, ...unread, ...folders.map((name) => `skills/${name}/SKILL.md`)].map((path) => {
      const { bytes } = textFile(path, `{"positive":["${path}"]}`);
      return { path, size: bytes.length, read: async () => bytes };
    }),
    { keep: isKept },
  );
  expect(shown(await gatherPrompts({ skills: skills.map(readSkill), others }))).toEqual(
    read.map((path, at) => `${path} → ${folders[at]}`),
  );
});

test('a skill’s own file with labels is refused, and not skipped, if its prompts’ column is unclear', async () => {
  const files = [textFile('evals/用例.csv', '场景描述,会怎么说,是否触发\n写完邮件以后,帮我润色一下,是')];
  const sources = { skills: [{ name: 'polish', path: 'polish', files }] };
  expect(shown(await gatherPrompts(sources))).toMatchObject({ kind: 'no-prompt-column' });
  expect(shown(await gatherPrompts({ ...sources, mapping: new Map([['会怎么说', 'prompt']]) }))).toEqual([
    '帮我润色一下 → polish',
  ]);
});

test('scores beside a skill’s own prompts are skipped, though they have a label’s column', async () => {
  const files = [
    textFile('evals/evals.json', JSON.stringify({ positive: [A], negative: [B] })),
    textFile('evals/scores.csv', 'id,should_trigger,trigger_rate\n1,true,0.9\n2,false,0'),
  ];
  expect(shown(await gatherPrompts({ skills: [{ name: 'polish', path: 'polish', files }] }))).toEqual(BOTH);
});

test('says when a promptfoo config keeps its tests in a file that was not read', async () => {
  const config = textFile(
    'promptfooconfig.yaml',
    'providers: [x]\nprompts: [y]\ntests: [file://./evals/a.csv, file://b.csv]',
  );
  const tests = textFile('evals/a.csv', 'query,expected_skill\nFix it,polish');
  expect(await gatherPrompts({ skills, others: [config, tests] })).toMatchObject({
    prompts: [{ text: 'Fix it' }],
    notes: [{ kind: 'unfollowed', file: config.path, names: ['b.csv'] }],
  });
  expect(await gatherPrompts({ skills, others: [config] })).toEqual({
    error: { kind: 'elsewhere', file: config.path, paths: ['./evals/a.csv', 'b.csv'] },
  });
});

test.each([
  ['a.md', `## Should trigger\n- ${A}\n## Should not trigger\n- ${B}`, true],
  ['a.txt', `正例\n${A}\n反例\n${B}`, true],
  ['a.csv', `Should trigger,Should not trigger\n"${A}","${B}"`, true],
  ['a.csv', `prompt\nShould trigger\n"${A}"\nShould not trigger\n"${B}"`, true],
  ['a.csv', `query,should_trigger\n"${A}",yes\n"${B}",no`, false],
  ['a.json', JSON.stringify({ positive: [A], negative: [B] }), true],
  ['a.json', JSON.stringify({ should_trigger: [A], should_not_trigger: [B] }), false],
  ['a.txt', `+ ${A}\n- ${B}`, true],
  ['a.json', JSON.stringify([['prompt'], ['Should trigger'], [A], ['Should not trigger'], [B]]), true],
  ['a.csv', `# Checked weekly\nquery,should_trigger\n"${A}",yes\n# Hard ones\n"${B}",no`, true],
])(
  '%s is offered for checking unless it holds only prompts and labels: %j',
  async (path, text, interpreted) => {
    const reading = await read(path, text);
    expect(shown(reading)).toEqual(BOTH);
    expect(reading).toMatchObject({ interpreted, toCheck: { files: interpreted ? [path] : [] } });
  },
);

test.each([
  ['a.yaml', 'polish:\n  - Fix it\n  # should not trigger\n  - Sand it'],
  ['a.csv', 'query,skill\nFix it,polish\n# These must stay quiet\nSand it,polish'],
  ['a.csv', 'These must stay quiet,\nquery,skill\nSand it,polish'],
  ['a.csv', 'query,should_trigger\nFix it,yes\n# These belong to split-bill\nWho owes what?,yes'],
  ['should_not_trigger.yaml', 'polish:\n  - Sand it'],
  ['evals/反例/a.csv', 'query,skill\nSand it,polish'],
  ['a.yaml', 'type: negative\ncases:\n  - { skill: polish, query: Sand it }'],
  ['a.csv', 'query,skill,notes\nSand it,polish,stays quiet here'],
  ['a.csv', 'query,skill,expected_output\nSand it,polish,No skill is loaded'],
  ['a.csv', 'query,skill\nSand it (should NOT trigger),polish'],
  ['a.yaml', 'polish:\n  - Fix it\n  - ❌ Sand it'],
  ['a.csv', 'id,query,skill\n1,Fix it,polish'],
  ['a.csv', 'id,query,expected_skill\nneg-1,Sand it,polish'],
  ['negative.csv', 'query,target_skill\nSand it,polish'],
  ['a.csv', 'query,expected_skill\nSand it,polish（否）'],
  ['a.yaml', 'description: All must stay quiet\ncases: [{ query: Sand it, expected_skill: polish }]'],
  ['a.csv', 'Fix my letter,polish\nSand my desk,none'],
  ['a.csv', 'query,target_skill,type\nFix it,polish,positive\nSand it,polish,negative'],
  ['a.csv', '问题,目标技能,备注\n润色一下,polish,应触发\n打磨桌子,polish,不应触发'],
  [
    'a.yaml',
    '- { query: Fix it, target_skill: polish }\n# Negatives\n- { query: Sand it, target_skill: polish }',
  ],
  ['a.csv', '问题,预期,是否触发\n润色一下,触发,否'],
  ['a.csv', 'query,should_trigger,skill_used\nFix it,true,split-bill'],
  ['a.csv', 'query,expected,skill_used\nFix it,polish,split-bill'],
  ['a.yaml', '- { input: letter.txt, request: Fix it, should_trigger: true }'],
  ['a.csv', 'query,should_trigger,skill\nFix it,true,\nWho owes what?,false,split-bill'],
  [
    'a.csv',
    'query,expected_skill,should_trigger\nFix it,polish,y\nSplit it,split-bill,y\nSplit wood,split-bill,n',
  ],
  ['a.yaml', '- { query: Sand it, skill-used: polish, not-skill-used: polish }'],
  ['a.csv', 'expected_skill,query\npolish,Fix it\n,Mend it'],
  ['a.yaml', 'should_trigger:\n  - Fix PR #482'],
  ['a.csv', '问题,预期\n润色一下,应触发\n分一下账,应触发记账技能'],
  ['a.csv', 'query,expected\nWho owes what?,should trigger (split-bill)'],
  ['a.yaml', 'should_trigger (split-bill): [Who owes what]'],
  ['a.csv', 'query,expected_skill\nFix my French,polish/translate-article'],
  ['a.yaml', 'prose: { should_trigger: [Fix it] }\nmoney: { should_trigger: [Split it] }'],
  ['a.json', '{"should_trigger": ["Fix it"], "should_trigger": ["Mend it"]}'],
  ['a.csv', 'query,expected\nSand it,NOT:polish'],
  ['a.csv', 'query,expected\nSand it,no:polish'],
  ['a.yaml', 'skill_under_test: split-bill\nshould_trigger: [Split it]'],
  ['a.yaml', '- { query: Fix it, expect: { should_trigger: true } }'],
  ['a.yaml', 'should_trigger:\n  - Task: fix it'],
  ['a.yaml', 'sibling_skill: split-bill\nshould_trigger: [Fix it]'],
  ['a.yaml', 'negative: true\ncases: [{ query: Sand it, expected_skill: polish }]'],
  ['a.yaml', '- { query: Sand it, should_not: { route_to: polish } }'],
  ['a.yaml', '- { query: Split it, expect: { split-bill: { should_trigger: true } } }'],
])('%s is offered for checking unless each label is stated: %j', async (path, text) =>
  expect(await read(path, text)).toMatchObject({ interpreted: true }),
);

test.each([
  ['a.csv', 'id,query,expected_skill\n1,Fix it,polish'],
  ['a.csv', 'id,query,expected\n1,Fix it,polish\n2,Sand it,not polish\n3,Go,no skill'],
  ['a.csv', 'query,skill,should_trigger\nFix it,polish,true\nSand it,split-bill,false'],
  ['a.yaml', 'polish:\n  should_trigger:\n  - Fix it\n  - Help: it reads badly'],
  [
    'a.json',
    '[{"query": "Fix \\"a\\": {", "expected": "polish"}, {"query": "Go # // there", "expected": null}]',
  ],
  ['negative.yaml', 'skill: polish\nshould_not_trigger:\n  - Sand it'],
  ['a.yaml', 'skill_name: polish\nshould_trigger: [Fix it]\nshould_not_trigger: []'],
  ['a.yaml', '- { 提示词: 润色一下, 是否触发: true }'],
])('%s needs no checking: %j', async (path, text) =>
  expect(await read(path, text)).toMatchObject({ interpreted: false, notes: [] }),
);

test.each([
  'should_trigger: [Fix it]\nshould_not_trigger: Sand it',
  'should_trigger: [Fix it]\nshould_not_trigger: { wood: Sand it }',
  'polish: [Fix it]\nplant-care: Sand it',
  'cases: { Fix my letter: true, Sand my desk: false }\nedge_cases: { Sand it: false }',
  'cases: { Fix my letter: polish }\nedge_cases: { Sand it: polish }',
])('a phrase that is labelled but in no list is named: %j', async (text) =>
  expect(await read('a.yaml', text)).toMatchObject({
    interpreted: true,
    notes: [{ kind: 'unlisted', names: ['Sand it'] }],
  }),
);

test.each([
  ['evals/split-bill.json', {}],
  ['evals/cases.json', { name: 'split-bill' }],
])('a skill’s own file that is named for another skill is offered for checking: %s', async (path, head) => {
  const files = [textFile(path, JSON.stringify({ ...head, should_trigger: [A] }))];
  const own = await gatherPrompts({ skills: skills.with(0, { ...skills[0]!, files } as never) });
  expect(own).toHaveProperty('toCheck.files', [`polish/${path}`]);
});

test.each([
  ['evals/split-bill.json', { should_trigger: [A] }, true],
  ['evals/split-bill/cases.json', [{ query: A, expected: true }], true],
  ['skills/split-bill/evals/trigger_cases.json', { should_trigger: [A] }, true],
  ['evals/split-bill.json', [{ query: A, skill: 'polish', should_trigger: false }], false],
  ['evals/polish.json', { should_trigger: [A] }, false],
  ['evals/trigger_cases.json', { should_trigger: [A] }, false],
])(
  'beside one skill, %s is offered for checking if it may be another’s: %j',
  async (path, data, interpreted) => {
    const others = [textFile(path, JSON.stringify(data))];
    for (const source of [{ others }, { files: others }])
      expect(await gatherPrompts({ skills: skills.slice(0, 1), ...source })).toMatchObject({ interpreted });
  },
);

test.each([
  ['evals/split-bill.json', true],
  ['skills\\split-bill\\evals\\evals.json', true],
  ['evals/split_bill_eval_set.json', true],
  ['split-bill-workspace/trigger-eval.json', true],
  ['polish/split-bill触发测试.json', true],
  ['evals/polish.json', false],
  ['hard.json', false],
])('under --skill, %s is offered for checking if its path names another', async (path, interpreted) =>
  expect(await read(path, JSON.stringify({ should_trigger: [A] }))).toMatchObject({ interpreted }),
);

test.each([
  ['pdf/evals/docx_eval_set.json', true],
  ['pdf/evals/word-negatives.json', true],
  ['pdf/evals/pdf-forms-eval-set.json', true],
  ['pdf/evals/pdf_eval_set.json', false],
  ['pdf-forms/evals/pdf-forms-eval-set.json', false],
])('%s is offered for checking if it mentions a second skill or its folder', async (path, interpreted) => {
  const text = JSON.stringify({ should_trigger: [A] });
  const holders = Object.entries({ pdf: 'pdf', 'pdf-forms': 'pdf-forms', word: 'docx' }).map(
    ([folder, name]) => ({
      name,
      path: folder,
      files: path.startsWith(`${folder}/`) ? [textFile(path.slice(folder.length + 1), text)] : [],
    }),
  );
  for (const files of [[], [textFile(path, text)]])
    expect(await gatherPrompts({ skills: holders, files })).toMatchObject({ interpreted });
});

test.each([
  [`- query: ${A}\n  expected_skill:\n`, true],
  [`- query: ${A}\n  expected_skill: null\n`, false],
  ['should_trigger:\n  - Fix my letter\n   - Fix my essay\n', true],
  ['should_trigger:\n  - Fix my letter\n    and my essay\n', false],
  ['should_trigger: [Fix my letter, then shorten it]', true],
  ['should_trigger: ["Fix my letter, then shorten it"]', false],
  ['should_trigger: [润色这封信，改写摘要]', true],
  ['should_trigger: ["润色这封信，再改短"]', false],
  ['should_trigger:\n  - 润色这封信，再改短', false],
])('YAML is offered for checking where a slip changes what it says: %j', async (text, interpreted) =>
  expect(await read('cases.yaml', text)).toMatchObject({ interpreted }),
);

test.each([
  [String.raw`Fix C:\Users\me\letter.txt`, true],
  [String.raw`Fix C:\\Users\\me\\letter.txt`, false],
  [String.raw`Fix \"caf\u00e9\"\nand it\'s done`, false],
])('JSON is offered for checking where a backslash is dropped: %s', async (prompt, interpreted) =>
  expect(await read('cases.json', `{"should_trigger":["${prompt}"]}`)).toMatchObject({ interpreted }),
);

test.each([
  ['evals/weekly_report_eval_set.json', true],
  ['evals/weekly-report-触发测试.csv', true],
  ['evals/queries-weekly-report.json', true],
  ['evals/report_trigger_cases.json', true],
  ['evals/schema-queries.json', true],
  ['evals/weekly-report-results.json', false],
  ['evals/results_eval_set.json', false],
  ['evals/report_trigger_eval_results.json', false],
  ['evals/cases-schema.json', false],
  ['tests/test_settings.json', false],
])('a skill’s name does not hide a prompt file, or make one: %s', (path, isRead) =>
  expect(fateOf(path, ['skills/weekly', 'skills/weekly-report', 'skills/schema']) === 'read').toBe(isRead),
);

test.each([
  ['weekly_report', 'evals/weekly_report.json', 'read'],
  ['01-weekly-report', 'evals/weekly-report.json', 'named'],
  ['周报', 'evals/weekly-report-queries.json', 'named'],
  ['report', 'evals/report.json', 'named'],
  ['report', 'evals/report/trigger_cases.json', 'named'],
  ['weekly', 'evals/benchmark_queries.json', 'named'],
  ['weekly', 'evals/reports/trigger_cases.json', 'skipped'],
  ['weekly', 'evals/trigger_results.json', 'skipped'],
])('beside the folder %s, the prompts in %s are %s', async (folder, path, fate) => {
  const { files, notes, refused } = await ownPrompts({
    skills: [{ name: 'weekly-report', path: folder, files: [] }, ...skills],
    others: [textFile(path, `{"should_trigger":["${A}"]}`), textFile('evals/q1-report.json', '{"broken')],
  });
  expect({ files, notes, refused }).toEqual({
    files: fate === 'read' ? [path] : [],
    notes: [{ kind: 'passed-over', names: [...(fate === 'named' ? [path] : []), 'evals/q1-report.json'] }],
    refused: [],
  });
});

test('prose in evals/ is named, by the refusal too', async () => {
  const others = [
    textFile('evals/polish.md', `## Should trigger\n- ${A}`),
    textFile('evals/negative.txt', B),
    textFile('evals/notes.md', '# Notes\n- Run these before a release.'),
  ];
  const passedOver = others.map(({ path }) => path);
  expect((await ownPrompts({ skills, others })).notes).toEqual([{ kind: 'passed-over', names: passedOver }]);
  expect(await gatherPrompts({ skills, others })).toEqual({ error: { kind: 'no-files', passedOver } });
});

test.each([
  ['tests/hard.json', 'name'],
  ['tests/pdf/hard.txt', 'name'],
  ['evals/cases.toml', 'name'],
  ['evals/evals.jsonc', 'name'],
  ['evals/grading_queries.json', 'name'],
  ['examples/evals/pdf.json', 'name'],
  ['evals/README.zh-CN.md', 'skip'],
  ['evals/results-2026-01.json', 'skip'],
  ['evals/schema.json', 'skip'],
  ['evals/run.py', 'skip'],
  ['tests/parser/one.json', 'skip'],
  ['docs/prompts.md', 'skip'],
  ['测试用例.csv', 'name'],
  ['triggers.json', 'name'],
  ['examples/triggers.json', 'name'],
  ['examples/测试用例.csv', 'name'],
  ['examples/src/triggers.json', 'skip'],
  ['examples/package.json', 'skip'],
  ['package.json', 'skip'],
  ['测试/触发.csv', 'read'],
  ['测试/数据.csv', 'name'],
  ['评测/一.csv', 'read'],
  ['评测/结果/第一轮.csv', 'skip'],
  ['评测/触发测试结果.csv', 'name'],
  ['评测/报告触发用例.csv', 'read'],
])('a file among tests is named unless it is plainly something else: %s', (path, fate) =>
  expect(fateOf(path, ['examples/pdf'])).toBe(fate),
);

test('a large file is imported to be read, and not just to be named', () =>
  expect(['evals/a.csv', 'tests/a.csv'].map((path) => isKept(path, [], LARGEST_FILE + 1))).toEqual([
    true,
    false,
  ]));

test.each([
  ['split-bill.md', `## Should trigger\n- ${A}`, 'other-skill'],
  ['a.md', `## Should trigger\n- ${A}`, 'layout'],
  ['a.json', String.raw`{"should_trigger": ["Fix C:\Users"]}`, 'backslash'],
  ['a.yaml', 'should_trigger: [Fix my letter, then shorten it]', 'yaml'],
  ['a.yaml', 'should_trigger:\n  - !important fix it', 'yaml'],
  ['a.yaml', 'should_trigger:\n  - &more please fix it', 'yaml'],
  ['a.yaml', '# Easy ones\nshould_trigger: [Fix it]', 'comments'],
  ['a.json', '{"should_trigger": ["Fix it"], "should_trigger": ["Mend it"]}', 'lines'],
  ['a.json', '{"positive": ["Fix it"]}', 'form'],
])('%s is offered for checking with its reason: %j', async (path, text, reason) =>
  expect(await read(path, text)).toMatchObject({ interpreted: true, reasons: [reason] }),
);

test('a copied file that still names the first skill is offered for checking', async () => {
  const files = [textFile('evals/evals.json', JSON.stringify({ skill: 'split-bill', should_trigger: [A] }))];
  const own = await gatherPrompts({ skills: skills.with(0, { ...skills[0]!, files } as never) });
  expect(own).toHaveProperty('reasons', ['other-skill']);
});

test('an export marks only the labels that are assumed', async () => {
  const files = [
    textFile('a.txt', 'Mend it'),
    textFile('b.json', JSON.stringify({ should_trigger: [A], should_not_trigger: [B] })),
  ];
  const reading = (await gatherPrompts({ skills, files, skill: 'polish' })) as Gathered;
  expect(reading.prompts.filter(({ assumed }) => assumed)).toMatchObject([{ text: 'Mend it' }]);
  expect(await read('a.json', writeSet(reading))).toHaveProperty('prompts', reading.prompts);
  expect(writeSet(confirmed(ownSet(reading)))).not.toContain('assumption');
});

test('a corrected export settles the labels of the evals beside it, in either order', async () => {
  const defers = 'Should defer to split-bill.';
  const evals = [defers, defers, defers, 'Fixes it.', 'Fixes it.'].map((expected_output, at) => ({
    prompt: `P${at}`,
    expected_output,
  }));
  const prompts = ['polish', 'not polish', 'split-bill', 'polish', 'none'].map((label, at) => ({
    text: `P${at}`,
    expect: readExpectation(label, names),
  }));
  const files = [textFile('a.json', JSON.stringify({ evals })), textFile('b.json', writeSet({ prompts }))];
  for (const order of [files, files.toReversed()]) {
    const reading = await gatherPrompts({ skills, files: order, skill: 'polish' });
    expect(reading).toHaveProperty('prompts', prompts);
    expect(reading).toMatchObject({ assumed: false, notes: [{ kind: 'repeated' }, { kind: 'disputed' }] });
  }
  const partly = prompts.with(3, { ...prompts[3]!, assumed: true });
  const unconfirmed = files.with(1, textFile('b.json', writeSet({ prompts: partly })));
  for (const order of [unconfirmed, unconfirmed.toReversed()]) {
    const reading = await gatherPrompts({ skills, files: order, skill: 'polish' });
    expect(reading).toMatchObject({ prompts: partly, assumed: true });
  }
});

test.each([
  ['polish', 'split-bill'],
  ['none', 'not polish'],
  ['split-bill', 'not polish'],
  ['not split-bill', 'not polish'],
])('“%s”, corrected to “%s” and exported, is overruled in the file that it came from', async (old, label) => {
  const prompts = [{ text: A, expect: readExpectation(label, names) }];
  const files = [
    textFile('evals/a.csv', `query,expected_skill\n"${A}",${old}`),
    textFile('evals/trigger_cases.json', writeSet({ prompts })),
  ];
  for (const others of [files, files.toReversed()])
    expect(await ownPrompts({ skills, others })).toMatchObject({ prompts, notes: [{ kind: 'disputed' }] });
});

test.each(['kit/evals', 'polish/evals'])(
  'an export in %s overrules each skill’s own files',
  async (folder) => {
    const prompts = [{ text: A, expect: readExpectation('polish', names) }];
    const exported = textFile(`${folder}/${EXPORT_NAME}`, writeSet({ prompts }));
    const path = folder.replace('evals', 'skills/split-bill');
    for (const name of ['evals.json', EXPORT_NAME]) {
      const own = textFile(`evals/${name}`, JSON.stringify({ should_trigger: [A] }));
      const held = [
        { name: 'split-bill', path, files: [own] },
        { name: 'polish', path: folder.replace('evals', 'skills/polish'), files: [] },
      ];
      const files = [{ ...own, path: `${path}/${own.path}` }, exported];
      for (const from of [{ others: [exported] }, { files }])
        expect(await gatherPrompts({ skills: held, ...from })).toHaveProperty('prompts', prompts);
    }
  },
);

test('a label that is corrected in an export holds, though it is still marked as assumed', async () => {
  const prompts = [{ text: A, expect: readExpectation('not polish', names), assumed: true }];
  const files = [textFile('a.txt', A), textFile(EXPORT_NAME, writeSet({ prompts }))];
  for (const order of [files, files.toReversed()])
    expect(await gatherPrompts({ skills, files: order, skill: 'polish' })).toHaveProperty('prompts', prompts);
});

test('a stored set that is marked only as a whole still exports its labels as assumed', () => {
  const prompts = ['polish', 'none'].map((label) => ({ text: label, expect: readExpectation(label, names) }));
  const set = { id: 'a', name: 'a', prompts, unconfirmed: true };
  expect(withAssumedMarked(set).prompts).toEqual([{ ...prompts[0], assumed: true }, prompts[1]]);
  expect(writeSet(withAssumedMarked(confirmed(set)))).not.toContain('assumption');
});

test('one skill’s exported negative may be another skill’s own prompt', async () => {
  const prompts = [{ text: A, expect: readExpectation('not polish', names) }];
  const files = [
    textFile('evals/split-bill/cases.json', JSON.stringify({ should_trigger: [A] })),
    textFile('evals/polish/trigger_cases.json', writeSet({ prompts })),
  ];
  for (const order of [files, files.toReversed()])
    for (const from of [{ others: order }, { files: order }])
      expect(shown(await gatherPrompts({ skills, ...from }))).toEqual([`${A} → split-bill`]);
});

test.each([
  [EXPORT_NAME, { should_trigger: [A] }],
  ['cases.json', [A]],
])(
  'a negative in %s overrules its skill’s other file, beside another skill’s negative',
  async (name, old) => {
    const no = JSON.stringify({ should_not_trigger: [A] });
    const files = [
      textFile('evals/split-bill/cases.json', no),
      textFile(`evals/polish/${name}`, no),
      textFile('evals/polish/trigger_eval.json', JSON.stringify(old)),
    ];
    for (const order of [files, files.toReversed()])
      for (const from of [{ others: order }, { files: order }])
        expect(await gatherPrompts({ skills, ...from })).toMatchObject({
          prompts: [{ expect: { kind: 'not' } }],
          notes: [{ kind: 'disputed' }],
        });
  },
);

test('two skills’ negatives are no dispute where a third skill expects the prompt', async () => {
  const others = ['polish', 'plant-care', 'split-bill'].map((name, at) =>
    textFile(`evals/${name}.json`, JSON.stringify([{ query: A, should_trigger: at === 2 }])),
  );
  const reading = await ownPrompts({ skills, others });
  expect(shown(reading)).toEqual([`${A} → split-bill`]);
  expect(reading.notes).toEqual([{ kind: 'repeated', count: 2 }]);
});

test('a yes that contradicts the second of a prompt’s negatives is refused', async () => {
  const text = 'query,expected_skill\nFix it,not plant-care\nFix it,not polish\nFix it,polish';
  expect(await read('a.csv', text)).toMatchObject({
    error: { kind: 'two-labels', place: { number: 3 }, other: { number: 4 } },
  });
});

test('a prompt that is assumed for one skill may be a negative of another', async () => {
  const files = [textFile('a.txt', A), textFile('b.csv', `query,expected_skill\n"${A}",not split-bill`)];
  expect(shown(await gatherPrompts({ skills, files, skill: 'polish' }))).toEqual([`${A} → polish`]);
});

test('a name that marks a prompt file elsewhere does in tests/ too', () =>
  expect(['eval_set.json', 'tests/eval_set.json'].map((path) => fateOf(path))).toEqual(['read', 'read']));

test('an opening line that is taken for a comment is named, and quotation marks keep it', () => {
  expect(readPromptText(`# Q3 report\n\n${A}`, setting)).toMatchObject({
    prompts: [{ text: A }],
    notes: [{ kind: 'assumed' }, { kind: 'as-remarks', names: ['# Q3 report'] }],
  });
  expect(shown(readPromptText('"# Q3 report\nFix it"', setting))).toEqual(['# Q3 report\nFix it → polish']);
});

test('a prompt that is forbidden to two skills is no mere repeat', async () => {
  const [head, ...rows] = ['query,expected', 'Sand it,not polish', 'Sand it,not plant-care'];
  expect(await read('a.csv', [head, ...rows].join('\n'))).toMatchObject({
    prompts: [{ expect: { kind: 'not', name: 'polish' }, proposed: true }],
    notes: expect.arrayContaining([{ kind: 'several', count: 1, file: 'a.csv' }]),
  });
  const files = rows.map((row, at) => textFile(`${at}.csv`, `${head}\n${row}`));
  expect(await gatherPrompts({ skills, files })).toHaveProperty('notes', [
    { kind: 'disputed', names: ['Sand it'] },
  ]);
});

test('a prompt that opens with two numbers keeps both, outside a numbered list', async () => {
  expect(shown(await read('a.txt', '1、2月的账单'))).toEqual(['1、2月的账单 → polish']);
  expect(shown(await read('a.txt', '1、2月的账单\n2、浇水'))).toEqual([
    '2月的账单 → polish',
    '浇水 → polish',
  ]);
});

test('a JSON key that stands twice is named', async () =>
  expect(
    await read(
      'a.json',
      `{"should_trigger": ["Fix it"], "should_trigger": ["Mend it"], /* "notes": */ "notes": {"notes": 1}}`,
    ),
  ).toMatchObject({ notes: [{ kind: 'twin-keys', names: ['should_trigger'] }] }));

test('of several forbidden skills, one is proposed', async () =>
  expect(await read('a.yaml', '- { query: Sand it, forbidden: [split-bill, plant-care] }')).toMatchObject({
    prompts: [{ expect: { kind: 'not', name: 'split-bill' }, proposed: true }],
    notes: [{ kind: 'several', count: 1 }],
  }));

test.each([
  ['- { 场景: 修改求职信, 用户说: 帮我润色一下, 期望: 触发 }', 'unlabelled'],
  ['routing:\n  polish: [Fix my letter]', 'unlabelled'],
  ['Fix my letter: polish\nSand it: none', 'unlabelled'],
  ['judge: { model: small, system: You grade answers }', 'unlabelled'],
])('a skill’s own YAML of no known shape is named: %j', async (text, kind) => {
  const files = [textFile('evals/a.yaml', text)];
  expect(shown(await gatherPrompts({ skills: [{ name: 'polish', path: 'polish', files }] }))).toMatchObject({
    kind,
  });
});

test('a dash among ticks and crosses is a bullet, and no label', async () =>
  expect(shown(await read('a.txt', `✅ Good requests\n- ${A}\n❌ Bad requests\n- ${B}`))).toMatchObject({
    kind: 'no-label',
  }));

test('a typed line may start with JSON', () =>
  expect(shown(readPromptText('{"a": 1} 转成 YAML', setting))).toEqual(['{"a": 1} 转成 YAML → polish']));

test('an exported set reads back the same, after a rename too', () => {
  const name = fc.constantFrom('polish', 'none', 'yes', 'not here');
  const flag = fc.constant(true);
  const prompt = fc.record(
    {
      text: fc.string({ unit: 'binary', minLength: 1 }).map((text) => `a\u00A0${text}z`),
      expect: fc.oneof(
        fc.record({ kind: fc.constantFrom('skill', 'not'), name }),
        fc.constant({ kind: 'none' }),
      ),
      modelLabelled: flag,
      proposed: flag,
    },
    { requiredKeys: ['text', 'expect'] },
  );
  fc.assert(
    fc.property(fc.uniqueArray(prompt, { minLength: 1, selector: ({ text }) => text }), (prompts) => {
      const set = withSkillRenamed({ id: '', name: '', prompts: prompts as Prompt[] }, 'polish', 'shine');
      expect(writeSet(set)).not.toContain('"polish"');
      const reading = readPromptText(writeSet(set), { skill: 'other', names: ['shine', 'other'] }, 'json');
      expect('prompts' in reading && reading.prompts).toEqual(set.prompts);
      if (set.prompts.every(({ expect }) => expect.kind === 'none' || expect.name === 'shine'))
        expect(reading).toHaveProperty('interpreted', false);
    }),
    { seed: 1, numRuns: 100 },
  );
});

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
  const extension = fc.constantFrom('', 'json', 'yaml', 'csv', 'md');
  fc.assert(
    fc.property(extension, fc.array(piece, { maxLength: 30 }), (kind, pieces) => {
      const reading = readPromptText(pieces.join(''), setting, kind);
      return 'error' in reading || reading.prompts.length > 0;
    }),
    { seed: 1, numRuns: 1000 },
  );
});
