import { expect, test, vi } from 'vitest';
import { failureOf } from '../../agent/log';
import { DEFAULT_SETTINGS } from '../../context/settings';
import type { Model, ModelRequest, Reply } from '../../models/model';
import { loading, promptOf, saying, scripted, skill } from '../fixtures/model';
import { answerCell } from './answer-cell';
import { cellsOf, isAnswered, memoryStore, type Experiment } from './experiment';
import { openJobs, planJobs, stageOf } from './jobs';
import { runExperiment, runJobs } from './run';
import { forecastOf, spentBy, suggestedCap, usageOfAll } from './spending';
import { Stop } from './stop';

const [cutOff, stopped] = [{ kind: 'cut-off' }, { kind: 'stopped' }];

async function plan(arms: [Model, description: string][], cases = 4, more: Partial<Experiment> = {}) {
  const experiment: Experiment = {
    ...{ id: String(Math.random()), startedAt: '', repeats: 1, cells: [], cap: null, halt: null },
    arms: arms.map(([{ info }]) => ({ model: info })),
    cases: Array.from({ length: cases }, (_, index) => ({ text: `Prompt ${index}` })),
    ...more,
  };
  const stages = arms.map(([{ info }, description]) => {
    const skills = [{ ...skill('polish', description, { 'notes.md': 'Notes.' }), id: String(Math.random()) }];
    return stageOf(info, { skills, settings: DEFAULT_SETTINGS, until: 'pick' });
  });
  return [
    experiment,
    await planJobs(
      experiment,
      ({ arm }) => stages[arm]!,
      () => 10,
    ),
  ] as const;
}

const picking = (request: ModelRequest) => loading(request, 'polish');
const readingFirst = (request: ModelRequest): Partial<Reply> =>
  request.context.messages.at(-1)?.role === 'tool'
    ? picking(request)
    : { parts: [{ type: 'call', id: 'r', tool: 'read_file', input: { skill: 'polish', path: 'notes.md' } }] };

/** Its replies wait until they are let go, or aborted. */
function held(respond: Parameters<typeof scripted>[0]) {
  const inner = scripted(respond);
  let [asked, letGo] = [() => {}, () => {}];
  const [waiting, gate] = [new Promise<void>((go) => (asked = go)), new Promise<void>((go) => (letGo = go))];
  const reply: Model['reply'] = async (request, options) => {
    options.signal.addEventListener('abort', letGo);
    asked();
    await gate;
    return options.signal.aborted
      ? { parts: [], usage: null, failure: stopped }
      : inner.reply(request, options);
  };
  return { ...inner, reply, waiting, letGo };
}

test('an answered cell is never sent again, whichever experiment asks for it', async () => {
  const [model, store] = [scripted(picking), memoryStore()];
  const sentBy = async (b: string, more = {}) => {
    model.requests.length = 0;
    await runExperiment(
      ...(await plan(
        [
          [model, 'A'],
          [model, b],
        ],
        4,
        more,
      )),
      { models: [model], store },
    );
    return model.requests.length;
  };
  expect([await sentBy('B'), await sentBy('B'), await sentBy('C'), await sentBy('A')]).toEqual([8, 0, 4, 0]);
  expect(await sentBy('B', { repeats: 2 })).toBe(8);
  expect(store.all.filter(({ id }) => !/^[\w-]{1,64}$/.test(id))).toEqual([]);
});

test.each([
  [4096, { kind: 'overflow', cutTo: 4096 }],
  [100, null],
  [0, null],
])('a reply to a request of which %i tokens were read', async (read, failure) => {
  const model = scripted((request) => ({
    ...picking(request),
    note: { kind: 'truncated', read, sent: 7507 },
  }));
  const store = memoryStore();
  await runExperiment(...(await plan([[model, 'A']], 1)), { models: [model], store });
  expect(store.all.map(({ events }) => failureOf(events))).toEqual([failure]);
});

test('each arm goes to its own model', async () => {
  const [one, other] = [scripted(picking), scripted(() => saying('No.'))];
  other.info = { ...other.info, id: 'other' };
  await runExperiment(
    ...(await plan([
      [one, 'A'],
      [other, 'A'],
    ])),
    { models: [one, other], store: memoryStore() },
  );
  expect([one.requests.length, other.requests.length]).toEqual([4, 4]);
});

test.each([
  [1, 1],
  [2, 0],
])('after %i presses of Stop, %i reply on its way is kept', async (presses, kept) => {
  const [model, store, stop] = [held(picking), memoryStore(), new Stop()];
  const running = runExperiment(...(await plan([[model, 'A']])), { models: [model], store, stop });
  await model.waiting;
  for (let press = 0; press < presses; press++) stop.press();
  model.letGo();
  expect((await running).halt).toEqual({ kind: 'stopped' });
  expect(store.all.filter(isAnswered)).toHaveLength(kept);
});

test('Stop sends no second request for a cell, and resuming does not repeat its first', async () => {
  const [model, store, stop] = [held(readingFirst), memoryStore(), new Stop()];
  const [experiment, jobs] = await plan([[model, 'A']], 1);
  const running = runExperiment(experiment, jobs, { models: [model], store, stop });
  await model.waiting;
  stop.press();
  model.letGo();
  const halted = await running;
  expect(model.requests).toHaveLength(1);
  await runExperiment(halted, jobs, { models: [model], store });
  expect([model.requests.length, store.all.map(isAnswered), usageOfAll(store.all)?.input]).toEqual([
    2,
    [true],
    180,
  ]);
});

test('a cell can be answered elsewhere, a round at a time', async () => {
  const elsewhere = scripted(readingFirst);
  const [, [job]] = await plan([[elsewhere, 'A']], 1);
  const { signal } = new AbortController();
  const [written, replies] = [[] as ModelRequest[], [] as Reply[]];
  const reply: Model['reply'] = async (request) =>
    replies.pop() ?? (written.push(request), { parts: [], usage: null, failure: stopped });
  const tried = { model: { info: elsewhere.info, reply }, signal, paidBy: '' };
  let cell = await answerCell(job!, tried);
  while (written.length > 0) {
    replies.push(await elsewhere.reply(written.pop()!, { signal }));
    cell = await answerCell(job!, { ...tried, earlier: cell });
  }
  expect([elsewhere.requests.length, isAnswered(cell)]).toEqual([2, true]);
});

test('a retry sends only what failed, and keeps count of what the failure cost', async () => {
  const failing = scripted((request) =>
    promptOf(request) === 'Prompt 3' ? { failure: cutOff } : picking(request),
  );
  const [model, store] = [scripted(picking), memoryStore()];
  const [experiment, jobs] = await plan([[model, 'A']]);
  await runExperiment(experiment, jobs, { models: [failing], store });
  await runExperiment(experiment, jobs, { models: [model], store });
  expect([model.requests.map(promptOf), usageOfAll(store.all)?.output]).toEqual([['Prompt 3'], 50]);
});

test('a retry asks anew what ended at the request limit, and goes on from there under a higher one', async () => {
  const looping = scripted(() => ({
    parts: [{ type: 'call', id: '', tool: 'load_skill', input: { name: 'absent' } }],
  }));
  const [model, store] = [scripted(picking), memoryStore()];
  const [experiment, [job]] = await plan([[model, 'A']], 1);
  const under = (maxRequests: number) => {
    const turn = { ...job!.stage.turn, settings: { ...DEFAULT_SETTINGS, maxRequests } };
    return [{ ...job!, stage: { ...job!.stage, turn } }];
  };
  for (const limit of [2, 3]) await runExperiment(experiment, under(limit), { models: [looping], store });
  expect([looping.requests.length, failureOf(store.all[0]!.events)?.kind]).toEqual([3, 'request-limit']);
  await runExperiment(experiment, under(3), { models: [model], store });
  expect([model.requests.length, isAnswered(store.all[0]), store.all[0]!.bills?.length]).toEqual([
    1,
    true,
    4,
  ]);
});

test.each([
  ['asks anew', 30, 'user'],
  ['goes on from it in a larger window', 200, 'tool'],
])('where a file that was read did not fit, a retry %s', async (_, window, role) => {
  const [reading, model, store] = [scripted(readingFirst), scripted(picking), memoryStore()];
  const [experiment, [job]] = await plan([[model, 'A']], 1);
  const measure = async ({ messages }: ModelRequest['context']) =>
    messages.at(-1)?.role === 'tool' ? 100 : 1;
  const within = (window: number) => {
    const turn = { ...job!.stage.turn, settings: { ...DEFAULT_SETTINGS, window } };
    return [{ ...job!, stage: { ...job!.stage, turn } }];
  };
  await runExperiment(experiment, within(30), { models: [reading], store, measure });
  expect(failureOf(store.all[0]!.events)?.kind).toBe('overflow');
  await runExperiment(experiment, within(window), { models: [model], store, measure });
  expect(model.requests.map(({ context }) => context.messages.at(-1)?.role)).toEqual([role]);
  expect([isAnswered(store.all[0]), store.all[0]!.bills?.length]).toEqual([true, 2]);
});

test('a cell that another experiment answers meanwhile is not sent, and stays at that one’s expense', async () => {
  const [model, store] = [scripted(picking), memoryStore()];
  const [[first, jobs], [second]] = [await plan([[model, 'A']]), await plan([[model, 'A']])];
  const open = openJobs(second, jobs, store);
  await runExperiment(first, jobs, { models: [model], store });
  await runJobs(second, open, { models: [model], store });
  expect(model.requests).toHaveLength(4);
  expect(store.all.map(({ paidBy }) => paidBy)).toEqual(Array(4).fill(first.id));
});

test('spending stops at the cap, and what another experiment paid for is free', async () => {
  const [model, store] = [scripted(picking), memoryStore()];
  const bench = { models: [model], store, measure: async () => 90 };
  const capped = () => plan([[model, 'A']], 30, { cap: { unit: 'dollars', amount: 1.05 } });
  const [experiment, jobs] = await capped();
  const halted = await runExperiment(experiment, jobs, bench);
  expect([halted.halt, model.requests.length]).toEqual([{ kind: 'cap' }, 10]);
  await runExperiment(halted, jobs, bench);
  expect(model.requests).toHaveLength(10);
  await runExperiment(...(await capped()), bench);
  expect(await forecastOf(openJobs(experiment, jobs, store), bench.measure)).toMatchObject({
    requests: 10,
    tokens: 1000,
  });
});

test('the cap holds between the requests of one cell, by the size of what was read', async () => {
  const inputOf = ({ messages }: ModelRequest['context']) => (messages.at(-1)?.role === 'tool' ? 990 : 90);
  const model = held((request) => ({
    ...readingFirst(request),
    usage: { input: inputOf(request.context), cachedInput: 0, cacheWrite: 0, output: 10 },
  }));
  const store = memoryStore();
  const bench = {
    models: [model],
    store,
    measure: async (context) => inputOf(context),
    watch: vi.fn(() => ({})),
  };
  const [experiment, jobs] = await plan([[model, 'A']], 6, { cap: { unit: 'tokens', amount: 3000 } });
  const running = runExperiment(experiment, jobs, bench);
  await vi.waitFor(() => expect(bench.watch).toHaveBeenCalledTimes(6));
  model.letGo();
  const halted = await running;
  expect([halted.halt, store.all.filter(isAnswered).length]).toEqual([{ kind: 'cap' }, 2]);
  expect(spentBy(halted, store, 'tokens')).toBeLessThanOrEqual(3000);

  const ended = await runExperiment({ ...halted, cap: { unit: 'tokens', amount: 7600 } }, jobs, bench);
  expect([ended.halt, model.requests.length, spentBy(ended, store, 'tokens')]).toEqual([null, 12, 6600]);
});

test('a cell whose second request would pass the cap is kept as far as it got', async () => {
  const [model, store] = [scripted(readingFirst), memoryStore()];
  const [experiment, jobs] = await plan([[model, 'A']], 1, { cap: { unit: 'tokens', amount: 150 } });
  const halted = await runExperiment(experiment, jobs, { models: [model], store });
  expect([halted.halt, spentBy(halted, store, 'tokens')]).toEqual([{ kind: 'cap' }, 100]);
  await runExperiment({ ...halted, cap: null }, jobs, { models: [model], store });
  expect([model.requests.length, store.all.map(isAnswered)]).toEqual([2, [true]]);
});

test('resuming reaches the cells that can be answered, however many earlier ones are always refused', async () => {
  const isRefused = (prompt: string) => /[02468]$/.test(prompt);
  const model = scripted((request) =>
    isRefused(promptOf(request)) ? { failure: cutOff } : picking(request),
  );
  const bench = { models: [model], store: memoryStore() };
  const [experiment, jobs] = await plan([[model, 'A']], 100);
  await runExperiment(experiment, jobs.slice(0, 80), bench);
  const unpaid = scripted(() => ({ failure: { kind: 'credit' } }));
  const late = jobs.slice(80).filter(({ prompt }) => !isRefused(prompt));
  await runExperiment(experiment, late, { ...bench, models: [unpaid] });
  await runExperiment(experiment, jobs, bench);
  expect([bench.store.all.length, bench.store.all.filter(isAnswered).length]).toEqual([100, 50]);
});

test('a request that overflows is not sent, and each arm’s first report is passed on', async () => {
  const [model, store, reports] = [scripted(picking), memoryStore(), [] as number[]];
  model.info = { ...model.info, window: 3000 };
  const ran = await runExperiment(
    ...(await plan(
      [
        [model, 'A'],
        [model, 'Long '.repeat(4000)],
      ],
      2,
    )),
    {
      ...{ models: [model], store, onReport: (_model, _context, reported) => reports.push(reported) },
      measure: async (context) => JSON.stringify(context).length / 4,
    },
  );
  expect(cellsOf(ran, store).map(({ events }) => failureOf(events)?.kind)).toEqual([
    undefined,
    'overflow',
    undefined,
    'overflow',
  ]);
  expect([model.requests.length, reports, JSON.stringify(store.all).includes('Long')]).toEqual([
    2,
    [90],
    false,
  ]);
});

test('each experiment is billed for its own tries at a cell, and no other’s', async () => {
  let failure = cutOff;
  const model = scripted((request) => (failure ? { failure } : picking(request)));
  const bench = { models: [model], store: memoryStore() };
  const first = await runExperiment(...(await plan([[model, 'A']])), bench);
  failure = null;
  const second = await runExperiment(...(await plan([[model, 'A']])), bench);
  expect(second.cells).toEqual(first.cells);
  expect([first, second].map((one) => spentBy(one, bench.store, 'tokens'))).toEqual([400, 400]);
});

test('a cell of many tries does not make the next request look dearer than it is', async () => {
  let failures = 3;
  const model = scripted((request) => (failures-- > 0 ? { failure: cutOff } : picking(request)));
  const store = memoryStore();
  const [experiment, jobs] = await plan([[model, 'A']], 2, { cap: { unit: 'tokens', amount: 500 } });
  for (let round = 0; round < 4; round++)
    await runExperiment(experiment, jobs.slice(0, 1), { models: [model], store });
  expect(await runExperiment(experiment, jobs, { models: [model], store })).toMatchObject({ halt: null });
  expect(model.requests).toHaveLength(5);
});

test('a batch’s replies count at half their price, against the cap too', async () => {
  const model = scripted(picking);
  const [experiment, jobs] = await plan([[model, 'A']], 5, { cap: { unit: 'dollars', amount: 0.35 } });
  const tried = { model, paidBy: experiment.id, batch: true, signal: new Stop().aborting };
  const store = memoryStore(await Promise.all(jobs.slice(1).map((job) => answerCell(job, tried))));
  const ended = await runExperiment(experiment, jobs, { models: [model], store });
  expect(ended.halt).toBeNull();
  expect(spentBy(ended, store, 'dollars')).toBeCloseTo(4 * 0.05 + 0.1);
  expect(spentBy(ended, store, 'tokens')).toBe(500);
});

test('the cap that is suggested for more work leaves room beyond what is paid', () => {
  const forecast = { requests: 10, tokens: 1000, dollars: 0.3, remote: true };
  expect(suggestedCap(forecast, () => 2)).toEqual({ unit: 'dollars', amount: 3 });
});

test('picks by meaning and by a language model of the same id are not each other’s answers', async () => {
  const turn = { skills: [skill('polish', 'Polishes.')], settings: DEFAULT_SETTINGS, until: 'pick' as const };
  const model = { provider: 'llamacpp', id: 'local', window: null, price: null };
  const { hash } = await stageOf({ ...model, kind: 'remote' }, turn);
  expect((await stageOf({ ...model, kind: 'meaning' }, turn)).hash).not.toBe(hash);
});
