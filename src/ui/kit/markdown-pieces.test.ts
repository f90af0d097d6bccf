import { expect, test } from 'vitest';
import { endOfPiece, linkDefinitions } from './markdown-pieces';

function pieces(text) {
  const found = [];
  let start = 0;
  for (let end; (end = endOfPiece(text, start, 1)) !== null; start = end) found.push(text.slice(start, end));
  return [...found, text.slice(start)];
}

test.each([
  ['paragraphs', ['a\nb\n\n', 'c\n']],
  ['items, with what is nested in them', ['- a\n  - b\n\n  c\n', '- d\n', '2. e\n']],
  ['nothing inside a fence', ['````\n- a\n\n```\n\nb\n````\n\n', 'c\n']],
  ['no row of a table', ['| a |\n| - |\n| b |\n\n', 'c\n']],
  ['no number that merely begins a line', ['It was\n1999. Then\n']],
  ['no line that is still arriving', ['- a\n- b']],
])('cuts %s', (_, wanted) => expect(pieces(wanted.join(''))).toEqual(wanted));

test('link definitions are found wherever they stand', () => {
  expect(linkDefinitions('See [it][1].\n\n[1]: https://example.com\nMore.')).toBe('[1]: https://example.com');
});
