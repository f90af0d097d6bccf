// One journey through the built site with a real language model, once for each way of running it.
import type { Page } from '@playwright/test';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { barTokens, expect, skillRow, test } from '../support/app';
import { serveSite } from '../support/site';
import { chosenModel, installModel, LARGE, SMALL } from './install.js';
import { startLlamaServer } from './llama-server.js';
import { patiently } from './patience';

test.use({ serviceWorkers: 'allow' });

const WINDOW = 2048;
/** No model can know the code but from the body. */
const SKILL = `---
name: door-code
description: Gives the door code of the office. Use when the user asks for the door code.
---
The door code of the office is 4817.`;
const PROMPT = 'What is the door code of the office?';

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function send(page: Page, prompt: string) {
  const newChat = page.getByRole('button', { name: 'New chat' });
  if (await newChat.isVisible()) await newChat.click();
  await page.getByTestId('prompt').fill(prompt);
  await page.getByTestId('run').click();
}

async function keepOneSkill(page: Page) {
  for (const box of await page.getByTestId('skill-row').getByRole('checkbox').all()) await box.uncheck();
  await page.getByTestId('import-file').setInputFiles(file('SKILL.md', SKILL));
  await expect(skillRow(page, 'door-code')).toBeVisible();
  await barTokens(page);
}

async function journey(page: Page) {
  const until = (check: () => Promise<void>) => patiently(page, check);
  await until(() => expect(page.getByRole('dialog')).toBeHidden());
  await expect(page.getByRole('region', { name: 'Token budget' })).toContainText('of 2,048');

  await test.step('the skill is loaded, and its body is in the answer', async () => {
    await send(page, PROMPT);
    await until(() => expect(page.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'door-code'));
    await until(() => expect(page.getByTestId('usage')).toBeVisible());
    await expect(page.getByTestId('answer')).toContainText('4817', { timeout: 1000 });
    await expect(page.getByTestId('pick-odds')).toContainText(/door-code.*%.*none/s);
    console.log((await page.getByTestId('reported').innerText()).replace(/^[\s·]+/, ''));
  });

  await test.step('without the body, the answer differs', async () => {
    await page.getByTestId('tab-compare').click();
    await page.getByTestId('run-compare').click();
    await until(() => expect(page.getByTestId('compare-answer').nth(1)).toContainText('4817'));
    await until(() => expect(page.getByTestId('run-compare')).toBeEnabled());
    await expect(page.getByTestId('compare-answer').first()).toHaveText(/\w/);
    await expect(page.getByTestId('compare-answer').first()).not.toContainText('4817');
  });

  await test.step('the code owes its odds to the body, and a Chinese character is whole', async () => {
    await page.getByTestId('open-odds').click();
    const likeliest = page.getByTestId('odds-token').first();
    await until(() => expect(likeliest).toBeVisible());
    await until(() => expect(page.getByTestId('stop-odds')).toBeHidden());
    await expect(likeliest).toHaveAttribute('data-token', /^ ?[4817]+$/);
    const { without, with: after } = await likeliest.evaluate((row) => ({ ...row.dataset }));
    console.log(await page.getByTestId('odds').getByRole('heading').innerText());
    expect(Number(after) - Number(without)).toBeGreaterThan(0.5);

    await page.getByLabel('Your own start of an answer').fill('办公室的密码');
    await page.keyboard.press('Enter');
    await until(() => expect(page.getByTestId('odds')).toContainText('once the answer has begun'));
    await expect(page.getByTestId('odds-token').first()).toHaveAttribute('data-token', /./);
    await expect(page.getByTestId('odds')).not.toContainText('\ufffd');
  });

  await test.step('a trial runs to a verdict', async () => {
    await page.getByTestId('tab-trials').click();
    await page.getByTestId('trial-skill').selectOption('door-code');
    const prompts = [PROMPT, 'Tell me the door code.', 'I forgot the door code.'].map((query) => ({
      query,
      should_trigger: true,
    }));
    await page.getByTestId('import-prompts').setInputFiles(file('prompts.json', JSON.stringify(prompts)));
    await page.getByTestId('variant-b').fill('Use it for the door code.');
    await page.getByTestId('run-trials').click();
    await until(() => expect(page.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'tie'));
    await page.getByTestId('tab-playground').click();
  });

  await test.step('an answer streams, and Stop ends it', async () => {
    await skillRow(page, 'door-code').getByRole('checkbox').uncheck();
    await send(page, 'Write a long story about a lighthouse keeper.');
    const streaming = page.locator('[data-testid=answer][aria-busy]');
    await until(() => expect(streaming).toHaveText(/\w/));
    const [start, soFar] = [Date.now(), (await streaming.innerText()).length];
    const length = async () => (await streaming.innerText()).length;
    await until(() => expect.poll(length, { intervals: [50] }).toBeGreaterThan(soFar + 100));
    await page.getByTestId('stop').click();
    const seconds = (Date.now() - start) / 1000;
    await expect(page.getByTestId('failure')).toHaveAttribute('data-kind', 'stopped');
    // Only the model in the page reports usage for a stopped reply. `npm run record` times the server.
    const [, tokens] = /(\d+) out/.exec(await page.getByTestId('usage').innerText()) ?? [];
    if (tokens) console.log(`${(Number(tokens) / seconds).toFixed(1)} output tokens a second`);
  });

  await test.step('a request past the window is a failure, and the model answers the next', async () => {
    // Our tokenizer takes digits in threes and most small models take them singly, so it is the model that refuses.
    await send(page, '1234567890'.repeat(300));
    await until(() => expect(page.getByTestId('failure')).toHaveAttribute('data-kind', 'overflow'));
    await send(page, 'What is the capital of Portugal?');
    await until(() => expect(page.getByTestId('answer')).toContainText('Lisbon'));
  });
}

async function withServer(page: Page, gguf: string, template: string, steps: () => Promise<void>) {
  const server = await startLlamaServer({ gguf, window: WINDOW, template });
  try {
    await keepOneSkill(page);
    await page.getByTestId('model-button').click();
    await page.getByTestId('provider').selectOption('compatible');
    await page.getByTestId('base-url').fill(server.address);
    await page.getByTestId('model-id').fill(basename(gguf));
    await page.getByTestId('connect').click();
    await steps();
  } finally {
    server.close();
  }
}

test('through llama-server', ({ app }) => withServer(app, chosenModel(SMALL), '', () => journey(app)));

test('a model’s own tool call loads a skill', ({ app }) =>
  withServer(app, installModel(LARGE), 'e2e/real-model/SmolLM3.jinja', async () => {
    await expect(app.getByRole('dialog')).toBeHidden();
    // It seldom calls a tool unless it is told to.
    await send(app, 'Call load_skill with the name door-code.');
    await patiently(app, () => expect(app.getByTestId('usage')).toBeVisible());
    await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'door-code');
    await expect(app.getByText('This model has no tool calls')).toBeHidden();
    await expect(app.getByTestId('answer')).toContainText('4817');
  }));

test('in the page, offline, from a download that it kept', async ({ page: app }) => {
  const site = await serveSite();
  await app.goto(site.url);
  const gguf = chosenModel(SMALL);
  const host = createServer(({ method }, response) => {
    response.writeHead(200, { 'content-length': statSync(gguf).size, 'access-control-allow-origin': '*' });
    if (method === 'HEAD') response.end();
    else createReadStream(gguf).pipe(response);
  });
  await new Promise<void>((resolve) => host.listen(0, '127.0.0.1', resolve));
  const dialog = app.getByRole('dialog');
  async function openPanel() {
    await app.getByTestId('model-button').click();
    await app.getByTestId('provider').selectOption('in-page');
    await dialog.getByRole('combobox', { name: /^Window/ }).selectOption(String(WINDOW));
  }

  await app.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  await openPanel();
  await dialog.getByRole('combobox', { name: /^Model/ }).selectOption('');
  await dialog
    .getByLabel('Address of a .gguf file')
    .fill(`http://127.0.0.1:${(host.address() as AddressInfo).port}/${basename(gguf)}`);
  await dialog.getByRole('button', { name: 'Check its size' }).click();
  await dialog.getByRole('button', { name: /^Download \d/ }).click();
  await patiently(app, () => expect(dialog).toBeHidden());

  host.closeAllConnections();
  host.close();
  site.close();
  await app.reload();
  await barTokens(app);
  expect(await app.evaluate(() => crossOriginIsolated), 'The page has threads').toBe(true);
  await keepOneSkill(app);
  await openPanel();
  await dialog.getByRole('button', { name: /^Use / }).click();
  await journey(app);
});
