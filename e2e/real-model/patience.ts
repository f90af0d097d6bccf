import type { Page } from '@playwright/test';

/** Nothing on the page changes while a model reads a prompt, which on one slow thread can take minutes. */
const LONGEST_STANDSTILL_MS = 300_000;

/** Tries a check again and again, for as long as the page's text keeps changing. */
export async function patiently(page: Page, check: () => Promise<void>) {
  let [seen, changedAt] = ['', Date.now()];
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const text = await page.locator('body').innerText();
      if (text !== seen) [seen, changedAt] = [text, Date.now()];
      else if (Date.now() - changedAt > LONGEST_STANDSTILL_MS) throw error;
    }
  }
}
