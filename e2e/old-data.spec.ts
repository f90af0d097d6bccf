// Old data opens. The fixtures were written by each format's first release, and are never written again.
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { fromJson } from '../src/workspace/json-bytes';
import { expect, test } from './support/app';
import {
  downloadFrom,
  expectSaved,
  fromWorkspaceMenu,
  notice,
  openFile,
  textBox,
  withoutMonaco,
  workspaceMenu,
} from './support/sharing';

type Entries = [IDBValidKey, Record<string, unknown>][];

const fixture = (name: string, version = 1) =>
  readFileSync(`src/workspace/fixtures/${version}/${name}`, 'utf8');

/** Adds the entries to the database of the app at `site`, and returns all that it then holds. */
async function stored(page: Page, site: string, added: Entries = []) {
  await page.goto(`${site}site.json`);
  return page.evaluate(async (entries) => {
    const opening = indexedDB.open(`skillpeel:${new URL('.', location.href).pathname}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore('workspaces');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('workspaces', 'readwrite').objectStore('workspaces');
    for (const [key, value] of entries) store.put(value, key);
    const all = store.getAll();
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    return all.result;
  }, added);
}

async function expectMinutes(page: Page, name: string) {
  await expect(workspaceMenu(page)).toHaveText(name);
  await expect(page.getByTestId('skill-row')).toHaveCount(2);
  await expect(textBox(page)).toHaveValue(/先写结论，再写待办/);
  await expect(page.getByTestId('answer').last()).toContainText('Three decisions were made.');
}

test.beforeEach(({ page }) => withoutMonaco(page));

for (const version of [1, 2])
  test(`the storage, journal, file, link and site demo of version ${version} open`, async ({
    page,
    site,
  }) => {
    await stored(page, site, fromJson(fixture('database.json', version)) as Entries);
    const journalKey = `skillpeel:${new URL(site).pathname}:journal:closed`;
    await page.evaluate(([key, journal]) => localStorage.setItem(key, journal), [
      journalKey,
      fixture('journal.json', version),
    ] as const);
    await page.goto(site);
    await expectMinutes(page, '会议 minutes');
    await expect(textBox(page)).toHaveValue(/Typed as the tab closed\.$/);
    await expect(page.getByTestId('prompt')).toHaveValue('An unsent prompt');
    await page.getByTestId('tab-trials').click();
    await expect(page.getByTestId('trial-verdict')).toBeVisible();
    await page.getByTestId('tab-playground').click();

    await openFile(page, 'backup.skillpeel.json', fixture('backup.skillpeel.json', version));
    await expectMinutes(page, '会议 minutes 2');

    await page.goto(`${site}#${fixture('link.txt', version)}`);
    await expect(page.getByTestId('answer')).toBeVisible();
    await page.getByTestId('look-inside').click();
    await expectMinutes(page, '会议 minutes');
    await expect(page.getByTestId('demo-note')).toContainText('Watch the bar.');

    await fromWorkspaceMenu(page, 'Delete this workspace');
    await expect(page.getByTestId('demo-note')).toBeHidden();
    await page.route('**/demo.skillpeel.json', (route) =>
      route.fulfill({ body: fixture('demo.skillpeel.json', version) }),
    );
    await page.goto(`${site}#open=demo.skillpeel.json`);
    await page.getByTestId('look-inside').click();
    await expect(page.getByTestId('demo-note')).toContainText('Watch the bar.');
    await expectMinutes(page, '会议 minutes');
  });

test('a newer version’s workspace is refused and left untouched', async ({ page, site }) => {
  const entries = fromJson(fixture('database.json')) as Entries;
  const newer = entries.map(([key, value]) => [
    key,
    typeof key === 'string' ? { ...value, version: 999 } : value,
  ]);
  const before = await stored(page, site, newer as Entries);
  await page.goto(site);
  await expect(notice(page, 'made by a newer Skillpeel')).toContainText('会议 minutes');
  await expect(workspaceMenu(page)).toHaveText('Office skills');
  await expectSaved(page);
  expect(await stored(page, site)).toEqual(expect.arrayContaining(before));
});

test('a damaged record costs that record alone, and is named', async ({ page, site }) => {
  const entries = fromJson(fixture('database.json')) as Entries;
  for (const [, row] of entries)
    if (row.kind === 'lessons') Object.assign(row.value as object, { steps: [null] });
  await stored(page, site, entries);
  await page.goto(site);
  await expectMinutes(page, '会议 minutes');
  const report = notice(page, 'One damaged record');
  await expect(report).toContainText('lesson “Minutes”');
  const { content } = await downloadFrom(report.getByRole('button', { name: 'Download what was left out' }));
  expect(String(content)).toContain('"steps":[null]');
});
