import type { Page } from '@playwright/test';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { toyVector } from '../src/models/meaning/fixtures';
import { barTokens, expect, skillRow, test } from './support/app';
import { skillMd, writeFolder } from './support/drop';
import { startModelServer } from './support/model-server';
import { importSkill, setLoading } from './support/run';

const BILLING = '---\nname: billing\ndescription: Writes invoices. Not for refunds.\n---\nNumber each one.';
const PROMPTS = JSON.stringify([
  { query: '开一张发票', expected_skill: 'billing' },
  { query: '我要退款', expected_skill: 'none' },
]);

function startServer(key?: string) {
  const state = { status: 0 };
  const embeddings = ({ body }: { body: { input: string[] } }) =>
    state.status || { data: body.input.map((text, index) => ({ index, embedding: toyVector(text) })) };
  const routes = { '/embeddings': embeddings, '/models': () => ({ data: [{ id: 'writer' }] }) };
  return startModelServer(() => ({ text: 'Invoice 1.' }), { key, routes }).then((server) => ({
    ...server,
    state,
  }));
}

async function choose(page: Page, provider: string, address: string, id: string, key = '') {
  await page.getByTestId('model-button').click();
  await page.getByTestId('provider').selectOption(provider);
  if (provider === 'meaning') await page.getByLabel('At an address').check();
  await page.getByTestId('base-url').fill(address);
  await page.getByTestId('api-key').fill(key);
  await page.getByTestId('model-id').fill(id);
  await page.getByTestId('connect').click();
}

async function send(page: Page, prompt: string) {
  const newChat = page.getByRole('button', { name: 'New chat' });
  if (await newChat.isVisible()) await newChat.click();
  await page.getByTestId('prompt').fill(prompt);
  await page.getByTestId('run').click();
}

test('meaning picks in a run, in Trials, in the catalog and for the router', async ({ app }) => {
  const server = await startServer();
  await importSkill(app, BILLING);
  await expect(skillRow(app, 'billing')).toBeVisible();
  await choose(app, 'meaning', `${server.url}/embeddings`, 'toy');
  await expect(app.getByTestId('model-button')).toContainText('Meaning matcher');

  await send(app, '开一张发票');
  await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'billing');
  await expect(app.getByTestId('matcher-note')).toContainText('meaning matcher is not a language model');

  await app.getByTestId('tab-trials').click();
  await app.getByTestId('trial-skill').selectOption('billing');
  const file = { name: 'prompts.json', mimeType: 'text/plain', buffer: Buffer.from(PROMPTS) };
  await app.getByTestId('import-prompts').setInputFiles(file);
  await app.getByTestId('variant-b').fill('Bills people.');
  await app.getByTestId('run-trials').click();
  await expect(app.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'tie');

  await app.getByTestId('tab-catalog').click();
  await app.getByRole('button', { name: 'Check by meaning' }).click();
  await app.getByTestId('run-catalog-model').click();
  await expect(app.getByTestId('catalog-right')).toContainText('By meaning, not a language model');
  await expect(app.locator('[data-testid=catalog-row][data-skill=billing]')).toHaveAttribute(
    'data-lost',
    '0',
  );
  const texts = server.traffic.flatMap(({ body }) => JSON.parse(body).input);
  expect(new Set(texts).size).toBe(texts.length);

  await app.getByTestId('tab-playground').click();
  await choose(app, 'compatible', server.url, 'writer');
  await setLoading(app, 'Router');
  await send(app, '开一张发票');
  await expect(app.getByTestId('scores')).toContainText('The router, a meaning matcher');
  await expect(app.getByTestId('answer')).toContainText('Invoice 1.');
  expect(server.requests[0]?.text).toContain('Number each one.');

  server.state.status = 403;
  await send(app, '再开一张发票');
  await expect(app.getByTestId('failure')).toHaveAttribute('data-kind', 'forbidden');
  expect(server.requests).toHaveLength(1);
  server.close();
});

test('a wrong key is named, and a right one is not stored', async ({ app }) => {
  const server = await startServer('secret');
  await choose(app, 'meaning', server.url, 'toy', 'wrong');
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText('key');
  await app.getByTestId('api-key').fill('secret');
  await app.getByTestId('connect').click();
  await expect(app.getByTestId('model-button')).toContainText('Meaning matcher');
  expect(await app.evaluate(() => JSON.stringify(localStorage))).not.toContain('secret');
  await app.reload();
  await barTokens(app);
  await expect(app.getByTestId('model-button')).toContainText('Keyword matcher');
  server.close();
});

// eslint-disable-next-line no-empty-pattern
test('the command picks by meaning, and keeps its picks', async ({}, { outputDir }) => {
  const server = await startServer();
  writeFolder(outputDir, {
    'kit/billing/SKILL.md': BILLING,
    'kit/letters/SKILL.md': skillMd('letters'),
    'prompts.json': PROMPTS,
  });
  const trials = (...more: string[]) =>
    promisify(execFile)('node', [
      ...['dist-cli/skillpeel.js', 'trials', `${outputDir}/kit`, '--prompts', `${outputDir}/prompts.json`],
      ...['--picker', 'meaning', '--json', ...more],
    ]);
  const model = ['--address', server.url, '--model', 'toy'];
  const cached = async () => JSON.parse((await trials(...model, '--cache', `${outputDir}/cache`)).stdout);

  expect(await cached()).toMatchObject({ picker: 'meaning', accuracy: 1, model: { id: 'toy' } });
  const requests = server.traffic.length;
  expect(await cached()).toMatchObject({ accuracy: 1, requests: { sent: 0, reused: 2 } });
  expect(server.traffic).toHaveLength(requests);

  await expect(trials()).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('embedding model'),
  });
  server.state.status = 404;
  await expect(trials(...model)).rejects.toMatchObject({ code: 3 });
  server.close();
});
