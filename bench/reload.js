import { importInto, openApp, SAMPLES, settled, skillFiles, zipOf } from './workspace.js';

const SKILLS = 2000;
const PATIENCE_MS = 60_000;

/** Counts are saved once the findings are in, which nothing on the page shows. */
const countsSaved = (page) =>
  page.evaluate(async (skills) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`skillpeel:${location.pathname}:counts`));
    const saved = async () =>
      (await done(database.transaction('counts').objectStore('counts').getAll()))[0] ?? {};
    while (Object.keys(await saved()).length < skills)
      await new Promise((resolve) => setTimeout(resolve, 200));
    database.close();
  }, SKILLS);

/** With the ranks held back nothing can be counted, so a reload that shows every figure has counted nothing. */
export default async function reload(context) {
  const page = await openApp(context.browser());
  await importInto(page, zipOf(skillFiles(SKILLS - SAMPLES, 1)), SKILLS - SAMPLES);
  await countsSaved(page);
  await page.context().route(/o200k/, () => undefined);
  await page.reload();
  const shown = await Promise.race([
    settled(page, SKILLS).then(() => true),
    page.waitForTimeout(PATIENCE_MS),
  ]);
  await page.context().close();
  const figures = shown ? 'every figure shown with no tokenizer' : 'it waited for the tokenizer';
  return [
    {
      measure: `Counting again after a reload of ${SKILLS} skills`,
      figures,
      ratio: shown ? 0 : 1,
      atMost: 0,
    },
  ];
}
