import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from './support/app';
import { startBatchServer } from './support/batch-server';
import { skillMd, writeFolder } from './support/drop';
import { startModelServer, type Answer, type SeenRequest } from './support/model-server';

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
    expect(await trials()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Add --batch to collect it'),
    });
    server.held = false;
    expect(await trials('--batch')).toMatchObject({
      status: 0,
      json: { accuracy: 2 / 3, requests: { sent: 0, pending: 0, dollars: 3 } },
    });
    expect(await trials()).toMatchObject({ status: 0, json: { requests: { sent: 0, reused: 3 } } });
    expect(server.batches).toHaveLength(1);

    writeFileSync(`${outputDir}/results.jsonl`, server.batches[0].output);
    const fresh = ['--cache', 'other', '--import', 'results.jsonl'];
    expect(await trials(...fresh)).toMatchObject({ status: 0, json: { accuracy: 2 / 3 } });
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
