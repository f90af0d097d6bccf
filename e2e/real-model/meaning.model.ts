// The meaning matcher on a real embedding model: behind llama-server, and in the page.
import type { Page } from '@playwright/test';
import { barTokens, expect, test } from '../support/app';
import { serveSite } from '../support/site';
import { EMBEDDER, installModel } from './install.js';
import { startLlamaServer } from './llama-server.js';
import { patiently } from './patience';

test.use({ serviceWorkers: 'allow' });

/** Among the samples. The first shares no word with its card. */
const PICKS = [
  ['把我这一周的工作进展写成汇报', 'weekly-report'],
  ['明天上海会下雨吗', null],
  // Past the model's 512 tokens.
  ['猫鱼草'.repeat(1000), null],
] as const;

async function checkPicks(page: Page) {
  await patiently(page, () => expect(page.getByRole('dialog')).toBeHidden());
  for (const [prompt, skill] of PICKS) {
    const newChat = page.getByRole('button', { name: 'New chat' });
    if (await newChat.isVisible()) await newChat.click();
    await page.getByTestId('prompt').fill(prompt);
    await page.getByTestId('run').click();
    await patiently(page, () =>
      expect(page.getByTestId('matcher-note').or(page.getByTestId('failure'))).toBeVisible(),
    );
    await expect(page.getByTestId('scores')).toContainText('The meaning matcher');
    if (skill) await expect(page.getByTestId('picked-skill')).toHaveAttribute('data-skill', skill);
    else await expect(page.getByTestId('no-pick')).toBeVisible();
  }
}

async function openPanel(page: Page) {
  await page.getByTestId('model-button').click();
  await page.getByTestId('provider').selectOption('meaning');
}

test('meaning, through llama-server', async ({ app }) => {
  const server = await startLlamaServer({ gguf: installModel(EMBEDDER), window: 512, embeds: true });
  try {
    await openPanel(app);
    await app.getByLabel('At an address').check();
    await app.getByTestId('base-url').fill(server.address);
    await app.getByTestId('model-id').fill('MiniLM');
    await app.getByTestId('connect').click();
    await checkPicks(app);
  } finally {
    server.close();
  }
});

test('meaning, in the page, and again offline', async ({ page }) => {
  const site = await serveSite();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  await openPanel(page);
  await page.getByTestId('gguf-file').setInputFiles(installModel(EMBEDDER));
  await checkPicks(page);

  site.close();
  await page.reload();
  await barTokens(page);
  await checkPicks(page);
});
