import { english } from './text.js';
import { openApp, settled, zipOf } from './workspace.js';

const SKILLS = 47;
const PROMPTS = 297;
const KEYS = 40;
const LIMIT_MS = 100;

const wordsOf = (bytes, seed) =>
  english(bytes * 2, seed)
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .slice(0, bytes);

/** As large as a real marketing collection: descriptions of 700 characters, and prompts of 200 that share their words. */
function collection() {
  const descriptions = Array.from({ length: SKILLS }, (_, index) => wordsOf(700, index + 1));
  const prompts = Array.from({ length: PROMPTS }, (_, index) => ({
    query: `${descriptions[index % SKILLS].slice(index, index + 40)} ${wordsOf(160, 1000 + index)}`,
    expected_skill: `skill-${index % SKILLS}`,
  }));
  const skills = descriptions.map((description, index) => [
    `kit/skill-${index}/SKILL.md`,
    `---\nname: skill-${index}\ndescription: ${description}\n---\n${english(10_000, 2000 + index)}`,
  ]);
  return { ...Object.fromEntries(skills), 'kit/evals/triggers.json': JSON.stringify(prompts) };
}

/** In the page: the time from the next key to the first frame whose figures are for that key. */
function timeNextKey() {
  const table = document.querySelector('[data-testid=catalog-table]');
  window.timing = new Promise((resolve) => {
    const onKey = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (table.dataset.pending) return;
        observer.disconnect();
        // A message sent from a frame's callback arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(table, { attributeFilter: ['data-pending'] });
    };
    addEventListener('keydown', onKey, { once: true, capture: true });
  });
}

export default async function catalog(context) {
  const page = await openApp(context.browser());
  await page.getByTestId('import-file').setInputFiles(zipOf(collection(), {}));
  await settled(page, SKILLS);
  await page.getByTestId('tab-catalog').click();
  await page.getByRole('button', { name: `Prompts · ${PROMPTS}` }).waitFor();
  await page.getByTestId('run-catalog').click();
  await page.locator('[data-testid=catalog-row][data-taken]').first().waitFor();
  await page.getByTestId('catalog-description').press('Control+End');

  const times = [];
  for (let key = 0; key < KEYS; key++) {
    await page.waitForTimeout(150);
    await page.evaluate(timeNextKey);
    await page.keyboard.press('abcde'[key % 5]);
    times.push(await page.evaluate(() => window.timing));
  }
  await page.context().close();
  const median = times.toSorted((a, b) => a - b)[KEYS >> 1];
  const figures = `${median.toFixed(0)} ms with ${SKILLS} skills and ${PROMPTS} prompts, of ${LIMIT_MS} ms allowed`;
  return [{ measure: 'Keystroke to every row’s figures', figures, ratio: median / LIMIT_MS, atMost: 1 }];
}
