import { marked } from 'marked';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../context/settings';
import { skill } from '../experiments/fixtures/model';
import { example, resultsOf, wanting } from '../experiments/picks/fixtures';
import { verdictOn, adviceOn } from '../experiments/picks/verdict';
import type { Prompt } from '../experiments/prompts/prompt';
import { readPromptText } from '../experiments/prompts/read';
import { matcher } from '../models/matcher';
import { toCsv, toJson, toMarkdown, toTriggerSet } from './trial-report';
import { describeAdvice, describeContrast, headline } from './trials';

const TEXTS = [
  '=1+1',
  '+1\n2',
  '-x',
  '@all',
  '![a](http://example.com/a.png) <img src=x>',
  'a | `b` \\| <b>c',
  '润色"一下"',
];
function reportOn(texts: string[]) {
  const experiment = example(0, { prompts: texts.map((text) => wanting('polish', text)), repeats: 3 });
  const results = resultsOf(experiment, (_, variant) => [variant ? 'polish' : 'translate']);
  return [{ experiment, model: matcher.info, results }];
}
const report = reportOn(TEXTS);
const setting = { skill: 'polish', names: ['polish', 'translate'] };

test('no CSV cell can start a formula', () => {
  const cells = Papa.parse<string[]>(toCsv(report)).data.flat();
  expect(cells).toContain("'+1\n2");
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test('the CSV and the JSON can be imported as prompts again', () => {
  for (const text of [toCsv(report).slice(1), toJson(report)]) {
    expect(readPromptText(text, setting)).toMatchObject({ prompts: report[0].experiment.cases });
  }
  expect(JSON.parse(toJson(report)).verdict).toMatchObject({
    kind: 'b',
    winner: 1,
    comparisons: [{ variant: 1, improved: 7, worsened: 0, prompts: 7, pairs: 21 }],
  });
});

test('the Markdown gives the verdict and its source, and prompts stay text', () => {
  const markdown = toMarkdown(report);
  expect(markdown).toContain('B is better');
  expect(markdown).toContain('| B | 7 of 7 | 65% to 100% | 0 of 21 |');
  expect(markdown).toContain('Keyword matcher, not a language model');
  expect(marked.parse(markdown)).not.toMatch(/<img|<a |<b>/);
});

test.each(['a|b', 'a\\|b', 'a\\\\|b', 'a\\\\\\|b|'])('%s stays whole in its code span', (text) => {
  const html = marked.parse(toMarkdown(reportOn([text])), { async: false });
  expect(html.replaceAll('\u200b', '')).toContain(`<td><code>${text}</code></td>`);
});

test('every export holds a second model’s results too', () => {
  const both = [...report, { ...report[0], model: { ...matcher.info, kind: 'remote', id: 'second' } }];
  const rows = Papa.parse(toCsv(both), { header: true, skipEmptyLines: true }).data;
  expect(rows.filter(({ model }) => model === 'second')).toHaveLength(42);
  expect(toMarkdown(both).match(/B is better/g)).toHaveLength(2);
  expect(JSON.parse(toJson(both)).otherModels).toMatchObject([
    { model: { id: 'second' }, verdict: { kind: 'b' } },
  ]);
});

test('a trigger set is about one skill', () => {
  const prompts: Prompt[] = [
    wanting('polish', 'a'),
    wanting('translate', 'b'),
    { text: 'c', expect: { kind: 'not', name: 'polish' } },
    { text: 'says nothing of polish', expect: { kind: 'not', name: 'translate' } },
  ];
  expect(JSON.parse(toTriggerSet(prompts, 'polish'))).toEqual([
    { query: 'a', should_trigger: true },
    { query: 'b', should_trigger: false },
    { query: 'c', should_trigger: false },
  ]);
});

test('a verdict says what changed, what it saved and what to do, with no p-value', () => {
  const on = (prompts: number, gained: number) =>
    verdictOn(
      resultsOf(example(prompts), (prompt, variant) => (variant === 1 || prompt >= gained ? ['polish'] : [])),
      [90, 60],
    );
  expect(describeContrast(on(20, 6).contrasts[0]!)).toMatch(
    /^With B, 6 prompts improved and none got worse. It saves 30 tokens in every request. Accuracy is up 30 points; the true change is likely between \+9.\d and \+52.$/,
  );
  expect(headline(on(200, 0))).toBe('Shorter, and no worse');
  const close = verdictOn(
    resultsOf(example(20), (prompt, variant) => (variant === 1 || prompt >= 4 ? ['polish'] : [])),
    [60, 90],
  );
  expect([headline(close), describeAdvice(adviceOn(close)!)]).toEqual([
    'Too close to call',
    '2 more prompts that B alone gets right would settle it.',
  ]);
});

test('a wording that ruins its skill is not called no worse', () => {
  const prompts = Array.from({ length: 300 }, (_, at) => wanting(at < 5 ? 'polish' : 'translate', `${at}`));
  const verdict = verdictOn(
    resultsOf(example(0, { prompts }), (at, variant) => [at < 5 && variant === 0 ? 'polish' : 'translate']),
    [90, 60],
  );
  expect([headline(verdict), adviceOn(verdict)]).toEqual(['Worse for polish', null]);
  expect(verdict.contrasts).toMatchObject([{ finding: 'tie', harmed: ['polish'] }]);
  expect(describeContrast(verdict.contrasts[0]!)).toContain('polish lost most of its own prompts.');
  expect(describeContrast(verdict.contrasts[0]!)).not.toContain('rules out');
});

test.each([
  ['descriptions', 'claude-code', ['polish']],
  ['catalog', 'claude-code', ['polish', 'translate']],
  ['catalog', 'standard', []],
] as const)('a test of %s under %s exports the names that skills share: %j', (kind, profile, shared) => {
  const skills = ['polish', 'translate', 'unasked'].flatMap((name) =>
    ['one', 'two'].map((plugin) => ({
      ...skill(name, `About ${name}.`),
      id: plugin === 'one' ? name : `${plugin}:${name}`,
      path: `${plugin}/skills/${name}`,
      plugin,
    })),
  );
  const prompts = ['polish', 'translate'].map((name) => wanting(name, `Please ${name}`));
  const experiment = example(0, { kind, skills, prompts, settings: { ...DEFAULT_SETTINGS, profile } });
  const reports = [{ experiment, model: matcher.info, results: resultsOf(experiment, () => ['polish']) }];
  expect(JSON.parse(toJson(reports)).sharedNames).toEqual(shared);
  expect(/share a name count as one.*` polish `/.test(toMarkdown(reports))).toBe(shared.length > 0);
});

test.each([true, false])('the Markdown gives a rival’s wording only if it has a card: %s', (hasCard) => {
  const experiment = example(1, {
    skills: [skill('polish', 'Polishes.'), { ...skill('translate', 'Translates.'), modelInvocable: hasCard }],
    challengers: [{ edits: [{ skill: 'translate', description: 'Only translates.' }] }],
    settings: { ...DEFAULT_SETTINGS, profile: 'claude-code' },
  });
  const markdown = toMarkdown([
    { experiment, model: matcher.info, results: resultsOf(experiment, () => []) },
  ]);
  expect(markdown.includes('Only translates.')).toBe(hasCard);
});
