import { gzipSync } from 'node:zlib';
import { siteAddress } from './site.js';

const LIMIT_KB = 200;

/** All the JavaScript that the page and its worker fetch to show the samples, while the ranks are held back. */
export default async function firstScreen(context) {
  const page = await context.newPage();
  const sizes = [];
  const ranksAsked = new Promise((asked) => void context.route(/o200k/, asked));
  context.on('response', (response) => {
    if (response.url().endsWith('.js')) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await page.goto(await siteAddress(new URL('..', import.meta.url)));
  await page.locator('[data-testid=skill-row][data-skill]').first().waitFor();
  await ranksAsked;
  await page.waitForTimeout(1000);
  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
  const figures = `${kilobytes.toFixed(1)} kB gzip in ${sizes.length} files, of ${LIMIT_KB}`;
  return [{ measure: 'JavaScript for the first screen', figures, ratio: kilobytes / LIMIT_KB, atMost: 1 }];
}
