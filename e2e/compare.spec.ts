import type { Page } from '@playwright/test';
import { expect, runPrompt, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { replaceText, typeAtEndOf } from './support/editor';
import type { Answer, SeenRequest } from './support/model-server';
import { setProfile } from './support/run';
import { expectSaved } from './support/sharing';

const REPORT = 'The reader is a manager with thirty seconds';
const CARD = 'Turns rough notes into a weekly status report';
const PROMPT = 'Write my weekly report: shipped search.';

const hasBody = ({ text }: SeenRequest) => text.includes(REPORT);
const isJudging = ({ text }: SeenRequest) => text.includes('<criterion>');
const bodiesIn = ({ text }: SeenRequest) =>
  [...text.matchAll(/<skill_content name="(.+?)"/g)].map(([, name]) => name);

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const columns = (page: Page) => page.getByTestId('compare-column');
const counts = (page: Page, check: string) =>
  page.getByRole('table', { name: 'Checks' }).getByRole('row', { name: check }).getByTestId('pass-count');

async function openCompare(page: Page, skill = 'weekly-report', prompt = PROMPT) {
  await page.getByTestId('tab-compare').click();
  await page.getByLabel('Skill to compare').selectOption({ label: skill });
  await page.getByLabel('Prompt to compare').fill(prompt);
}

async function chooseColumns(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.getByRole('button', { name: 'Columns', exact: true }).click();
    await page.locator(':popover-open').getByRole('button', { name }).first().click();
  }
}

async function addCheck(page: Page, kind: string, value: string) {
  await button(page, 'Add a check').click();
  await page.getByLabel('Kind').selectOption(kind);
  await page.getByRole('dialog').locator('input').fill(value);
  await page.keyboard.press('Enter');
}

/** Runs the comparison to its end, and gives the requests that it made. */
async function run(page: Page, { requests }: { requests: SeenRequest[] }) {
  const before = requests.length;
  await page.getByTestId('run-compare').click();
  await expect.poll(() => requests.length).toBeGreaterThan(before);
  await expect(page.getByTestId('run-compare')).toBeVisible();
  return requests.slice(before);
}

test('with no model, each column shows what it would send', async ({ app }) => {
  await openCompare(app);
  await expect(app.getByTestId('compare-no-model')).toContainText('writes no answers');
  await expect(columns(app).first()).toContainText('Catalog, 6 skills');
  await expect(columns(app).last()).toContainText('Body of weekly-report');
  await expect(app.getByTestId('compare-answer')).toHaveCount(0);
  await addCheck(app, 'lacks', 'Dear all');
  await app.reload();
  await expect(app.getByLabel('Prompt to compare')).toHaveValue(PROMPT);
  await expect(app.getByRole('row', { name: 'Lacks Dear all' })).toBeVisible();

  // With no model, Odds would open a recording, but not unasked over what was written.
  await app.getByTestId('open-odds').click();
  await button(app, 'Open a recording').click();
  await expect(app.getByTestId('odds-token').first()).toBeVisible();
  await button(app, 'Undo').click();
  await app.getByTestId('open-answers').click();
  await expect(app.getByLabel('Prompt to compare')).toHaveValue(PROMPT);

  await app.getByTestId('tab-playground').click();
  await typeAtEndOf(app, 7, ' In brief.');
  await runPrompt(app, 'Review this code for bugs');
  await expectSaved(app);
  await app.reload();
  await app.getByTestId('tab-compare').click();
  await chooseColumns(app, 'Body before the edit');
  await expect(columns(app).nth(1)).toContainText('As it was before your edits');
  // The run in the Playground has not replaced what was being written.
  await expect(app.getByLabel('Prompt to compare')).toHaveValue(PROMPT);
  await expect(app.getByRole('row', { name: 'Lacks Dear all' })).toBeVisible();
  await button(app, 'Compare the last run instead').click();
  await expect(app.getByLabel('Prompt to compare')).toHaveValue('Review this code for bugs');

  await app.getByLabel('Prompt to compare').fill('Written later.');
  await button(app, 'Undo').click();
  await expect(app.getByText('That cannot be undone')).toBeVisible();
  await expect(app.getByLabel('Prompt to compare')).toHaveValue('Written later.');

  await app.getByTestId('run-compare').click();
  await expect(app.getByTestId('provider')).toBeVisible();
});

test('the shipped comparison opens with no model, and says that it is a recording', async ({ app }) => {
  await app.getByTestId('tab-compare').click();
  await button(app, 'Open a recording').click();
  await expect(app.getByTestId('compare-status')).toContainText(/Recorded\s+On .+, with \S+/);
  // A weak model's answer may have been cut off, and is then shown as that.
  await expect(app.getByTestId('compare-answer').or(app.getByTestId('compare-failure'))).toHaveCount(2);
  await expect(columns(app).first()).toContainText(/reported [\d,]+ in/);
  await expect(button(app, 'Add a check')).toBeInViewport();
  await expect(app.getByTestId('compare-outdated')).toBeHidden();
});

test('the last run is compared side by side, kept, and compared again after an edit', async ({
  app,
  connect,
}) => {
  let release = () => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  const server = await connect((request): Answer => {
    if (request.tools.some(({ name }) => name === 'load_skill'))
      return hasBody(request)
        ? { text: 'Done.' }
        : { calls: [{ tool: 'load_skill', input: { name: 'weekly-report' } }] };
    return { text: hasBody(request) ? 'Search is live.' : 'Search is great.', hold };
  });
  await runPrompt(app, PROMPT);
  await expect(app.getByTestId('answer')).toHaveText('Done.');

  await app.getByTestId('tab-compare').click();
  await expect(app.getByLabel('Prompt to compare')).toHaveValue(PROMPT);
  await expect(app.getByTestId('run-compare')).toContainText(/2 requests · about [\d,]+ tokens/);
  await app.getByTestId('run-compare').click();
  const answers = app.getByTestId('compare-answer');
  await expect(answers).toHaveText(['Search is great.', 'Search is live.']);
  await expect(app.getByTestId('stop-compare')).toBeVisible();

  const sent = server.requests.slice(2);
  expect(sent.map(({ text }) => text.includes(CARD))).toEqual([true, true]);
  expect(sent.find((request) => !hasBody(request))?.tools).toEqual([]);
  expect(sent.find(hasBody)?.tools.map(({ name }) => name)).toEqual(['read_file']);

  await app.getByTestId('tab-playground').click();
  release();
  await app.getByTestId('tab-compare').click();
  await expect(app.getByTestId('run-compare')).toBeVisible();
  await button(app, 'Show differences').click();
  await expect(answers.last().locator('del')).toHaveText('great');
  await expect(answers.last().locator('ins')).toHaveText('live');

  await app.reload();
  await expect(answers).toHaveText(['Search is great.', 'Search is live.']);
  await expect(app.getByTestId('compare-outdated')).toBeHidden();
  await expect(app.getByTestId('run-compare')).toContainText('Nothing new to send');
  await button(app, 'Ask afresh').click();
  await expect(app.getByRole('dialog')).toContainText(/2 requests · about \S+ tokens/);
  await app.getByRole('dialog').getByRole('button', { name: 'Ask afresh' }).click();
  await expect(button(app, '2 comparisons')).toBeEnabled();
  expect(server.requests).toHaveLength(6);

  await app.getByTestId('tab-playground').click();
  await skillRow(app, 'weekly-report').getByRole('button', { name: 'weekly-report' }).first().click();
  await replaceText(app, `---\nname: weekly-report\ndescription: ${CARD}.\n---\n\nWrite a haiku.\n`);
  await app.getByTestId('tab-compare').click();
  await expect(app.getByTestId('compare-outdated')).toBeVisible();
  await chooseColumns(app, 'Body before the edit', 'Description only');
  const again = await run(app, server);
  expect(again.map((request) => [hasBody(request), request.text.includes('Write a haiku.')]).sort()).toEqual([
    [false, true],
    [true, false],
  ]);
  await expect(answers).toHaveText(['Search is live.', 'Search is great.']);
  await expect(app.getByTestId('compare-outdated')).toBeHidden();

  await test.step('an answer’s catalog is described by the window that it was written in', async () => {
    const setModelWindow = async (tokens: string) => {
      await app.getByTestId('model-button').click();
      const field = app.getByLabel('Window', { exact: true });
      if (await field.isHidden()) await app.getByText('Window and price').click();
      await field.fill(tokens);
      await app.getByTestId('connect').click();
      await expect(app.getByTestId('connect')).toBeHidden();
    };
    const card = app.locator('[data-testid=compare-column][data-kind=description]');
    await setProfile(app, 'Claude Code');
    await setModelWindow('2000');
    await chooseColumns(app, 'Description only');
    await run(app, server);
    await setModelWindow('200k');
    await expect(card).toContainText('listed by name only');
    await run(app, server);
    await expect(card).not.toContainText('listed by name only');
  });
});

test('every kind of column sends its own request, and one that overflows sends none', async ({
  app,
  connect,
}) => {
  const server = await connect(() => ({ text: 'Fine.' }));
  await openCompare(app);
  await chooseColumns(app, 'No skill', 'Everything up front');
  const plain = (await run(app, server)).sort((a, b) => a.text.length - b.text.length);
  expect(plain.map((request) => [request.text.includes(CARD), bodiesIn(request).length])).toEqual([
    [false, 0],
    [true, 0],
    [true, 1],
    [true, 6],
  ]);

  await chooseColumns(app, 'Two skills that conflict');
  await app.getByLabel('The other skill').selectOption({ label: 'polish-prose' });
  await app.getByLabel('The declared winner').selectOption('other');
  await button(app, 'Set up four columns').click();
  const pairs = await run(app, server);
  expect(
    pairs.map((request) => `${bodiesIn(request)} ${/(\S+) wins/.exec(request.system)?.[1]}`).sort(),
  ).toEqual([
    'polish-prose,weekly-report polish-prose',
    'polish-prose,weekly-report undefined',
    'weekly-report,polish-prose polish-prose',
    'weekly-report,polish-prose undefined',
  ]);

  await chooseColumns(app, 'A long context');
  await app.getByLabel('Filler').selectOption({ label: 'About 8,000 tokens' });
  await button(app, 'Set up three columns').click();
  await expect(columns(app).first()).toContainText('made-up log of warehouse deliveries');
  const long = await run(app, server);
  expect(long.map(({ prompt }) => Math.round((2 * prompt.indexOf(REPORT)) / prompt.length)).sort()).toEqual([
    0, 1, 2,
  ]);
  expect(long.every(({ prompt }) => prompt.endsWith(PROMPT))).toBe(true);
  await expect(app.getByTestId('column-tokens')).toHaveText(Array(3).fill(/\d,\d{3} tokens in/));

  await app.getByTestId('agent-button').click();
  await button(app, 'system prompt, window and budget').click();
  await app.getByLabel('Window, in tokens').fill('4000');
  await app.keyboard.press('Tab');
  await app.keyboard.press('Escape');
  await chooseColumns(app, 'No skill');
  await app.getByLabel('Prompt to compare').fill('Another prompt.');
  await expect(app.getByTestId('column-overflow')).toHaveCount(3);
  await expect(app.getByTestId('run-compare')).toContainText('1 request ·');
  expect((await run(app, server)).map(hasBody)).toEqual([false]);
  await expect(app.getByTestId('column-overflow')).toHaveText(Array(3).fill(/so it was not sent/));
});

test('checks count the answers that arrived, and a blind judge reads each', async ({ app, connect }) => {
  let cutOff = true;
  const server = await connect((request): Answer => {
    if (isJudging(request))
      return { text: request.text.includes('Headline:') ? 'It does.\nPASS' : 'No.\nFAIL' };
    if (!hasBody(request)) return { text: `Hello ${'a'.repeat(60)}! Best regards` };
    const finish = cutOff ? 'cut-off' : undefined;
    cutOff = false;
    return { text: 'Headline: search is live.', finish };
  });
  await openCompare(app);
  await button(app, 'Add a check').click();
  await button(app, 'Import evals.json').click();
  await button(app, 'Use this prompt and its checks').first().click();
  await button(app, 'Add a check').click();
  await button(app, 'Import evals.json').click();
  await app
    .getByTestId('import-evals')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from('{"evals": [') });
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText(
    'mine.json was not imported. Line 1',
  );
  await app.keyboard.press('Escape');
  await expect(app.getByLabel('Prompt to compare')).toHaveValue(/billing is stuck on legal/);
  await app.getByLabel('Repeats').selectOption('2');
  await expect(app.getByTestId('run-compare')).toContainText('8 requests');

  const judged = (await run(app, server)).filter(isJudging);
  // Two answers that read the same are judged once.
  expect(judged).toHaveLength(2);
  for (const { text } of judged)
    expect(text).not.toMatch(/Description only|Body loaded|weekly-report|thirty seconds/);
  await expect(counts(app, 'Contains Headline:')).toHaveText(['0 of 2', '1 of 1']);
  await expect(counts(app, 'Lacks Best regards')).toHaveText(['0 of 2', '1 of 1']);
  await expect(counts(app, 'At most 119 words')).toHaveText(['2 of 2', '1 of 1']);
  await expect(counts(app, 'model-judged')).toHaveText(['0 of 2', '1 of 1']);
  // Either repeat may have been the first to arrive.
  await expect(app.getByText('1 failed request left out')).toContainText('cut off');
  await expectAccessible(app, 'main');

  await button(app, 'Retry 1 failed').click();
  await expect(counts(app, 'model-judged')).toHaveText(['0 of 2', '2 of 2']);
  expect(server.requests).toHaveLength(7);

  const prompt = await app.getByLabel('Prompt to compare').inputValue();
  await app.getByLabel('Prompt to compare').fill('Edited.');
  await addCheck(app, 'contains', 'Hello');
  await app.getByLabel('Prompt to compare').fill(prompt);
  await expect(counts(app, 'Contains Hello')).toHaveText(['2 of 2', '0 of 2']);

  await addCheck(app, 'matches', '(a');
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText('not a regular expression');
  await app.keyboard.press('Escape');
  await addCheck(app, 'matches', '(a+)+$|live');
  await expect(counts(app, '(a+)+$')).toHaveText(['No result', '2 of 2']);

  await addCheck(app, 'judged', 'Leads with the result');
  await button(app, 'Judge · 2 requests').click();
  await expect(counts(app, 'Leads with the result')).toHaveText(['0 of 2', '2 of 2']);
  await counts(app, 'Leads with the result').last().click();
  await expect(app.getByRole('dialog')).toContainText('test-model: It does.');
  await app.keyboard.press('Escape');

  await app.getByTestId('share').click();
  const link = await app.getByTestId('share-link').inputValue();
  const asked = server.requests.length;
  await app.goto('about:blank');
  await app.goto(link);
  // Neither answer with the body says Hello.
  await expect(app.getByText('0 of 2 answers pass its checks')).toBeVisible();
  await app.getByTestId('look-inside').click();
  await app.getByTestId('tab-compare').click();
  await expect(app.getByTestId('compare-status')).toContainText('Recorded by the sharer');
  await expect(counts(app, 'Leads with the result')).toHaveText(['0 of 2', '2 of 2']);
  await expect(app.getByTestId('compare-outdated')).toBeHidden();
  expect(server.requests).toHaveLength(asked);
});

test('sections are left out one at a time, and a small sample claims nothing', async ({ app, connect }) => {
  const server = await connect(({ text }) => ({
    text: text.includes('## The three parts') ? 'Headline: yes' : 'Hi',
  }));
  await openCompare(app);
  await button(app, 'Which sections earn their tokens?').click();
  await expect(app.getByTestId('run-compare')).toBeDisabled();
  await addCheck(app, 'contains', 'Headline:');
  await expect(app.getByTestId('run-compare')).toContainText('48 requests');

  const section = (name: string) => app.getByRole('table', { name: 'Sections' }).getByRole('row', { name });
  await run(app, server);
  await expect(section('The three parts')).toContainText(/8 of 8 → 0 of 8\s*Earns its tokens/);
  await expect(section('Tone')).toContainText('No check broke');
  await expectAccessible(app, 'main');

  await app.getByLabel('Repeats').selectOption('1');
  await app.getByLabel('Prompt to compare').fill('Another prompt.');
  const headings = ['## Steps', '## The three parts', '## Tone', '## Facts', '## At the end of a quarter'];
  const missing = (await run(app, server)).map(({ text }) =>
    headings.filter((one) => !text.includes(one)).join(),
  );
  expect(missing.sort()).toEqual(['', ...headings].sort());
  await expect(section('The three parts')).toContainText(/1 of 1 → 0 of 1\s*Too few to tell/);
});

test('a script waits for the user, and a second Stop keeps what was written', async ({ app, connect }) => {
  const server = await connect(({ tools, last }): Answer => {
    if (tools.length === 0) return { text: 'Half an ans', hold: true };
    const call = { tool: 'run_script', input: { skill: 'sales-analysis', path: 'scripts/summarize.py' } };
    return last.role === 'tool' ? { text: 'I could not run it.' } : { calls: [call] };
  });
  await openCompare(app, 'sales-analysis', 'How were sales?');
  await app.getByTestId('run-compare').click();
  await expect(app.getByTestId('approve-script')).toBeVisible();
  await button(app, 'Refuse').click();
  await expect(app.getByTestId('compare-answer')).toHaveText(['Half an ans', 'I could not run it.']);
  expect(server.requests.at(-1)?.last.text).toContain('did not allow it');

  await app.getByTestId('stop-compare').click();
  await expect(columns(app).first().getByTestId('compare-answer')).toHaveAttribute('aria-busy', 'true');
  await button(app, 'Stop now').click();
  await expect(columns(app).first()).toContainText(/This answer was stopped[^]+Half an ans/);
});

test('the cap stops a run, is kept through a reload, and can be raised to any figure', async ({
  app,
  connect,
}) => {
  const server = await connect(() => ({ text: 'Fine.' }));
  await openCompare(app);
  await app.getByLabel('Spending cap').fill('ten');
  await app.getByTestId('run-compare').click();
  await expect(app.getByLabel('Spending cap')).toBeFocused();
  await app.getByLabel('Spending cap').fill('10');
  await app.getByTestId('run-compare').click();
  const halt = app.locator('form', { hasText: 'spending cap of 10 tokens' });
  await expect(halt).toBeVisible();
  await app.reload();
  await halt.getByLabel('New cap').fill('50k');
  expect(server.requests).toHaveLength(0);
  await button(app, 'Raise it and resume').click();
  await expect(app.getByTestId('compare-answer')).toHaveCount(2);
});
