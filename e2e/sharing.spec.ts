import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromFragment, toFragment } from '../src/workspace/formats/link';
import { siteFiles } from '../src/workspace/formats/site';
import { writeWorkspace } from '../src/workspace/formats/write';
import { barTokens, expect, runPrompt, test } from './support/app';
import { expectAccessible } from './support/axe';
import { writeFolder } from './support/drop';
import { fullWorkspace } from './support/full-workspace';
import { inTurn, loads } from './support/run';
import {
  append,
  downloadFrom,
  expectSaved,
  fromWorkspaceMenu,
  notice,
  openFile,
  textBox,
  unpackSite,
  withoutMonaco,
  workspaceMenu,
} from './support/sharing';
import { serveSite } from './support/site';

const SECRET = `sk-ant-${'a1B2c3D4'.repeat(4)}`;

test('a sharer chooses what goes out, and a visitor makes their own copy', async ({
  page,
  site,
  connect,
}) => {
  await withoutMonaco(page);
  await page.goto(site);
  let answer = () => {};
  const dialogOpened = new Promise<void>((resolve) => (answer = resolve));
  const next = inTurn({ text: 'Noted.' }, loads('weekly-report'), { text: '本周完成了搜索。' });
  const server = await connect(async ({ last }) => {
    if (last.role === 'tool') await dialogOpened;
    return next();
  });
  await runPrompt(page, `My key is ${SECRET}`);
  await expect(page.getByTestId('answer')).toContainText('Noted.');
  await page.getByRole('button', { name: 'New chat' }).click();
  await page.getByTestId('prompt').fill('写周报 weekly report');
  await page.getByTestId('run').click();
  await expect(page.getByTestId('picked-skill')).toBeVisible();

  // An answer that arrives behind the dialog goes out too.
  await page.getByTestId('share').click();
  await expect(page.getByTestId('share-preview')).toContainText('No answer was written.');
  answer();
  await expect(page.getByTestId('share-preview')).toContainText('本周完成了搜索。');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Title').fill('周报演示');
  await dialog
    .getByLabel('Note')
    .fill('Watch **layer 2**. <img src="https://example.org/x.png"> [Trials](#trials), [more](#open=x)');
  await dialog.getByRole('checkbox', { name: /^My key is/ }).check();
  await expect(page.getByTestId('secrets')).toContainText('an Anthropic key');
  await expect(dialog).toContainText('cut a link at 4,000 characters');
  await expectAccessible(page, 'dialog');
  await dialog.getByRole('checkbox', { name: /^My key is/ }).uncheck();
  await expect(page.getByTestId('secrets')).toBeHidden();

  const link = await page.getByTestId('share-link').inputValue();
  await dialog.getByText('Other ways').click();
  const file = await downloadFrom(page.getByTestId('share-file'));
  const text = String(file.content);
  expect(await fromFragment(new URL(link).hash.slice(1))).toBe(text);
  for (const withheld of [SECRET, new URL(server.url).host]) expect(text).not.toContain(withheld);
  await expect(page.getByTestId('link-length')).toHaveText(`${link.length.toLocaleString('en')} characters`);

  await dialog.getByRole('checkbox', { name: /^写周报/ }).uncheck();
  await dialog.getByText(/^Skills \d/).click();
  await dialog.getByRole('group', { name: 'Skills' }).getByRole('button', { name: 'None' }).click();
  await expect(dialog.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await page.keyboard.press('Escape');

  // The visitor's browser already holds other work.
  await append(page, 'My own work');
  const requests = server.requests.length;
  await page.goto(link);
  await expect(page.getByTestId('recorded')).toHaveText(/Recorded by the sharer on .+, with test-model/);
  await expect(page.getByTestId('answer')).toContainText('本周完成了搜索。');
  await expect(page.getByRole('heading', { name: '周报演示' })).toBeVisible();
  expect(page.url()).toBe(link);
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('demo-note').locator('strong')).toHaveText('layer 2');
  const links = page.getByTestId('demo-note').locator('.markdown').getByRole('link');
  await expect(links).toHaveText(['Trials']);
  await links.click();
  await expect(page.getByTestId('tab-trials')).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  const tokens = await barTokens(page);
  await page.getByRole('button', { name: 'Previous step' }).click();
  await expect.poll(() => barTokens(page)).toBeLessThan(tokens);
  await expectAccessible(page, '[data-testid=demo-note]');
  await expect(workspaceMenu(page)).toHaveText('周报演示');

  await page.getByRole('button', { name: 'New chat' }).click();
  await page.getByTestId('prompt').fill('Not sent yet');
  await page.goBack();
  await expect(page.getByRole('heading', { name: '周报演示' })).toBeVisible();
  await expect(page.getByTestId('answer')).toContainText('本周完成了搜索。');
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('prompt')).toHaveValue('Not sent yet');

  await append(page, 'A visitor’s edit');
  await expect(workspaceMenu(page)).toHaveText('周报演示, my copy');
  await page.goBack();
  await expect(page).toHaveURL(/#playground$/);
  await page.reload();
  await expect(textBox(page)).toHaveValue(/A visitor’s edit/);
  // Under a service worker, Back after a reload loads the link anew.
  await page.goto('about:blank');
  await page.goto(link);
  await expect(textBox(page)).toHaveValue(/A visitor’s edit/);
  await page.getByRole('button', { name: 'Reset to the demo' }).click();
  await expect(workspaceMenu(page)).toHaveText('周报演示');
  await expect(textBox(page)).not.toHaveValue(/A visitor’s edit|My own work/);
  await fromWorkspaceMenu(page, 'Office skills');
  await expect(textBox(page)).toHaveValue(/My own work$/);

  await openFile(page, file.name, file.content);
  await expect(page.getByTestId('recorded')).toContainText('by the sharer');
  expect(server.requests).toHaveLength(requests);
});

test('a site opens on its demo at any path, on a phone and embedded, and exports in turn', async ({
  page,
  site,
}, info) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(site);
  await runPrompt(page, 'Polish and proofread my draft');
  await expect(page.getByTestId('picked-skill')).toBeVisible();
  await page.getByTestId('share').click();
  await page.getByLabel('Title').fill('</title> $& demo');
  await page.getByText('Address and optional parts').click();
  const python = page.getByRole('checkbox', { name: /^Python/ });
  await expect(python).not.toBeChecked();
  await page.getByText(/^Skills \d of/).click();
  await page.getByRole('group', { name: 'Skills' }).getByRole('button', { name: 'All' }).click();
  await expect(python).toBeChecked();
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /^sales-analysis/ })
    .uncheck();
  await expect(python).not.toBeChecked();
  await expect(page.getByTestId('site-size')).toContainText('MB');
  const paths = unpackSite(
    (await downloadFrom(page.getByTestId('share-site'))).content,
    info.outputPath('first'),
  );
  expect(paths).toEqual(expect.arrayContaining(['index.html', '.nojekyll', 'demo.skillpeel.json']));
  expect(paths.filter((path) => /^(pyodide|wllama)\//.test(path))).toEqual([]);

  const host = await serveSite(info.outputPath(), '/a/b/');
  await page.goto(`${host.url}first/#wechat_redirect`);
  await page.waitForLoadState('networkidle');
  await expect(page).toHaveTitle('</title> $& demo · Skillpeel');
  await expect(page.getByTestId('recorded')).toContainText('by the sharer');
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('picked-skill')).toBeInViewport();
  await expect(page.getByTestId('skill-row')).toHaveCount(5);
  await expect(page.getByRole('region', { name: 'Editor' }).getByRole('heading')).toContainText(
    'polish-prose',
  );
  const tokens = await barTokens(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByTestId('share').click();
  await page.getByLabel('Title').fill('Second');
  await page.getByText('Address and optional parts').click();
  await page.getByText('Other ways').click();
  await page.getByLabel('Its address').fill(`${host.url}second/`);
  const snippet = await page.getByTestId('share-embed').inputValue();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => /monaco|editor\.api/i.test(name))).toEqual([]);
  const second = info.outputPath('second');
  expect(unpackSite((await downloadFrom(page.getByTestId('share-site'))).content, second).sort()).toEqual(
    paths.sort(),
  );
  expect(readFileSync(join(second, 'index.html'), 'utf8').match(/skillpeel-demo/g)).toHaveLength(1);

  writeFileSync(info.outputPath('blog.html'), `<!doctype html><meta charset="utf-8">${snippet}`);
  await page.goto(`${host.url}blog.html`);
  const embed = page.frameLocator('iframe').getByTestId('embed');
  await expect(embed.getByRole('heading', { name: 'Second' })).toBeVisible();
  await expect(embed.getByTestId('budget-bar')).toHaveAttribute('data-tokens', String(tokens));
  await expect(embed.getByTestId('picked-skill')).toBeVisible();
  await expect(embed.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(page, 'iframe');
  // Stepping scrolls the run's own box, and not the page that holds it.
  await page.addStyleTag({ content: 'iframe { margin-top: 700px; height: 240px }' });
  await embed.getByRole('button', { name: 'Previous step' }).dispatchEvent('click');
  await expect(embed.locator('[aria-current=step]')).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  const stored = await page.evaluate(() => indexedDB.databases());
  expect(stored.filter(({ name }) => !name?.startsWith('skillpeel:/a/b/first/'))).toEqual([]);
  host.close();
});

test('a link that was made on a site and the site’s own demo are kept apart', async ({ page }, info) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const full = await fullWorkspace();
  const demo = (name: string) =>
    writeWorkspace({ ...full, lessons: [], details: { ...full.details, name } }, 'demo');
  const body = '<main class="front"><a data-testid="look-inside" href="#playground">Inside</a></main>';
  const plan = {
    manifest: JSON.parse(readFileSync('dist/site.json', 'utf8')),
    parts: [],
    front: { language: 'en', head: '', body, files: {} },
    text: demo('Of the site'),
  };
  writeFolder(info.outputPath(), await siteFiles(plan, async (path) => readFileSync(join('dist', path))));
  const host = await serveSite(info.outputPath());
  const link = `${host.url}#${await toFragment(demo('Of the link'))}`;
  async function lookInside(address: string, name: string) {
    await page.goto('about:blank');
    await page.goto(address);
    if (address === link) await expect(page.getByRole('heading', { name })).toBeVisible();
    await page.getByTestId('look-inside').click();
    await expect(workspaceMenu(page)).toHaveText(name);
    await barTokens(page);
    await expect(notice(page, 'replaced')).toHaveCount(0);
  }

  await lookInside(link, 'Of the link');
  await page.getByTestId('prompt').fill('Not sent yet');
  await page.goto(`${host.url}#compare`);
  await page.getByLabel('Prompt to compare').fill('Not compared yet');
  await page.reload();
  await expect(workspaceMenu(page)).toHaveText('Of the link');
  await expect(page.getByLabel('Prompt to compare')).toHaveValue('Not compared yet');
  // As on the way back from a sign-in.
  await page.goto(`${host.url}?error=access_denied#playground`);
  await expect(workspaceMenu(page)).toHaveText('Of the link');
  await expect(page.getByTestId('prompt')).toHaveValue('Not sent yet');
  await lookInside(host.url, 'Of the site');
  await lookInside(link, 'Of the link');
  await lookInside(host.url, 'Of the site');

  for (const reloads of [false, true]) {
    await page.goBack();
    await expect(workspaceMenu(page)).toBeHidden();
    await page.goto(reloads ? link : link.replace('#demo=', '#demo%3D'));
    const heading = page.getByRole('heading', { name: 'Of the link' });
    await expect(heading).toBeVisible();
    if (reloads) await page.reload();
    await expect(heading).toBeVisible();
    // The site's demo arrives only once Look inside has been pressed.
    await page.route('**/demo.skillpeel.json', async (route) => {
      await page.waitForURL(/#playground$/);
      await route.continue();
    });
    await page.goBack();
    await expect(heading).toBeHidden();
    await page.getByTestId('look-inside').click();
    await expect(workspaceMenu(page)).toHaveText('Of the site');
    await page.unroute('**/demo.skillpeel.json');
  }
  host.close();
});

test('another host is asked about first, and a bad link or file says why', async ({ page, site }, info) => {
  await withoutMonaco(page);
  const text = writeWorkspace(await fullWorkspace(), 'demo');
  const fragment = (await toFragment(text))!;
  mkdirSync(info.outputPath(), { recursive: true });
  writeFileSync(info.outputPath('a.skillpeel.json'), text);
  const elsewhere = await serveSite(info.outputPath(), '/', { 'access-control-allow-origin': '*' });
  const fetched: string[] = [];
  page.on('request', (request) => request.url().startsWith(elsewhere.url) && fetched.push(request.url()));

  for (const [hash, message] of [
    [fragment.slice(0, 2000), 'This link was cut short: 1,9'],
    [fragment.slice(0, 500) + 'AAAA' + fragment.slice(504), 'This link is damaged'],
    ['open=missing.json', 'answered HTTP 404'],
    ['open=examples.json', 'not a Skillpeel workspace file'],
    ['open=javascript:alert(1)', 'http or https'],
  ] as const) {
    await page.goto(`${site}#${hash}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('button', { name: 'Go on without it' }).click();
    await expect(workspaceMenu(page)).toHaveText('Office skills');
  }
  await openFile(page, 'cut.skillpeel.json', text.slice(0, 999));
  await expect(notice(page, 'cut.skillpeel.json could not be opened. It is damaged')).toBeVisible();
  await expectSaved(page);

  await page.goto(`${site}#open=${elsewhere.url}a.skillpeel.json`);
  await expect(page.getByRole('dialog')).toContainText(new URL(elsewhere.url).host);
  await expectAccessible(page, 'dialog');
  expect(fetched).toEqual([]);
  await page.getByRole('button', { name: 'Fetch and open' }).click();
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('answer').last()).toContainText('Three decisions were made.');

  // Back does not ask again.
  await page.goBack();
  await expect(page.getByTestId('front-page')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByTestId('look-inside').click();

  // Looking around is no edit.
  await page.getByRole('button', { name: 'The comparison' }).click();
  await expect(page.getByTestId('compare-answer')).toHaveText([/Done/, /Done/]);
  await page.getByRole('button', { name: 'The trial results' }).click();
  await expect(page.getByTestId('trial-verdict')).toBeVisible();
  await expect(page.getByTestId('variant-b')).toHaveValue('Writes minutes.');
  await expect(page.getByText('What is the time?').first()).toBeVisible();
  await expect(page.getByTestId('save-state')).toHaveText('· demo');

  const damaged = JSON.parse(text);
  damaged.workspace.runs[0].events = null;
  await page.goto(`${site}?embed#${await toFragment(JSON.stringify(damaged))}`);
  await expect(page.getByTestId('embed')).toBeVisible();
  await expect(notice(page, 'One damaged record was left out')).toBeVisible();
  elsewhere.close();
});
