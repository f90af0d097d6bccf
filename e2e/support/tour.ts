// Walks the whole app by its hooks and structure, in whatever language it is in, and reads what is on screen.
import type { Page } from '@playwright/test';
import { expect } from './app';

/** All that a person or a screen reader is told, but for code and what is marked as English. */
export const wordsOnScreen = (page: Page) =>
  page.evaluate(() =>
    [...document.body.querySelectorAll('*')]
      .filter((element) => !element.closest('code, pre, kbd, style, noscript, .monaco-editor, [lang=en]'))
      .flatMap((element) => [
        ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : '')),
      ])
      .filter(Boolean),
  );

/** Text that is cut off with no ellipsis, and that no scrolling brings into view. */
export const clippedText = (page: Page) =>
  page.evaluate(() => {
    const top = document.querySelector(':popover-open') ?? document.querySelector('dialog[open]');
    const walker = document.createTreeWalker(top ?? document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    const isClipped = (element: Element | null, { left, right }: DOMRect): boolean => {
      if (!element) return left < -1 || right > innerWidth + 1;
      const { overflowX, textOverflow, position } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (
        /auto|scroll/.test(overflowX) ||
        textOverflow === 'ellipsis' ||
        (box.width <= 1 && overflowX !== 'visible')
      )
        return false;
      const holds = overflowX !== 'visible' || element.matches('.button, .tag');
      if (holds && (left < box.left - 1 || right > box.right + 1)) return true;
      return isClipped(position === 'fixed' ? null : element.parentElement, { left, right } as DOMRect);
    };
    const clipped: string[] = [];
    for (let text; (text = walker.nextNode() as Text | null);) {
      const parent = text.parentElement!;
      if (!text.data.trim() || parent.closest('.monaco-editor') || !parent.checkVisibility()) continue;
      range.selectNode(text);
      if (isClipped(parent, range.getBoundingClientRect())) clipped.push(text.data.trim());
    }
    return clipped;
  });

type Look = (place: string) => Promise<void>;

async function inDialog(page: Page, place: string, look: Look) {
  await expect(page.locator('dialog[open]')).toBeVisible();
  await look(place);
  await page.locator('dialog[open] .panel-head button').last().click();
  await expect(page.locator('dialog[open]')).toHaveCount(0);
}

/** Each menu in `area`, and the dialog of each item that ends in an ellipsis. */
async function inMenus(page: Page, area: string, place: string, look: Look) {
  const menus = page.locator(`${area} [popovertarget]:enabled`).filter({ visible: true });
  const items = page.locator(':popover-open button:enabled:has(.grow)');
  const seen = new Set<string>();
  for (const menu of await menus.all()) {
    await menu.click();
    await expect(page.locator(':popover-open')).toHaveCSS('opacity', '1');
    await look(`${place}, a menu`);
    const labels = await items.evaluateAll((all) =>
      all.map((item) => item.innerText.replace('✓', '').trim().split('\n')[0]),
    );
    await page.keyboard.press('Escape');
    for (const [at, label] of labels.entries()) {
      if (!label.endsWith('…') || seen.has(label)) continue;
      seen.add(label);
      await menu.click();
      const outcome = Promise.race([page.waitForEvent('filechooser'), page.waitForSelector('dialog[open]')]);
      await items.nth(at).click();
      if (!('setFiles' in (await outcome))) await inDialog(page, `${place}, ${label}`, look);
    }
  }
}

/** Every view after its main job, with its menus and dialogs. `connect` connects a model that answers in Chinese. */
export async function tour(page: Page, connect: () => Promise<unknown>, look: Look) {
  const hook = (id: string) => page.getByTestId(id);
  // A test cannot see the browser's own folder picker, so the page is left with its file input.
  await page.evaluate(() => delete window.showDirectoryPicker);
  page.on('filechooser', () => undefined);
  await look('the first screen');
  await hook('prompt').fill('帮我写周报');
  await hook('run').click();
  await expect(hook('picked-skill')).toBeVisible();
  await look('a pick');
  await inMenus(page, 'body', 'the playground', look);
  for (const id of ['model-button', 'share']) {
    await hook(id).click();
    await inDialog(page, id, look);
  }

  await hook('tab-catalog').click();
  await hook('run-catalog').click();
  await page.locator('[data-testid=catalog-row][data-lost]').first().click();
  await look('Catalog');
  await inMenus(page, 'main', 'Catalog', look);

  await hook('tab-trials').click();
  await hook('variant-b').fill('把一周的工作整理成周报。');
  await hook('run-trials').click();
  await expect(hook('trial-verdict')).toBeVisible();
  await look('Trials');
  await inMenus(page, 'main', 'Trials', look);

  await connect();
  await hook('tab-compare').click();
  await hook('run-compare').click();
  await expect(hook('compare-answer').last()).toContainText('好的');
  await look('Compare');
  await inMenus(page, 'main', 'Compare', look);

  await hook('tab-learn').click();
  await expect(page.locator('main a[href^="#learn/"]').first()).toBeVisible();
  await look('Learn');
}
