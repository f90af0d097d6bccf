import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { barTokens, expect, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { editorPanel, focusEditor, replaceText, shownText, typeAtEndOf } from './support/editor';

const TONE = 'Be warm and brief, and never write a sentence of over twenty words.\n'.repeat(4);
const NOTES = `---
name: other
description: Sorts notes. Use when: untidy
---
# Notes

Read references/Guide.md first.

## Tone
${TONE}`;

/** Imports a skill with three faults that have certain fixes, and opens it. */
async function openNotes(page: Page, text = NOTES) {
  const zip = zipSync({
    'notes/SKILL.md': strToU8(text),
    'notes/references/guide.md': strToU8('See deep.md.\n'),
    'notes/references/deep.md': strToU8('Deep.\n'),
    'notes/logo.png': new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1]),
  });
  await page
    .getByTestId('import-file')
    .setInputFiles({ name: 'notes.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await skillRow(page, 'other').getByRole('button', { name: 'other', exact: true }).click();
  await expect(editorPanel(page).getByRole('heading')).toContainText('other');
}

const lens = (page: Page, layer: string) => page.locator(`[data-lens=${layer}]`);
const problem = (page: Page, rule: string) => page.locator(`[data-rule=${rule}]`);
const footerButton = (page: Page, name: string) =>
  editorPanel(page).getByRole('button', { name: new RegExp(`^${name}`) });

test('layers are marked, a mention opens its file, and undo outlasts switching', async ({ app: page }) => {
  await openNotes(page);
  await focusEditor(page);
  await expect(lens(page, 'catalog')).toHaveText(/Sent with every request\s+· \d+ tokens/);
  await expect(lens(page, 'body')).toHaveText(/Sent once the model picks it\s+· \d+ tokens/);
  await expect(page.locator('.beside-line')).toHaveText([/\d+ tokens/]);
  await expect(page.locator('.margin .band-catalog')).toHaveCount(4);
  await page.keyboard.press('Shift+F10');
  await expect(page.locator('.monaco-menu-container .monaco-scrollable-element')).toHaveCSS(
    'background-color',
    /^rgb\(/,
  );
  await page.keyboard.press('Escape');

  const before = await barTokens(page);
  await typeAtEndOf(page, 3, ' today');
  await page.getByTestId('prompt').pressSequentially('Hi');
  for (let undos = 0; undos < 4; undos++) await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByTestId('prompt')).toBeFocused();
  await expect(page.getByTestId('prompt')).toHaveValue('');
  await expect.poll(() => barTokens(page)).toBe(before + 1);

  await page.locator('.file-link').click();
  await expect(editorPanel(page).getByRole('heading')).toContainText('references/guide.md');
  await expect(lens(page, 'file')).toHaveText(/Sent only if the model reads it\s+· \d+ tokens/);

  await footerButton(page, 'Files').click();
  const files = page.getByRole('group', { name: 'Files' });
  await expect(files.getByRole('listitem')).toHaveText([
    /guide.md.*Depth 1/s,
    /deep.md.*guide.md.*Depth 2/s,
    /logo.png.*Not reachable/s,
  ]);
  await files.getByRole('button', { name: 'logo.png' }).click();
  await expect(editorPanel(page)).toContainText('This file is not text');

  await editorPanel(page).getByRole('heading').getByRole('button').click();
  await page.getByRole('button', { name: 'Try another description' }).click();
  await expect(page.getByTestId('trial-skill').locator('option:checked')).toHaveText('other');
  await page.goBack();
  await focusEditor(page);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => shownText(page)).toBe(NOTES);
  await expect.poll(() => barTokens(page)).toBe(before);
});

test('findings are marked and fixed, and a section moves to a file', async ({ app: page }) => {
  await openNotes(page);
  await focusEditor(page);
  await expect(page.locator('.squiggly-warning').first()).toBeVisible();
  await footerButton(page, 'Problems').click();
  await expect(problem(page, 'unquoted-colon')).toContainText(/line 3.*drop the skill/s);

  await expectAccessible(page, '[aria-label=Editor]');

  for (const [rule, fix] of [
    ['unquoted-colon', 'Quote the value'],
    ['reference-case', 'Write references/guide.md'],
  ] as const) {
    await problem(page, rule).getByRole('button', { name: fix }).click();
    await expect(problem(page, rule)).toBeHidden();
  }
  await problem(page, 'name-folder-mismatch')
    .getByRole('button', { name: /line 2/ })
    .click();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('Name it notes');
  await page.keyboard.press('Enter');
  const fixed = NOTES.replace('other', 'notes')
    .replace(/Sorts.*/, '"$&"')
    .replace('Guide', 'guide');
  await expect.poll(() => shownText(page)).toBe(fixed);

  const bodyTokens = async () => Number(/(\d+) tokens/.exec(await lens(page, 'body').innerText())?.[1]);
  const before = await bodyTokens();
  expect(before).toBeGreaterThan(0);
  await footerButton(page, 'Sections').click();
  await expect(problem(page, 'name-folder-mismatch')).toBeHidden();
  await page.locator('.beside-line span').hover();
  await page.locator('.beside-line button').click();
  const notice = await page.getByText('Moved to references/tone.md').innerText();
  await expect.poll(bodyTokens).toBe(before - Number(/(\d+) tokens smaller/.exec(notice)?.[1]));
  await page.keyboard.insertText('apologising');
  await expect
    .poll(() => shownText(page))
    .toBe(fixed.replace(TONE, '\nOnly when apologising, read `references/tone.md`.\n'));

  await page.keyboard.press('ControlOrMeta+Z');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => shownText(page)).toBe(fixed);
});

test('fields complete and explain themselves, Chinese is composed, and text stays text', async ({
  app: page,
}) => {
  await replaceText(page, '---\nname: demo\ndescription: \n---\n');
  await typeAtEndOf(page, 3, '');
  const cdp = await page.context().newCDPSession(page);
  const before = await barTokens(page);
  for (const text of ['z', 'zheng', "zheng'li"]) {
    await cdp.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    // The count and the marks come back in the middle of the word, and must not break it.
    await expect.poll(() => barTokens(page)).toBeGreaterThan(before);
  }
  await cdp.send('Input.insertText', { text: '整理笔记，' });
  // As from the browser's Edit menu.
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['undo'] });
  await expect.poll(() => shownText(page)).toContain('description:\n');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await page.keyboard.insertText('<img src=x>');
  await page.keyboard.press('Enter');
  await page.keyboard.type('user-i');
  await expect(page.locator('.suggest-widget')).toContainText('user-invocable');
  await page.keyboard.press('Enter');
  await expect(page.locator('.suggest-widget')).toContainText('false');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => shownText(page))
    .toBe('---\nname: demo\ndescription: 整理笔记，<img src=x>\nuser-invocable: false\n---\n');

  await expect(footerButton(page, 'Problems')).toContainText('2 warnings');
  const hover = page.locator('.monaco-hover:not(.hidden)');
  // The last count may still move the lines under the pointer, and brings the finding that the hover quotes.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await expect(hover).toHaveCount(0, { timeout: 2000 });
    await page.locator('.view-line').getByText('description:').hover({ timeout: 2000 });
    await expect(hover).toContainText('the model picks by this alone', { timeout: 3000 });
    await expect(hover).toContainText('<img src=x>', { timeout: 1000 });
  }).toPass({ timeout: 40_000 });
  await expect(hover.locator('img')).toHaveCount(0);
});

test('an edit from another tab arrives as one more step to undo', async ({ app: page, site }) => {
  await focusEditor(page);
  const other = await page.context().newPage();
  await other.goto(site);
  await typeAtEndOf(other, 2, '-two');
  await expect.poll(() => shownText(page)).toContain('name: weekly-report-two\n');
  await other.close();
  await focusEditor(page);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(() => shownText(page)).toContain('name: weekly-report\n');
});

test('a description that the profile cuts shows how far the model sees', async ({ app: page }) => {
  await replaceText(
    page,
    `---\nname: weekly-report\ndescription: ${'Use it. '.repeat(127)}Last words are lost.\n---\n`,
  );
  await expect(footerButton(page, 'Problems')).toContainText('1 error');
  await expect(page.locator('.cut-mark')).toHaveCount(0);
  await page.getByRole('button', { name: /^Agent/ }).click();
  await page.getByRole('button', { name: /^Codex/ }).click();
  await page.getByRole('button', { name: 'Send descriptions too' }).click();
  await expect(lens(page, 'catalog')).toHaveText(/Cut to fit the catalog\s+· \d+ of \d+ tokens/);
  await expect.poll(() => shownText(page)).toMatch(/Last\s+the model sees up to here\s+words\s+are\s+lost\./);
});

test('on a phone the plain editor saves, and Monaco is never fetched', async ({ page, site }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(site);
  const before = await barTokens(page);
  const text = page.getByRole('textbox', { name: 'Text of SKILL.md' });
  await text.fill((await text.inputValue()).replace('description: ', 'description: Always always always '));
  await expect.poll(() => barTokens(page)).toBeGreaterThan(before);
  expect(fetched.filter((url) => /monaco/i.test(url))).toEqual([]);
});

test('typing goes on through the arrival of Monaco, and without it', async ({ page, site }) => {
  let arrive = () => {};
  const held = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(/MonacoEditor.*\.js/, (route) => held.then(() => route.continue()));
  await page.goto(site);
  const text = page.getByRole('textbox', { name: 'Text of SKILL.md' });
  await text.fill('Before');
  arrive();
  await expect(page.locator('.monaco-editor textarea:focus')).toBeAttached();
  await page.keyboard.insertText(' and after');
  await expect.poll(() => shownText(page)).toBe('Before and after');

  await page.route(/MonacoEditor.*\.js/, (route) => route.abort());
  await page.reload();
  await expect(editorPanel(page)).toContainText('The full editor did not arrive');
  await expect(text).toBeEditable();
});
