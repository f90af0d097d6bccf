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
