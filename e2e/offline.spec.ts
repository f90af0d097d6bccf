import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { siteFiles } from '../src/workspace/formats/site';
import { writeWorkspace } from '../src/workspace/formats/write';
import { barTokens, expect, runPrompt, test } from './support/app';
import { writeFolder } from './support/drop';
import { fullWorkspace } from './support/full-workspace';
import { press } from './support/lesson';
import { append, downloadFrom, notice, textBox, workspaceMenu } from './support/sharing';
import { serveSite } from './support/site';

// At a phone's width the plain editor is used, which keeps these journeys short.
test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

const keptOffline = (page: Page) =>
  page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL.startsWith(new URL('sw.js', location.href).href),
    null,
    { timeout: 90_000 },
  );

const cached = (page: Page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return { names, urls: requests.flat().map(({ url }) => url) };
  });

/** Makes the folder a later build of itself: the entry script gets another name, and the site another hash. */
function publishUpdate(folder: string) {
  const { build, page } = JSON.parse(readFileSync(join(folder, 'site.json'), 'utf8'));
  const [, entry = ''] = /"en":"([^"]+)"/.exec(page) ?? [];
  const next = entry.replace('.js', '-next.js');
  writeFileSync(join(folder, next), `import '../${entry}';`);
  // The page's policy names the script that chooses the entry, by its hash.
  const [, start = ''] = /<script>(.*?)<\/script>/s.exec(page) ?? [];
  const hashOf = (code: string) => createHash('sha256').update(code).digest('base64');
  const renamed = (text: string) =>
    text.replace(entry, next).replace(hashOf(start), hashOf(start.replace(entry, next)));
  for (const name of ['index.html', 'site.json', 'sw.js']) {
    const path = join(folder, name);
    const text = readFileSync(path, 'utf8').replace(build, 'next');
    writeFileSync(path, name === 'sw.js' ? text.replace('"paths":[', `$&"${next}",`) : renamed(text));
  }
  return next;
}

test('after one visit the app and a demo under it work offline, and an update loses nothing', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  const manifest = JSON.parse(readFileSync('dist/site.json', 'utf8'));
  const body = '<main class="front"><a href="skills.zip" download>Download</a></main>';
  const plan = {
    manifest,
    parts: [],
    front: { head: '<title>Demo</title>', body, files: { 'skills.zip': Buffer.from('hosted') } },
    text: writeWorkspace({ ...(await fullWorkspace()), lessons: [] }, 'demo'),
  };
  writeFolder(join(folder, 'demo'), await siteFiles(plan, async (path) => readFileSync(join('dist', path))));
  const host = await serveSite(folder);

  await page.goto(host.url);
  await page.evaluate(async () => (await caches.open('another site')).put('/theirs', new Response('theirs')));
  await keptOffline(page);
  expect((await cached(page)).urls.filter((url) => /pyodide\/|wllama\/|monaco/i.test(url))).toEqual([]);
  await page.evaluate(async () => (await fetch('pyodide/python.js')).text());
  await expect.poll(async () => (await cached(page)).urls).toContain(`${host.url}pyodide/python.js`);

  await page.getByTestId('tab-learn').click();
  await press(page, 'Make ready for offline');
  await expect(page.getByTestId('offline-part').filter({ hasText: 'Python' })).toContainText('Not yet');
  await press(page, 'Keep everything');
  await expect(page.getByRole('dialog')).toContainText('Ready.');

  await page.goto(`${host.url}demo/?embed`);
  await keptOffline(page);
  expect((await cached(page)).urls).toContain(`${host.url}demo/demo.skillpeel.json`);
  await page.goto(`${host.url}demo/#playground`);
  await expect(workspaceMenu(page)).toHaveText('会议 minutes');
  await page.evaluate(() => (location.hash = ''));
  expect(String((await downloadFrom(page.getByRole('link', { name: 'Download' }))).content)).toBe('hosted');

  // An earlier export held Python, and this one does not. A switch of language installs the worker again.
  await page.evaluate(async () => {
    const cache = await caches.open(`skillpeel:${location.pathname}:app earlier`);
    await cache.put('pyodide/python.js', new Response(''));
  });
  await page.goto(`${host.url}demo/?lang=zh-CN#playground`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes('zh-CN'));

  await page.goto(host.url);
  await append(page, 'Before the update');
  const entry = publishUpdate(folder);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await notice(page, 'A new version is ready')
    .getByRole('button', { name: 'Update' })
    .click({ timeout: 90_000 });
  await expect(page.locator(`script[src="${entry}"]`)).toBeAttached();
  expect((await cached(page)).names).toEqual(
    expect.arrayContaining(['another site', expect.stringContaining('/demo/')]),
  );

  writeFileSync(join(folder, 'a.skillpeel.json'), plan.text);
  const invited = await page.context().newPage();
  const invitation = `${host.url}#open=a.skillpeel.json`;
  await invited.goto(invitation);
  await expect(invited.getByTestId('front-page')).toBeVisible();

  host.close();
  await invited.goto('about:blank');
  await invited.goto(invitation);
  await expect(invited.getByTestId('front-page')).toBeVisible();
  await invited.close();
  await page.reload();
  for (const path of ['pyodide/pyodide.asm.wasm', 'pyodide/python_stdlib.zip', 'wllama/wllama.wasm'])
    expect(await page.evaluate(async (path) => (await fetch(path)).ok, path)).toBe(true);
  await expect(textBox(page)).toHaveValue(/Before the update/);
  await runPrompt(page, 'Write my weekly report');
  await expect(page.getByTestId('picked-skill')).toBeVisible();
  await page.getByTestId('tab-trials').click();
  await expect(page.getByTestId('run-trials')).toBeVisible();

  await page.goto(`${host.url}demo/?embed`);
  await expect(page.getByTestId('embed')).toContainText('Three decisions were made.');
  await page.goto(`${host.url}demo/#trials`);
  await expect(page.getByTestId('run-trials')).toContainText('运行');
  await page.goto(`${host.url}demo/?lang=en#playground`);
  await append(page, 'Offline');
  await page.getByRole('button', { name: 'Reset to the demo' }).click();
  await expect(textBox(page)).not.toHaveValue(/Offline/);
  expect(await barTokens(page)).toBeGreaterThan(0);
  await expect(page.locator('.notice.error')).toHaveCount(0);

  await page.evaluate(() => (location.hash = ''));
  for (const offline of [false, true]) {
    await page.context().setOffline(offline);
    const { content } = await downloadFrom(page.getByRole('link', { name: 'Download' }));
    expect(Object.keys(unzipSync(content))).toContain('minutes/SKILL.md');
  }
});
