import { expect, runPrompt, test } from './support/app';
import { choose, inTurn, loads } from './support/run';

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

test('a second tab costs a run neither a rewrite nor a late answer', async ({ app, site, connect }) => {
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

  // The other tab deletes the run while its answer is on the way, and undoes that once it has come.
  await app.getByRole('button', { name: 'Cancel' }).click();
  let answer = () => {};
  await connect(() => ({ text: 'Late.', hold: new Promise<void>((resolve) => (answer = resolve)) }));
  await app.getByTestId('prompt').fill('Slow.');
  await app.getByTestId('run').click();
  await expect(app.getByTestId('answer')).toHaveText('Late.');
  for (const item of ['Slow', 'Delete']) {
    await other.getByRole('button', { name: 'Earlier runs' }).click();
    await choose(other, item);
  }
  await expect(app.getByTestId('answer')).toBeHidden();
  answer();
  await other.getByRole('button', { name: 'Earlier runs' }).click();
  await expect(other.locator(':popover-open')).toContainText('Slow.');
  await other.keyboard.press('Escape');
  await other.getByRole('button', { name: 'Undo' }).click();
  await expect(other.getByTestId('answer')).toHaveText('Late.');
});
