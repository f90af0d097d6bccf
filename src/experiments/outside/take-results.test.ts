import { afterAll, expect, onTestFinished, test } from 'vitest';
import { answerBatch } from '../../../e2e/support/batch-server';
import { startModelServer } from '../../../e2e/support/model-server';
import type { Context } from '../../context/context';
import type { Settings } from '../../context/settings';
import { fileText } from '../../skills/file-text';
import { memoryStore } from '../engine/experiment';
import { billsOf } from '../engine/spending';
import { skill } from '../fixtures/model';
import { pickJobs } from '../picks/plan';
import { listingOf } from '../picks/variant';
import { batchApiOf, batchFiles } from './batch-api';
import { outcomes, picker, trialOn } from './fixtures/trial';
import { promptfooFolder } from './promptfoo/folder';
import { rowsOf } from './rows';
import { takeResults } from './take-results';

const server = await startModelServer(picker);
afterAll(server.close);

async function handedOut(provider = 'openai') {
  const { handover, live } = await trialOn(provider, server.url);
  const file = async () => {
    const { value } = await batchFiles(batchApiOf(handover.jobs[0].stage.model)!, rowsOf(handover)).next();
    return value.content.text();
  };
  const take = (content: BlobPart) => takeResults(handover, [{ name: 'file', content: new Blob([content]) }]);
  return {
    handover,
    live,
    file,
    take,
    results: async () => (await answerBatch(server.url, await file())).output,
  };
}

test('a first round read twice is not taken for the second', async () => {
  const { handover, live, take, results } = await handedOut();
  const first = await results();
  expect(await take(first)).toMatchObject({ answered: 12, unfinished: { length: 2 }, repeated: 0 });
  expect(await take(first)).toMatchObject({ answered: 0, unfinished: [], repeated: 14 });
  expect(await take(await results())).toMatchObject({ answered: 2 });
  expect(outcomes(handover.experiment, handover.store)).toEqual((await live()).outcomes);
  expect(billsOf(handover.experiment, handover.store).map(({ batch }) => batch)).toEqual(
    Array(16).fill(true),
  );
});

test('a reply that was cut off is billed once, however often it is read, and so is its second try', async () => {
  const { handover, take, results } = await handedOut('anthropic');
  const cutOff = (await results()).replaceAll('"end_turn"', '"max_tokens"');
  const billsAfter = async (text: string) => {
    expect(await take(text)).toMatchObject({ failed: { size: 6 } });
    return billsOf(handover.experiment, handover.store).length;
  };
  const again = cutOff.replaceAll('"msg_', '"msg_again');
  const counts = [];
  for (const text of [cutOff, cutOff, again, cutOff, again]) counts.push(await billsAfter(text));
  expect(counts).toEqual([14, 14, 20, 20, 20]);
});

test.each<[string, (text: string) => BlobPart]>([
  ['a byte order mark, CRLF and blank lines', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
  ['CR line ends', (text) => text.replaceAll('\n', '\r')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['a list', (text) => `[\n${text.trim().replaceAll('\n', ',\n')}\n]`],
])('results saved with %s read the same', async (_, saved) => {
  const { take, results } = await handedOut('anthropic');
  expect(await take(saved(await results()))).toMatchObject({ answered: 12, unread: 0, foreign: 0 });
});

test('what is not read is counted, and a wrong file is named for what it is', async () => {
  const { take, results, file } = await handedOut();
  const other = (await (await handedOut('anthropic')).results()).split('\n')[0];
  expect(await take(`${other}\n${(await results()).slice(0, -40)}`)).toMatchObject({ foreign: 1, unread: 1 });
  expect(await take(await file())).toMatchObject({ refusal: { kind: 'requests' } });
  expect(await take(await (await handedOut('anthropic')).file())).toMatchObject({
    refusal: { kind: 'requests' },
  });
  expect(await take('prompt,skill\nHello,none')).toMatchObject({ refusal: { kind: 'not-results' } });
  expect(await take(' \n')).toMatchObject({ refusal: { kind: 'empty' } });
});

test('no export holds the key or the address', async () => {
  const { handover } = await trialOn('openai', server.url, { key: 'sk-secret' });
  const texts = (await promptfooFolder(handover)).map(fileText);
  for await (const { content } of batchFiles(batchApiOf(handover.jobs[0].stage.model)!, rowsOf(handover))) {
    texts.push(await content.text());
  }
  expect(texts.join()).toContain('Draws charts.');
  expect(texts.join()).not.toMatch(/sk-secret|127\.0\.0\.1|https?:\/\//);
});

test('a real agent’s picks join as those of another model, and leave the first model’s cells open', async () => {
  const { handover, take } = await handedOut();
  const tests = (await promptfooFolder(handover)).find(({ path }) => path === 'codex/tests.jsonl')!;
  const results = fileText(tests)!
    .trim()
    .split('\n')
    .map((line) => {
      const { vars } = JSON.parse(line);
      const ended =
        vars.prompt === 'Hello'
          ? { failureReason: 2, error: 'Not signed in.' }
          : {
              response: {
                output: 'Loaded.',
                metadata: { skillCalls: [{ name: 'its-own' }, { name: 'chart' }] },
              },
            };
      return { vars, provider: { id: 'openai:codex-sdk' }, ...ended };
    });
  const taken = await take(JSON.stringify({ results: { results } }, null, 2));
  expect(taken).toMatchObject({ answered: 12, agents: [{ id: 'Codex' }] });
  const picks = outcomes(taken.experiment, handover.store, taken.agents[0]).map(([[a]]) => a);
  expect([picks[0], picks[2], picks[5]]).toEqual(['wrong chart', 'expected chart', 'failed']);
  expect(new Set(outcomes(taken.experiment, handover.store).flat(2))).toEqual(new Set([null]));
});

test.each<[string, Partial<Settings>]>([
  ['sends only names', { profile: 'codex' }],
  ['has no room for a description', { profile: 'claude-code', catalogBudget: 1 }],
  ['has no room for a card', { profile: 'codex', descriptions: true, catalogBudget: 1 }],
])('a real agent runs each variant, though the profile %s', async (_, settings) => {
  const { handover } = await handedOut();
  const experiment = { ...handover.experiment, settings: { ...handover.experiment.settings, ...settings } };
  const own = { ...handover, experiment, jobs: await pickJobs(experiment) };
  const tests = (await promptfooFolder(own)).find(({ path }) => path === 'claude-code/tests.jsonl')!;
  const lines = fileText(tests)!.trim().split('\n');
  const results = lines.map((line) => {
    const { vars } = JSON.parse(line);
    const metadata = { skillCalls: vars.variant === 'A' ? [{ name: 'chart' }] : [] };
    return { vars, provider: { id: 'anthropic:claude-agent-sdk' }, response: { output: 'Done.', metadata } };
  });
  const taken = await takeResults(own, [{ name: 'file', content: new Blob([JSON.stringify(results)]) }]);
  expect(taken).toMatchObject({ answered: 14 });
  expect(outcomes(taken.experiment, own.store, taken.agents[0])[2]).toEqual([['expected chart'], ['missed']]);
});

test('an empty file of errors does not stop the results beside it', async () => {
  const { handover, results } = await handedOut();
  const files = ['', await results()].map((text) => ({ name: 'file', content: new Blob([text]) }));
  expect(await takeResults(handover, files)).toMatchObject({ answered: 12 });
});

test('a real agent gets only the skills that the trial lists, so no copy keeps the old wording in B', async () => {
  const { handover } = await handedOut();
  const listed = (id: string, path: string, more = {}) => ({
    ...listingOf(skill('chart', 'Draws charts.'), handover.experiment.settings),
    ...{ id, path, ...more },
  });
  const listings = [
    listed('copy', '.agents/skills/chart'),
    listed('chart', '.claude/skills/chart'),
    listed('memo', 'memo', { name: 'memo', description: null }),
  ];
  const settings = { ...handover.experiment.settings, profile: 'claude-code' as const };
  const experiment = { ...handover.experiment, listings, settings };
  const files = await promptfooFolder({ ...handover, experiment, jobs: await pickJobs(experiment) });
  expect(files.filter(({ path }) => path.startsWith('claude-code/B/')).map(fileText)).toEqual([
    expect.stringContaining('Never chart.'),
  ]);
  expect(fileText(files.find(({ path }) => path === 'claude-code/tests.jsonl')!)).not.toContain('chart-2');
});

test('what read more than the window holds is handed over anew, and billed once for each try', async () => {
  const { handover, take, results, file } = await handedOut();
  Object.assign(handover, {
    measure: async ({ messages }: Context) => (messages.at(-1)?.role === 'tool' ? 2 : 1),
    jobs: await pickJobs({
      ...handover.experiment,
      settings: { ...handover.experiment.settings, window: 1 },
    }),
  });
  const first = await results();
  const bills = () => billsOf(handover.experiment, handover.store).length;
  expect(await take(first)).toMatchObject({ answered: 12, failed: { size: 2 } });
  await take(first);
  expect(bills()).toBe(14);
  const other = await startModelServer(() => ({ text: 'No.' }));
  onTestFinished(other.close);
  expect(await take((await answerBatch(other.url, await file())).output)).toMatchObject({ answered: 2 });
  expect(bills()).toBe(16);
});

test.each([false, true])(
  'a second try is read beside the first, in either order: reversed %s',
  async (reversed) => {
    const { handover, results, file } = await handedOut();
    Object.assign(handover, {
      measure: async ({ messages }: Context) => (messages.at(-1)?.role === 'tool' ? 2 : 1),
      jobs: await pickJobs({
        ...handover.experiment,
        settings: { ...handover.experiment.settings, window: 1 },
      }),
    });
    const other = await startModelServer(() => ({ text: 'No.' }));
    onTestFinished(other.close);
    const first = await results();
    const again = (await answerBatch(other.url, await file())).output.split('\n');
    // Only the rows that went on to read a file are tried again.
    const ended = await takeResults({ ...handover, store: memoryStore() }, [
      { name: '1', content: new Blob([first]) },
    ]);
    const failed = 'failed' in ended ? [...ended.failed.keys()] : [];
    const second = again.filter((row) => failed.some((id) => row.includes(id))).join('\n');
    const files = [first, second].map((text) => ({ name: 'file', content: new Blob([text]) }));
    expect(failed).toHaveLength(2);
    expect(await takeResults(handover, reversed ? files.toReversed() : files)).toMatchObject({
      answered: 14,
      failed: { size: 0 },
      repeated: 0,
    });
  },
);

test('no round of a trial that overflowed later changes anything when it is read again', async () => {
  const { handover, take, file } = await handedOut();
  const reader = await startModelServer(() => ({
    calls: [{ tool: 'read_file', input: { skill: 'polish', path: 'notes.md' } }],
  }));
  onTestFinished(reader.close);
  Object.assign(handover, {
    measure: async ({ messages }: Context) => messages.filter(({ role }) => role === 'tool').length,
    jobs: await pickJobs({
      ...handover.experiment,
      settings: { ...handover.experiment.settings, window: 1 },
    }),
  });
  const round = async () => (await answerBatch(reader.url, await file())).output;
  const bills = () => billsOf(handover.experiment, handover.store).length;
  const first = await round();
  await take(first);
  const second = await round();
  expect(await take(second)).toMatchObject({ failed: { size: 14 } });
  const cells = handover.store.all;
  for (const text of [first, second, `${first}\n${second}`]) {
    expect(await take(text)).toMatchObject({ unfinished: [] });
    expect([bills(), handover.store.all]).toEqual([28, cells]);
  }
  expect(await take(`${first}\n${await round()}`)).toMatchObject({ unfinished: { length: 14 } });
  expect(bills()).toBe(42);
});
