import { barTokens, expect, runPrompt, test } from './support/app';
import { expectAccessible } from './support/axe';
import { lessonPanel, press } from './support/lesson';

test.use({ viewport: { width: 1280, height: 720 } });

test('presenter mode has large type, steps by keys, and never shows a key', async ({ app: page, site }) => {
  const typeSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  const step = page.getByTestId('step');
  const usual = await typeSize();
  await press(page, 'Display');
  await press(page, /^Presenter mode/);
  await expect.poll(typeSize).toBeGreaterThanOrEqual(18);

  await runPrompt(page, 'Write my weekly report: shipped search.');
  await expect(step).toHaveText('step 2 of 2');
  const loaded = await barTokens(page);
  await page.keyboard.press('ArrowLeft');
  await expect(step).toHaveText('step 1 of 2');
  expect(await barTokens(page)).toBeLessThan(loaded);
  await page.keyboard.press('PageDown');
  await expect(step).toHaveText('step 2 of 2');

  await page.getByTestId('prompt').fill('ac');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('b');
  await expect(page.getByTestId('prompt')).toHaveValue('abc');
  await expect(step).toHaveText('step 2 of 2');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
  await expectAccessible(page, 'body');

  await press(page, 'Replay');
  await page.getByTestId('prompt').press('End');
  await page.getByTestId('prompt').press('ArrowRight');
  await expect(step).toHaveText('step 2 of 2');
  await page.keyboard.press('ArrowRight');
  await expect(step).toHaveText('step 2 of 2');

  await page.reload();
  await expect(page.getByRole('region', { name: 'Presenter' })).toBeVisible();

  await page.getByTestId('model-button').click();
  await page.getByTestId('provider').selectOption('compatible');
  await expect(page.getByTestId('api-key')).toHaveAttribute('type', 'password');
  await page.keyboard.press('Escape');

  await page.goto(`${site}#learn/layers`);
  await expect(lessonPanel(page)).toContainText('Layer 1: the card');
  await page.keyboard.press('PageDown');
  await expect(lessonPanel(page)).toContainText('Layer 2: the body');

  await expect(page.getByRole('region', { name: 'Editor' })).toBeVisible();
  await press(page, 'Show chat');
  await expect(page.getByTestId('prompt')).toBeVisible();

  await expectAccessible(page, 'aside[aria-label=Lesson]');

  await press(page, 'Stop presenting');
  await expect.poll(typeSize).toBe(usual);
});

test('the keys alone show a long answer from its first line to its last', async ({ app: page, connect }) => {
  const lines = Array.from({ length: 30 }, (_, at) => `Line ${at + 1}.`);
  await connect(() => ({ text: lines.join('\n\n') }));
  await press(page, 'Display');
  await press(page, /^Presenter mode/);
  await runPrompt(page, 'Count.');
  await press(page, 'Replay');
  await expect(page.getByTestId('answer')).toBeHidden();

  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Line 1.')).toBeInViewport({ ratio: 1 });
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Line 30.')).toBeInViewport({ ratio: 1 });
  await expect(page.getByTestId('step')).toHaveText('step 2 of 2');
});

test('the keys scroll an experiment, and send nothing to a model that may cost money', async ({
  app: page,
  site,
  connect,
}) => {
  await press(page, 'Display');
  await press(page, /^Presenter mode/);
  await page.getByTestId('tab-trials').click();
  await page.getByRole('button', { name: /^See these run on/ }).click();
  const rows = page.locator('main').getByRole('row');
  await expect(rows.last()).toBeVisible();
  await expect(rows.last()).not.toBeInViewport();
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press('PageDown');
  await expect(rows.last()).toBeInViewport();
  await expect(page.locator('main')).not.toContainText('Q4_0', { useInnerText: true });

  const server = await connect(() => ({ text: 'Paid for.' }));
  const asked = server.requests.length;
  await page.goto(`${site}#learn`);
  await page.getByRole('link', { name: /^Start$/ }).click();
  await expect(page.getByRole('region', { name: 'Presenter' })).toContainText('only Run sends');
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(lessonPanel(page).getByRole('heading', { name: 'Ask a follow-up' })).toBeVisible({
      timeout: 1000,
    });
  }).toPass();
  expect(server.requests).toHaveLength(asked);
});

test('a teacher’s own lesson starts with a key, and opens Trials on the skill that they had there', async ({
  app: page,
}) => {
  const prompt = 'Write a Go function.';
  const strip = page.getByRole('region', { name: 'Presenter' });
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  await page.getByTestId('prompt').fill(prompt);
  await press(page, 'Use the screen as it is now');
  await press(page, 'Add a step');
  await page.getByTestId('tab-trials').click();
  await page.getByTestId('trial-skill').selectOption('polish-prose');
  await press(page, 'Use the screen as it is now');
  await press(page, 'Remove: Types “Write a Go function.”');
  await page.getByTestId('trial-skill').selectOption('go-style');
  await page.getByTestId('tab-playground').click();
  await press(page, 'Done editing');
  await press(page, 'Display');
  await press(page, /^Presenter mode/);
  await expect(strip).toBeVisible();
  await expect(page.getByText('table-format.md')).toBeVisible();
  expect(
    await page.getByText('table-format.md').evaluate((name) => name.scrollWidth - name.clientWidth),
  ).toBe(0);

  await page.keyboard.press('PageDown');
  await expect(strip).toContainText('1 of 2');
  await expect(page.getByTestId('prompt')).toHaveValue(prompt);
  await page.keyboard.press('PageDown');
  await expect(page.getByTestId('picked-skill')).toHaveText('go-style');
  await expect(strip).toContainText('Next: step 2 of the lesson');
  await press(page, 'Lesson menu');
  await press(page, /^Set up this step again/);
  await expect(strip).toContainText('Next: run the prompt');
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(strip).toContainText('2 of 2', { timeout: 1000 });
  }).toPass();
  await expect(page.getByTestId('trial-skill')).toHaveValue('polish-prose');

  await expect(strip).toContainText('Next: finish the lesson');
  await press(page, 'Lesson menu');
  await press(page, /^Edit/);
  await expect(strip).not.toContainText('Next:');
});
