import { expect, test } from 'vitest';
import type { Peek } from '../../models/model';
import { peeking, type Listing } from '../../models/odds/fixtures/peek';
import { gainOf, mostRaised, ownRows, rowsAt } from './contrast';
import { scoredTextSchema, type ScoredText } from './records';
import { isCutWhole, scoreWords, typedStart, unscored } from './score';

const SIDES = { without: 0, with: 1 };

async function score(start: ScoredText, column: number, peek: Peek, words = [0, 1, 2, 3, 4, 5, 6]) {
  let scored = start;
  const failure = await scoreWords({ scored, column, peek, words, onScored: (next) => (scored = next) });
  return { scored: scoredTextSchema.parse(scored), failure };
}

const WITH: Record<string, Listing> = {
  '': [
    ['nil', 0.9],
    ['n', 0.01],
  ],
  nil: [
    [' fmt', 0.52],
    [' err', 0.43],
    [' errors', 0.02],
  ],
  'nil fmt': [
    ['.', 0.99],
    ['', 0.001],
  ],
};
const WITHOUT: Record<string, Listing> = {
  ...WITH,
  nil: [
    [' err', 0.85],
    [' nil', 0.07],
  ],
};

test('a text is cut into the writer’s tokens, and a word that a side did not list gets a bound', async () => {
  const first = await score(unscored('nil fmt.'), 1, peeking(WITH));
  const { scored } = await score(first.scored, 0, peeking(WITHOUT));
  expect(scored.words).toEqual(['nil', ' fmt', '.']);
  expect(isCutWhole(scored)).toBe(true);
  expect(mostRaised(ownRows(scored, SIDES))).toBe(1);
  expect(rowsAt(scored, SIDES, 1)).toEqual([
    { word: ' fmt', without: { odds: 0.07, atMost: true }, with: { odds: 0.52 } },
    { word: ' err', without: { odds: 0.85 }, with: { odds: 0.43 } },
    { word: ' errors', without: { odds: 0.07, atMost: true }, with: { odds: 0.02 } },
    { word: ' nil', without: { odds: 0.07 }, with: { odds: 0.02, atMost: true } },
  ]);
});

test('a bound claims no more than it allows', () => {
  expect(gainOf({ without: { odds: 0.25, atMost: true }, with: { odds: 0.75 } })).toBe(0.5);
  expect(gainOf({ without: { odds: 0.25 }, with: { odds: 0.75, atMost: true } })).toBe(0);
  expect(gainOf({ without: { odds: 0.75, atMost: true }, with: { odds: 0.25 } })).toBe(0);
});

test('what was scored before a stop is kept, and is not asked for again', async () => {
  const stopping: Peek = async (start) => (start === 'nil fmt' ? { kind: 'stopped' } : peeking(WITH)(start));
  const { scored, failure } = await score(unscored('nil fmt.'), 1, stopping);
  expect([failure, scored.words]).toEqual([{ kind: 'stopped' }, ['nil', ' fmt']]);
  const peek = peeking(WITH);
  await score(scored, 1, peek);
  expect(peek.asked).toEqual(['nil fmt']);
});

// 缓 is e7 bc 93, 缘 is e7 bc 98, and 存 is e5 ad 98.
const CHINESE: Record<string, Listing> = {
  '': [
    [[0xe7], 0.5],
    [[0xe5, 0xad], 0.25],
    ['A', 0.01],
  ],
  '+231': [
    [[0xbc], 0.5],
    ['x', 0.001],
  ],
  '+231+188': [
    [[0x93], 0.5],
    [[0x98], 0.25],
    ['x', 0.001],
  ],
  '+229': [
    [[0x98], 0.5],
    ['x', 0.001],
  ],
};

test('a character that spans tokens is one word, with the odds of all of them', async () => {
  const { scored } = await score(unscored('缓A😀'), 0, peeking({ ...CHINESE, 缓: [['A', 0.5]] }));
  expect(scored.words).toEqual(['缓', 'A', '😀']);
  expect(scored.places[0]![0]).toMatchObject({ own: { odds: 0.125 } });
  expect(Object.fromEntries(scored.places[0]![0]!.listed)).toEqual({
    缓: 0.125,
    存: 0.125,
    缘: 0.0625,
    A: 0.01,
  });
});

test('where a model cannot go on within a character, its first token bounds it', async () => {
  const { scored } = await score(unscored('存'), 0, peeking(CHINESE, { ids: false }));
  expect(scored.places[0]).toEqual([{ own: { odds: 0.25, atMost: true }, listed: [['A', 0.01]], rest: 0.5 }]);
});

test('a typed start takes one request for each side', async () => {
  const peek = peeking(WITH);
  const first = await score(typedStart('nil'), 1, peek, [1]);
  const { scored } = await score(first.scored, 0, peeking(WITHOUT), [1]);
  expect(peek.asked).toEqual(['nil']);
  expect(rowsAt(scored, SIDES, 1).map(({ word }) => word)).toEqual([' fmt', ' err', ' errors', ' nil']);
});

test.each(['Sure thing, here is the report', 'Sure thing', '好的。'])(
  'a server that begins a new answer each time is found out by “%s”, and none of its odds are kept',
  async (text) => {
    expect(await score(unscored(text), 0, peeking({}))).toEqual({
      scored: unscored(text),
      failure: { kind: 'no-continuation' },
    });
  },
);

test('nor does such a server get by through a stop, or by listing a nameless part of a character', async () => {
  const anew: Peek = () =>
    peeking({
      '': [
        ['Sure', 0.9],
        ['\ufffd', 0.01],
      ],
    })('');
  const stopping: Peek = async (start) => (start === 'Sure thing,' ? { kind: 'stopped' } : anew(start));
  const { scored } = await score(unscored('Sure thing, here is the report'), 0, stopping);
  expect((await score(scored, 0, anew)).failure).toEqual({ kind: 'no-continuation' });
});
