import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { answerBatch, startBatchServer } from './support/batch-server';
import { skillMd, writeFolder } from './support/drop';
import { startModelServer, type Answer, type SeenRequest } from './support/model-server';
import { expectSaved } from './support/sharing';

const BIN = resolve(JSON.parse(readFileSync('package.json', 'utf8')).bin.skillpeel);

const letters = ({ prompt }: SeenRequest): Answer =>
  prompt.includes('letter')
    ? { calls: [{ tool: 'load_skill', input: { name: 'letters' } }] }
    : { text: 'No.' };

function trialsIn(cwd: string, ...always: string[]) {
  writeFolder(cwd, {
    'kit/letters/SKILL.md': skillMd('letters'),
    'prompts.csv': 'prompt,skill\nWrite a letter,letters\nWrite to Ann,letters\nHello,none\n',
  });
  const args = [BIN, 'trials', 'kit', '--prompts', 'prompts.csv', '--repeats', '1', '--json', ...always];
  return (...more: string[]) =>
    new Promise<{ status: unknown; stderr: string; json: Record<string, unknown> }>((done) =>
      execFile(
        'node',
        [...args, ...more],
        { cwd, env: { PATH: process.env.PATH } },
        (error, stdout, stderr) =>
          done({ status: error?.code ?? 0, stderr, json: stdout && JSON.parse(stdout) }),
      ),
    );
}

// eslint-disable-next-line no-empty-pattern
test('--batch can be left and collected, at half the price, and is never paid for twice', async ({}, {
  outputDir,
}) => {
  const model = await startModelServer((request) => ({
    ...letters(request),
    usage: { input: 1e6, output: 0 },
  }));
  const server = await startBatchServer(model.url);
  const trials = trialsIn(
    outputDir,
    '--provider',
    'openai',
    '--address',
    server.url,
    '--model',
    'gpt-5',
    '--price',
    '2,2',
    '--cache',
    'cache',
  );
  try {
    server.held = true;
    expect(await trials('--batch', '--no-wait')).toMatchObject({
      status: 3,
      json: { requests: { sent: 3, pending: 3 } },
    });
    for (const payingAgain of [[], ['--promptfoo', 'out']])
      expect(await trials(...payingAgain)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Add --batch to collect it'),
      });
    server.held = false;
    expect(await trials('--batch')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Nothing to send/),
      json: { accuracy: 2 / 3, requests: { sent: 0, pending: 0, dollars: 3 } },
    });
    expect(await trials()).toMatchObject({ status: 0, json: { requests: { sent: 0, reused: 3 } } });
    expect(server.batches).toHaveLength(1);

    writeFileSync(`${outputDir}/results.jsonl`, server.batches[0].output);
    const fresh = ['--cache', 'other', '--import', 'results.jsonl'];
    expect(await trials(...fresh)).toMatchObject({ status: 0, json: { accuracy: 2 / 3 } });
    expect(await trials(...fresh, '--repeats', '2')).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('Still without an answer: 3 requests'),
    });
    expect(await trials(...fresh, '--model', 'gpt-4o')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('None of these'),
    });
  } finally {
    [model, server].forEach((one) => one.close());
  }
});

// eslint-disable-next-line no-empty-pattern
test('--promptfoo needs no model for the real agents, and --import judges their picks', async ({}, {
  outputDir,
}) => {
  const trials = trialsIn(outputDir);
  expect(await trials('--promptfoo', 'kit/out')).toMatchObject({ status: 2 });
  expect(await trials('--promptfoo', 'out')).toMatchObject({ status: 0 });
  expect(await trials('--promptfoo', 'out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not empty'),
  });
  expect(existsSync(`${outputDir}/out/claude-code/A/.claude/skills/letters/SKILL.md`)).toBe(true);

  const rows = readFileSync(`${outputDir}/out/claude-code/tests.jsonl`, 'utf8').trim().split('\n');
  const ran = { provider: { id: 'anthropic:claude-agent-sdk' }, response: { output: 'No.' } };
  writeFileSync(
    `${outputDir}/results.jsonl`,
    rows.map((row) => JSON.stringify({ ...JSON.parse(row), ...ran })).join('\n'),
  );
  expect(await trials('--import', 'results.jsonl', '--min-accuracy', '0.5')).toMatchObject({
    status: 1,
    json: { accuracy: 1 / 3, model: { id: 'Claude Code' } },
  });
});

test('the page hands a trial over before any request, and reads it back after a reload', async ({
  app,
  connect,
}) => {
  const B = 'Edits existing prose for clarity.';
  const server = await connect(({ system }) =>
    system.includes(B)
      ? { calls: [{ tool: 'load_skill', input: { name: 'polish-prose' } }] }
      : { text: 'No.' },
  );
  const button = (name: string | RegExp) => app.getByRole('button', { name });
  const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const read = (text: string) => app.getByTestId('import-results').setInputFiles(file('results.jsonl', text));
  const downloaded = async (name: string) =>
    readFileSync(await (await Promise.all([app.waitForEvent('download'), button(name).click()]))[0].path());
  const dialog = app.getByRole('dialog');

  await app.getByTestId('tab-trials').click();
  await app.getByTestId('trial-skill').selectOption('polish-prose');
  const drafts = Array.from({ length: 8 }, (_, at) => `Tighten draft ${at},yes\n`).join('');
  await app
    .getByTestId('import-prompts')
    .setInputFiles(file('prompts.csv', `query,should_trigger\n${drafts}`));
  await app.getByTestId('variant-b').fill(B);
  await expect(app.getByTestId('run-trials')).toContainText('48 requests');
  await button('Run elsewhere…').click();
  const batch = String(await downloaded('Batch file'));
  await expect(dialog).toContainText('/v1/chat/completions');
  await expectAccessible(app);
  await read(batch);
  await expect(dialog).toContainText('results.jsonl holds the requests');
  expect(server.requests).toHaveLength(0);

  await expectSaved(app);
  await app.reload();
  await expect(app.getByText('Waiting for another runner: 0 of 48 are in.')).toBeVisible();
  await button('Read results…').click();
  await read((await answerBatch(server.url, batch)).output);
  await expect(dialog).toContainText('Read 48 answers.');
  await expect(app.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'b');
  await button('Close').click();

  await button('Run elsewhere…').click();
  const tests = unzipSync(await downloaded('promptfoo folder'))['skillpeel-promptfoo/codex/tests.jsonl']!;
  const ran = { provider: { id: 'openai:codex-sdk' }, response: { output: 'No.' } };
  const rows = strFromU8(tests).trim().split('\n');
  await button('Close').click();
  await button(/^History/).click();
  await button(/^Read results… From/).click();
  await read(rows.map((row) => JSON.stringify({ ...JSON.parse(row), ...ran })).join('\n'));
  await expect(app.getByTestId('second-model')).toContainText('On Codex');
});
