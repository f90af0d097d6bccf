import { expect, test } from 'vitest';
import { card, exampleBatch, exampleTrials, wanting } from './fixtures/batch';
import { catalogOrder, editedCard, pendingSlots, slotsOf } from './plan';

const cards = Array.from({ length: 12 }, (_, index) => card(`skill-${index}`));

test('the halves of a pair run side by side, and take turns to be first', () => {
  const slots = slotsOf(exampleBatch(4));
  expect(new Set(slots.map((slot) => JSON.stringify(slot))).size).toBe(24);
  expect(slots.slice(0, 4).map(({ variant }) => variant)).toEqual([0, 1, 1, 0]);
  for (let at = 0; at < slots.length; at += 2)
    expect({ ...slots[at], variant: 0 }).toEqual({ ...slots[at + 1], variant: 0 });
});

test('a pair shares its catalog order, which changes with the repeat and the seed', () => {
  const order = (variant: number, repeat: number, seed = 1) =>
    catalogOrder(exampleBatch(1, { cards, seed }), { prompt: 0, variant, repeat });
  expect(order(1, 0)).toEqual(order(0, 0));
  expect(order(0, 1)).not.toEqual(order(0, 0));
  expect(order(0, 0, 2)).not.toEqual(order(0, 0));
  // Stored batches rebuild their requests from the seed, so this order may never change.
  expect(order(0, 0)).toMatchInlineSnapshot(`
    [
      3,
      4,
      0,
      8,
      9,
      1,
      5,
      10,
      11,
      7,
      6,
      2,
    ]
  `);
});

test('a growing catalog keeps the expected skill and its earlier distractors', () => {
  const variants = [3, 8].map((size) => ({ edits: [], size }));
  const batch = exampleBatch(0, { cards, variants, prompts: [wanting('skill-7', 'Seven')] });
  const [small, large] = [0, 1].map((variant) => catalogOrder(batch, { prompt: 0, variant, repeat: 0 }));
  expect([small!.length, large!.length]).toEqual([3, 8]);
  expect(small).toContain(7);
  expect(large).toEqual(expect.arrayContaining(small!));
});

test('only failed and unfinished trials are pending', () => {
  const batch = exampleBatch(2, { repeats: 1 });
  const trials = exampleTrials(batch, ({ prompt, variant }) => (prompt === 1 && variant === 1 ? null : []));
  const kept = trials.filter(({ prompt, variant }) => prompt + variant > 0);
  expect(
    pendingSlots(batch, kept)
      .map(({ prompt, variant }) => `${prompt}${variant}`)
      .sort(),
  ).toEqual(['00', '11']);
});

test('a new name moves the card to a folder of that name', () => {
  const moved = editedCard(
    { ...card('old'), path: 'skills/old' },
    { edits: [{ skill: 'skills/old', name: 'new' }] },
  );
  expect(moved).toMatchObject({ path: 'skills/new', name: 'new', description: 'About old.' });
});
