import { gzipSync } from 'node:zlib';
import { siteAddress } from './site.js';

const LIMIT_KB = 350;
const ROUNDS = 3;
/** Lighthouse's "slow 4G". */
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const MARKS = {
  list: '[data-testid=skill-row][data-skill]',
  number: '[data-testid=budget-bar][data-tokens]',
};

/** Runs in the page: when each mark first appears, on the clock that requests are timed by. */
function watch(marks) {
  window.seenAt = {};
  new MutationObserver(() => {
    for (const [mark, selector] of Object.entries(marks))
      if (document.querySelector(selector)) window.seenAt[mark] ??= Date.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function firstVisit(browser, address) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const asked = [];
  context.on('response', (response) => asked.push(response));
  await (await context.newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINK);
  await page.addInitScript(watch, MARKS);
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator(MARKS.number).waitFor({ timeout: 60_000 });
  const [seenAt, start] = await page.evaluate(() => [window.seenAt, performance.timeOrigin]);
  const before = asked.filter((response) => response.request().timing().startTime < seenAt.number);
  const sizes = await Promise.all(before.map(async (response) => gzipSync(await response.body()).length));
  await context.close();
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  return { kilobytes, list: seenAt.list - start, number: seenAt.number - start };
}

/** A first visit over a slow link, up to the bar's first number. */
export default async function firstNumber(context) {
  const address = await siteAddress(new URL('..', import.meta.url));
  const visits = [];
  for (let round = 0; round < ROUNDS; round++) visits.push(await firstVisit(context.browser(), address));
  const kilobytes = Math.max(...visits.map((visit) => visit.kilobytes));
  const { list, number } = visits.sort((a, b) => a.number - b.number)[0];
  return [
    {
      measure: 'All that is fetched before the first number',
      figures: `${kilobytes.toFixed(0)} kB gzip, of ${LIMIT_KB}`,
      ratio: kilobytes / LIMIT_KB,
      atMost: 1,
    },
    {
      measure: 'First number at 1.6 Mbit/s, against the skill list',
      figures: `${number.toFixed(0)} against ${list.toFixed(0)} ms`,
      ratio: number / list,
      atMost: 1.5,
    },
  ];
}
