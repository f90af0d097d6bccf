import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { seeded } from '../src/experiments/random';
import { expect, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import type { Answer, SeenRequest } from './support/model-server';
import { loads, setProfile } from './support/run';
import { expectSaved } from './support/sharing';

const SKILL = 'polish-prose';
const B = 'Edits existing prose for clarity. Not for translation.';
const OWN = Array.from({ length: 9 }, (_, index) => `Tighten draft ${index}`);
const OTHERS = ['=HYPERLINK("a")', '@everyone', '把这段话译成法语'];
const CSV = `Prompts for the test;\n\nQuery;Should trigger\n${OWN.map((text) => `${text};Yes\n`).join('')}${OTHERS.map((text) => `${text};No\n`).join('')}`;
const TRIALS = 12 * 2 * 3;

/** Under A, a sibling takes the even drafts, and all but the last of the odd ones are missed. */
function pick({ prompt, system }: SeenRequest): Answer {
  const draft = OWN.indexOf(prompt);
  if (draft < 0) return { text: 'A plain answer, long enough to arrive in several pieces.' };
  if (system.includes(B) || draft === 7) return loads(SKILL);
  return draft % 2 === 0 ? loads('translate-article') : { text: 'Here it is.' };
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const verdict = (page: Page) => page.getByTestId('trial-verdict');
const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const importPrompts = (page: Page, name: string, text: string) =>
  page
    .getByTestId('import-prompts')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function setUp(page: Page) {
  await page.getByTestId('tab-trials').click();
  await page.getByTestId('trial-skill').selectOption(SKILL);
  await importPrompts(page, 'prompts.csv', CSV);
  await page.getByTestId('variant-b').fill(B);
}

async function runTrials(page: Page, expected: string) {
  await page.getByTestId('run-trials').click();
  await expect(verdict(page)).toHaveAttribute('data-verdict', expected, { timeout: 60_000 });
}

async function choose(page: Page, menu: string, item: RegExp) {
  await button(page, menu).click();
  await button(page, item).first().click();
}

async function exported(page: Page, format: RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Export', format)]);
  return readFileSync(await download.path(), 'utf8');
}

test('an author tests a description, reads why it won, and uses it', async ({ app, connect }) => {
  let faulty = false;
  const random = seeded(5);
  const server = await connect((request) => {
    if (!faulty || random() >= 0.2) return pick(request);
    return [{ status: 429 }, { status: 500 }, { ...pick(request), drop: true }][server.requests.length % 3]!;
  });
  await setUp(app);
  await expect(app.getByTestId('run-trials')).toContainText(/72 requests · about \S+ tokens · price unknown/);
  await runTrials(app, 'b');
  await expect(verdict(app)).toContainText(
    /8 prompts improved and none got worse. It (saves|costs) \d+ tokens.* Accuracy is up 67 points/,
  );
  await expect(results(app).getByText('p = 0.008')).toBeHidden();
  await results(app).locator('summary').click();
  await expect(results(app).getByText('p = 0.008')).toBeVisible();
  expect(server.requests).toHaveLength(TRIALS);
  expect(new Set(server.requests.map(({ prompt }) => prompt))).toEqual(new Set([...OWN, ...OTHERS]));

  await test.step('a square opens the very request that was sent', async () => {
    const row = results(app).getByRole('row', { name: /Tighten draft 0/ });
    await expect(row).toContainText('translate-article took it');
    await expectAccessible(app, 'main');
    await row.getByRole('button', { name: 'A, repeat 2: wrong skill' }).click();
    await expect(app.getByRole('dialog')).toContainText('load_skill({"name":"translate-article"})');
    await button(app, 'Raw JSON').click();
    const shown = JSON.parse(await app.getByTestId('raw-json').innerText());
    expect(server.requests.map(({ body }) => body)).toContainEqual(shown);
    await app.keyboard.press('Escape');
  });

  const clean = await exported(app, /^CSV/);
  expect(clean).toContain(`"'=HYPERLINK(""a"")"`);
  expect(clean).not.toMatch(/(^|,)"?[=+@-]/m);
  expect(await exported(app, /^Markdown/)).toContain('B is better');

  await test.step('faults on a fifth of requests change nothing', async () => {
    await expect(app.getByTestId('run-trials')).toContainText('Nothing new to send');
    faulty = true;
    await choose(app, 'History', /^Ask afresh/);
    await expect(app.getByRole('dialog')).toContainText(/72 requests · about \S+ tokens/);
    await button(app, 'Ask afresh').click();
    await expect.poll(() => server.requests.length, { timeout: 60_000 }).toBeGreaterThan(2 * TRIALS + 5);
    await expect(verdict(app)).toHaveAttribute('data-verdict', 'b', { timeout: 60_000 });
    expect(await exported(app, /^CSV/)).toBe(clean);
    await choose(app, 'Set beside', /Descriptions of/);
    await expect(results(app).getByRole('columnheader', { name: 'Earlier B' })).toBeVisible();
  });

  await test.step('a verdict stays with its own skill, and a new B sends nothing for A', async () => {
    await app.getByTestId('trial-skill').selectOption('go-style');
    await expect(verdict(app)).toHaveCount(0);
    await app.getByTestId('trial-skill').selectOption(SKILL);
    await expect(verdict(app)).toContainText('B is better');
    await app.getByTestId('variant-b').fill('Another wording.');
    await expect(app.getByTestId('run-trials')).toContainText('36 requests');
    await app.getByTestId('variant-b').fill(B);
  });

  await button(app, 'Use B').click();
  await expect(app.getByLabel('Description A')).toHaveValue(B);
  await expect(results(app)).toContainText('Since this ran, the skills changed');
  await expect(app.getByText('The model would see no difference between A and B.')).toBeVisible();
});

test('a run survives another tab, a stop, a reload and a billing error, and pays for nothing twice', async ({
  app,
  connect,
}) => {
  let answered = 0;
  let allowed = 20;
  let refusal: Answer = { text: '', hold: true };
  await connect((request) => (answered < allowed ? (answered++, pick(request)) : refusal));
  await setUp(app);
  await app.getByTestId('run-trials').click();
  await app.getByTestId('tab-compare').click();
  await app.getByTestId('tab-trials').click();
  await expect(results(app)).toContainText('20 of 72 trials');
  await test.step('a second tab cannot run it too, and calls it stopped only once it is', async () => {
    const other = await app.context().newPage();
    await other.goto(app.url());
    await expect(results(other)).toContainText('Another tab is running this');
    await expect(button(other, 'Resume')).toBeHidden();
    await other.getByTestId('run-trials').click();
    await button(other, 'History').click();
    await expect(button(other, /^Descriptions of/)).toHaveCount(2);
    await expect(results(other)).toContainText('Another tab is running this');
    await app.getByTestId('stop-trials').click();
    await button(app, /^Stop now/).click();
    await expect(results(other)).toContainText('Stopped at 20 of 72');
    await other.close();
  });
  await expect(results(app)).toContainText('Stopped at 20 of 72');
  await expect(verdict(app)).toHaveCount(0);

  await app.reload();
  await expect(app.getByTestId('variant-b')).toHaveValue(B);
  refusal = { status: 402 };
  await app.getByLabel('Spending cap').fill('10');
  await button(app, 'Resume').click();
  await expect(results(app)).toContainText('spending cap of 10 tokens');
  await results(app).getByLabel('New cap').fill('900k');
  await button(app, 'Raise it and resume').click();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'no-data');
  await expect(results(app)).toContainText('1 failed request left out');

  [allowed, refusal] = [TRIALS - 2, { text: 'Half of', finish: 'cut-off' }];
  await button(app, 'Resume').click();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'b');
  allowed = Infinity;
  await button(app, 'Retry 2 failed').click();
  await expect(verdict(app)).toHaveAttribute('data-verdict', 'b');
  await expect(results(app).getByRole('status')).toHaveCount(0);
  expect(answered).toBe(TRIALS);
});

test('a tab that is closed in mid-trial keeps its results, and the next one resumes', async ({
  app,
  connect,
}) => {
  let answered = 0;
  let allowed = 20;
  await connect((request) => (answered < allowed ? (answered++, pick(request)) : { text: '', hold: true }));
  await setUp(app);
  await app.getByTestId('run-trials').click();
  await expect(results(app)).toContainText('20 of 72 trials');
  const [address, next] = [app.url(), await app.context().newPage()];
  await expectSaved(app);
  await app.close();

  allowed = Infinity;
  await next.goto(address);
  await expect(results(next)).toContainText('Stopped at 20 of 72');
  await button(next, 'Resume').click();
  await expect(verdict(next)).toHaveAttribute('data-verdict', 'b');
  expect(answered).toBe(TRIALS);
});

test('from the editor, a variant renames the skill and rewords its rival, under a spending cap', async ({
  app,
  connect,
}) => {
  const server = await connect(({ system }) => ({
    ...(system.includes('proofread') && system.includes('Only translates.')
      ? loads('proofread')
      : { text: 'No.' }),
    usage: { input: 1000, output: 0 },
  }));
  await skillRow(app, SKILL).getByText(SKILL).click();
  await button(app, 'Try another description').click();
  await expect(app.getByTestId('trial-skill')).toHaveValue(SKILL);
  await importPrompts(app, 'lines.txt', OWN.join('\n'));
  await button(app, 'Add a variant').click();
  await choose(app, 'More for C', /^Change the name/);
  await app.getByLabel('Name in C').fill('proofread');
  await choose(app, 'More for C', /^Change a competing/);
  await app.getByLabel('Competing skill').selectOption('translate-article');
  await app.getByLabel('Description of translate-article in C').fill('Only translates.');
  await app.getByLabel('Repeats').selectOption('1 repeat');
  await app.getByLabel('Spending cap').fill('ten');
  await app.getByTestId('run-trials').click();
  await expect(app.getByLabel('Spending cap')).toBeFocused();
  expect(server.requests).toEqual([]);
  await app.getByLabel('Spending cap').fill('10k');

  await app.getByTestId('run-trials').click();
  await expect(results(app)).toContainText(/Stopped at \d+ of 27.*spending cap of 10k tokens/s);
  await expectSaved(app);
  await app.reload();
  const sent = server.requests.length;
  await choose(app, 'Set beside', /^The keyword matcher/);
  await expect(results(app).getByRole('columnheader', { name: 'keyword matcher: C' })).toBeVisible();
  await expect(button(app, 'Raise it and resume')).toBeEnabled();
  expect(server.requests).toHaveLength(sent);
  await results(app).getByLabel('New cap').fill('40k');
  await button(app, 'Raise it and resume').click();
  await expect(verdict(app)).toContainText('C is better than A');
  // B is the same as A, so it shares A's cells.
  expect(server.requests).toHaveLength(18);

  await app.getByTestId('tab-catalog').click();
  await button(app, /^Check with a model/).click();
  await app.getByLabel('Ask each prompt three times').check();
  await expect(app.getByRole('dialog').getByLabel('Spending cap')).toHaveValue('40,000');
  await app.keyboard.press('Escape');
  await app.getByTestId('tab-trials').click();

  await button(app, 'Use C').click();
  await expect(app.getByTestId('trial-skill')).toHaveValue('proofread');
});

test('a model drafts prompts, and its suggestion is judged on prompts it never saw', async ({
  app,
  connect,
}) => {
  const drafted = Array.from({ length: 9 }, (_, index) => ({
    query: `Reword note ${index}`,
    should_trigger: true,
  }));
  const server = await connect((request) => {
    if (request.tools.length > 0)
      return request.system.includes(B) && !OTHERS.includes(request.prompt) ? loads(SKILL) : { text: 'No.' };
    return {
      text: request.prompt.includes('JSON array')
        ? JSON.stringify(drafted)
        : `<description>${B}</description>`,
    };
  });
  await app.getByTestId('tab-trials').click();
  await app.getByTestId('trial-skill').selectOption(SKILL);
  await importPrompts(app, 'prompts.csv', CSV);
  await button(app, 'Add as a new set').click();
  // The draft arrives while a prompt is being reworded.
  let arrive = (): void => undefined;
  const typed = new Promise<void>((resolve) => (arrive = resolve));
  await app.route(
    (url) => url.pathname.endsWith('/completions'),
    (route) => typed.then(() => route.fallback()),
  );
  await button(app, 'Draft more').click();
  await app.getByLabel('Prompt 10', { exact: true }).fill('=SUM(');
  arrive();
  await expect(app.getByText('9 model-labelled')).toBeVisible();
  await expect(app.getByLabel('Prompt 19', { exact: true })).toBeFocused();
  await expect(app.getByLabel('Prompt 19', { exact: true })).toHaveValue('=SUM(');
  await app.getByLabel('Prompt 19', { exact: true }).fill(OTHERS[0]!);

  await button(app, 'Suggest one').click();
  const cap = app.getByRole('dialog').getByLabel('Spending cap');
  await cap.fill('ten');
  await button(app, 'Suggest').click();
  await expect(cap).toBeFocused();
  expect(server.requests).toHaveLength(1);
  await cap.fill('900k');
  await button(app, 'Suggest').click();
  await expect(app.getByTestId('variant-b')).toHaveValue(B, { timeout: 30_000 });
  const asked = server.requests.splice(0).at(-1)!.prompt;
  expect(asked).toContain('got no skill');
  await expect(results(app)).toContainText('13 prompts');
  await expect(results(app)).not.toContainText('Out of date');
  await runTrials(app, 'b');
  await expect(results(app)).toContainText('8 held-out prompts');
  await expect(verdict(app)).toContainText('7 prompts improved');

  await choose(app, 'Other tests', /^Neutral against/);
  server.requests.length = 0;
  await app.getByLabel('Repeats').selectOption('1 repeat');
  await runTrials(app, 'tie');
  expect(server.requests.filter(({ system }) => system.includes('1% chance'))).toHaveLength(21);
});

test('with no key, the matcher runs the samples’ prompts, and a set can be typed or mended', async ({
  app,
}) => {
  await app.getByTestId('tab-trials').click();
  await app.getByTestId('trial-skill').selectOption(SKILL);
  await expect(app.getByText('model-labelled', { exact: true })).toBeVisible();
  await expectAccessible(app, 'main');
  await runTrials(app, 'tie');
  await expect(results(app)).toContainText('Keyword matcher, not a language model');
  await expect(verdict(app)).toContainText('no prompt changed. It saves no tokens.');

  await button(app, 'Suggest one').click();
  await expect(app.getByRole('dialog')).toContainText('Expect no verdict');
  await app.keyboard.press('Escape');

  await choose(app, 'Other tests', /^As the catalog grows/);
  await app.getByTestId('run-trials').click();
  await expect(app.getByRole('img', { name: /^5 skills: \d+%, 6 skills: \d+%$/ })).toBeVisible();
  await expect(app.getByRole('img', { name: /^5 skills: \d{3}, 6 skills: \d{3}$/ })).toBeVisible();

  await choose(app, 'Other tests', /Descriptions/);
  await importPrompts(app, 'odd.csv', 'query,should_trigger\nHello,perhaps');
  await expect(app.getByRole('main').getByRole('alert')).toContainText('“perhaps” is neither a yes nor a no');
  await app.getByTestId('trial-skill').selectOption('weekly-report');
  await button(app, 'Cancel').click();
  await choose(app, 'Sample prompts', /^New empty set/);
  await app.getByLabel('New prompts', { exact: true }).fill('Write my update\tyes\nTell a joke\tno');
  // As Safari sends the Enter that confirms a Chinese word.
  await app
    .getByLabel('New prompts', { exact: true })
    .dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(app.getByLabel('New prompts', { exact: true })).toHaveValue(/Tell a joke/);
  await button(app, 'Add').click();
  await expect(app.getByLabel('Prompt 2 expects')).toHaveValue('not weekly-report');
  await expect(app.getByText('Too few prompts to show anything')).toBeVisible();
});

test('the same trials run on a second model, which says where the two disagree', async ({ app, connect }) => {
  await setUp(app);
  await app.getByTestId('run-trials').click();
  await expect(verdict(app)).toBeVisible();
  const server = await connect((request) =>
    request.prompt === '@everyone' ? { text: 'Half of', finish: 'cut-off' } : pick(request),
  );
  await button(app, /^Run on .* too$/).click();
  await expect(app.getByTestId('second-model')).toContainText(/B is better.*disagree on \d+ prompts/s);
  expect(server.requests).toHaveLength(24);
  expect((await exported(app, /^CSV/)).match(/"test-model"/g)).toHaveLength(24);
  await button(app, 'Show only those').click();
  await expect(app.getByRole('table', { name: 'Trials by prompt' })).not.toContainText('@everyone');

  await test.step('a third is not sent what failed on the second', async () => {
    const third = await connect(pick, 'third');
    await expect(results(app)).toContainText('24 requests');
    await button(app, 'Run on third too').click();
    await expect(app.getByTestId('second-model')).toHaveCount(2);
    expect(third.requests.map(({ body }) => body.model)).toEqual(Array(24).fill('third'));
  });

  await test.step('results are set beside those of the same model', async () => {
    await app.getByLabel('Repeats').selectOption('1 repeat');
    await runTrials(app, 'b');
    await choose(app, 'Set beside', /^Descriptions of/);
    await expect(results(app).getByRole('rowheader', { name: 'third: Earlier B 12 of 12' })).toBeVisible();
  });

  await test.step('a model agrees only on what it answered', async () => {
    let answered: string[] = [];
    await connect(
      (request) =>
        answered.includes(request.prompt) ? pick(request) : { text: 'Half of', finish: 'cut-off' },
      'fourth',
    );
    await button(app, 'Run on fourth too').click();
    const said = app.getByTestId('second-model');
    await expect(said).toContainText('No verdict');
    await expect(said).not.toContainText('agree');
    answered = OWN;
    await button(app, 'Retry 24 failed').click();
    await expect(said).toContainText('The two agree on the 9 prompts that both answered.');
  });
});

test('where only names are sent, Trials says so and offers to vary the name', async ({ app }) => {
  await setProfile(app, 'Codex');
  await setUp(app);
  await expect(app.getByText('sends no descriptions', { exact: false }).last()).toBeVisible();
  await button(app, 'Vary the name').click();
  await app.getByLabel('Name in B').fill('tighten-draft');
  await runTrials(app, 'b');
});
