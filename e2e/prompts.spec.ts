import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { replaceText } from './support/editor';

const card = (name: string) => strToU8(`---\nname: ${name}\ndescription: Helps with ${name}.\n---\nAnswer.`);
const EVALS = [
  { prompt: 'My fern droops', expected_output: 'Should ask about light.' },
  { prompt: 'Who owes what for the fern?', expected_output: 'Should defer to the bills skill.' },
];
const CASES = {
  should_trigger: ['Repot my basil', EVALS[1]!.prompt],
  tricky: ['How does a power plant work?'],
  negative: 'Plant a flag',
};

test('a collection’s own prompts are selected, and a file is corrected, added and exported', async ({
  app,
}) => {
  const zip = zipSync({
    'plants/SKILL.md': card('plants'),
    'plants/evals/evals.json': strToU8(JSON.stringify({ evals: EVALS, keywords: ['Fern care'] })),
    'bills/SKILL.md': card('bills'),
  });
  await app
    .getByTestId('import-file')
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(skillRow(app, 'bills')).toBeVisible();
  await app.getByTestId('tab-trials').click();
  const panel = app.getByRole('region', { name: 'Prompt set' });
  await expect(panel.getByRole('row', { name: /proposed/ }).getByRole('combobox')).toHaveValue('bills');
  await expect(panel.getByText('Left out: “keywords”')).toBeVisible();
  await expect(panel.getByText('Read from 1 file')).toBeVisible();

  // A proposed label stays in view while it is corrected from the keyboard.
  await panel.getByRole('button', { name: /^Show the .*proposed/ }).click();
  await panel.getByLabel('Prompt 2 expects').pressSequentially('pl');
  await expect(panel.getByLabel('Prompt 2 expects')).toHaveValue('plants');
  await expect(panel.getByLabel(/^Prompt \d$/)).toHaveCount(1);
  await panel.getByRole('button', { name: 'Confirm labels' }).click();
  await expect(panel.getByLabel(/^Prompt \d$/)).toHaveCount(2);
  await expect(panel.getByText('does not follow its files')).toBeVisible();
  await panel.getByRole('button', { name: 'The skills’ own prompts' }).click();
  await app.getByText('Undo my edits to this set').click();

  await app.getByTestId('import-prompts').setInputFiles({
    name: 'cases.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify(CASES)),
  });
  await expect(panel.getByRole('alert')).toContainText('“tricky”');
  await expect(panel.getByRole('button', { name: 'Add as a new set' })).toBeDisabled();
  await expectAccessible(app, 'main');
  await panel.getByLabel('Meaning of tricky').selectOption('no');
  await panel.getByLabel('A yes or a no is about').selectOption('plants');
  await expect(panel.getByRole('row', { name: /power plant/ })).toContainText('not plants');
  await expect(panel.getByRole('status')).toContainText('“Plant a flag”');
  await panel.getByRole('button', { name: 'Add to the current set' }).click();
  await expect(panel.getByRole('status')).toContainText('kept its own: “Who owes what for the fern?”');

  await panel.getByRole('button', { name: 'The skills’ own prompts' }).click();
  const download = app.waitForEvent('download');
  await app.getByText('Export this set').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ query: CASES.tricky[0], skill: 'plants', should_trigger: false }),
      { query: EVALS[1]!.prompt, skill: 'bills', should_trigger: true, labelled_by: 'proposal' },
    ]),
  );

  await app.getByTestId('tab-playground').click();
  await skillRow(app, 'bills').click();
  await replaceText(app, '---\nname: money\ndescription: Splits bills.\n---\n');
  await expect(skillRow(app, 'money')).toBeVisible();
  await app.getByTestId('tab-trials').click();
  await expect(panel.getByRole('row', { name: /proposed/ }).getByRole('combobox')).toHaveValue('money');

  // An undo does not write over what was typed after it was offered.
  await panel.getByRole('button', { name: 'The skills’ own prompts' }).click();
  await app.getByText('Undo my edits to this set').click();
  await panel.getByLabel('New prompts', { exact: true }).fill('Water my cactus');
  await panel.getByRole('button', { name: 'Add', exact: true }).click();
  await app.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(app.getByText('since it has been edited again')).toBeVisible();
  await expect(panel.getByLabel('Prompt 1', { exact: true })).toHaveValue('Water my cactus');

  // Neither a double click nor a click from an emptied field deletes the next prompt too.
  const [first, remove] = [
    panel.getByLabel('Prompt 1', { exact: true }),
    panel.getByLabel('Delete prompt 1'),
  ];
  await remove.dblclick();
  await expect(first).toHaveValue(EVALS[0]!.prompt);
  await first.fill('');
  await remove.click();
  await expect(first).toHaveValue(EVALS[1]!.prompt);
});

test('labels read from a layout are put up for checking, again whenever their file changes', async ({
  app,
}) => {
  const drop = (...prompts: string[]) =>
    app.getByTestId('import-file').setInputFiles({
      name: 'a.zip',
      mimeType: 'application/zip',
      buffer: Buffer.from(
        zipSync({
          'plants/SKILL.md': card('plants'),
          'plants/tests/prompts.md': strToU8(`## 反例\n- A power plant\n## 正例\n- ${prompts.join('\n- ')}`),
          'plants/tests/trigger_cases.json': strToU8('{"should_trigger": ["Prune my rose"]}'),
        }),
      ),
    });
  const panel = app.getByRole('region', { name: 'Prompt set' });
  const confirm = panel.getByRole('button', { name: 'Confirm labels' });

  await drop('My fern droops', 'Repot my basil');
  await expect(skillRow(app, 'plants')).toBeVisible();
  await app.getByTestId('tab-catalog').click();
  await expect(app.getByText('took interpreting')).toBeVisible();
  await app.getByTestId('tab-trials').click();
  await expect(panel).toContainText('2 × plants, 1 × not plants');
  await panel.getByRole('button', { name: 'Show those' }).click();
  await expect(panel.getByLabel(/^Prompt \d$/)).toHaveCount(3);
  await confirm.click();
  await expect(panel.getByLabel(/^Prompt \d$/)).toHaveCount(4);
  await app.reload();
  await expect(panel.getByLabel('Prompt 3', { exact: true })).toHaveValue('Repot my basil');
  await expect(confirm).toBeHidden();

  await drop('My fern droops', 'Repot my basil', 'Water my cactus');
  await app.getByTestId('tab-trials').click();
  await expect(panel).toContainText('3 × plants, 1 × not plants');
  await expect(panel.getByLabel('Prompt 4', { exact: true })).toHaveValue('Water my cactus');

  await panel.getByRole('button', { name: 'Show those' }).click();
  await panel.getByLabel('Prompt 4', { exact: true }).fill('Water my palm');
  await panel.getByLabel('New prompts', { exact: true }).fill('Feed my orchid');
  await panel.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(panel.getByLabel('Prompt 1', { exact: true })).toHaveValue('Feed my orchid');
  await expect(panel.getByLabel('Prompt 5', { exact: true })).toHaveValue('Water my palm');

  // A field stays with its prompt when another tab adds or deletes one.
  const other = await app.context().newPage();
  await other.goto(app.url());
  await other.getByLabel('Prompt 5', { exact: true }).fill('Water my big palm');
  await panel.getByLabel('New prompts', { exact: true }).fill('Mist my moss');
  await app.keyboard.press('Enter');
  await expect(other.getByLabel('Prompt 1', { exact: true })).toHaveValue('Mist my moss');
  await panel.getByRole('button', { name: 'Delete prompt 1', exact: true }).click();
  await expect(other.getByLabel('Prompt 1', { exact: true })).toHaveValue('Feed my orchid');
  await other.keyboard.press('Tab');
  await expect(panel.getByLabel('Prompt 5', { exact: true })).toHaveValue('Water my big palm');
  await other.close();

  // A field that was never left keeps its edit.
  await panel.getByLabel('Prompt 1', { exact: true }).fill('Feed my white orchid');
  await app.reload();
  await expect(panel.getByLabel('Prompt 1', { exact: true })).toHaveValue('Feed my white orchid');

  // Confirming a corrected set does not vouch for the file.
  await panel.getByLabel('Prompt 2 expects').selectOption('plants');
  await confirm.click();
  await expect(confirm).toBeHidden();
  await panel.getByRole('button', { name: 'The skills’ own prompts' }).click();
  await app.getByText('Undo my edits to this set', { exact: true }).click();
  await expect(panel).toContainText('3 × plants, 1 × not plants');

  // A file's path decides whether it is read.
  await app.getByTestId('tab-playground').click();
  await skillRow(app, 'plants').getByText('tests/prompts.md').click();
  await skillRow(app, 'plants')
    .getByRole('button', { name: /^More for/ })
    .click();
  await app.getByRole('button', { name: 'Rename tests/prompts.md…' }).click();
  await app.getByRole('dialog').getByRole('textbox').fill('tests/old.md');
  await app.keyboard.press('Enter');
  await app.getByTestId('tab-trials').click();
  await expect(panel.getByLabel(/^Prompt \d$/)).toHaveCount(1);
});

test('a rename relabels a file that is read only because it has its skill’s name', async ({ app }) => {
  const cases = [{ query: 'Sum up\r\nmy week', expected_skill: 'weekly-report' }];
  const zip = zipSync({
    'weekly-report/SKILL.md': card('weekly-report'),
    'weekly-report/evals/weekly-report.json': strToU8(JSON.stringify(cases)),
  });
  await app
    .getByTestId('import-file')
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(skillRow(app, 'weekly-report')).toBeVisible();
  await app.getByTestId('tab-trials').click();
  const panel = app.getByRole('region', { name: 'Prompt set' });

  // A field that only has the focus is no edit, whatever ends its lines.
  await panel.getByLabel('Prompt 1', { exact: true }).focus();
  await app.reload();
  await expect(panel.getByText('Read from 1 file')).toBeVisible();

  await app.getByTestId('tab-playground').click();
  await replaceText(app, '---\nname: digest\ndescription: Sums up a week.\n---\n');
  await expect(skillRow(app, 'digest')).toBeVisible();
  await app.getByTestId('tab-trials').click();
  await expect(panel.getByLabel('Prompt 1 expects')).toHaveValue('digest');
});
