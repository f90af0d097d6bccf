import { bestOf } from './best-of.js';
import { mainThread } from './chat.js';
import { importInto, openApp, SAMPLES, skillFiles, zipOf } from './workspace.js';

const MANY = 200;
const ROUNDS = 3;
/** Slow typing: each gap is long enough to pack a small demo in. */
const GAP_MS = 300;

const packed = (page) => page.getByTestId('site-size').waitFor({ timeout: 120_000 });

/** The dialog starts from the skill in hand. */
async function shareAll(page) {
  await page.getByTestId('share').click();
  await page.getByText(/^Skills \d+ of/).click();
  const all = page.getByRole('group', { name: 'Skills' }).getByRole('button', { name: 'All', exact: true });
  if (await all.isEnabled()) await all.click();
  await page.getByText(/^Skills (\d+) of \1$/).waitFor();
}

export default async function share(context) {
  const pages = [await openApp(context.browser()), await openApp(context.browser())];
  await importInto(pages[1], zipOf(skillFiles(MANY - SAMPLES, 1)), MANY - SAMPLES);
  for (const page of pages) await shareAll(page);
  const [few, many] = await bestOf(ROUNDS, pages, async (page) => {
    await packed(page);
    await page.getByLabel('Title').focus();
    const { busy } = await mainThread(page, async () => {
      for (const letter of 'notes') await page.keyboard.press(letter).then(() => page.waitForTimeout(GAP_MS));
    });
    await packed(page);
    return busy;
  });
  await Promise.all(pages.map((page) => page.context().close()));
  const figures = `${Math.round(many)} ms with ${MANY} skills, ${Math.round(few)} ms with ${SAMPLES}`;
  return [{ measure: 'Main thread for five letters of a title', figures, ratio: many / few, atMost: 1.5 }];
}
