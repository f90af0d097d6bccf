import { expect, runPrompt, test } from './support/app';
import { inTurn, loads } from './support/run';

test('a double click runs, a long list is drawn whole, and Raw JSON follows the chosen request', async ({
  app,
  connect,
}) => {
  const list = Array.from({ length: 300 }, (_, at) => `1. Point **${at}**`).join('\n');
  await connect(inTurn(loads('go-style'), { text: list }), 'gpt-5');
  await app.getByTestId('prompt').fill('First.');
  await app.getByTestId('run').dblclick({ delay: 30 });
  await expect(app.getByTestId('answer').locator('ol > li')).toHaveCount(300);
  await expect(app.getByTestId('answer').locator('ol')).toHaveCount(1);
  await expect(app.getByTestId('run')).toBeVisible();
  await expect(app.getByTestId('failure')).toHaveCount(0);
  await runPrompt(app, 'Second.');

  await app.getByRole('button', { name: 'What the model sees' }).click();
  await app.getByRole('button', { name: 'Raw JSON' }).click();
  await expect(app.getByTestId('raw-json')).toContainText('Second.');
  await app.getByLabel('Request', { exact: true }).selectOption({ index: 0 });
  await expect(app.getByTestId('raw-json')).not.toContainText('Second.');
  await expect(app.getByTestId('raw-json')).toContainText('First.');
});

test('a message that is being rewritten keeps its text while another tab adds to the run', async ({
  app,
  site,
}) => {
  await runPrompt(app, 'Write my weekly report');
  await expect(app.getByTestId('picked-skill')).toHaveCount(1);
  const other = await app.context().newPage();
  await other.goto(site);
  await expect(other.getByTestId('matcher-note')).toBeVisible();
  await app.getByRole('button', { name: 'Edit', exact: true }).click();
  await app.getByLabel('Message', { exact: true }).fill('A long rewrite');
  await runPrompt(other, 'Review this code for bugs');
  await expect(app.getByTestId('picked-skill')).toHaveCount(2);
  await expect(app.getByLabel('Message', { exact: true })).toHaveValue('A long rewrite');
});
