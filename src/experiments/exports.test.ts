import { marked } from 'marked';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv, toJson, toMarkdown, toTriggerSet } from './exports';
import { exampleBatch, exampleTrials, wanting } from './fixtures/batch';
import { readPromptText } from './prompts/read';
import type { Prompt } from './prompts/prompt';
import { scoreTrials } from './score';

const TEXTS = [
  '=1+1',
  '+1\n2',
  '-x',
  '@all',
  '![a](http://example.com/a.png) <img src=x>',
  'a | `b` \\| <b>c',
  '润色"一下"',
];
const batch = exampleBatch(0, { prompts: TEXTS.map((text) => wanting('polish', text)) });
const results = scoreTrials(
  batch,
  exampleTrials(batch, ({ variant }) => [1 - variant]),
);
const setting = { skill: 'polish', names: ['polish', 'translate'] };

test('no CSV cell can start a formula', () => {
  const cells = Papa.parse<string[]>(toCsv(batch, results)).data.flat();
  expect(cells).toContain("'+1\n2");
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test('the CSV and the JSON can be imported as prompts again', () => {
  for (const text of [toCsv(batch, results).slice(1), toJson(batch, results)]) {
    expect(readPromptText(text, setting)).toMatchObject({ prompts: batch.prompts });
  }
  expect(JSON.parse(toJson(batch, results)).verdict).toMatchObject({ kind: 'b', winner: 1 });
});

test('the Markdown gives the verdict and its source, and prompts stay text', () => {
  const markdown = toMarkdown(batch, results);
  expect(markdown).toContain('B is better');
  expect(markdown).toContain('| B | 7 of 7 | 65% to 100% | 0 of 21 |');
  expect(markdown).toContain('Keyword matcher, not a language model');
  expect(marked.parse(markdown)).not.toMatch(/<img|<a |<b>/);
});

test.each(['a|b', 'a\\|b', 'a\\\\|b', 'a\\\\\\|b|'])('%s stays whole in its code span', (text) => {
  const changed = { ...batch, prompts: batch.prompts.map((prompt) => ({ ...prompt, text })) };
  const html = marked.parse(
    toMarkdown(
      changed,
      scoreTrials(
        changed,
        exampleTrials(changed, ({ variant }) => [1 - variant]),
      ),
    ),
    { async: false },
  );
  expect(html.replaceAll('\u200b', '')).toContain(`<td><code>${text}</code></td>`);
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
