import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { barTokens, expect, runPrompt, test as base } from './support/app';
import { expectAccessible } from './support/axe';
import { followsTheCheck } from './support/model-server/check';
import { startModelServer, type Answer, type ModelServer, type SeenRequest } from './support/model-server';

const KEY = 'sk-test-5f3a9c1e7b';

const test = base.extend<{ serve: typeof startModelServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const servers: ModelServer[] = [];
    await use(async (...options) => {
      servers.push(await startModelServer(...options));
      return servers.at(-1)!;
    });
    for (const server of servers) server.close();
  },
});

const picksThenAnswers = ({ last, protocol }: SeenRequest): Answer =>
  last.role === 'tool'
    ? { text: `Answered over ${protocol}.` }
    : { reasoning: 'A report.', calls: [{ tool: 'load_skill', input: { name: 'weekly-report' } }] };

async function fillDialog(page: Page, provider: string, address: string, key: string, id: string) {
  await page.getByTestId('model-button').click();
  await page.getByTestId('provider').selectOption(provider);
  if (await page.getByTestId('base-url').isHidden())
    await page.getByText('Window, price and address').click();
  await page.getByTestId('base-url').fill(address);
  await page.getByTestId('api-key').fill(key);
  await page.getByTestId('model-id').fill(id);
}

async function pressConnect(page: Page) {
  await page.getByTestId('connect').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** All that the page has stored or is showing. */
async function traces(page: Page) {
  const stored = await page.context().storageState({ indexedDB: true });
  const session = await page.evaluate(() => ({ ...sessionStorage }));
  return JSON.stringify([stored, session, page.url(), await page.content()]);
}

test('each provider picks a skill and answers, within the CSP', async ({ app, serve }) => {
  const violations: string[] = [];
  await app.exposeFunction('violated', (what: string) => violations.push(what));
  await app.evaluate("addEventListener('securitypolicyviolation', (event) => violated(event.blockedURI))");

  for (const [provider, id, protocol] of [
    ['anthropic', 'claude-sonnet-5', 'anthropic'],
    ['openai', 'gpt-5.2', 'responses'],
    ['gemini', 'gemini-3-pro', 'gemini'],
    ['openrouter', 'anthropic/claude-sonnet-5', 'chat'],
    ['deepseek', 'deepseek-v4-pro', 'chat'],
  ] as const) {
    const server = await serve(picksThenAnswers, { key: KEY });
    await fillDialog(app, provider, server.url, KEY, id);
    await pressConnect(app);
    await runPrompt(app, 'Write up my week');
    await expect(app.getByTestId('answer')).toContainText(`Answered over ${protocol}.`);
    await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'weekly-report');
    expect(server.requests.map(({ model }) => model)).toEqual([id, id]);
    await app.getByRole('button', { name: 'New chat' }).click();
  }
  expect(violations).toEqual([]);
});

test('each failure has its own message and next step, and the prompt is kept', async ({ app, connect }) => {
  let answer: Answer = {};
  const server = await connect(() => answer);
  const fails = async (message: string, nextStep: string) => {
    await runPrompt(app, 'Write up my week');
    await expect(app.getByRole('alert').filter({ hasText: message })).toContainText(nextStep);
    await expect(app.getByTestId('prompt')).toHaveValue('Write up my week');
  };
  const failures: [Answer, string, string][] = [
    [{ status: 401 }, 'did not accept the key', 'Enter the key again'],
    [{ status: 429, code: 'insufficient_quota' }, 'too little credit', 'Add credit'],
    [{ status: 404, code: 'model_not_found' }, 'no such model', 'Choose one from the list'],
    [{ status: 429, headers: { 'retry-after': '0' } }, 'limiting how fast', 'Wait a minute'],
    [{ text: 'Half an ans', finish: 'cut-off' }, 'cut off', 'something shorter'],
    [{ text: 'Half an ans', drop: true }, 'connection dropped', 'Run it again'],
  ];
  for (const [failing, message, nextStep] of failures) {
    answer = failing;
    await fails(message, nextStep);
  }
  server.close();
  await fails('could not be reached', 'CORS');
});

test('a key goes only to its address, and is stored only on request', async ({ app, serve }) => {
  const own = await serve(() => ({ status: 400, message: `No luck for ${KEY}` }), { key: KEY });
  const other = await serve(() => ({ text: 'From the other server.' }));
  const modelButton = app.getByTestId('model-button');

  await fillDialog(app, 'compatible', own.url, KEY, 'test-model');
  await pressConnect(app);
  await runPrompt(app, 'Hello');
  await expect(app.getByText('No luck for [hidden]')).toBeVisible();
  await app.reload();
  await expect(app.getByText('No luck for [hidden]')).toBeVisible();
  await expect(modelButton).toContainText('Key needed');
  expect(await traces(app)).not.toContain(KEY);
  // Links and exports are made from the workspace, so it must not hold the address either.
  const { origins } = await app.context().storageState({ indexedDB: true });
  const workspaces = JSON.stringify(origins.map(({ localStorage, ...databases }) => databases));
  expect(workspaces).toContain('No luck for');
  expect(workspaces).not.toContain(new URL(own.url).host);

  await modelButton.click();
  await expect(app.getByTestId('base-url')).toHaveValue(own.url);
  await expect(app.getByTestId('model-id')).toHaveValue('test-model');
  await app.getByTestId('api-key').fill(KEY);
  await app.getByLabel('Remember on this device').check();
  await expect(app.getByRole('dialog')).toContainText('can read a remembered key');
  await pressConnect(app);
  const heard = own.traffic.length;
  await app.reload();
  await expect(modelButton).toContainText('test-model');
  await barTokens(app);
  expect(own.traffic).toHaveLength(heard);
  await runPrompt(app, 'Hello again');
  await expect.poll(() => own.requests.at(-1)?.prompt).toContain('Hello again');

  await modelButton.click();
  await app.getByTestId('provider').selectOption('ollama');
  await expect(app.getByTestId('api-key')).toHaveValue('');
  await app.getByTestId('provider').selectOption('compatible');
  await expect(app.getByTestId('api-key')).toHaveValue(KEY);
  await app.getByTestId('base-url').fill(other.url);
  await expect(app.getByTestId('api-key')).toHaveValue('');
  await pressConnect(app);
  await runPrompt(app, 'Who is there?');
  await expect(app.getByTestId('answer')).toContainText('From the other server.');
  expect(JSON.stringify(other.traffic) + (await traces(app))).not.toContain(KEY);
});

test('the dialog checks the key, lists models, and takes a window and a price', async ({ app, serve }) => {
  const data = [{ id: 'small', context_length: 32_000 }, { id: 'large' }];
  const server = await serve(() => ({}), { key: KEY, routes: { '/models': () => ({ data }) } });
  const closed = await serve(() => ({}), { cors: false });
  const dialog = app.getByRole('dialog');

  await fillDialog(app, 'lmstudio', closed.url, '', 'small');
  await app.getByTestId('connect').click();
  await expect(dialog.getByRole('alert')).toContainText('CORS');
  await expect(dialog).toContainText('--cors');

  await app.getByTestId('base-url').fill(server.url);
  await app.getByTestId('api-key').fill('sk-wrong');
  await app.getByTestId('connect').click();
  await expect(dialog.getByRole('alert')).toContainText('did not accept the key');
  await expectAccessible(app, 'dialog');

  await app.getByTestId('api-key').fill(KEY);
  await app.getByTestId('model-id').focus();
  await expect(dialog.locator('datalist option')).toHaveCount(2);
  await expect(dialog).toContainText('32k window · price unknown');
  await dialog.getByText('Window and price').click();
  await dialog.getByLabel('Window', { exact: true }).fill('64k');
  await dialog.getByLabel('Input $', { exact: true }).fill('1');
  await dialog.getByLabel('Output $').fill('4');
  await expect(dialog).toContainText('64k window · $1.00 in, $4.00 out');
  await dialog.getByLabel('Output $').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(app.getByText('of 64k')).toBeVisible();

  await app.getByTestId('model-button').click();
  await dialog.getByRole('button', { name: 'Forget key' }).click();
  await app.keyboard.press('Escape');
  await expect(app.getByTestId('model-button')).toContainText('Keyword matcher');
});

test('Cancel connects nothing, and a refused window changes nothing', async ({ app, serve }) => {
  let answerList = (_list: object) => {};
  const list = new Promise((resolve) => (answerList = resolve));
  const server = await serve(() => ({}), { routes: { '/models': () => list } });
  await fillDialog(app, 'compatible', server.url, '', 'slow');
  await app.getByTestId('connect').click();
  await app.getByRole('button', { name: 'Cancel' }).click();
  const answered = app.waitForEvent('requestfinished', (request) => request.url().endsWith('/models'));
  answerList({ data: [{ id: 'slow' }] });
  await answered;

  await app.getByRole('button', { name: /^Window/ }).click();
  await app.getByLabel('Window, in tokens').pressSequentially('128.000');
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText('whole number');
  await app.keyboard.press('Escape');
  await expect(app.getByText('of 200k')).toBeVisible();
  await expect(app.getByTestId('model-button')).toContainText('Keyword matcher');
});

test('a key gets its workspace id, and the check shows its cost and gives a clean report', async ({
  app,
  serve,
}) => {
  const refusal = { status: 400, message: `Not for ${KEY} of org-Xy12ab` };
  const server = await serve(
    (request) => (request.prompt.includes('again') ? refusal : followsTheCheck(request)),
    {
      key: KEY,
      routes: {
        '/models': ({ headers }) =>
          headers['anthropic-workspace-id']
            ? { data: [] }
            : { status: 400, message: 'anthropic-workspace-id is required' },
      },
    },
  );
  const dialog = app.getByRole('dialog');
  await fillDialog(app, 'anthropic', server.url, KEY, 'claude-sonnet-5');
  await app.getByTestId('connect').click();
  await expect(dialog.getByRole('alert')).toContainText('Enter the workspace id');
  await dialog.getByLabel('Workspace id').fill('wrkspc_01');
  await dialog.getByLabel('Input $', { exact: true }).fill('3');
  await dialog.getByLabel('Output $').fill('15');

  await dialog.getByText('Check this model').click();
  await expect(app.getByTestId('check-cost')).toContainText('for about $0.028');
  expect(server.requests).toEqual([]);
  await app.getByTestId('check-model').click();
  const report = await dialog.getByLabel('Report', { exact: true }).inputValue();
  await expect(app.getByTestId('check-step')).toContainText(['Works', 'Works', 'Works', 'Failed', 'Works']);
  expect(report).toContain('A second turn: Failed (bad-request). Anthropic refused the request.');
  expect(report).not.toMatch(new RegExp(`${KEY}|Xy12ab|wrkspc|127\\.0\\.0\\.1`));
  expect(server.requests.at(-1)!.headers['anthropic-workspace-id']).toBe('wrkspc_01');
  await expectAccessible(app, 'dialog');
  await app.getByTestId('model-id').fill('another-model');
  await expect(app.getByTestId('check-step')).toHaveCount(0);
});

test('signing in with OpenRouter gives a key, and work in progress survives', async ({
  app,
  site,
  serve,
}) => {
  let challenge: string | null = null;
  const exchanges: unknown[] = [];
  const api = await serve(() => ({ text: 'Signed in and answering.' }), {
    routes: {
      '/auth/keys': ({ body }) => {
        exchanges.push(body.code);
        return createHash('sha256').update(body.code_verifier).digest('base64url') === challenge
          ? { key: KEY }
          : 403;
      },
      '/key': () => ({}),
      '/models': () => ({ data: [{ id: 'a/one:free' }, { id: 'a/two' }] }),
    },
  });
  await app.route('https://openrouter.ai/**', async (route) => {
    const { pathname, searchParams } = new URL(route.request().url());
    if (pathname !== '/auth')
      return route.fulfill({ response: await route.fetch({ url: api.url + pathname }) });
    expect(new URL(searchParams.get('callback_url')!).hostname).toBe('localhost');
    challenge = searchParams.get('code_challenge');
    const body = `<a href="${searchParams.get('callback_url')}?code=granted">Authorize</a>
      <a href="${searchParams.get('callback_url')}?error=access_denied">Deny</a>`;
    return route.fulfill({ contentType: 'text/html', body });
  });

  await app.getByTestId('prompt').fill('A prompt in progress');
  await app
    .getByTestId('attach')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('1') });
  await app.getByTestId('tab-trials').click();
  await app.getByTestId('model-button').click();
  await expect(app.getByText('attach its files again')).toBeVisible();
  for (const answer of ['Deny', 'Authorize']) {
    await app.getByRole('button', { name: 'Sign in with OpenRouter' }).click();
    await app.getByRole('link', { name: answer }).click();
    await app.waitForURL(`${site}#trials`);
    if (answer === 'Deny') await expect(app.getByRole('alert')).toContainText('did not complete the sign-in');
  }
  await expect(app.getByText('Signed in.')).toBeVisible();
  expect(app.url()).toBe(`${site}#trials`);
  await app.getByTestId('model-id').fill('a/one:free');
  await pressConnect(app);
  await expect(app.getByTestId('tab-trials')).toHaveAttribute('aria-current', 'page');
  await app.getByTestId('tab-playground').click();
  await expect(app.getByTestId('prompt')).toHaveValue('A prompt in progress');
  await app.getByTestId('run').click();
  await expect(app.getByTestId('answer')).toContainText('Signed in and answering.');
  expect(api.requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(await traces(app)).not.toContain(KEY);

  // A code that this tab did not ask for is thrown away.
  await app.goto(`${site}?code=planted`);
  await barTokens(app);
  expect([app.url(), exchanges]).toEqual([site, ['granted']]);
});
