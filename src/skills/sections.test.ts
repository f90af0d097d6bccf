import { expect, test } from 'vitest';
import { scanMarkdown } from './markdown';
import { sectionsOf } from './sections';

const ranges = (markdown: string) => sectionsOf(markdown).map((s) => [s.title, s.firstLine, s.lastLine]);

test('a section runs to the next heading of its level, without the blank lines before it', () => {
  const markdown = 'Intro\n# A\n\n## B ##\nb\n### C#\nc\n\n\n## 语气\nd\n';
  expect(ranges(markdown)).toEqual([
    ['A', 2, 11],
    ['B', 4, 7],
    ['C#', 6, 7],
    ['语气', 10, 11],
  ]);
  expect(sectionsOf(markdown)[1]?.text).toBe('## B ##\nb\n### C#\nc');
});

test('a comment in a code block is no heading', () => {
  expect(ranges('# A\n````md\n```sh\n# not\n```\n# nor\n````\n~~~\n# this\n~~~\n#tag\n# B')).toEqual([
    ['A', 1, 11],
    ['B', 12, 12],
  ]);
});

test.each([
  ['```js\na', 1],
  ['```\na\n~~~', 1],
  ['```md\n```sh\na\n```\n```', 5],
  ['1. ```sh\n   a\n   ```', undefined],
  ['> ```\n> a\n> ```', undefined],
  ['```a``` is inline', undefined],
])('%j leaves a fence open on line %s', (markdown, line) => {
  expect(scanMarkdown(markdown).unclosed?.number).toBe(line);
});
