import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Message, Offer } from '../context/context';
import { splitClauses } from './keywords/clauses';
import { termsOf } from './keywords/terms';
import { keywordPicker } from './keywords/picker';
import { rank } from './keywords/rank';
import { matcher } from './matcher';

const offer = (name: string, description: string): Offer => ({
  skill: `${name}/SKILL.md`,
  name,
  description,
  call: { tool: 'load_skill', input: { name } },
});

const OFFERS = [
  offer('weekly-report', 'Writes a weekly status report from rough notes. Not for meeting minutes.'),
  offer('go-style', 'House style for Go code: naming, errors and tests. Use when writing Go or Golang.'),
  offer('sales-analysis', 'Analyses a CSV of sales: revenue by region and month.'),
  offer('translate-article', 'Translates articles between English and Chinese.'),
  offer('polish', '润色中文文章，让表达更通顺。当用户要求润色或改写时使用。不用于翻译。'),
  offer('gijiroku', '会議の議事録を作成します。翻訳には使用しない。'),
];

test.each([
  ['Write up my week: shipped search, billing is stuck.', 'weekly-report'],
  ['Can you analyze last quarter?', 'sales-analysis'],
  ['I need a translation of this', 'translate-article'],
  ['ＴＲＡＮＳＬＡＴＥ this', 'translate-article'],
  ['How should I name errors in Go?', 'go-style'],
  ['帮我润色一下这段话', 'polish'],
  ['改写：我们对这个方案进行了长时间的讨论，最后决定下个月再开一次会。', 'polish'],
  ['Translate this: revenue rose in the north and fell in the south.', 'translate-article'],
  ['議事録をお願いします', 'gijiroku'],
  ['帮我翻译这篇文章', undefined],
  ['Turn these notes into meeting minutes', undefined],
  ['Write a poem about the sea', undefined],
  ['Where should I go on holiday?', undefined],
  ['今天天气怎么样？', undefined],
  ['', undefined],
])('%s picks %s', (prompt, name) => {
  expect(rank(prompt, OFFERS).picked?.name).toBe(name);
});

test.each([
  ['帮我写一个 Go HTTP 服务器，包含错误处理和结构化日志', 'go-style'],
  ['用go写一个并发爬虫，要有超时和重试', 'go-style'],
  ['Goでファイルを並列に読み込む', 'go-style'],
  ['Write a Go HTTP server with structured logging and graceful shutdown', 'go-style'],
  ['用 R 画一张散点图', 'r-plots'],
  ['帮我排一下这份 word 的版', 'office'],
  ['Go ahead and write a poem', undefined],
  ['Places To Go In Spring', undefined],
  ['What is another word for happy?', undefined],
  ['解释一下这句话：ready, set, go', undefined],
  ['给我 3 个建议', undefined],
])('an everyday word counts in full only as a name: %s picks %s', (prompt, name) => {
  const offers = [
    ...OFFERS,
    offer('r-plots', 'Draws charts in R, in 3 styles.'),
    offer('office', 'Lays out Word documents.'),
  ];
  expect(rank(prompt, offers).picked?.name).toBe(name);
});

test('the threshold holds for no card, one card and hundreds', () => {
  const filler = Array.from({ length: 300 }, (_, n) =>
    offer(`topic${n}`, `Helps to write about subject${n}.`),
  );
  for (const offers of [[OFFERS[3]!], [...filler, ...OFFERS]]) {
    expect(rank('Translate this', offers).picked?.name).toBe('translate-article');
    expect(rank('Help me write a limerick', offers).picked).toBeNull();
  }
  expect(rank('Translate this', [])).toEqual({ scores: [], picked: null });
});

test('a score names the words for and against, as the prompt had them', () => {
  const score = (prompt: string, name: string) => rank(prompt, OFFERS).scores.find((s) => s.name === name);
  expect(score('Reports of meetings', 'weekly-report')).toMatchObject({
    matched: ['reports'],
    against: ['meetings'],
  });
  expect(score('翻译中文文章', 'polish')).toMatchObject({ matched: ['中文文章'], against: ['翻译'] });
});

test.each([
  'translate translates translated translating translation translator',
  'summary summaries summarise summarize summarizing summarization',
  'analyse analyzing analysis',
  'debug debugging debugged debugger',
  'write writes writing written wrote',
  'week weeks weekly',
  'api apis',
  'process processes processing',
  'copy copies copied copying',
  'code coding codes',
])('%s are one term', (forms) => {
  expect(new Set(termsOf(forms).map(({ key }) => key)).size).toBe(1);
});

test.each([
  'Edits PROSE. Not for POEMS.',
  'Edits PROSE, not POEMS.',
  'Edits text (not for POEMS) such as PROSE.',
  'Do NOT use for verse, e.g. POEMS. Use for PROSE.',
  'Don’t use for POEMS, but do for PROSE.',
  'Not intended for POEMS; edits PROSE.',
  'Edits PROSE. For POEMS, see verse-editor.',
  'Edits PROSE. Use verse-editor for POEMS instead.',
  'For PROSE, use this skill. It does not handle POEMS.',
  'Edits PROSE\nDo not use when:\n- editing POEMS',
  'Edits PROSE, even when the user does not ask for it. Never use on POEMS.',
  '润色 PROSE，不用于 POEMS。',
  '不适用于 POEMS，只润色 PROSE。',
  '润色 PROSE，POEMS 不适用。',
  '润色 PROSE；POEMS 请用 verse-editor。',
  'PROSE を直します。POEMS には使用しない。',
])('%j is for prose and not for poems', (description) => {
  const { wanted, excluded } = splitClauses(description);
  expect([wanted.match(/PROSE|POEMS/g), excluded.match(/PROSE|POEMS/g)]).toEqual([['PROSE'], ['POEMS']]);
});

test('any text gives finite scores, whatever the order of the cards', () => {
  const text = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(text, fc.array(text, { maxLength: 4 }), (prompt, descriptions) => {
      const offers = descriptions.map((description, n) => offer(`s${n}`, description + prompt));
      const ranking = rank(prompt, offers);
      expect(ranking.scores.every(({ score }) => Number.isFinite(score))).toBe(true);
      const reused = keywordPicker(offers);
      reused.pick(descriptions.join());
      expect(reused.pick(prompt)).toBe(ranking.picked);
      expect(rank(prompt, offers.toReversed())).toEqual(ranking);
    }),
    { seed: 1 },
  );
});

describe('as a model', () => {
  const user: Message = {
    role: 'user',
    parts: [
      { type: 'text', layer: 'catalog', kind: 'catalog', text: 'sales revenue by region and month, as CSV' },
      { type: 'text', layer: 'conversation', kind: 'prompt', text: 'Translate this' },
    ],
  };
  const body = { layer: 'body', kind: 'body', skill: 'translate-article/SKILL.md', text: '…' } as const;
  const loaded: Message = { role: 'tool', parts: [{ ...body, type: 'result', id: 'a', tool: 'load_skill' }] };
  const reply = (messages: Message[], signal = new AbortController().signal) =>
    matcher.reply({ context: { tools: [], messages }, offers: OFFERS }, { signal });

  test('it makes the call of the best card for what the user wrote', async () => {
    expect((await reply([user])).parts).toMatchObject([
      { type: 'call', input: { name: 'translate-article' } },
    ]);
  });

  test('an earlier prompt in the same message does not count', async () => {
    const next = { ...user.parts[1]!, text: 'Where should I go on holiday?' };
    expect((await reply([{ role: 'user', parts: [...user.parts, next] }])).parts).toEqual([]);
  });

  test('it has nothing to say after a result, or when the skill is loaded already', async () => {
    expect(await reply([user, loaded])).toMatchObject({ parts: [], failure: null });
    expect(await reply([user, loaded, user])).toMatchObject({ parts: [], failure: null });
  });

  test('it stops', async () => {
    expect((await reply([user], AbortSignal.abort())).failure?.kind).toBe('stopped');
  });
});
