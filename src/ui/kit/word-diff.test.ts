import { expect, test } from 'vitest';
import { wordDiff } from './word-diff';

test.each([
  ['Edits prose, and code.', 'Edits poems, and songs.', 'Edits [prose, and code]{poems, and songs}.'],
  ['Edits old prose quickly', 'Edits prose slowly', 'Edits [old ]prose [quickly]{slowly}'],
  ['帮我翻译文章', '帮我修改文章', '帮我[翻译]{修改}文章'],
  [
    '帮我翻译英文的文章，保留原来格式。',
    '帮我修改中文的邮件，保留作者语气。',
    '帮我[翻译英文的文章，保留原来格式]{修改中文的邮件，保留作者语气}。',
  ],
])('%s against %s', (before, after, marked) => {
  const pieces = wordDiff(before, after);
  expect(
    pieces
      .map(({ kept, removed, added }) => kept + (removed && `[${removed}]`) + (added && `{${added}}`))
      .join(''),
  ).toBe(marked);
});
