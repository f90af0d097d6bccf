import { readFileSync } from 'node:fs';
import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import {
  calls,
  importSkill,
  inTurn,
  layer,
  layerTokens,
  loads,
  setLoading,
  skillMenu,
  toolNames,
} from './support/run';
import { downloadFrom } from './support/sharing';

const BODY = (name: string) => `<skill_content name="${name}">`;
const bodiesIn = (text: string) =>
  [...text.matchAll(/<skill_content name="(.+?)">/g)].map(([, name]) => name);
const newChat = (page) => page.getByRole('button', { name: 'New chat' }).click();

test('up front, pinned and routed each send their own request', async ({ app, connect }) => {
  const server = await connect(() => ({ text: 'Done.' }));
  await setLoading(app, 'Everything up front');
  await runPrompt(app, 'Hello.');
  expect(bodiesIn(server.requests[0].system)).toHaveLength(6);
  expect(server.requests[0].system).toContain('path="references/quarterly.md"');
  expect(server.requests[0].tools).toEqual([]);
  await expect(app.getByTestId('up-front')).toHaveText('Everything is loaded');
  await newChat(app);

  await skillMenu(app, 'go-style', 'Pin');
  await runPrompt(app, 'Hello.');
  expect(bodiesIn(server.requests[1].system)).toEqual(['go-style']);
  expect(server.requests[1].tools[0].parameters.properties.name.enum).not.toContain('go-style');
  await expect(skillRow(app, 'go-style')).toContainText('Pinned');
  await newChat(app);

  await setLoading(app, 'Router');
  await runPrompt(app, 'Write my weekly report.');
  expect(server.requests[2].text).not.toContain('available_skills');
  expect(bodiesIn(server.requests[2].prompt)).toEqual(['weekly-report']);
  for (const [name, stage] of [
    ['weekly-report', 'body'],
    ['go-style', 'listed'],
  ]) {
    await skillMenu(app, name);
    await expect(app.getByTestId('skill-progress')).toHaveAttribute('data-stage', stage);
    await app.keyboard.press('Escape');
  }
});

test('by hand: completion, arguments, and who may invoke', async ({ app, connect }) => {
  await importSkill(
    app,
    '---\nname: deploy\ndescription: Ships.\ndisable-model-invocation: true\n---\nShip $ARGUMENTS today.',
  );
  await expect(skillRow(app, 'deploy')).toContainText('Not listed');
  await importSkill(app, '---\nname: dependable\ndescription: Helps.\nuser-invocable: false\n---\nHelp.');
  await expect(skillRow(app, 'dependable')).toBeVisible();
  const server = await connect(() => ({ text: 'Done.' }));
  await setLoading(app, 'By hand');

  await runPrompt(app, '/dependable now');
  await expect(app.getByText('only the model can load it')).toBeVisible();
  await app.getByTestId('prompt').fill('/dep');
  await expect(app.getByRole('group', { name: 'Skills to load' }).getByRole('button')).toHaveText([
    '/deploy',
  ]);
  await app.keyboard.press('Enter');
  await app.keyboard.insertText('the docs');
  await app.keyboard.press('Enter');
  await expect(app.getByTestId('answer')).toBeVisible();
  expect(server.requests).toHaveLength(1);
  expect(server.requests[0].prompt).toContain('Ship the docs today.');
  expect(toolNames(server.requests[0])).not.toContain('load_skill');
});

test('a skill as a tool does one job, and its rules never join the conversation', async ({
  app,
  connect,
}) => {
  const server = await connect(inTurn(calls('go-style', { task: 'Name a getter.' }), { text: 'Owner()' }));
  await setLoading(app, 'Skills as tools');
  await runPrompt(app, 'What do I call it?');
  const [first, job, after] = server.requests;
  expect(toolNames(first)).toHaveLength(6);
  expect(job.prompt).toMatch(/Name a getter[^]*<skill_content name="go-style">/);
  expect([after.last.text, bodiesIn(after.text)]).toEqual(['Owner()', []]);
});

test('several skills load in order, with a declared winner and model-judged conflicts', async ({
  app,
  connect,
}) => {
  const server = await connect(
    inTurn({ text: 'One says short, one says long.' }, loads('polish-prose', 'weekly-report')),
  );
  await setLoading(app, 'Pins, priority');
  await app.getByLabel('Give a skill priority').selectOption('weekly-report');
  await app.getByLabel('Second skill').selectOption('polish-prose');
  await app.getByRole('button', { name: 'List conflicts' }).click();
  await expect(app.getByTestId('conflicts')).toContainText(/model-judged[^]*One says short/);
  expect(bodiesIn(server.requests[0].text)).toEqual(['weekly-report', 'polish-prose']);
  await app.getByRole('button', { name: 'Done' }).click();

  await runPrompt(app, 'Polish my report.');
  expect(server.requests[2].system).toContain('weekly-report wins');
  expect(bodiesIn(server.requests[2].text)).toEqual(['polish-prose', 'weekly-report']);
  await expect(layer(app, 'body')).toHaveText([/polish-prose/, /weekly-report/]);
});

test('step by step: one skill hands a file to the next, and unloading shrinks the bar', async ({
  app,
  connect,
}) => {
  const server = await connect(
    inTurn(
      loads('weekly-report'),
      calls('write_file', { path: 'scratch/draft.md', content: 'The draft.' }),
      calls('unload_skill', { name: 'weekly-report' }),
      loads('polish-prose'),
      calls('read_file', { path: 'scratch/notes.txt' }),
    ),
  );
  await setLoading(app, 'Step-level');
  await app
    .getByTestId('attach')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Private notes') });
  await expect(app.getByRole('button', { name: 'Remove notes.txt' })).toBeVisible();
  await runPrompt(app, 'Report, then polish.');
  expect(server.requests.map(({ text }) => bodiesIn(text).join())).toEqual([
    '',
    'weekly-report',
    'weekly-report',
    '',
    'polish-prose',
    'polish-prose',
  ]);
  expect(server.requests.map(({ text }) => text.includes('Private notes')).indexOf(true)).toBe(5);

  await expect(app.getByTestId('hand-over')).toContainText('scratch/draft.md');
  await app.locator('ol').getByText('scratch/draft.md', { exact: true }).click();
  const saved = await downloadFrom(
    app.getByTestId('scratch-file').last().getByRole('button', { name: 'Download' }),
  );
  expect(saved.content.toString()).toBe('The draft.');

  const before = await barTokens(app);
  await skillMenu(app, 'polish-prose', 'Unload');
  await expect.poll(() => barTokens(app)).toBeLessThan(before);
  await runPrompt(app, 'Thanks.');
  expect(bodiesIn(server.requests.at(-1)!.text)).toEqual([]);
});

test('the review sample runs forked, with its own bar', async ({ app, connect }) => {
  const server = await connect(inTurn(loads('code-review'), { text: 'It divides by zero.' }));
  await runPrompt(app, 'Review: def mean(xs): return sum(xs) / len(xs)');
  const [, fork, after] = server.requests;
  expect(fork.text).toContain(BODY('code-review'));
  expect(fork.text).not.toContain('available_skills');
  expect([after.last.text, bodiesIn(after.text)]).toEqual(['It divides by zero.', []]);
  await expect(app.getByTestId('fork').getByRole('img')).toHaveAccessibleName(/Body of code-review/);
  expect(await layerTokens(app, 'body')).toBe(0);
});

test('the sales sample runs its script on its CSV, and only the summary enters the bar', async ({
  app,
  connect,
}) => {
  const script = calls('run_script', { skill: 'sales-analysis', path: 'scripts/summarize.py' });
  const server = await connect(inTurn(loads('sales-analysis'), script, script), 'gpt-5');
  await app.getByTestId('prompt').fill('Which region sold most?');
  await app.getByTestId('run').click();
  await app.getByRole('button', { name: 'Refuse' }).click();
  await app.getByTestId('approve-script').click();
  await expect(app.getByTestId('answer')).toHaveText('Done.', { timeout: 90_000 });

  expect(server.requests[2].last.text).toContain('not available');
  const { last, text } = server.requests[3];
  expect(last.text).toMatch(/region/i);
  expect(text).not.toContain(
    readFileSync('public/examples/sales-analysis/assets/sales.csv', 'utf8').split('\n')[5],
  );
  expect(text).not.toContain('import csv');
  const keptOut = Number((await app.getByTestId('kept-out').innerText()).replace(/\D/g, ''));
  expect(keptOut).toBeGreaterThan(5 * (await layerTokens(app, 'file')));
});
