import { expect, test, vi } from 'vitest';
import type { ScoredText } from '../../../experiments/odds/records';
import type { Peek } from '../../../models/model';
import { peeking } from '../../../models/odds/fixtures/peek';
import { Scorer, type OddsColumn, type Scorable } from './scorer.svelte';

const ANSWER = ' la'.repeat(30);
const singing: Peek = () => peeking({ '': [[' la', 0.9]] })('');

const count = (requests: number[]) => `${requests.length}`;

function scorerOf(
  peek: Peek,
  more: Partial<Scorable> = {},
  bodies: OddsColumn['body'][] = ['card', 'alone'],
) {
  let scored: ScoredText[] = $state.raw([]);
  const source: Scorable = {
    columns: bodies.map((body) => ({ body, title: body, answer: ANSWER, peek: () => peek })),
    get scored() {
      return scored;
    },
    keep: (kept) => (scored = kept),
    ...more,
  };
  return { source, scorer: new Scorer(source) };
}

test('words are saved while the scoring goes on, so that a reload keeps them', async () => {
  const stalling: Peek = (start) => (start === ' la'.repeat(25) ? new Promise(() => {}) : singing(start));
  const { source, scorer } = scorerOf(stalling);
  await vi.waitFor(() => expect(scorer.scored.words).toHaveLength(25));
  expect(source.scored[0]?.words).toHaveLength(20);
});

test('the words before a place with no odds are scored on both sides', async () => {
  const { scorer } = scorerOf(async (start) =>
    start === ' la'.repeat(7) ? { kind: 'no-odds' } : singing(start),
  );
  await vi.waitFor(() => expect(scorer.failure).toEqual({ kind: 'no-odds' }));
  expect(scorer.own.filter(Boolean)).toHaveLength(7);
});

test('a typed start gets no odds from a server that begins anew', async () => {
  const { scorer } = scorerOf(peeking({}));
  scorer.show('return nil,');
  await vi.waitFor(() => expect(scorer.failure).toEqual({ kind: 'no-continuation' }));
  expect(scorer.rows).toEqual([]);
});

test('where requests may be billed, the cost comes first', async () => {
  const peek = vi.fn(singing);
  const { scorer } = scorerOf(peek, { costOf: count });
  expect([scorer.cost, peek.mock.calls.length]).toEqual(['60', 0]);
  await scorer.score();
  expect([scorer.finished, peek.mock.calls.length]).toEqual([true, 60]);
});

test('a typed start and a word in every column are quoted first, too', async () => {
  const peek = vi.fn(singing);
  const { scorer } = scorerOf(peek, { costOf: count }, ['none', 'card', 'alone']);
  scorer.show('Tra');
  expect([scorer.cost, peek.mock.calls.length]).toEqual(['7', 0]);
  await scorer.score();
  expect([scorer.costEverywhere, peek.mock.calls.length]).toEqual(['1', 7]);
});

test('trying again asks for what failed, and not for a stretch that was never agreed to', async () => {
  const peek = vi.fn(singing).mockResolvedValueOnce({ kind: 'server' });
  const { scorer } = scorerOf(peek, { costOf: count }, ['none', 'card', 'alone']);
  await scorer.scoreEverywhere();
  expect(scorer.failure).toEqual({ kind: 'server' });
  await scorer.tryAgain();
  expect([scorer.failure, peek.mock.calls.length]).toEqual([null, 1 + 3]);
});

test('a Chinese answer is quoted by the character', () => {
  const column = { body: 'alone', title: '', answer: '本周完成了搜索功能。' } as const;
  expect(scorerOf(singing, { costOf: count, columns: [column, column] }).scorer.cost).toBe('20');
});

test('the body is set against the card, so that what the card does is not put down to it', () => {
  expect(scorerOf(singing, {}, ['none', 'card', 'alone']).scorer.sides).toEqual({ without: 1, with: 2 });
});

test.each([
  ['a word that fell, where none rose much', 0.52, ' b'],
  ['the word that rose, where one did', 0.58, ' a'],
])('a typed start is headed by %s', async (_, raised, word) => {
  const column = (body: OddsColumn['body'], a: number, b: number): OddsColumn => {
    const peek = peeking({ Tra: Object.entries({ ' a': a, ' b': b }) });
    return { body, title: body, answer: '', peek: () => peek };
  };
  const { scorer } = scorerOf(singing, {
    columns: [column('card', 0.5, 0.3), column('alone', raised, 0.18)],
  });
  scorer.show('Tra');
  await vi.waitFor(() => expect(scorer.finished).toBe(true));
  expect(scorer.focus?.word).toBe(word);
});
