import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { barTokens, expect, runPrompt, test } from './support/app';
import { expectAccessible } from './support/axe';
import { skillMd, writeFolder } from './support/drop';
import { inTurn, loads, setProfile } from './support/run';
import { append, downloadFrom, expectSaved, notice, textBox, unpackSite } from './support/sharing';
import { serveSite } from './support/site';

const PHONE = { width: 390, height: 720 };
const MARKUP = '</title></style><script>window.ran=1</script><img src=x onerror="window.ran=1"> $& "';
/** Chinese that does not compress, far past what the page has room for. */
const LONG = [...new Uint16Array(randomBytes(60_000).buffer)]
  .map((n) => String.fromCodePoint(0x4e00 + (n % 20_000)))
  .join('');

async function expectFrontPage(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(page.getByTestId('answer')).toContainText(`With it. ${MARKUP}`);
  await expect(page.getByTestId('answer')).toBeInViewport();
  await expect(page.getByTestId('recorded')).toHaveText(/Recorded by the sharer on .+, with test-model/);
  await expect(page.getByText(/^\d+ tokens until it is needed/)).toBeVisible();
  await expect(page.locator('main img, main script')).toHaveCount(0);
  await expect(page.getByTestId('answer-without')).toBeHidden();
  await page.getByText('Without', { exact: true }).click();
  await expect(page.getByTestId('answer-without')).toContainText('Without it.');
  await page.getByText('How to install').click();
  await expect(page.getByText('~/.claude/skills/')).toBeInViewport();
  const { name, content } = await downloadFrom(page.getByTestId('download-skill'));
  expect(name).toBe('go-style.zip');
  expect(Buffer.from(unzipSync(content)['go-style/SKILL.md']!)).toEqual(
    readFileSync('public/examples/go-style/SKILL.md'),
  );
}

test('one front page serves a site with scripts off, a file on disk and a link', async ({
  page,
  site,
  connect,
  browser,
}, info) => {
  await page.setViewportSize(PHONE);
  await page.goto(site);
  let asked = 0;
  const body = readFileSync('public/examples/go-style/SKILL.md', 'utf8')
    .trim()
    .split('\n')
    .at(-1)!
    .slice(0, 20);
  await connect((request) => {
    if (asked++ === 0) return loads('go-style');
    return {
      text: `${request.text.includes(body) ? 'With' : 'Without'} it. ${MARKUP} in a line.\n\n${LONG}`,
    };
  });
  await runPrompt(page, 'Write a Go function.');
  await expect(page.getByTestId('answer')).toContainText('With it.');

  // A skill that is switched off would give the model no body to answer with.
  await page.getByLabel('Use go-style').uncheck();
  await page.getByTestId('share').click();
  await expect(page.getByTestId('missing-comparison')).toContainText('switched off');
  await expect(page.getByTestId('run-missing')).toBeHidden();
  await page.keyboard.press('Escape');
  await page.getByLabel('Use go-style').check();

  await page.getByTestId('share').click();
  await expect(page.getByLabel('Title')).toHaveValue('go-style');
  await expect(page.getByText(/^Skills 1 of 6/)).toBeVisible();
  await page.getByLabel('Title').fill(MARKUP);
  await page.getByLabel('Note').fill(`# A\n\nshort\n**note** ${MARKUP}`);
  await page.getByText('Address and optional parts').click();
  await page.getByLabel('Its address').fill('https://me:secret@example.org/go');
  await page.getByTestId('run-missing').click();
  await expect(page.getByTestId('missing-comparison')).toBeHidden();
  await expect(page.getByTestId('share-preview')).toContainText('Without it.');
  await page
    .getByRole('dialog')
    .getByRole('checkbox', { name: /^Write a Go/ })
    .first()
    .uncheck();

  await expectSaved(page);
  await page.reload();
  await page.getByTestId('share').click();
  await expect(page.getByLabel('Title')).toHaveValue(MARKUP);
  await expect(page.getByText(/^Runs 0 of 1/)).toBeVisible();
  const link = await page.getByTestId('share-link').inputValue();
  unpackSite((await downloadFrom(page.getByTestId('share-site'))).content, info.outputPath('site'));
  await page.getByText('Other ways').click();
  writeFileSync(info.outputPath('page.html'), (await downloadFrom(page.getByTestId('share-page'))).content);

  const host = await serveSite(info.outputPath('site'));
  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: PHONE });
  const sizes: Promise<number>[] = [];
  plain.on('response', (response) =>
    sizes.push(
      response.body().then(
        (bytes) => gzipSync(bytes).length,
        () => 0,
      ),
    ),
  );
  await plain.goto(host.url);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(60_000);
  const meta = (property: string) => plain.locator(`meta[property="og:${property}"]`);
  await expect(meta('title')).toHaveAttribute('content', MARKUP);
  await expect(meta('description')).toHaveAttribute('content', `A short note ${MARKUP}`);
  await expect(meta('image')).toHaveAttribute('content', 'https://example.org/go/preview.png');
  expect(readFileSync(info.outputPath('site', 'preview.png')).readUInt32BE(16)).toBe(1200);
  await expect(plain.getByText('Look inside for the rest').first()).toBeVisible();
  await expectFrontPage(plain);
  await plain.goto(pathToFileURL(info.outputPath('page.html')).href);
  await expect(plain.getByTestId('answer')).toContainText(LONG.slice(-20));
  await expectFrontPage(plain);
  await plain.close();
  host.close();

  // A stranger's page and bar have their figures from the demo, and need no ranks.
  const context = await browser.newContext({ viewport: PHONE, serviceWorkers: 'block' });
  await context.route(/o200k/, () => undefined);
  const stranger = await context.newPage();
  await stranger.goto(link);
  await expectFrontPage(stranger);
  await expectAccessible(stranger, 'main');
  await stranger.getByTestId('look-inside').click();
  expect(await barTokens(stranger)).toBeGreaterThan(0);
  await stranger.getByTestId('tab-compare').click();
  await expect(stranger.getByTestId('compare-answer')).toHaveCount(2);
  await expect(stranger.getByTestId('compare-outdated')).toBeHidden();
  await context.close();
});

test('the comparison that Share offers is of the copy that the page shows', async ({
  app,
  connect,
}, info) => {
  const copies = ['.agents', '.claude'].map((agent) => [
    `${agent}/skills/minutes/SKILL.md`,
    skillMd('minutes', 'Writes minutes.'),
  ]);
  await app
    .getByTestId('import-folder')
    .setInputFiles(writeFolder(info.outputPath(), Object.fromEntries(copies)));
  await expect(app.getByTestId('skill-row')).toHaveCount(1);
  await connect(() => ({ text: 'An answer.' }));
  await setProfile(app, 'Claude Code');
  await app.getByTestId('tab-catalog').click();
  await app.getByTestId('share').click();
  await app.getByLabel('Prompt to compare on').fill('Write the minutes.');
  await app.getByTestId('run-missing').click();
  await expect(app.getByTestId('share-preview')).toContainText('Without the skill');
  await expect(app.getByTestId('missing-comparison')).toBeHidden();
});

test('a collection leads with its answer or else its catalog, and a visitor is told when it is replaced', async ({
  page,
  site,
  connect,
}, info) => {
  await page.setViewportSize(PHONE);
  const publish = async (title: string) => {
    await page.goto(site);
    await page.getByTestId('share').click();
    await page.getByText(/^Skills \d of/).click();
    await page.getByRole('group', { name: 'Skills' }).getByRole('button', { name: 'All' }).click();
    await page.getByText('Address and optional parts').click();
    await page.getByRole('checkbox', { name: /^Python/ }).uncheck();
    await page.getByLabel('Title').fill(title);
    unpackSite((await downloadFrom(page.getByTestId('share-site'))).content, info.outputPath());
  };
  await publish('First');
  const host = await serveSite(info.outputPath());
  await page.goto(host.url);
  await expect(page.getByRole('heading', { name: 'The catalog: 6 skills' })).toBeInViewport();
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('front-page')).toHaveCount(0);
  await append(page, 'A visitor’s edit');
  await expectSaved(page);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'First' })).toBeVisible();

  await page.goto(site);
  await connect(inTurn(loads('go-style'), { text: 'func main() {}' }));
  await runPrompt(page, 'Write a Go function.');
  await expect(page.getByTestId('answer')).toBeVisible();
  await publish('Second');
  await page.goto(`${host.url}#trials`);
  await expect(page.getByTestId('run-trials')).toBeVisible();
  await expect(page.getByTestId('front-page')).toHaveCount(0);
  await expect(notice(page, 'has replaced this demo')).toContainText('First, my copy');
  await page.getByRole('button', { name: 'Open my copy' }).click();
  await expect(textBox(page)).toHaveValue(/A visitor’s edit/);
  await page.goto(host.url);
  await expect(page.getByTestId('answer')).toBeInViewport();
  host.close();
});

test.describe('a sharer who writes Chinese', () => {
  test.use({ locale: 'zh-CN' });

  test('gets a front page in Chinese, before a workbench in the visitor’s language', async ({
    app,
    browser,
  }, info) => {
    await runPrompt(app, '帮我写周报');
    await expect(app.getByTestId('picked-skill')).toBeVisible();
    await app.getByTestId('share').click();
    unpackSite((await downloadFrom(app.getByTestId('share-site'))).content, info.outputPath());
    await app.getByText('其他方式').click();
    const single = await downloadFrom(app.getByTestId('share-page'));
    for (const html of [single.content, readFileSync(info.outputPath('index.html'))])
      expect(String(html)).toContain('<html lang="zh-CN">');

    const host = await serveSite(info.outputPath());
    const visitor = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
    await visitor.goto(host.url);
    await expect(visitor.getByTestId('front-page')).toHaveAttribute('lang', 'zh-CN');
    await expect(visitor.getByTestId('front-page')).toContainText('选中了：weekly-report。没有写出回答。');
    await visitor.getByRole('link', { name: '深入了解' }).click();
    await expect(visitor.getByTestId('recorded')).toHaveText(
      /^Recorded by the sharer on .+, with keyword matcher/,
    );
    await visitor.close();
    host.close();
  });
});
