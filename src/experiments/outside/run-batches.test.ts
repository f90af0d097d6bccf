import { describe, expect, onTestFinished, test } from 'vitest';
import { startBatchServer, type BatchOptions } from '../../../e2e/support/batch-server';
import { startModelServer } from '../../../e2e/support/model-server';
import { usageOfAll } from '../engine/spending';
import { batchApiOf } from './batch-api';
import { outcomes, picker, PROMPTS, trialOn } from './fixtures/trial';
import { runBatches, type BatchRun, type Ticket } from './run-batches';

const KEY = 'sk-batch-secret';

async function setUp(provider: string, respond = picker, options: BatchOptions = {}) {
  const model = await startModelServer(respond);
  const server = await startBatchServer(model.url, { key: KEY, ...options });
  onTestFinished(() => [model, server].forEach((one) => one.close()));
  const { handover } = await trialOn(provider, server.url, { key: KEY });
  const api = batchApiOf(handover.experiment.arms[0].model)!;
  const kept = { tickets: [] as readonly Ticket[] };
  const run = (more: Partial<BatchRun> = {}) =>
    runBatches({
      ...{ ...handover, api, tickets: kept.tickets, signal: new AbortController().signal },
      saveTickets: (tickets) => (kept.tickets = tickets),
      wait: async () => {},
      ...more,
    });
  const sizes = () => server.batches.map(({ rows }) => rows);
  return {
    model,
    server,
    api,
    kept,
    run,
    sizes,
    handover,
    got: () => outcomes(handover.experiment, handover.store),
  };
}

describe.each(['openai', 'anthropic', 'compatible'])('%s', (provider) => {
  test('a batch sends what our own runner sends, and gets the same outcomes, second rounds included', async () => {
    const { model, run, got, sizes, kept, handover } = await setUp(provider);
    expect(await run()).toEqual({ halt: null, sent: 16, pending: 0 });
    expect([sizes(), kept.tickets]).toEqual([[14, 2], []]);
    const bodies = () =>
      model.requests
        .splice(0)
        .map(({ body: { stream, stream_options, ...body } }) =>
          JSON.stringify(body).replace(/call_\d+/g, 'call'),
        )
        .sort();
    const batched = bodies();
    const live = await (await trialOn(provider, model.url)).live();
    expect(batched).toEqual(bodies());
    expect(got()).toEqual(live.outcomes);
    expect(got().slice(1, 3)).toEqual([
      [['expected polish'], ['expected polish']],
      [['expected chart'], ['missed']],
    ]);
    expect(usageOfAll(handover.store.all)).toEqual(usageOfAll(live.store.all));
    expect(await run()).toEqual({ halt: null, sent: 0, pending: 0 });
  });

  test('only rows that expired or may yet succeed are sent again, three times at most', async () => {
    const { run, got, sizes } = await setUp(
      provider,
      (request) =>
        request.prompt === 'Hello'
          ? { status: 500 }
          : request.prompt.startsWith('file:')
            ? { text: 'Well', finish: 'cut-off' }
            : { text: 'No.' },
      { expires: (body, batch) => batch === 0 && JSON.stringify(body).includes('by the way') },
    );
    expect((await run()).halt).toBeNull();
    expect(sizes()).toEqual([14, 4, 2]);
    expect(
      got()
        .map(([[a]]) => a)
        .slice(3),
    ).toEqual(['failed', 'expected', 'failed', 'expected']);
  });

  test('it is split by rows and by bytes, and can be left and resumed', async () => {
    const { run, api, server, sizes, got } = await setUp(provider, () => ({ text: 'No.' }));
    server.held = true;
    expect(await run({ leave: true, api: { ...api, mostRows: 6 } })).toMatchObject({ sent: 14, pending: 14 });
    const stop = new AbortController();
    expect(await run({ signal: stop.signal, wait: async () => stop.abort() })).toMatchObject({
      sent: 0,
      pending: 14,
    });
    server.held = false;
    expect(await run()).toEqual({ halt: null, sent: 0, pending: 0 });
    expect([sizes(), got().flat(2).includes(null)]).toEqual([[6, 6, 2], false]);

    const small = await setUp(provider, () => ({ text: 'No.' }));
    const mostBytes = server.batches[0].bytes - 1;
    await small.run({ api: { ...api, mostBytes } });
    expect(small.sizes()[0]).toBe(5);
    expect(Math.max(...small.server.batches.map(({ bytes }) => bytes))).toBeLessThanOrEqual(mostBytes);
  });
});

test('rows of a catalog that has since changed stay on their ticket, for the run that has it', async () => {
  const { run, server, kept, handover } = await setUp('openai', () => ({ text: 'No.' }));
  await run({ leave: true });
  await run({ jobs: handover.jobs.filter(({ slot }) => slot.arm === 0) });
  expect(kept.tickets.map(({ cells }) => cells.length)).toEqual([PROMPTS.length]);
  expect(await run()).toEqual({ halt: null, sent: 0, pending: 0 });
  expect([server.batches.length, handover.store.all.length]).toEqual([1, 14]);
});

test('runs that wait for nothing share three tries, and the run after them starts afresh', async () => {
  const { run, sizes } = await setUp('openai', ({ prompt }) =>
    prompt === 'Hello' ? { status: 500 } : { text: 'No.' },
  );
  for (const pending of [14, 2, 2]) expect(await run({ leave: true })).toMatchObject({ pending });
  expect(await run({ leave: true })).toEqual({ halt: null, sent: 0, pending: 0 });
  await run({ leave: true });
  expect(sizes()).toEqual([14, 2, 2, 2]);
});

test('results that cannot be read leave the ticket, and nothing is paid for twice', async () => {
  const { run, server, sizes } = await setUp('openai', () => ({ text: 'No.' }));
  await run({ leave: true });
  const [batch] = server.batches;
  const { output } = batch;
  batch.output = '<html>Sign in</html>';
  expect(await run()).toMatchObject({ halt: { failure: { kind: 'web-page' } }, sent: 0, pending: 14 });
  batch.output = output;
  expect([await run(), sizes()]).toEqual([{ halt: null, sent: 0, pending: 0 }, [14]]);
});

test('a batch that the provider no longer has is handed in again', async () => {
  const { run, kept, handover } = await setUp('anthropic', () => ({ text: 'No.' }));
  kept.tickets = [{ id: 'batch_99', cells: [handover.jobs[0].id] }];
  expect(await run()).toEqual({ halt: null, sent: 14, pending: 0 });
});

test('a wrong key, a batch refused whole and a cap each stop the run', async () => {
  const { run, server, handover, sizes } = await setUp('openai');
  const { endpoint, experiment } = handover;
  expect((await run({ endpoint: { ...endpoint, key: 'wrong' } })).halt).toMatchObject({
    failure: { kind: 'key' },
  });
  const capped = {
    experiment: { ...experiment, cap: { unit: 'dollars', amount: 6 } },
    measure: async () => 1e6,
  };
  expect([(await run(capped)).halt, sizes()]).toEqual([{ kind: 'cap' }, []]);
  server.refusal = { code: 'token_limit_exceeded', message: 'Enqueued token limit reached.' };
  expect((await run()).halt).toMatchObject({ failure: { said: server.refusal.message } });
  expect(sizes()).toEqual([14]);
});
