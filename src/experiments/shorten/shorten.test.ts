import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Prompt } from '../prompts/prompt';
import { applyCuts } from './cuts';
import { parseDescription } from './parse';
import { cuttable } from './pieces';
import { heldOutReport } from './report';
import { shorten } from './shorten';

const offered = (text: string) => cuttable(parseDescription(text), () => false);
/** Cuts the smallest piece around each of these words. */
const without = (text: string, ...words: string[]) =>
  applyCuts(
    text,
    words.map((word) => offered(text).findLast(({ start, end }) => text.slice(start, end).includes(word))!),
  );

test.each([
  [
    `Pots plants. Use when asked "a1," "b1," or "c1." For bills, see split.`,
    ['c1', 'bills'],
    `Pots plants. Use when asked "a1" or "b1."`,
  ],
  [
    `Pots plants. Use when one says 'it's dry,' 'b1,' 'c1,' or asks why.`,
    ['b1'],
    `Pots plants. Use when one says 'it's dry,' 'c1,' or asks why.`,
  ],
  [
    'Pots plants. Use for soil, light, pests, or frost.',
    ['frost'],
    'Pots plants. Use for soil, light, or pests.',
  ],
  [
    'Pots plants. Use for soil, light, pests, or frost.',
    ['light', 'frost'],
    'Pots plants. Use for soil or pests.',
  ],
  [
    'Pots plants. Use when leaves drop, when roots rot, or before a move.',
    ['move'],
    'Pots plants. Use when leaves drop or when roots rot.',
  ],
  [
    'Cares for plants (e.g. ferns. Or moss) — soil, light, and pests.',
    ['ferns', 'light'],
    'Cares for plants — soil and pests.',
  ],
  [
    '养护室内植物，支持蕨类、多肉、兰花和苔藓。当用户提到“浇水”、“换盆”或“施肥”时使用。不适用于农田。',
    ['多肉', '施肥', '农田'],
    '养护室内植物，支持蕨类、兰花和苔藓。当用户提到“浇水”或“换盆”时使用。',
  ],
  ['构建 Fern（测试版）插件。', ['测试版'], '构建 Fern 插件。'],
  ['养花。当用户要浇水、换盆、或施肥时使用。', ['换盆'], '养花。当用户要浇水或施肥时使用。'],
  ['养花。触发词：浇水、换盆、施肥。', ['施肥'], '养花。触发词：浇水、换盆。'],
])('mends %s', (text, words, rest) => expect(without(text, ...words)).toBe(rest));

test.each([
  'Waters, feeds, and repots house plants.',
  'When the user wants to water, feed, or repot a plant.',
  'Pots plants. Use when a fern droops. Otherwise stay out.',
  '创建、编辑和合并文档。当用户要创建、编辑文档、表格时使用。',
  '养花。当用户要浇水；或者要换盆时使用。',
  '养花。适用场景：(1) 浇水；(2) 换盆。',
  '让每盆花都开好！安排浇水的日程。',
  'Pots plants in three sizes: small, medium, and large.',
  '养花，支持浇水、换盆、施肥三种操作。',
])('offers no cut in %s', (text) => expect(offered(text)).toEqual([]));

test('a last item that carries the shared words stays', () => {
  const text = 'Draws. Use when asked to make, edit, or merge large pictures.';
  expect(offered(text).map(({ start, end }) => text.slice(start, end))).toEqual(['edit']);
});

test('any text comes back as it was while nothing is cut', () => {
  const bits = fc.constantFrom(
    'Use when ',
    'Use for ',
    'when ',
    'ab',
    'Cd ',
    ', ',
    ', or ',
    '. ',
    ' - ',
    '"x,"',
    "'y'",
    '\n',
    ...'"“”()（）、。，；:_ 字',
  );
  fc.assert(
    fc.property(
      fc.array(bits, { maxLength: 40 }),
      (parts) => applyCuts(parts.join(''), []) === parts.join(''),
    ),
    { seed: 1, numRuns: 2000 },
  );
});

const cards = [
  [
    'plants',
    'Advises on house plants. Use when the user mentions "fern," "house plants," "plants at home," "cactus," or "advice on plants." For trips, see travel.',
  ],
  [
    'travel',
    'Plans a trip. Use when the user mentions "trip plan," "visa," "plan a trip," or "hostel." Covers planning, trips, and plans.',
  ],
  ['bills', 'Splits a bill. Use for dinners, taxis, rent, or gifts.'],
].map(([name, description]) => ({ id: `id-${name}`, name: name!, description: description! }));
const wanting = (name: string, word: string, count: number): Prompt[] =>
  Array.from({ length: count }, (_, index) => ({
    text: `${word} ${index}`,
    expect: { kind: 'skill', name },
  }));
const prompts = [
  ...wanting('plants', 'my cactus', 5),
  ...wanting('travel', 'a visa', 5),
  ...wanting('bills', 'rent', 2),
];
const job = { cards, prompts, count: (text: string) => text.split(' ').length, goal: 1 };

test('keeps what earns picks and what the skill does, and leaves a skill with few prompts alone', async () => {
  const result = await shorten(job);
  const { cards: after, right } = heldOutReport(cards, result);
  expect(after[0]!.description).toMatch(
    /^Advises on house plants\. Use when the user mentions "[^"]+" or "[^"]+\."$/,
  );
  expect(after.map(({ description }) => /cactus|visa/.test(description))).toEqual([true, true, false]);
  expect(result.leftAlone).toEqual([{ id: 'id-bills', name: 'bills', reason: 'few-prompts', prompts: 2 }]);
  expect(right).toEqual({ before: 5, after: 5, of: 5 });
});

test('the held-out prompts play no role', async () => {
  const first = await shorten(job);
  const others = prompts.map((prompt) =>
    first.heldOut.includes(prompt) ? { ...prompt, text: `fern hostel ${prompt.text.at(-1)}` } : prompt,
  );
  expect((await shorten({ ...job, prompts: others })).shortened).toEqual(first.shortened);
});

test('shortens one skill, reports progress, and stops', async () => {
  const whole = await shorten({ ...job, only: ['id-travel'] });
  expect(whole.shortened.map(({ name }) => name)).toEqual(['travel']);
  const stop = new AbortController();
  const stopped = await shorten(job, { signal: stop.signal, onProgress: () => stop.abort() });
  expect([stopped.stopped, stopped.shortened.flatMap(({ cuts }) => cuts).length]).toEqual([true, 1]);
});

test('an exclusion that the user has written stays, and an imported one may go', async () => {
  const [plants, ...others] = cards;
  const description = `${plants.description} Not for weddings.`;
  const shortened = async (imported?: string) => {
    const edited = [{ ...plants, description, imported }, ...others];
    return heldOutReport(edited, await shorten({ ...job, cards: edited })).cards[0]!.description;
  };
  expect(await shortened(plants.description)).toMatch(/Not for weddings\.$/);
  expect(await shortened()).not.toContain('weddings');
});
