import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { barTokens, expect, runPrompt, test } from './support/app';
import { buildPseudoLocale } from './support/pseudo-locale';
import { loads } from './support/run';
import { serveSite } from './support/site';
import { clippedText, tour, wordsOnScreen } from './support/tour';

const { languages } = JSON.parse(readFileSync('dist/site.json', 'utf8'));

/** What is written alike in every language. */
const NAMES = `Skillpeel Anthropic DeepSeek GLM Gemini Kimi LM Studio Ollama OpenAI OpenRouter Qwen llama.cpp
  Claude Code Codex CLI OpenCode Copilot Standard Markdown CSV JSON o200k_base test-model meeting-notes
  github.com/owner/repository/tree/main/skills http://localhost`;

const inChinese = () => ({ text: '好的，已经写好了。' });

async function switchTo(page: Page, menu: string, language: string) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: language }).click()]);
  await barTokens(page);
}

test('an address sets the language, which is remembered, and only that one is fetched', async ({
  page,
  site,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url().replace(site, '')));
  await page.goto(`${site}?lang=zh-CN#compare`);
  await expect(page.getByTestId('run-compare').or(page.getByTestId('tab-compare')).first()).toHaveText(
    '对比',
  );
  await page.goto(site);
  await barTokens(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  expect(fetched.filter((path) => languages['zh-CN'].includes(path))).not.toEqual([]);
  expect(fetched.filter((path) => languages.en.includes(path))).toEqual([]);

  // Choosing the language that stands in for a missing one ends the complaint.
  await page.route(
    ({ href }) => languages['zh-CN'].includes(href.replace(site, '')),
    (route) => route.abort(),
  );
  await page.reload();
  await expect(page.locator('.notice.error')).toContainText('did not arrive');
  await switchTo(page, 'Display', 'English');
  await expect(page.locator('.notice.error')).toHaveCount(0);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('work reads right in the other language, and a model is sent the same in both', async ({
    app,
    connect,
  }) => {
    const sent: string[][] = [];
    const ask = async () => {
      const server = await connect(({ last }) =>
        last.text === '帮我写周报' ? loads('weekly-report') : inChinese(),
      );
      await runPrompt(app, '帮我写周报');
      await expect(app.getByTestId('answer').last()).toContainText('好的');
      sent.push(server.requests.map(({ body }) => JSON.stringify(body).replace(/"call_\w+"/g, '')));
    };
    await runPrompt(app, '帮我写周报');
    await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'weekly-report');
    await app.getByRole('button', { name: '新对话' }).click();
    await ask();

    await switchTo(app, '显示', 'English');
    await expect(app.locator('[data-layer=body]')).toHaveAccessibleName(/Body of weekly-report/);
    await app.getByRole('button', { name: 'New chat' }).click();
    await ask();
    expect(sent[0]).toHaveLength(2);
    expect(sent[1]).toEqual(sent[0]);
  });

  for (const viewport of [
    { width: 1440, height: 900 },
    { width: 390, height: 844 },
  ]) {
    test(`no text is clipped at ${viewport.width} px`, async ({ app, connect }) => {
      await app.setViewportSize(viewport);
      const clipped: Record<string, string> = {};
      await tour(
        app,
        () => connect(inChinese),
        async (place) => {
          for (const text of await clippedText(app)) clipped[text] ??= place;
        },
      );
      expect(clipped).toEqual({});
    });
  }

  test('in a pseudo-locale, no text bypasses the catalogs or is clipped', async ({ page, connect }, info) => {
    test.slow();
    const folder = info.outputPath('site');
    await buildPseudoLocale(folder);
    const site = await serveSite(folder);
    await page.goto(site.url);
    await barTokens(page);

    const wordsOf = (text: string) => text.match(/(?<!\p{sc=Latin})[a-z]{3,}(?!\p{sc=Latin})/giu) ?? [];
    const samples = readFileSync(`${folder}/examples.zh-CN.json`, 'utf8').replaceAll('\\n', ' ');
    const known = new Set(wordsOf(`${NAMES} ${samples}`));
    const bypassed: Record<string, string> = {};
    const clipped: Record<string, string> = {};
    await tour(
      page,
      () => connect(inChinese),
      async (place) => {
        for (const text of await wordsOnScreen(page))
          if (wordsOf(text).some((word) => !known.has(word))) bypassed[text] ??= place;
        for (const text of await clippedText(page)) clipped[text] ??= place;
      },
    );
    site.close();
    expect({ bypassed, clipped }).toEqual({ bypassed: {}, clipped: {} });
  });
});
