import { expect, test, vi } from 'vitest';
import { hashText } from '../../../skills/hash';
import { CountBook } from './count-book';

const byLength = () => vi.fn(async () => ({ tally: (text) => ({ tokens: text.length, cjk: 0 }) }));
const counting = (book, ...texts) => book.count(({ count }) => texts.map((text) => count(text)));

test('counts that were kept need no tokenizer, and only a changed text is counted', async () => {
  const first = new CountBook(byLength());
  await counting(first, 'one', 'three');
  const load = byLength();
  const second = new CountBook(load);
  second.learn(JSON.parse(JSON.stringify(first.worthKeeping())));
  expect(await counting(second, 'one', 'three')).toEqual([3, 5]);
  expect(load).not.toHaveBeenCalled();
  expect(await counting(second, 'one', 'eleven')).toEqual([3, 6]);
  expect(second.made).toBe(1);
});

test('a malformed count is made again, and an unused one is kept but not passed on', async () => {
  const book = new CountBook(byLength());
  book.learn({ [hashText('one')]: ['3', -1], [hashText('other')]: [5, 0] });
  expect(await counting(book, 'one')).toEqual([3]);
  expect(book.used()).toEqual({ [hashText('one')]: [3, 0] });
  expect(Object.keys(book.worthKeeping())).toHaveLength(2);
});

test.each([
  [3, true],
  [1, false],
])(
  'a borrowed count of %i serves at once, is checked later, and is never kept unchecked',
  async (n, right) => {
    const load = byLength();
    const book = new CountBook(load);
    book.borrow({ [hashText('one')]: [n, 0], [hashText('other')]: [1, 0] });
    expect(await counting(book, 'one')).toEqual([n]);
    expect(load).not.toHaveBeenCalled();
    expect(book.worthKeeping()).toEqual({});
    expect(await book.audit()).toBe(right);
    expect(await counting(book, 'other')).toEqual([5]);
    expect(book.worthKeeping()).toEqual({ [hashText('one')]: [3, 0], [hashText('other')]: [5, 0] });
  },
);
