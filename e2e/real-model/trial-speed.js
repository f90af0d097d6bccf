// Times one trial with the model in the page, in each of the built sites that are named, at its own defaults.
// Usage: node e2e/real-model/trial-speed.js dist OTHER_DIST
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/chromium.js';
import { chosenModel, SMALL } from './install.js';

const SKILL = `---
name: door-code
description: Gives the door code of the office. Use when the user asks for the door code.
---
The door code of the office is 4817.`;
const PROMPTS = ['What is the door code of the office?', 'Tell me the door code.', 'I forgot the door code.'];

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function setUp(page) {
  await page.locator('[data-testid=budget-bar][data-tokens]').waitFor();
  for (const box of await page.getByTestId('skill-row').getByRole('checkbox').all()) await box.uncheck();
  await page.getByTestId('import-file').setInputFiles(file('SKILL.md', SKILL));
  await page.locator('[data-skill=door-code]').waitFor();
  await page.getByTestId('model-button').click();
  await page.getByTestId('provider').selectOption('in-page');
  await page.getByTestId('gguf-file').setInputFiles(chosenModel(SMALL));
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.getByTestId('tab-trials').click();
  await page.getByTestId('trial-skill').selectOption('door-code');
  const prompts = PROMPTS.map((query) => ({ query, should_trigger: true }));
  await page.getByTestId('import-prompts').setInputFiles(file('prompts.json', JSON.stringify(prompts)));
  await page.getByTestId('variant-b').fill('Use it for the door code.');
}

for (const folder of process.argv.slice(2)) {
  const server = createServer(sirv(folder));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch(launchOptions());
  const system = await browser.newBrowserCDPSession();
  const cpu = async () =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  // A first visit, so one thread.
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await setUp(page);

  const [start, used] = [Date.now(), await cpu()];
  await page.getByTestId('run-trials').click();
  await page.locator('[data-testid=trial-verdict][data-verdict=tie]').waitFor({ timeout: 0 });
  const seconds = (Date.now() - start) / 1000;
  console.log(`${folder}: ${seconds.toFixed(0)} s, and ${((await cpu()) - used).toFixed(0)} s of CPU`);
  await browser.close();
  server.close();
}
