import { barTokens, expect, runPrompt, test } from './support/app';
import { typeAtEndOf } from './support/editor';
import { layer } from './support/run';

test('when the worker dies the bar says so, edits are kept, and it starts again', async ({ app }) => {
  const worker = app.workers().find((each) => each.url().includes('analysis'))!;
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('out of memory'))));
  await expect(app.getByRole('alert').filter({ hasText: 'Counting has stopped' })).toContainText(
    'out of memory',
  );
  await typeAtEndOf(app, 3, ' typed meanwhile ');
  await expect(app.getByRole('button', { name: /^Problems/ })).toHaveText(/^Problems:\s+Not checked/);
  await expect(app.getByTestId('budget-bar')).not.toHaveAttribute('data-tokens');

  await app.getByRole('button', { name: 'Start it again' }).click();
  await barTokens(app);
  await layer(app, 'catalog').click();
  await expect(app.getByTestId('segment-text')).toContainText('typed meanwhile');
});

test('a late part that fails to arrive says so, and the prompt is kept', async ({ app }) => {
  await app.route(/\/(CompareView|loop)-[^/]+\.js$/, (route) => route.abort());
  await app.reload();
  await runPrompt(app, 'Write my weekly report.');
  await expect(app.getByText('your prompt is kept')).toBeVisible();
  await app.getByTestId('tab-compare').click();
  await expect(app.getByText('This part of the app did not arrive')).toBeVisible();

  await app.unrouteAll();
  await app.getByRole('main').getByRole('button', { name: 'reload' }).click();
  await expect(app.getByTestId('run-compare')).toBeVisible();
  await app.getByTestId('tab-playground').click();
  await expect(app.getByTestId('prompt')).toHaveValue('Write my weekly report.');
});
