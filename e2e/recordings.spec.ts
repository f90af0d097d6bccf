import { readFileSync } from 'node:fs';
import { answerOf, modelOf, promptsOf } from '../src/agent/log';
import { modelName } from '../src/ui/kit/author';
import type { Recordings } from '../src/ui/state/recordings';
import { barTokens, expect, runPrompt, test } from './support/app';

const { runs, cells, comparisons, pickExperiments }: Recordings = JSON.parse(
  readFileSync('public/recordings.json', 'utf8'),
);
const DATE = String.raw`\d{1,2} \w+ \d{4}`;

test('with no key, a real run plays with its model and date, and a scripted example with neither', async ({
  app,
}) => {
  const real = runs.find(({ events }) => modelOf(events)?.kind === 'remote' && answerOf(events))!;
  const id = modelName(modelOf(real.events)!.id);
  await runPrompt(app, promptsOf(real.events)[0]!);
  await app.getByRole('button', { name: `Play a run recorded with ${id}` }).click();
  await expect(app.getByText(new RegExp(`Recorded on ${DATE}, with ${id}`))).toBeVisible();
  await expect(app.getByTestId('answer')).toHaveText(/\w/);
  await expect(app.getByTestId('usage')).toContainText(/\d in/);
  await expect(app.getByTestId('pick-odds')).toContainText(/\d%.*none/s);

  // A model that is good enough leaves no scripted examples.
  for (const { events } of runs.filter(({ events }) => modelOf(events)?.kind === 'scripted').slice(0, 1)) {
    await app.getByRole('button', { name: 'New chat' }).click();
    await runPrompt(app, promptsOf(events)[0]!);
    await app.getByRole('button', { name: 'Play a scripted example' }).click();
    await expect(app.getByText('Scripted example. No model wrote this.')).toBeVisible();
    await barTokens(app);
    await expect(app.getByTestId('usage')).toBeHidden();
    await expect(app.locator('body')).not.toContainText(id);
  }
});

test('with no key, the recorded comparison and trial open', async ({ app }) => {
  await app.getByTestId('tab-compare').click();
  await app
    .getByRole('button', { name: `Open a recording: ${modelName(comparisons[0]!.arms[0]!.model.id)}` })
    .click();
  const said = comparisons[0]!.cells
    .map((id) => cells.find((cell) => cell.id === id)!)
    .map(({ events }) => answerOf(events) || events.find((event) => event.type === 'error')!.partial);
  // The first words, which Markdown leaves as they are.
  await expect(app.getByTestId('compare-column')).toContainText(
    said.map((text) => /\w[\w' ]+/.exec(text)![0]),
  );

  await app.getByTestId('tab-trials').click();
  await app
    .getByRole('button', { name: `See these run on ${modelName(pickExperiments[0]!.arms[0]!.model.id)}` })
    .click();
  await expect(app.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', /^(a|b|tie)$/);
});

test('with no key, recorded odds open, and answer a question in every column', async ({ app }) => {
  await app.getByTestId('tab-compare').click();
  await app.getByTestId('open-odds').click();
  const { without, with: after } = await app
    .getByTestId('odds-token')
    .first()
    .evaluate((row) => ({ ...row.dataset }));
  expect(Number(after)).toBeGreaterThan(Number(without));
  await expect(app.getByText('Over', { exact: true })).toBeHidden();

  await app.getByRole('button', { name: 'More recordings' }).click();
  await app.getByRole('button', { name: /^Which section/ }).click();
  await expect(app.getByTestId('odds-column')).toHaveCount(comparisons.at(-1)!.arms.length);
  await expect(app.getByTestId('compare-outdated')).toBeHidden();
});
