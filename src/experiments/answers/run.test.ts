import { describe, expect, test } from 'vitest';
import { skillNamed } from '../../../e2e/support/agent';
import { contextOf } from '../../agent/context-of';
import { newRun } from '../../agent/events';
import { answerOf, failureOf, picksOf } from '../../agent/log';
import { runTurn } from '../../agent/loop';
import type { Context, ToolCall } from '../../context/context';
import { PROFILES, type ProfileId } from '../../context/profiles';
import { segmentsOf, segmentText } from '../../context/segments';
import { DEFAULT_SETTINGS, type Agent } from '../../context/settings';
import { readCall } from '../../context/toolbox';
import type { Failure, Model } from '../../models/model';
import { cellsOf, memoryStore } from '../engine/experiment';
import { firstRequest as requestOf } from '../engine/jobs';
import { withBody } from './columns';
import { comparisonSchema, type Check, type Column, type Comparison, type Plan } from './comparison';
import { earlierBodies } from './earlier';
import { judgePrompt } from './judge';
import { marksOf } from './marks';
import { subjectOf } from './opening';
import { basisOf, jobsOf, newComparison, runComparison } from './run';
import { partsOf, repeatsNeeded, studyColumns, worthOf } from './worth';

const BODY = '# Memo\n\nIntro.\n\n## Sign\n\nSay ALPHA.\n\n### How\n\nLoudly.\n\n## Filler\n\nBe nice.';
const memo = skillNamed('memo', {
  body: BODY,
  files: { 'notes.md': 'MEMO-FILE', 'evals/evals.json': 'THE-CHECKS' },
});
const poem = skillNamed('poem', {
  description: 'Card of poem.',
  body: 'POEM-BODY',
  files: { 'rhymes.md': 'POEM-FILE' },
});
const agentOf = (profile: ProfileId = 'standard', skills = [memo, poem]): Agent => ({
  skills,
  settings: { ...DEFAULT_SETTINGS, profile, descriptions: true },
  window: 100_000,
});
const planOf = (columns: Column[], rest: Partial<Plan> = {}): Plan => ({
  prompt: 'Write it.',
  skill: 'memo',
  columns,
  repeats: 1,
  checks: [],
  ...rest,
});
const textOf = (context: Context): string => segmentsOf(context).map(segmentText).join('\n');
const failure = (kind: Failure['kind']): Failure => ({ kind });
const { signal } = new AbortController();

function modelOf(respond: (sent: string) => string | ToolCall | Failure): Model & { sent: string[] } {
  const sent: string[] = [];
  return {
    sent,
    info: { kind: 'remote', provider: 'compatible', id: 'test', window: null, price: null },
    reply({ context }) {
      sent.push(textOf(context));
      const reply = respond(textOf(context));
      const empty = {
        parts: [],
        usage: { input: 90, cachedInput: 0, cacheWrite: 0, output: 10 },
        failure: null,
      };
      if (typeof reply === 'string')
        return Promise.resolve({ ...empty, parts: [{ type: 'answer', text: reply }] });
      return Promise.resolve(
        'kind' in reply
          ? { ...empty, failure: reply }
          : { ...empty, parts: [{ type: 'call', id: '', ...reply }] },
      );
    },
  };
}

async function run(
  planned: Comparison,
  model: Model,
  { agent = agentOf(), store = memoryStore(), ...more } = {},
) {
  const comparison = await runComparison(planned, agent, { models: [model], store, ...more });
  expect(comparisonSchema.parse(comparison)).toEqual(comparison);
  const marks = marksOf(comparison, store, (pattern, text) => pattern.test(text));
  return { comparison, store, marks, answers: cellsOf(comparison, store) };
}

const compare = (plan: Plan, model: Model, { agent = agentOf(), ...more } = {}) =>
  run(newComparison(plan, agent, model.info), model, { agent, ...more });

async function firstRequest(column: Column, plan: Plan, agent: Agent): Promise<Context> {
  const comparison = newComparison({ ...plan, columns: [column] }, agent, modelOf(() => '').info);
  return requestOf((await jobsOf(comparison, agent))[0]!);
}

describe.each(Object.keys(PROFILES) as ProfileId[])('under %s', (profile) => {
  const agent = agentOf(profile);

  test.each<[Column, string[]]>([
    [{ kind: 'no-skill' }, []],
    [{ kind: 'description' }, ['Card of poem']],
    [{ kind: 'body' }, ['Card of poem', 'ALPHA', 'Be nice']],
    [{ kind: 'among' }, ['Card of poem', 'ALPHA', 'Be nice', 'POEM-BODY']],
    [{ kind: 'up-front' }, ['Card of poem', 'ALPHA', 'Be nice', 'POEM-BODY', 'MEMO-FILE', 'POEM-FILE']],
    [{ kind: 'before', body: 'OLD $& BODY', from: 'run', at: '' }, ['Card of poem', 'OLD $& BODY']],
    [studyColumns(partsOf(BODY), [])[1] ?? { kind: 'body' }, ['Card of poem', 'Be nice']],
    [{ kind: 'long', at: 'end', filler: 500 }, ['Card of poem', 'ALPHA', 'Be nice']],
  ])('%o sends only its own texts, whatever the prompt calls', async (column, expected) => {
    const all = [
      'Card of poem',
      'ALPHA',
      'Be nice',
      'OLD $& BODY',
      'POEM-BODY',
      'MEMO-FILE',
      'POEM-FILE',
      'THE-CHECKS',
    ];
    const sent = textOf(await firstRequest(column, planOf([column], { prompt: '/poem now' }), agent));
    expect(all.filter((text) => sent.includes(text))).toEqual(expected);
  });

  test('a model can read the compared skill’s files, and nothing of another', async () => {
    const calls = [
      { tool: 'load_skill', input: { name: 'poem' } },
      readCall(PROFILES[profile], 'poem', 'SKILL.md'),
      readCall(PROFILES[profile], 'poem', 'rhymes.md'),
      readCall(PROFILES[profile], 'memo', 'notes.md'),
    ];
    const model = modelOf(() => calls.shift() ?? 'Done.');
    const { answers } = await compare(planOf([{ kind: 'body' }]), model, { agent });
    expect(picksOf(answers[0]?.events ?? [])).toEqual([{ skill: 'memo', name: 'memo' }]);
    expect(model.sent.at(-1)).toContain('MEMO-FILE');
    expect(model.sent.at(-1)).not.toContain('POEM-');
  });

  test('an earlier body is recovered from a run', async () => {
    const run = newRun(await runTurn({ ...agent, model: modelOf(() => 'Hi.'), prompt: '/memo', signal }));
    const past = { comparisons: [], runs: [run], kept: [] };
    expect(earlierBodies(memo, past)).toEqual([]);
    expect(earlierBodies(withBody(memo, 'New.'), past)).toEqual([
      { body: BODY, from: 'run', at: run.startedAt },
    ]);
  });
});

test('earlier bodies come newest first, each once, and never today’s', () => {
  const compared = (body: string, startedAt: string): Comparison => ({
    ...newComparison(planOf([]), agentOf(), modelOf(() => '').info),
    body,
    startedAt,
  });
  const comparisons = [compared('First.', '1'), compared('Second.', '3'), compared(BODY, '4')];
  expect(
    earlierBodies(memo, { comparisons, runs: [], kept: [{ body: 'First.', at: '2', from: 'opened' }] }),
  ).toEqual([
    { body: 'Second.', at: '3', from: 'comparison' },
    { body: 'First.', at: '2', from: 'opened' },
  ]);
});

test('the subject of a run is its last pick, with the prompt that led to it', async () => {
  const turn = { ...agentOf(), model: modelOf(() => 'Hi.'), signal };
  const history = await runTurn({ ...turn, prompt: '/poem about rain' });
  const events = await runTurn({ ...turn, prompt: 'Shorter.', history });
  expect(subjectOf(events)).toEqual({ prompt: '/poem about rain', skill: 'poem' });
});

test('a pair arrives in its order, with its priority', async () => {
  const column = { kind: 'pair', other: 'poem', name: 'poem', first: 'other', wins: 'this' } as const;
  expect(textOf(await firstRequest(column, planOf([]), agentOf()))).toMatch(
    /memo wins[^]*POEM-BODY[^]*ALPHA/,
  );
});

test('failures are in no count, and running again asks only for them', async () => {
  const check: Check = { kind: 'contains', text: 'yes' };
  const replies = ['yes', failure('cut-off'), 'no'];
  const model = modelOf(() => replies.shift() ?? 'yes');
  const first = await compare(planOf([{ kind: 'body' }], { repeats: 3, checks: [check] }), model);
  expect(first.marks.passes(0, check)).toEqual({ passed: 1, of: 2 });

  const { marks } = await run(first.comparison, model, { store: first.store });
  expect(marks.passes(0, check)).toEqual({ passed: 2, of: 3 });
  expect(model.sent).toHaveLength(4);
});

test('an answer is asked for again only in a new round, or when a file that it could read has changed', async () => {
  const [model, store, plan] = [
    modelOf(() => 'Fine.'),
    memoryStore(),
    planOf([{ kind: 'description' }, { kind: 'body' }]),
  ];
  await compare(plan, model, { store });
  await compare(plan, model, { store });
  expect(model.sent).toHaveLength(2);
  const edited = skillNamed('memo', { body: BODY, files: { 'notes.md': 'New.' } });
  await compare(plan, model, { store, agent: agentOf('standard', [edited, poem]) });
  expect(model.sent).toHaveLength(3);
  await run({ ...newComparison(plan, agentOf(), model.info), round: 'next' }, model, { store });
  expect(model.sent).toHaveLength(5);
});

test('a column that overflows is not sent, and the others are', async () => {
  const model = modelOf(() => 'Fine.');
  const measure = async (context: Context) => (textOf(context).includes('POEM-FILE') ? 1e6 : 1);
  const plan = planOf([{ kind: 'up-front' }, { kind: 'body' }]);
  const { answers } = await compare(plan, model, { measure, agent: { ...agentOf(), window: 100 } });
  expect(answers.map(({ events }) => failureOf(events)?.kind ?? answerOf(events))).toEqual([
    'overflow',
    'Fine.',
  ]);
  expect(model.sent).toHaveLength(1);
  expect(JSON.stringify(answers)).not.toContain('POEM-FILE');
});

test('a long context is followed, and reported for calibration, as it was sent', async () => {
  const [model, seen] = [modelOf(() => 'Fine.'), [] as Context[]];
  await compare(planOf([{ kind: 'long', at: 'middle', filler: 2000 }]), model, {
    watch: () => ({ onLog: (log) => log.at(-1).type === 'request' && seen.push(contextOf(log)) }),
    onReport: (_, context) => seen.push(context),
  });
  expect(seen.map(textOf)).toEqual([model.sent[0], model.sent[0]]);
  expect(model.sent[0]).toMatch(/crates[^]+ALPHA[^]+crates/);
});

describe('the judge', () => {
  const check: Check = { kind: 'judged', text: 'Is polite' };
  const plan = planOf([{ kind: 'no-skill' }, { kind: 'body' }], { checks: [check] });
  const judging = (...replies: string[]) =>
    modelOf((sent) => (sent.includes('<criterion>') ? (replies.shift() ?? '') : 'Hello.'));

  test('reads an answer once, and is told nothing of its column', async () => {
    const model = judging('It is.\nPASS');
    const { marks } = await compare(plan, model);
    expect(model.sent.slice(2)).toEqual([judgePrompt('Write it.', 'Hello.', 'Is polite')]);
    expect([0, 1].map((arm) => marks.passes(arm, check).passed)).toEqual([1, 1]);
  });

  test('is asked again after an unclear reply, which is in no count', async () => {
    const model = judging('It does not PASS this criterion.', 'FAIL');
    const { comparison, store, marks } = await compare(plan, model);
    expect(marks.passes(0, check)).toEqual({ passed: 0, of: 0 });
    expect((await run(comparison, model, { store })).marks.passes(0, check)).toEqual({ passed: 0, of: 1 });
  });

  test('neither it nor a check takes reasoning that was left in a reply for the answer', async () => {
    const signed: Check = { kind: 'contains', text: 'ALPHA' };
    const model = modelOf((sent) =>
      sent.includes('<criterion>')
        ? '<think>\nPASS\nOr is it?\n</think>\nIt is curt: FAIL'
        : '<think>Say ALPHA?</think>\n\nHello.',
    );
    const { marks } = await compare({ ...plan, checks: [check, signed] }, model);
    expect(model.sent.slice(2)).toEqual([judgePrompt('Write it.', 'Hello.', 'Is polite')]);
    for (const one of [check, signed]) expect(marks.passes(0, one)).toEqual({ passed: 0, of: 1 });
  });

  test('spends under the same cap as the answers', async () => {
    const model = judging('PASS');
    const capped = (comparison, amount) => ({ ...comparison, cap: { unit: 'tokens', amount } });
    const { store, comparison } = await run(capped(newComparison(plan, agentOf(), model.info), 700), model, {
      measure: async (context) => (textOf(context).includes('<criterion>') ? 500 : 0),
    });
    expect([model.sent.length, comparison.halt]).toEqual([2, { kind: 'cap' }]);
    expect((await run(capped(comparison, 800), model, { store })).comparison.halt).toBeNull();
    expect(model.sent).toHaveLength(3);
  });

  test('even where no usage is reported', async () => {
    const model = judging('PASS');
    const silent: Model = {
      ...model,
      reply: async (...asked) => ({ ...(await model.reply(...asked)), usage: null }),
    };
    const measure = async (context: Context) => (textOf(context) === 'Hello.' ? 300 : 500);
    const capped = (comparison, amount) => ({ ...comparison, cap: { unit: 'tokens', amount } });
    const planned = capped(newComparison(plan, agentOf(), model.info), 2100);
    const { store, comparison } = await run(planned, silent, { measure });
    expect([model.sent.length, comparison.halt]).toEqual([2, { kind: 'cap' }]);
    expect((await run(capped(comparison, 2140), silent, { store, measure })).comparison.halt).toBeNull();
  });

  test('and what it spent counts when an answer is retried', async () => {
    let failing = true;
    const model = modelOf((sent) => {
      if (sent.includes('<criterion>')) return 'PASS';
      return failing && sent.includes('ALPHA') ? failure('cut-off') : 'Hi.';
    });
    const { store, comparison } = await run(newComparison(plan, agentOf(), model.info), model);
    expect(model.sent).toHaveLength(3);
    failing = false;
    const retried = await run({ ...comparison, cap: { unit: 'tokens', amount: 350 } }, model, { store });
    expect([model.sent.length, retried.comparison.halt]).toEqual([3, { kind: 'cap' }]);
  });
});

test('only an edit to what was sent changes the basis', () => {
  const edited = agentOf('standard', [memo, withBody(poem, 'New.')]);
  const changes = (kind: 'body' | 'up-front', agent: Agent): boolean =>
    basisOf(planOf([{ kind }]), agent) !== basisOf(planOf([{ kind }]), agentOf());
  expect([changes('body', edited), changes('up-front', edited)]).toEqual([false, true]);
  expect(changes('body', agentOf('standard', [withBody(memo, 'New.'), poem]))).toBe(true);
  expect(changes('body', agentOf('codex'))).toBe(true);
});

test.each<[ProfileId, Parameters<typeof skillNamed>[1], boolean]>([
  ['standard', { fields: 'disable-model-invocation: true' }, true],
  ['claude-code', { fields: 'when_to_use: For verse.' }, true],
  ['claude-code', { path: 'verse' }, true],
  ['standard', { fields: 'when_to_use: For verse.' }, false],
])(
  'under %s, %j in another skill changes the basis as it does the request',
  async (profile, parts, changes) => {
    const plan = planOf([{ kind: 'body' }]);
    const agents = [{}, parts].map((own) => agentOf(profile, [memo, skillNamed('poem', own)]));
    const sent = await Promise.all(agents.map((agent) => firstRequest({ kind: 'body' }, plan, agent)));
    expect(textOf(sent[0]) !== textOf(sent[1])).toBe(changes);
    expect(basisOf(plan, agents[0]) !== basisOf(plan, agents[1])).toBe(changes);
  },
);

test('the skills that keep their descriptions first are in the basis', () => {
  const [plan, agent] = [planOf([{ kind: 'body' }]), agentOf('claude-code')];
  const basisWith = (...mostUsed: string[]) =>
    basisOf(plan, { ...agent, settings: { ...agent.settings, mostUsed } });
  expect([basisWith('poem') === basisWith(), basisWith('absent') === basisWith()]).toEqual([false, true]);
});

describe('leaving sections out', () => {
  const study = async (repeats: number, text = 'ALPHA', ...more: Check[]): Promise<string[]> => {
    const checks: Check[] = [{ kind: 'contains', text }, ...more];
    const model = modelOf((sent) => (sent.includes('Say ALPHA') ? 'ALPHA' : 'Nothing.'));
    const plan = planOf(studyColumns(partsOf(BODY), [9, 4]), { repeats, checks });
    return worthOf(plan, (await compare(plan, model)).marks).map(
      ({ section, verdict, broke }) => `${section.title} ${verdict} ${broke.length}`,
    );
  };

  test('a small sample shows what broke, and claims nothing', async () => {
    expect(await study(repeatsNeeded(2) - 1)).toEqual(['Sign too-few 1', 'Filler too-few 0']);
  });

  test('a check that the whole body fails too clears no section', async () => {
    expect(await study(repeatsNeeded(2), 'OMEGA')).toEqual(['Sign whole-fails 0', 'Filler whole-fails 0']);
  });

  test('a check that could not be made clears no section', async () => {
    const unclear: Check = { kind: 'judged', text: 'Is nice' };
    expect(await study(repeatsNeeded(2), 'ALPHA', unclear)).toEqual(['Sign earns 1', 'Filler too-few 0']);
  });

  test('more sections take more repeats', () => {
    expect([1, 3, 4, 6, 7, 12].map(repeatsNeeded)).toEqual([6, 7, 8, 8, 9, 9]);
  });

  test('enough repeats tell the sections apart', async () => {
    expect(await study(repeatsNeeded(2))).toEqual(['Sign earns 1', 'Filler nothing-broke 0']);
  });

  test.each([
    ['No headings.', []],
    ['# Only', ['Only']],
    ['# A\n\n## a\n\n# B', ['A', 'B']],
    ['# Title\n\n## One\n\n### a\n\n### b', ['a', 'b']],
  ])('the parts of %j', (body, titles) => {
    expect(partsOf(body).map(({ title }) => title)).toEqual(titles);
  });
});
