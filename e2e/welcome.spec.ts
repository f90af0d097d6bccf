import { barTokens, expect, runPrompt, test } from './support/app';
import { expectAccessible } from './support/axe';
import { press } from './support/lesson';

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px a newcomer is told what a skill is, and one click plays a real run`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport);
    await page.clock.install();
    await page.goto(site);
    const line = page.getByTestId('intro-line');
    const bar = page.getByTestId('budget-bar');
    await barTokens(page);
    await expect(line).toContainText('A skill is a folder');
    await expect(page.getByTestId('play-intro')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('body')).not.toContainText('o200k');
    expect((await bar.boundingBox())!.width).toBeLessThan(viewport.width * 0.6);
    expect((await page.getByRole('banner').boundingBox())!.height).toBeLessThan(56);
    await expectAccessible(page, '[aria-label=Introduction]');

    await page.clock.pauseAt(Date.now() + 600_000);
    await page.getByTestId('play-intro').click();
    let before = 0;
    for (const says of ['You ask', 'It picks', 'It answers']) {
      await expect(line).toContainText(says);
      await expect.poll(async () => Number(await bar.getAttribute('data-tokens'))).toBeGreaterThan(before);
      await expect(bar).toBeInViewport();
      before = Number(await bar.getAttribute('data-tokens'));
      await page.clock.runFor(3000);
    }
    await page.clock.resume();
    await expect(page.getByTestId('answer')).toBeInViewport();
    await expect(page.getByTestId('recorded')).toHaveText(/^Recorded on/);
    await expect(page.getByRole('region', { name: 'Token budget' })).not.toContainText('Over');

    await runPrompt(page, 'Write my weekly report.');
    await expect(line).toBeHidden();
  });
}

test('Loading offers two choices, and the rest under More', async ({ app }) => {
  const items = app.locator(':popover-open').getByRole('button');
  await app.getByTestId('loading-button').click();
  await expect(items).toHaveText([/On demand/, /Everything up front/, 'More']);
  await press(app, 'More');
  await press(app, /^Router/);
  await expect(app.getByTestId('loading-button')).toContainText('router');
});
