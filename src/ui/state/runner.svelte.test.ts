import { flushSync } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { planJobs, sentText, stageOf } from '../../experiments/engine/jobs';
import { saying, scripted } from '../../experiments/fixtures/model';
import { matcher } from '../../models/matcher';
import { emptyWorkspace } from '../../workspace/workspace';
import { Notices } from './notices.svelte';
import { OpenWorkspace } from './open-workspace.svelte';
import { Runner } from './runner.svelte';

const experimentOf = (id, models, prompts, more = {}) => ({
  ...{ id, startedAt: '', repeats: 1, cells: [], cap: null, halt: null },
  arms: models.map(({ info }) => ({ model: info })),
  cases: [...prompts].map((text) => ({ text })),
  ...more,
});

function open(model, name = 'answers') {
  const workspace = new OpenWorkspace(emptyWorkspace('w', 'W'));
  const analysis = {
    canCount: true,
    measure: async () => 90,
    ask: async (question) => question({ measure: sentText }),
  };
  const connection = { model, meaning: {}, choiceFor: () => undefined };
  const uses = { workspace, analysis, connection, scales: { observe: vi.fn() }, notices: new Notices() };
  const turn = { skills: [], settings: DEFAULT_SETTINGS };
  const jobsOf = (grid) =>
    planJobs(
      grid,
      ({ arm }) => stageOf(grid.arms[arm].model, turn),
      () => 10,
    );
  const records = workspace.comparisons;
  let runner;
  onTestFinished($effect.root(() => void (runner = new Runner(uses, { name, records, jobsOf }))));
  flushSync();
  return { ...uses, runner, records };
}

// Node has no locks.
vi.stubGlobal('navigator', {});

const talker = () => scripted(() => saying('Yes.'));

test('runs two models, sends no answered cell again, and calibrates from what was sent', async () => {
  const model = talker();
  const { runner, records, scales } = open(model);
  await runner.run(experimentOf('first', [model, matcher], 'ab'));
  expect(runner.progressOf(records.get('first'))).toEqual({ total: 4, answered: 4, failures: [] });
  expect(records.get('first').cap).toEqual({ unit: 'dollars', amount: 1 });
  expect(scales.observe.mock.calls).toEqual([[model.info, sentText(model.requests[0].context), 90]]);

  const second = experimentOf('second', [model], 'abc');
  expect(await runner.quote(second)).toMatchObject({ requests: 1, tokens: 100 });
  await runner.run(second);
  expect(model.requests).toHaveLength(3);
});

test('a forecast counts its requests while the tokenizer is on its way, or is not made', async () => {
  const model = talker();
  const { runner, analysis } = open(model);
  const experiment = experimentOf('e', [model], 'ab');
  analysis.canCount = false;
  expect(await runner.quote(experiment)).toMatchObject({ requests: 2, tokens: 200 });
  analysis.measure = () => Promise.reject(new Error('Counting has stopped.'));
  await expect(runner.quote(experiment)).rejects.toThrow('Counting has stopped.');
});

test('saves that the cap was reached, and goes on under a higher one', async () => {
  const model = talker();
  const { runner, records } = open(model);
  await runner.run(experimentOf('e', [model], 'abcd', { cap: { unit: 'tokens', amount: 250 } }));
  expect([model.requests.length, records.get('e').halt]).toEqual([2, { kind: 'cap' }]);
  await runner.run({ ...records.get('e'), cap: { unit: 'tokens', amount: 400 } });
  expect(model.requests).toHaveLength(4);
  expect(records.get('e')).toMatchObject({ halt: null, cap: { amount: 400 } });
});

const tokens = (amount) => ({ unit: 'tokens', amount });
const dollars = (amount) => ({ unit: 'dollars', amount });
const withInfo = (model, info) => ({ ...model, info: { ...model.info, ...info } });

test('the typed cap is kept in the workspace, and holds for a new run and for any older one', async () => {
  const model = withInfo(talker(), { price: null });
  const { runner, records, workspace } = open(model);
  const quote = await runner.quote(experimentOf('new', [model], 'abcd'));
  expect(quote.cap).toEqual(tokens(2_000_000));
  runner.setCap(tokens(250));
  expect([quote.cap, workspace.details.compareDraft.cap]).toEqual([tokens(250), tokens(250)]);
  await runner.run(experimentOf('new', [model], 'abcd'));
  await runner.run(experimentOf('old', [model], 'efgh', { cap: tokens(9000) }));
  expect([model.requests.length, records.get('old').halt]).toEqual([4, { kind: 'cap' }]);
});

test('a cap in dollars holds beside a model with no price, and not for that model alone', async () => {
  const [priced, unpriced] = [talker(), withInfo(talker(), { id: 'other', price: null })];
  const { runner } = open(priced);
  const experiment = experimentOf('e', [unpriced, priced], 'ab');
  const capOn = async (...models) =>
    (
      await runner.quote(
        experiment,
        models.map(({ info }) => info),
      )
    ).cap;
  runner.setCap(dollars(0.05));
  expect(await capOn(priced)).toEqual(dollars(0.05));
  expect(await capOn(priced, unpriced)).toEqual(dollars(0.05));
  expect(await capOn(unpriced)).toEqual(tokens(2_000_000));
});

test('a price that is entered after a run puts its Resume under the cap in dollars', async () => {
  const model = talker();
  const { runner, records } = open(model);
  runner.setCap(dollars(1e-9));
  await runner.run(experimentOf('e', [withInfo(model, { price: null })], 'ab', { cap: tokens(9000) }));
  expect(model.requests).toEqual([]);
  expect(records.get('e')).toMatchObject({ cap: dollars(1e-9), halt: { kind: 'cap' } });
});

test('a price that is cleared after a run puts its Resume under a cap in tokens', async () => {
  const { runner } = open(withInfo(talker(), { price: null }));
  runner.setCap(dollars(1e-9));
  const quote = await runner.quote(experimentOf('e', [talker()], 'ab', { cap: dollars(1e-9) }));
  expect([quote.dollars, quote.cap]).toEqual([null, tokens(2_000_000)]);
});

test.each([
  [1, 1],
  [2, 0],
])('Stop pressed %i times keeps %i of the replies on their way', async (presses, answered) => {
  const inner = talker();
  const reply = async (request, options) => {
    for (let press = 0; press < presses; press++) runner.stop();
    expect(runner.stopping).toBe(true);
    const stopped = { parts: [], usage: null, failure: { kind: 'stopped' } };
    return options.signal.aborted ? stopped : inner.reply(request, options);
  };
  const { runner, records } = open({ ...inner, reply });
  await runner.run(experimentOf('e', [inner], 'abc'));
  expect(runner.progressOf(records.get('e'))).toEqual({ total: 3, answered, failures: [] });
  expect([records.get('e').halt, runner.busy, runner.stopping]).toEqual([{ kind: 'stopped' }, false, false]);
});

test('sends nothing that does not fit the window, or that another tab is running', async () => {
  const model = talker();
  const { runner, records, notices } = open(model);
  await runner.run(experimentOf('small', [{ info: { ...model.info, window: 50 } }], 'a'));
  expect(runner.progressOf(records.get('small')).failures).toMatchObject([{ kind: 'overflow' }]);

  const locks = { query: async () => ({}), request: (name, options, attempt) => attempt(null) };
  vi.stubGlobal('navigator', { locks });
  onTestFinished(() => void vi.stubGlobal('navigator', {}));
  await runner.run(experimentOf('held', [model], 'a'));
  expect(notices.all[0].text).toContain('Another tab');
  expect(model.requests).toEqual([]);
});

function shareLocks() {
  const held = new Set();
  const request = async (name, options, attempt) =>
    held.has(name) ? attempt(null) : attempt(held.add(name)).finally(() => held.delete(name));
  vi.stubGlobal('navigator', { locks: { query: async () => ({}), request } });
  onTestFinished(() => void vi.stubGlobal('navigator', {}));
}

test('the same set-up, started in two tabs at once, is paid for once', async () => {
  shareLocks();
  const model = talker();
  const tabs = [open(model), open(model)];
  await Promise.all(tabs.map(({ runner }, at) => runner.run(experimentOf(`e${at}`, [model], 'ab'))));
  expect(model.requests).toHaveLength(2);
  expect(tabs[1].records.get('e1').cells).toEqual(tabs[0].records.get('e0').cells);
});

test('another set-up of the same sort sends nothing until the first has ended, and then only its own', async () => {
  shareLocks();
  const model = talker();
  const [first, second, otherSort] = [open(model), open(model), open(model, 'picks')];
  const reply = async (request, options) => {
    await second.runner.run(experimentOf('second', [model], 'ab'));
    expect([model.requests, second.notices.all[0].text]).toEqual([
      [],
      expect.stringContaining('another run'),
    ]);
    await otherSort.runner.run(experimentOf('other', [model], 'c'));
    return model.reply(request, options);
  };
  first.connection.model = { ...model, reply };
  await first.runner.run(experimentOf('first', [model], 'a'));
  expect([model.requests.length, first.notices.all]).toEqual([2, []]);

  for (const cell of first.workspace.cells.all) second.workspace.cells.put(cell);
  await second.runner.run(second.records.get('second'));
  expect(model.requests).toHaveLength(3);
  expect(second.runner.progressOf(second.records.get('second')).answered).toBe(2);
});

test('deletes a cell with the last experiment that names it, and Undo brings it back', async () => {
  const model = talker();
  const { runner, records, workspace, notices } = open(model);
  await runner.run(experimentOf('first', [model], 'ab'));
  await runner.run(experimentOf('second', [model], 'bc'));
  runner.remove(records.get('first'));
  const undoFirst = notices.all[0].action.run;
  expect(workspace.cells.size).toBe(2);
  runner.remove(records.get('second'));
  expect(workspace.cells.size).toBe(0);
  undoFirst();
  expect(runner.progressOf(records.get('first')).answered).toBe(2);
});

test('a server of one’s own that has gone over to another model is not asked for the old one', () => {
  const { runner, connection } = open(matcher);
  const on = (provider, id) => ({ info: { ...talker().info, provider, id } });
  const missing = (...models) => runner.unconnected(experimentOf('e', models, 'a')).map(({ id }) => id);
  connection.choiceFor = (provider) => ({ provider, address: 'http://127.0.0.1', key: '', id: 'new' });
  expect(missing(on('compatible', 'old'))).toEqual(['old']);
  expect(missing(on('compatible', 'old'), on('compatible', 'new'))).toEqual(['old']);
  expect(missing(on('openai', 'old'))).toEqual([]);
});

test('of two models, the one that is connected goes on, and the other waits for its turn', async () => {
  const named = (id) => {
    const model = talker();
    return { ...model, info: { ...model.info, id } };
  };
  const [first, second] = [named('first'), named('second')];
  const { runner, records, connection } = open(second);
  const experiment = experimentOf('e', [first, second], 'ab');
  expect(runner.canGoOn(experiment)).toBe(true);
  await runner.run(experiment);
  expect([second.requests.length, runner.canGoOn(records.get('e'))]).toEqual([2, false]);
  connection.model = first;
  await runner.run(records.get('e'));
  expect(runner.progressOf(records.get('e'))).toEqual({ total: 4, answered: 4, failures: [] });
});
