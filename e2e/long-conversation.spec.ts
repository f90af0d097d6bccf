import { barTokens, expect, runPrompt, test } from './support/app';
import { typeAtEndOf } from './support/editor';
import { inTurn, loads, setProfile, setWindow, calls } from './support/run';

const LONG = 'A long answer. '.repeat(300);

async function overflow(page, remedy: string) {
  await runPrompt(page, 'First.');
  await runPrompt(page, 'Second.');
  await setWindow(page, (await barTokens(page)) - 500);
  await page.getByTestId('prompt').fill('Third.');
  await page.getByTestId('run').click();
  await page.getByTestId('window-full').getByRole('button', { name: remedy }).click();
  await expect(page.getByTestId('run')).toBeVisible();
}

test('a full window: dropping the oldest turns loses the body, and says so', async ({ app, connect }) => {
  const server = await connect(inTurn(loads('go-style'), { text: LONG }), 'gpt-5');
  await overflow(app, 'Drop the oldest');
  expect(server.requests.at(-1)!.messages.map(({ text }) => text)).toEqual(['Second.', 'Done.', 'Third.']);
  await expect(app.getByTestId('compaction')).toContainText('Lost: Body of go-style');
});

test('a full window: Claude Code compacts, puts the body back and drops its catalog', async ({
  app,
  connect,
}) => {
  const server = await connect(
    inTurn(calls('Skill', { skill: 'go-style' }), { text: LONG }, { text: 'Yes.' }, { text: 'In short.' }),
    'gpt-5',
  );
  await setProfile(app, 'Claude Code');
  await overflow(app, 'Compact');
  const { text } = server.requests.at(-1)!;
  expect(text).toMatch(/In short\.[^]*\/skills\/go-style[^]*Third\.$/);
  expect(text).not.toMatch(/A long answer|system-reminder/);
  await expect(app.getByTestId('compaction')).toContainText('Put back: Body of go-style');
});

test('a full window: a new chat carries the conclusions, and the old one is kept', async ({
  app,
  connect,
}) => {
  const server = await connect(inTurn({ text: LONG }, { text: 'Yes.' }, { text: 'Use Go.' }), 'gpt-5');
  await overflow(app, 'New chat');
  expect(server.requests.at(-1)!.messages).toMatchObject([
    { text: expect.stringMatching(/Use Go\.\s+Third\.$/) },
  ]);
  await app.getByRole('button', { name: 'Earlier runs' }).click();
  await expect(app.locator(':popover-open').getByRole('button')).toHaveText([/Third/, /First/, /Delete/]);
});

test('a full window: stopping sends nothing, and keeps the prompt', async ({ app, connect }) => {
  const server = await connect(inTurn({ text: LONG }), 'gpt-5');
  await overflow(app, 'Stop here');
  await expect(app.getByTestId('prompt')).toHaveValue('Third.');
  expect(server.requests).toHaveLength(2);
});

test('a long chat keeps its last answer in view', async ({ app, connect }) => {
  const turns = Array.from({ length: 13 }, (_, at) => `turn ${at}.`);
  const answers = turns.map((turn) => ({ text: `${'A line.\n\n'.repeat(8)}End of ${turn}` }));
  await connect(inTurn(loads('go-style'), ...answers), 'gpt-5');
  for (const turn of turns) {
    await runPrompt(app, turn);
    await expect(app.getByText(`End of ${turn}`)).toBeInViewport();
  }
});

test('growth shows the running total and where an edit broke the cache; any message can be rewritten', async ({
  app,
  connect,
}) => {
  const server = await connect(inTurn(loads('weekly-report'), { text: 'It is Monday.' }), 'gpt-5');
  await runPrompt(app, 'What day is it?');
  await typeAtEndOf(app, 10, ' EDITED');
  await runPrompt(app, 'And tomorrow?');
  expect(server.requests[2].text).toContain('EDITED');

  await app.getByRole('button', { name: 'What the model sees' }).click();
  await app.getByRole('button', { name: 'Growth' }).click();
  const rows = app.getByTestId('growth').locator('tbody tr');
  await expect(rows).toHaveCount(3);
  await expect(rows.last()).toContainText('broken by an edit');
  const column = async (index: number) =>
    (await rows.locator(`td:nth-child(${index})`).allInnerTexts()).map((text) =>
      Number(text.replace(',', '')),
    );
  expect((await column(4))[2]).toBe((await column(2)).reduce((sum, tokens) => sum + tokens));
  await expect(app.getByTestId('projection')).toContainText(/On demand, about .* Up front, about/s);

  await app.getByRole('button', { name: 'Run', exact: true }).first().click();
  for (const [index, text] of [
    [1, 'It is Friday.'],
    [2, 'And yesterday?'],
  ] as const) {
    await app.getByRole('button', { name: 'Edit', exact: true }).nth(index).click();
    await app.getByLabel('Message', { exact: true }).fill(text);
    await app.getByRole('button', { name: 'Run again from here' }).click();
    await expect(app.getByText('Edited by hand')).toHaveCount(index);
    await expect(app.getByTestId('run')).toBeVisible();
  }
  expect(server.requests.slice(3).map(({ messages }) => messages.slice(-2).map(({ text }) => text))).toEqual([
    ['It is Friday.', 'And tomorrow?'],
    ['It is Friday.', 'And yesterday?'],
  ]);

  await app.getByTestId('model-button').click();
  await app.getByTestId('provider').selectOption('matcher');
  await app.getByTestId('connect').click();
  await app.getByRole('button', { name: 'Edit', exact: true }).nth(1).click();
  await app.getByLabel('Message', { exact: true }).fill('It is Sunday.');
  await app.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(app.getByTestId('answer')).toHaveText('It is Sunday.');
});
