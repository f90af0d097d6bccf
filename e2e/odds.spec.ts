import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import type { Answer, SeenRequest } from './support/model-server';
import { calls } from './support/run';
import { expectSaved } from './support/sharing';

const ANSWER = ['return', ' nil', ',', ' 错', ' fmt'];
const QUARTERLY = readFileSync('public/examples/weekly-report/references/quarterly.md', 'utf8').trim();
const hasBody = ({ text }: SeenRequest) => text.includes('<skill_content');

/** Writes ANSWER, and is sure of each word but the last, which the body makes likelier. */
function model(request: SeenRequest): Answer {
  if (!request.body.logprobs) return { text: ANSWER.join('') };
  const start = request.last.role === 'assistant' ? request.last.text : '';
  if (start === 'The end.') return { raw: '{"choices":[{"logprobs":{"content":[]}}]}' };
  const next = ANSWER.find((_, at) => ANSWER.slice(0, at).join('') === start) ?? ' fmt';
  const last = hasBody(request)
    ? { ' fmt': 0.6, ' err': 0.35, ' errors': 0.04 }
    : { ' err': 0.83, ' fmt': 0.15, ' nil': 0.02 };
  const top_logprobs = Object.entries(next === ' fmt' ? last : { [next]: 0.99, '?': 0.001 }).map(
    ([token, odds]) => ({
      token,
      logprob: Math.log(odds),
    }),
  );
  return { raw: JSON.stringify({ choices: [{ logprobs: { content: [{ top_logprobs }] } }] }) };
}

async function openOdds(page: Page) {
  await page.getByTestId('tab-compare').click();
  await page.getByTestId('run-compare').click();
  await expect(page.getByTestId('compare-answer')).toHaveText([/\w/, /\w/]);
  await expect(page.getByTestId('run-compare')).toBeEnabled();
  await page.getByTestId('open-odds').click();
}

test('odds open on the word that the body raised most, stop and go on, and are kept', async ({
  app,
  connect,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const server = await connect(async (request) => {
    if (request.body.logprobs && !hasBody(request)) await held;
    return model(request);
  });
  await openOdds(app);
  const view = app.getByTestId('odds');
  await expect(view.getByRole('progressbar')).toHaveJSProperty('position', 0.5);
  await app.getByTestId('stop-odds').click();
  release();
  await view.getByRole('button', { name: 'Go on scoring' }).click();

  const rows = app.getByTestId('odds-token');
  await expect(view.getByRole('heading')).toHaveText('The body made fmt 4 times as likely');
  await expect(rows).toHaveText([
    /fmt\s*15%\s*60%/,
    /err\s*83%\s*35%/,
    /errors\s*at most 2%\s*4%/,
    /nil\s*2%\s*at most 4%/,
  ]);
  expect(await rows.first().evaluate((row) => ({ ...row.dataset }))).toMatchObject({
    token: ' fmt',
    without: '0.15',
    with: '0.6',
  });
  expect(server.requests.filter((request) => request.body.logprobs && hasBody(request))).toHaveLength(
    ANSWER.length,
  );
  await expectAccessible(app);

  await view.getByRole('listbox').press('ArrowLeft');
  await expect(rows.first()).toHaveAttribute('data-token', ' 错');
  await view.getByLabel('Your own start of an answer').fill('if err != nil { return nil, ');
  await app.keyboard.press('Enter');
  await expect(rows.first()).toHaveAttribute('data-token', ' fmt');
  expect(server.requests.at(-1)!.last.text).toBe('if err != nil { return nil,');

  await view.getByLabel('Your own start of an answer').fill('The end.');
  await app.keyboard.press('Enter');
  await expect(view.getByRole('alert')).toContainText('no odds at this place');

  const sent = server.requests.length;
  await view.getByRole('button', { name: 'Back to the answer' }).click();
  await app.getByTestId('open-answers').click();
  await app.getByTestId('open-odds').click();
  await expect(rows).toHaveCount(4);
  expect(server.requests).toHaveLength(sent);

  await app.getByRole('button', { name: 'Columns', exact: true }).click();
  await app.getByRole('button', { name: 'Description only' }).click();
  await app.getByTestId('run-compare').click();
  await expect(app.getByText('Odds set one column against another')).toBeVisible();
});

/** Runs a comparison that fails in part, and opens its odds in a second tab. */
async function oddsOfFailedRun(app: Page) {
  await app.getByTestId('tab-compare').click();
  await app.getByTestId('run-compare').click();
  await expect(app.getByTestId('compare-failure')).toBeVisible();
  await expect(app.getByTestId('run-compare')).toBeEnabled();
  await expectSaved(app);
  const other = await app.context().newPage();
  await other.goto(app.url());
  await other.getByTestId('open-odds').click();
  return other;
}

test('odds take up an answer that another tab gets, without its reasoning', async ({ app, connect }) => {
  let refusing = true;
  await connect((request) => {
    if (request.body.logprobs) return model(request);
    if (refusing && hasBody(request)) return { status: 400 };
    return { text: `<think>Hm.</think>\n<think>Yes.</think>\n${ANSWER.join('')}` };
  });
  const other = await oddsOfFailedRun(app);
  const view = other.getByTestId('odds');
  await expect(view).toContainText('no answer');

  refusing = false;
  await app.getByTestId('run-compare').click();
  await view.getByRole('button', { name: 'Go on scoring' }).click({ timeout: 10_000 });
  await expect(view.getByRole('heading')).toHaveText('The body made fmt 4 times as likely');
  await expect(view.getByRole('listbox')).toHaveText(ANSWER.join(''));
});

test('odds on their way do not pass for those of a retry that read a file', async ({ app, connect }) => {
  let tries = 0;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await connect(async (request) => {
    if (request.body.logprobs && !hasBody(request)) await held;
    if (!request.body.logprobs && hasBody(request) && ++tries < 3)
      return tries === 1
        ? { status: 400 }
        : calls('read_file', { skill: 'weekly-report', path: 'references/quarterly.md' });
    return model(request.text.includes(QUARTERLY) ? { ...request, text: '' } : request);
  });
  const other = await oddsOfFailedRun(app);
  const start = other.getByLabel('Your own start of an answer');
  await start.fill('Then');
  await start.press('Enter');

  const usage = (page: Page) => page.getByTestId('compare-status').getByText(/reported/);
  await app.getByTestId('run-compare').click();
  await expect(app.getByTestId('run-compare')).toContainText('Nothing new to send');
  await expect(usage(other)).toHaveText(await usage(app).innerText(), { timeout: 10_000 });
  release();
  await expect(other.getByTestId('odds').getByRole('heading')).toBeVisible();
  await start.fill('Then');
  await start.press('Enter');
  await expect(other.locator('[data-testid=odds-token][data-token=" fmt"]')).toHaveAttribute(
    'data-with',
    '0.15',
  );
});

test('repeats share their odds only if they read the same files', async ({ app, connect }) => {
  let begun = 0;
  const server = await connect((request) => {
    if (!request.body.logprobs && hasBody(request) && begun++ === 1)
      return calls('read_file', { skill: 'weekly-report', path: 'references/quarterly.md' });
    // The file undoes what the body did.
    return model(request.text.includes(QUARTERLY) ? { ...request, text: '' } : request);
  });
  await app.getByTestId('tab-compare').click();
  await app.getByLabel('Skill to compare').selectOption({ label: 'weekly-report' });
  await app.getByLabel('Repeats').selectOption('3');
  await openOdds(app);
  const view = app.getByTestId('odds');
  const seen = [];
  for (const name of ['1', '2', '3']) {
    await app.getByRole('button', { name, exact: true }).click();
    await expect(view.getByRole('heading')).toBeVisible();
    await expect(view.getByRole('progressbar')).toBeHidden();
    await view.getByRole('listbox').press('End');
    seen.push(await view.locator('[data-testid=odds-token][data-token=" fmt"]').getAttribute('data-with'));
  }
  expect(seen.sort()).toEqual(['0.15', '0.6', '0.6']);
  expect(server.requests.filter(({ body }) => body.logprobs)).toHaveLength(2 * 2 * ANSWER.length);
});

test('a priced server is quoted first; one that gives no odds says so, and repeats are offered', async ({
  app,
  connect,
}) => {
  const server = await connect(({ body }) =>
    body.logprobs ? { raw: '{"choices":[{"message":{"content":"A"}}]}' } : { text: 'An answer.' },
  );
  await app.getByTestId('model-button').click();
  await app.getByText('Window and price').click();
  await app.getByLabel('Input $', { exact: true }).fill('1');
  await app.getByLabel('Output $').fill('4');
  await app.getByTestId('connect').click();
  await openOdds(app);
  const score = app.getByRole('button', { name: /^Score it · 8 requests · .+ about \$0\.00\d/ });
  await expect(score).toBeVisible();
  expect(server.requests).toHaveLength(2);
  await score.click();
  await expect(app.getByTestId('odds').getByRole('alert')).toContainText('gives no odds');
  await app.getByRole('button', { name: 'Compare 5 repeats' }).click();
  await expect(app.getByLabel('Repeats')).toHaveValue('5');
});
