import { expect, test } from 'vitest';
import { vectorsIn } from './embeddings';
import { toyVector } from './fixtures';
import { passageOf, passagesOf } from './passages';
import { meaningPicker } from './picker';

const CARDS = [
  { name: 'billing', description: 'Writes invoices. Not for refunds.' },
  { name: 'kitchen', description: 'Finds recipes. Knows the Maillard reaction and sourdough starters.' },
];
const { signal } = new AbortController();

function toyPicker(offset = 0) {
  const batches: string[][] = [];
  const picker = meaningPicker(
    async (texts) => (batches.push(texts), texts.map((text) => toyVector(text, offset))),
  );
  async function pick(prompt: string, cards = CARDS) {
    const ranking = await picker.rank(prompt, cards, signal);
    return 'kind' in ranking ? ranking : ranking.picked?.name;
  }
  return { picker, pick, batches };
}

// With an offset, unrelated texts have a cosine of 0.8, as they do for some real models.
test.each([0, 2])('picks across languages, or nothing (offset %i)', async (offset) => {
  const { pick } = toyPicker(offset);
  expect(await pick('开一张发票')).toBe('billing');
  expect(await pick('今晚做什么菜')).toBe('kitchen');
  expect(await pick('明天天气如何')).toBeUndefined();
  expect(await pick('  ')).toBeUndefined();
});

test('"not for" counts against a card, in another language too', async () => {
  const { pick } = toyPicker();
  expect(await pick('我要退款')).toBeUndefined();
  expect(await pick('我要退款', [{ name: 'billing', description: 'Handles refunds.' }])).toBe('billing');
});

test('keywords pick what the embeddings do not know', async () => {
  expect(await toyPicker().pick('The Maillard reaction in my kitchen, with sourdough starters')).toBe(
    'kitchen',
  );
});

test('no text is embedded twice, and expected prompts go in batches', async () => {
  const { picker, pick, batches } = toyPicker();
  const prompts = Array.from({ length: 40 }, (_, at) => `Invoice ${at}`);
  picker.expect(prompts);
  for (const prompt of [...prompts, ...prompts]) await pick(prompt);
  await pick('Invoice 1', [...CARDS].reverse());
  expect(new Set(batches.flat()).size).toBe(batches.flat().length);
  expect(batches).toHaveLength(6);
});

test('a failure is no pick, and the next try asks only for what is missing', async () => {
  const sent: string[] = [];
  let requests = 0;
  const picker = meaningPicker(async (texts) =>
    ++requests === 2 ? { kind: 'server' } : (sent.push(...texts), texts.map((text) => toyVector(text))),
  );
  expect(await picker.rank('发票', CARDS, signal)).toEqual({ kind: 'server' });
  expect(await picker.rank('发票', CARDS, signal)).toMatchObject({ picked: { name: 'billing' } });
  expect(new Set(sent).size).toBe(sent.length);
});

test.each([
  ['too few', () => [[1]]],
  ['empty', (texts: string[]) => texts.map(() => [])],
  ['uneven', (texts: string[]) => texts.map((_, at) => Array(at + 1).fill(1))],
])('%s vectors are a failure', async (_, embed) => {
  const picker = meaningPicker(async (texts) => embed(texts));
  expect(await picker.rank('发票', CARDS, signal)).toEqual({ kind: 'no-embeddings' });
});

test('a reply is read in the order of its indexes', () => {
  expect(vectorsIn({ data: [{ index: 1, embedding: [2] }, { embedding: [1] }] })).toEqual([[1], [2]]);
  expect(vectorsIn({ choices: [] })).toEqual({ kind: 'no-embeddings' });
});

test('a passage is never empty, over-long, or cut within a character', () => {
  const long = `a${'𠮷'.repeat(2000)}, is it rare?`;
  const { whole, wanted } = passagesOf({ name: 'x', description: `${long}\n\n--- ` });
  for (const text of [whole, ...wanted, passageOf(long)]) expect(text).toMatch(/^\P{Surrogate}{1,480}$/u);
  expect(passageOf(long)).toMatch(/is it rare\?$/);
});
