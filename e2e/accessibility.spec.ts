import { expect, runPrompt, test } from './support/app';
import { expectAccessible } from './support/axe';
import { focusEditor } from './support/editor';
import { calls, inTurn, layer, loads, skillMenu } from './support/run';

test('axe finds nothing in the playground, its menus or its dialogs', async ({ app, connect }) => {
  await app.emulateMedia({ reducedMotion: 'reduce' });
  await focusEditor(app);
  await expectAccessible(app);
  const read = calls('read_file', { skill: 'weekly-report', path: 'references/table-format.md' });
  await connect(inTurn(loads('weekly-report'), read, { text: '# Week\n\n| A | B |\n|-|-|\n| 1 | 2 |' }));
  await runPrompt(app, 'Write up my week.');
  await app.getByRole('button', { name: 'Previous step' }).click();
  await skillMenu(app, 'go-style');
  await expect(app.getByTestId('skill-progress')).toBeVisible();
  await expectAccessible(app);
  await app.keyboard.press('Escape');

  await app.getByRole('button', { name: 'What the model sees' }).click();
  await app.getByRole('button', { name: 'Growth' }).click();
  await expect(app.getByTestId('growth')).toBeVisible();
  await expectAccessible(app);

  for (const opener of [
    layer(app, 'body'),
    ...['window-meter', 'model-button', 'share'].map((id) => app.getByTestId(id)),
  ]) {
    await opener.click();
    await expect(app.getByRole('dialog')).toBeVisible();
    await expectAccessible(app);
    await app.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
});

test('the bar reads as text, and a run can be made and stepped by keyboard alone', async ({ app }) => {
  const tabTo = async (target) => {
    for (
      let presses = 0;
      presses < 120 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await app.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  await focusEditor(app);
  await app.keyboard.press('Escape');
  await tabTo(app.getByTestId('prompt'));
  await app.keyboard.insertText('Write my weekly report.');
  await app.keyboard.press('Enter');
  await expect(layer(app, 'body')).toHaveAccessibleName(/^2 · Body of weekly-report \d+ tokens$/);

  await tabTo(app.getByTestId('loading-button'));
  await app.keyboard.press('Enter');
  await expect(app.getByRole('button', { name: /^On demand/ })).toBeVisible();
  await app.keyboard.press('ArrowDown');
  await app.keyboard.press('ArrowDown');
  await app.keyboard.press('Enter');
  await expect(app.getByTestId('loading-button')).toContainText('everything up front');
  await app.getByRole('button', { name: 'Previous step' }).press('Enter');
  await expect(layer(app, 'body')).toHaveCount(0);
});
