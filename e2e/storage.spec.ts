// No work is lost.
import type { Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { skillMd } from './support/drop';
import { importSkill } from './support/run';
import {
  append,
  downloadFrom,
  expectSaved,
  fromWorkspaceMenu,
  menuItem,
  notice,
  openFile,
  textBox,
  withoutMonaco,
  workspaceMenu,
} from './support/sharing';

test.beforeEach(({ page }) => withoutMonaco(page));

async function anotherTab(page: Page, site: string) {
  const tab = await page.context().newPage();
  await tab.goto(site);
  await expect(textBox(tab)).toBeVisible();
  return tab;
}

const holding = (text: string) => new RegExp(text);

test('workspaces keep their skills, runs and unsent prompt, and can be managed', async ({ app }) => {
  await append(app, '第一条');
  await runPrompt(app, 'Write my weekly report');
  await expect(app.getByTestId('picked-skill')).toBeVisible();
  await app.getByTestId('prompt').fill('Half a thought');
  const tokens = await barTokens(app);
  const expectWhole = async () => {
    await expect(textBox(app)).toHaveValue(holding('第一条'));
    await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'weekly-report');
    await expect(app.getByTestId('prompt')).toHaveValue('Half a thought');
    expect(await barTokens(app)).toBe(tokens);
    await expect(app.getByTestId('outdated').or(app.getByTestId('recorded'))).toHaveCount(0);
  };

  await fromWorkspaceMenu(app, 'Rename…');
  await app.getByLabel('Name', { exact: true }).fill('我的技能');
  await app.keyboard.press('Enter');
  await app.reload();
  await expectWhole();

  const backup = await downloadFrom(await menuItem(app, 'Download a backup'));
  expect(backup.name).toBe('我的技能.skillpeel.json');
  await fromWorkspaceMenu(app, 'Duplicate');
  await expect(workspaceMenu(app)).toHaveText('我的技能 copy');
  await append(app, 'Only in the copy');
  await fromWorkspaceMenu(app, 'Delete this workspace');
  await expect(workspaceMenu(app)).toHaveText('我的技能');
  await expect(textBox(app)).not.toHaveValue(holding('Only in the copy'));
  await notice(app, 'Deleted the workspace').getByRole('button', { name: 'Undo' }).click();
  await expect(textBox(app)).toHaveValue(holding('Only in the copy'));

  await fromWorkspaceMenu(app, 'New empty workspace');
  await expect(app.getByTestId('skill-row')).toHaveCount(0);
  await openFile(app, backup.name, backup.content);
  await expect(workspaceMenu(app)).toHaveText('我的技能 2');
  await expectWhole();

  await app.reload();
  await expect(await menuItem(app, '我的技能 copy')).toBeVisible();
  await expectAccessible(app, 'header');
});

test('two tabs follow each other, and keep both texts when they cannot', async ({ app, site }) => {
  const other = await anotherTab(app, site);
  await append(other, 'From the second tab.');
  await expect(textBox(app)).toHaveValue(holding('From the second tab'));

  // The second tab's news goes astray, as when both save in the same instant.
  await other.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  await append(other, ' Theirs.');
  await expectSaved(other);
  await append(app, ' Ours.');
  for (const tab of [app, other]) {
    await expect(notice(tab, 'Both texts are kept')).toBeVisible();
    await expect(textBox(tab)).toHaveValue(/tab\. Ours\.$/);
  }
  await app.reload();
  await app
    .getByRole('button', { name: /^SKILL\.other-tab-/ })
    .first()
    .click();
  await expect(textBox(app)).toHaveValue(/tab\. Theirs\.$/);
});

test('a tab’s open dialog, reload and undone deletion cost the other tab nothing', async ({ app, site }) => {
  const other = await anotherTab(app, site);
  await skillRow(app, 'weekly-report')
    .getByRole('button', { name: /^More for/ })
    .click();
  await app.getByRole('button', { name: 'Add a file…' }).click();
  await append(other, 'While they named it.');
  await other.getByTestId('prompt').fill('Their unsent prompt');
  await expect(textBox(app)).toHaveValue(holding('While they named it'));
  await app.getByLabel('Its path in the skill').fill('notes.md');
  await app.keyboard.press('Enter');
  await expect(other.getByRole('button', { name: 'notes.md', exact: true })).toBeVisible();
  await expect(textBox(other)).toHaveValue(holding('While they named it'));
  await app.reload();
  await expect(app.getByTestId('prompt')).toHaveValue('');

  await fromWorkspaceMenu(app, 'Delete this workspace');
  await expect(notice(app, 'Deleted the workspace')).toBeVisible();
  await append(other, ' After the deletion.');
  await expectSaved(other);
  await notice(app, 'Deleted the workspace').getByRole('button', { name: 'Undo' }).click();
  await expect(textBox(app)).toHaveValue(holding('After the deletion'));
});

test('a renamed skill is still the one that an older chat loaded', async ({ app, connect }) => {
  const server = await connect(() => ({ text: 'Done.' }));
  await importSkill(app, skillMd('notes'));
  await expect(skillRow(app, 'notes')).toBeVisible();
  await runPrompt(app, '/notes sort these');
  await expect(app.getByTestId('answer')).toHaveCount(1);
  await skillRow(app, 'notes')
    .getByRole('button', { name: /^More for/ })
    .click();
  await app.getByRole('button', { name: 'Rename skill…' }).click();
  await app.getByLabel('Its name').fill('minutes');
  await app.keyboard.press('Enter');
  await expect(skillRow(app, 'minutes')).toContainText('Loaded');
  await runPrompt(app, 'And these');
  await expect(app.getByTestId('answer')).toHaveCount(2);
  expect(JSON.stringify(server.requests.at(-1))).toContain('Put the newest first.');
});

test('what is typed as the tab closes is there in the next', async ({ app, site }) => {
  await expectSaved(app);
  // Keeps IndexedDB busy, so that the save cannot finish before the tab is gone.
  await app.evaluate(async () => {
    const opening = indexedDB.open(`skillpeel:${location.pathname}`);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('workspaces', 'readwrite').objectStore('workspaces');
    const spin = () => void (store.count().onsuccess = spin);
    spin();
  });
  await append(app, '最后一个字');
  await expect(app.getByTestId('save-state')).toHaveText('· saving');
  await app.close();
  await expect(textBox(await anotherTab(app, site))).toHaveValue(holding('最后一个字'));
});

test('full storage says so, offers a backup, and saves once there is room', async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await page.goto(site);
  await expectSaved(page);

  await importSkill(
    page,
    skillMd('heavy') + randomBytes(400_000).toString('base64').replace(/.{76}/g, '$&\n'),
  );
  await expect(page.getByTestId('save-state')).toContainText('not saved');
  const backup = await downloadFrom(
    notice(page, 'storage is full').getByRole('button', { name: 'Download a backup' }),
  );
  expect(String(backup.content)).toContain('name: heavy');

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await page.getByTestId('prompt').fill('Any change tries again');
  await expectSaved(page);
  await page.reload();
  await expect(skillRow(page, 'heavy')).toBeVisible();
});

test('a lesson that found no room keeps its ticks through a reload, and its edits until there is room', async ({
  page,
  site,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin, quotaSize: 1 });
  await page.goto(`${site}#learn/text-box`);
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'false');
  await page.getByTestId('run').click();
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'true');

  await page.getByRole('button', { name: 'Lesson menu' }).click();
  await page.getByRole('button', { name: /^Edit the lesson/ }).click();
  await page.getByLabel('Lesson title').fill('In my words');

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(notice(page, 'waiting to be saved')).toBeVisible();
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'true');

  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(site).origin });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'In my words' })).toBeVisible();
});

test('with storage refused the app works, says so, and warns before the tab closes', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto(site);
  await expect(notice(page, 'refuses storage')).toBeVisible();
  await append(page, 'In memory');
  await runPrompt(page, 'Write my weekly report');
  await expect(page.getByTestId('picked-skill')).toBeVisible();
  await fromWorkspaceMenu(page, 'New empty workspace');
  await expect(workspaceMenu(page)).toHaveText('Untitled');
  await fromWorkspaceMenu(page, 'Office skills');
  await expect(textBox(page)).toHaveValue(holding('In memory'));
  expect(String((await downloadFrom(page.getByTestId('save-state'))).content)).toContain('In memory');

  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});
