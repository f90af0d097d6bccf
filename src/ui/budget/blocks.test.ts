import { expect, test } from 'vitest';
import { toBlocks, totalsOf } from './blocks';

const spansOf = (text: string) => [...text].map((text) => ({ text, tokens: 1 }));

test('blocks hold every span in order, and end at line breaks', () => {
  const spans = spansOf('a line of text\n'.repeat(100));
  const blocks = toBlocks(spans);
  expect(blocks.flat()).toEqual(spans);
  expect(blocks.map((block) => block.at(-1)!.text)).toEqual(Array(5).fill('\n'));
});

test('a text with no line break is still divided', () => {
  expect(toBlocks(spansOf('a'.repeat(2500))).map((block) => block.length)).toEqual([1200, 1200, 100]);
  expect(toBlocks([])).toEqual([]);
});

test('totals count code points, and every token of a split character', () => {
  expect(totalsOf([...spansOf('hi'), { text: '𠮷', tokens: 3 }])).toEqual({ tokens: 5, characters: 3 });
});
