import { expect, test } from 'vitest';
import { peeking } from './fixtures/peek';
import { replyOdds } from './reply-odds';

test('replies that begin differently take one request, and an unlisted one gets a bound', async () => {
  const peek = peeking({
    '"': [
      ['go', 0.5],
      ['none', 0.25],
      ['g', 0.125],
      ['Hello', 0.0625],
    ],
  });
  expect(await replyOdds(peek, '"', ['go-style"', 'none"', 'sales"'])).toMatchObject({
    chances: [{ odds: 0.625 }, { odds: 0.25 }, { odds: 0.0625, atMost: true }],
  });
  expect(peek.asked).toEqual(['"']);
});

test('names with one start are followed until they part, even where one is the start of the other', async () => {
  const peek = peeking({
    '': [
      ['go', 0.5],
      ['x', 0.001],
    ],
    go: [
      ['".', 0.75],
      ['-test', 0.25],
      ['x', 0.001],
    ],
  });
  expect(await replyOdds(peek, '', ['go"', 'go-test"'])).toMatchObject({
    chances: [{ odds: 0.375 }, { odds: 0.125 }],
  });
});

// 周 is e5 91 a8, and 命 is e5 91 bd.
const chinese = {
  '': [
    [[0xe5, 0x91], 0.5],
    ['x', 0.001],
  ],
  '+229': [
    [[0xa8], 0.75],
    [[0xbd], 0.25],
    ['x', 0.001],
  ],
};

test('names that part within a character are told apart by ids, and are bounded without them', async () => {
  const read = (ids: boolean) => replyOdds(peeking(chinese as never, { ids }), '', ['周报"', '命名"']);
  expect(await read(true)).toMatchObject({ chances: [{ odds: 0.375 }, { odds: 0.125 }] });
  expect(await read(false)).toMatchObject({ chances: [{ atMost: true }, { atMost: true }] });
});
