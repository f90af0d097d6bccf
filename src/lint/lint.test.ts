import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withEncoding } from '../skills/encoding';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import type { Skill } from '../skills/skill';
import { applyFix } from './fix';
import { lintCatalog, lintSkill, SKILL_RULES } from './lint';
import { CATALOG_RULES } from './rules/catalog';

const count = (text: string) => Math.ceil(text.length / 4);
const GOOD = 'Sorts notes. Use when notes are untidy.';

const card = (description = GOOD, more = '', name = 'demo') =>
  `---\nname: ${name}\ndescription: ${description}\n${more}---\n`;
const skillOf = (
  text: string,
  files: Record<string, string> = {},
  path = 'demo',
  entry = 'SKILL.md',
): Skill =>
  readSkill({
    path,
    entry,
    files: Object.entries({ [entry]: text, ...files }).map(([at, text]) => textFile(at, text)),
  });
const found = (skill: Skill) => lintSkill(skill, count).map(({ rule, line }) => `${rule}:${line}`);
/** Joined here, so that no scanner takes this file for a leak. */
const KEY = ['sk', 'ant', 'api03', 'Zq8Lm2Xv7Tb4Nc9Rd1Wf6Hy3'].join('-');

describe('one skill', () => {
  test.each<[string, string, Record<string, string>?]>([
    ['no-frontmatter:1', '# Notes\nSort them.'],
    ['unclosed-frontmatter:1', '---\nname: demo\n\n# Notes'],
    ['refused-by-validator:4', card(GOOD, 'compatibility:\n  - git\n')],
    ['refused-by-validator:4', card(GOOD, 'metadata:\n  tags: [a, b]\n')],
    ['refused-by-validator:4', card(GOOD, 'metadata: {a, b}\n')],
    ['refused-by-upload:4', card('Deploys.', 'disable-model-invocation: true\nargument-hint: "[env]"\n')],
    ['overwritten-by-arguments:6', `${card()}Quote for $0.\nA page is $1.20.`],
    ['overwritten-by-arguments:5', `${card()}Binding is $3.`],
    ['overwritten-by-arguments:5', `${card()}每页收费$1。`],
    ['overwritten-by-arguments:5', `${card()}Run \`awk '{print $1}'\` on $ARGUMENTS.`],
    ['overwritten-by-arguments:6', `${card()}\`\`\`sh\necho "$1"\n\`\`\``],
    ['runs-at-load:5', `${card()}Today is !\`date\``],
    ['runs-at-load:5', `${card()}\`\`\`!\ndate\n\`\`\``],
    ['probable-symlink:1', '../../other/SKILL.md'],
    ['missing-description:3', card('""')],
    ['missing-name:1', `---\ndescription: ${GOOD}\n---\n`],
    ['invalid-yaml:4', card(GOOD, 'license: [a] [b]\n')],
    ['unquoted-colon:3', card('Use when: untidy')],
    ['comment-in-value:3', card('Use when posting to #garden')],
    ['text-before-frontmatter:1', `<!-- built -->\n${card()}`],
    ['description-too-long:3', card(`Use when ${'文'.repeat(1016)}`)],
    ['name-folder-mismatch:2', card(GOOD, '', 'other')],
    ['markup-in-description:3', card('Use when a > b')],
    ['compatibility-too-long:4', card(GOOD, `compatibility: ${'a'.repeat(501)}\n`)],
    ['encoding:1', `\ufeff${card()}`],
    ['unknown-field:4', card(GOOD, 'version: 1\nauthor: x\n')],
    ['no-trigger:3', card('Sorts notes. Not for use when driving.')],
    ['no-trigger:3', card('整理笔记。不用于翻译。')],
    ['first-person:3', card("I'll sort notes when asked.")],
    ['first-person:3', card('我们会整理笔记。适用于笔记混乱时。')],
    ['trigger-in-body:6', `${card()}# Notes\n## When to Use This Skill`],
    ['trigger-in-body:5', `${card()}当用户要求整理笔记时，使用本技能。`],
    ['trigger-in-body:5', `${card()}## When\xa0to use`],
    ['body-too-long:6', `${card()}\n${'a\n'.repeat(501)}`],
    ['body-too-long:5', card() + 'word '.repeat(4100)],
    ['unclosed-fence:6', `${card()}Run:\n\`\`\`sh\nls`],
    ['missing-file:5', `${card()}[a](references/a.md)\nAgain: \`references/a.md\``],
    ['missing-file:2', `${card()}[a](a.md)`, { 'a.md': '\n[b](b.md)' }],
    ['reference-case:5', `${card()}See GUIDE.md.`, { 'guide.md': '' }],
    ['reference-outside-skill:5', `${card()}[a](../common/a.md)\n[b](../common/b.md)`],
    ['reference-chain:5', `${card()}[a](a.md)`, { 'a.md': '[b](b.md)', 'b.md': '' }],
    ['unreferenced-file:1', card(), { 'a.md': '', 'b.md': '' }],
    ['possible-secret:2', `${card()}Run run.py.`, { 'run.py': `\nkey = "${KEY}"` }],
    ['hidden-characters:5', `${card()}Sort\u200b them.`],
    ['hidden-characters:5', `${card()}Sort\u{e0068}\u{e0069} them.`],
  ])('%s, and nothing else (%#)', (expected, text, files) => {
    expect(found(skillOf(text, files))).toEqual([expected]);
  });

  test.each<[string, Record<string, string>?]>([
    [card('按日期整理笔记。当用户要求整理笔记时使用。')],
    [card("Tunes I/O. Use when the user says \"I need speed\" or 'why can't I write'.")],
    [card('写自我介绍。当用户说“我想介绍自己”或帮我写简历时使用。')],
    [card(GOOD, 'compatibility: git\nallowed-tools:\n  - Read\nmetadata:\n  note: "[a]"\n')],
    [`${card()}Convert $0 to $1 in $2. It costs \\$1.20, or $5k.`],
    [`${card()}Fix $ARGUMENTS:\n\`\`\`sh\ngh issue view $0\n\`\`\``],
    [`${card()}Mind \`#REF!\` and \`!\`, or \`a\`. Go!\`b\``],
    [card() + 'a\n'.repeat(500)],
    [`${card()}Do not use this skill when driving.\n\`\`\`\nUse this skill when asked.\n\`\`\``],
    [`${card()}👩\u200d💻 می\u200cخواهم 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}`],
    [`${card()}API_KEY=sk-your-key-goes-here-1234567890 token: design-token-color-primary-500`],
    [
      `${card()}Run scripts/a.py.`,
      { 'scripts/a.py': '', 'scripts/lib/b.py': '', 'LICENSE.txt': '', 'evals/evals.json': '' },
    ],
  ])('is clean (%#)', (text, files) => {
    expect(found(skillOf(text, files))).toEqual([]);
  });

  test.each(['Demo', 'a_b', '-a', 'a--b', 'a b', 'a'.repeat(65)])('%s is no valid name', (name) => {
    expect(found(skillOf(card(GOOD, '', name), {}, name))).toEqual(['name-format:2']);
  });

  test('names are compared after NFKC, in any script', () => {
    expect(found(skillOf(card(GOOD, '', '整理-ａ1'), {}, '整理-a1'))).toEqual([]);
  });

  test('a card of several hundred tokens is heavy', () => {
    expect(lintSkill(skillOf(card(GOOD.repeat(10))), (text) => text.length).map(({ rule }) => rule)).toEqual([
      'heavy-card',
    ]);
  });

  test('a triggers field is said never to be seen, and a secret is not repeated', () => {
    const [secret, triggers] = lintSkill(skillOf(card(GOOD, 'triggers: [a]\n') + KEY), count);
    expect(triggers?.message).toContain('never seen');
    expect(JSON.stringify(secret)).not.toContain(KEY);
  });

  test('any text gives findings that lie inside it, and fixes that apply', () => {
    const piece = fc.constantFrom(
      '---\n',
      'name: ',
      'description: ',
      'Nmae: ',
      'A.md',
      '"',
      ': ',
      ' #',
      '\n',
      '\r\n',
      '```',
      '[',
      '\u200b',
      '文',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
        const text = `---\n${pieces.join('')}\n---\n`;
        const skill = skillOf(text, { 'a.md': '' });
        for (const { line, endLine, fix } of lintSkill(skill, count)) {
          expect(line <= endLine && endLine <= text.split('\n').length).toBe(true);
          if (fix) expect(applyFix(skill, fix)).not.toBeNull();
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a fix changes only what it names', () => {
  const saved = (text: string) => `${text}# Notes  \nSee guide.md.\n`.replaceAll('\n', '\r\n');

  test.each([
    [card(GOOD, 'compatibility:\n- git\n- jq\n'), card(GOOD, 'compatibility: git, jq\n')],
    [card(GOOD, 'allowed-tools: [Read, Grep]\n'), card(GOOD, 'allowed-tools:\n  - Read\n  - Grep\n')],
    [`${card()}$1.20 or $3\nfor $0\nor $49\n`, `${card()}\\$1.20 or \\$3\nfor $0\nor \\$49\n`],
    [`${card()}Say !\`date\`\n`, `${card()}Say ! \`date\`\n`],
    [card('Use when: untidy'), card('"Use when: untidy"')],
    [card('Use when in #garden'), card('"Use when in #garden"')],
    [card(GOOD, '', "'Other' # why"), card(GOOD, '', "'demo' # why")],
    [`---\ndescription: ${GOOD}\n---\n`, card()],
    [
      card(GOOD, `metadata:\n  version: "1.10"\n  more: { id: '007', on: true, none: "" }\n`),
      card(GOOD, `metadata:\n  version: "1.10"\n  more:\n    id: '007'\n    on: true\n    none: ""\n`),
    ],
    [card(GOOD, 'allowed_tools: Read\n'), card(GOOD, 'allowed-tools: Read\n')],
    [`${card()}[g](./Guide.MD#top)\n`, `${card()}[g](./guide.md#top)\n`],
    [`${card()}a\u200bb\nc\u202ed\n`, `${card()}ab\ncd\n`],
    [`\ufeff${card()}`, card()],
  ])('%j', (before, after) => {
    const skill = skillOf(saved(before), { 'guide.md': '' });
    const fixed = applyFix(skill, lintSkill(skill, count).find(({ fix }) => fix)!.fix!)!;
    expect(Buffer.from(fixed.files[0]!.bytes).toString()).toBe(saved(after));
    expect(fixed.files[1]).toBe(skill.files[1]);
    expect(found(readSkill(fixed))).toEqual([]);
  });

  test.each(['描述：整理纪要', '作者：张三', '  author: Ann'])(
    'a new name leaves the line %j below it',
    (line) => {
      const skill = skillOf(`---\nname: Demo\n${line}\n---\n`);
      const { fix } = lintSkill(skill, count).find(({ rule }) => rule === 'name-format')!;
      const [entry] = applyFix(skill, fix!)!.files;
      expect(Buffer.from(entry!.bytes).toString()).toBe(`---\nname: demo\n${line}\n---\n`);
    },
  );

  test('skill.md is renamed with its bytes', () => {
    const skill = skillOf(card(), {}, 'demo', 'skill.md');
    const fixed = applyFix(skill, lintSkill(skill, count)[0]!.fix!);
    expect(fixed).toMatchObject({
      entry: 'SKILL.md',
      files: [{ path: 'SKILL.md', bytes: skill.files[0]!.bytes }],
    });
  });

  test('it is refused once the text has changed', () => {
    const { fix } = lintSkill(skillOf(card('Use when: untidy')), count)[0]!;
    expect(applyFix(skillOf(card('Use when: untidy!')), fix!)).toBeNull();
  });
});

describe('the catalog', () => {
  const named = (name: string, description: string, path = name) =>
    skillOf(card(description, '', name), {}, path);
  const lint = (skills: Skill[], listed = skills, budget: number | null = null) =>
    [
      ...lintCatalog(skills, {
        size: 100,
        budget,
        unit: 'tokens',
        listed: new Set(listed.map(({ path }) => path)),
      }),
    ].flatMap(([path, findings]) => findings.map(({ rule, message }) => ({ path, rule, message })));

  test('every holder of a name is told which one is listed', () => {
    const skills = [named('demo', GOOD, 'a/demo'), named('demo', GOOD, 'b/demo')];
    expect(lint(skills, skills.slice(0, 1)).map(({ message }) => message)).toEqual([
      'b/demo has the same name. This one is listed.',
      'This skill is not listed: a/demo has the same name, and is listed instead.',
    ]);
  });

  test.each([
    [
      'Writes a weekly report from notes. Use for status reports.',
      'Writes weekly status reports from rough notes.',
      2,
    ],
    ['把中文文章翻译成英文。当用户要求翻译时使用。', '把中文文章翻译成地道的英文。', 2],
    ['Use when the user wants to sort notes.', 'Use when the user wants to resize images.', 0],
  ])('%s against %s', (a, b, overlaps) => {
    expect(lint([named('a', a), named('b', b)])).toHaveLength(overlaps);
  });

  test('a large catalog is told of its size once, and its one alike pair is found', () => {
    const skills = Array.from({ length: 1000 }, (_, n) =>
      named(`s${n}`, `Handles a${n} b${n} c${n} d${n} files.`),
    );
    skills.push(named('twin', 'Handles a7 b7 c7 d7 files, at length and with care.'));
    expect(
      lint(skills, skills, 99)
        .map(({ path, rule }) => `${path} ${rule}`)
        .sort(),
    ).toEqual([
      's50 too-many-skills',
      's7 overlapping-descriptions',
      'twin catalog-over-budget',
      'twin overlapping-descriptions',
    ]);
  });
});

test('the manual lists every rule with its severity', () => {
  const manual = readFileSync('docs/findings.md', 'utf8');
  for (const { id, severity } of [...SKILL_RULES, ...CATALOG_RULES])
    expect(manual).toMatch(new RegExp(`\`${id}\` +\\| ${severity}`));
});

test('copies and namespaced skills are no duplicates, and a description cannot defer to nothing', () => {
  const skills = [
    skillOf(card('Tidies. For mail, see letters.'), {}, '.claude/skills/demo'),
    skillOf(card(), {}, '.agents/skills/demo'),
    { ...skillOf(card(), {}, 'p/skills/demo'), plugin: 'p' },
  ];
  const rules = (plugins) =>
    lintCatalog(skills, { size: 0, budget: null, unit: 'tokens', listed: new Set([skills[0].id]), plugins })
      .get(skills[0].id)
      .map(({ rule }) => rule);
  expect(rules(true)).toEqual(['copies-differ', 'defers-to-absent-skill']);
  expect(rules(false)).toContain('duplicate-name');
});

test('UTF-8 with a broken byte can be read as UTF-8 after all', async () => {
  const [head, tail] = [card('整理笔记。当用户要求时使用。').replaceAll('\n', '\r\n'), '正文'];
  const bytes = Uint8Array.from([...Buffer.from(head), 0x92, ...Buffer.from(tail)]);
  const files = [await withEncoding({ path: 'SKILL.md', bytes })];
  const skill = readSkill({ path: 'demo', entry: 'SKILL.md', files });
  const { otherFix } = lintSkill(skill, count).find(({ rule }) => rule === 'encoding');
  expect(applyFix(skill, otherFix).files).toEqual([textFile('SKILL.md', `${head}\ufffd${tail}`)]);
});

test('every fault of a name is in one sentence', () => {
  const [{ message }] = lintSkill(skillOf(card(GOOD, '', 'A--b')), count);
  expect(message).toBe('The name has capital letters, and has two hyphens in a row.');
});
