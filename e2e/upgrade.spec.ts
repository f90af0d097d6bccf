// A site's files are replaced under a tab of the first release. SKILLPEEL_RELEASE names a folder with its build.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import { drop, skillMd, writeFolder } from './support/drop';
import { loads } from './support/run';
import {
  append,
  expectSaved,
  fromWorkspaceMenu,
  menuItem,
  notice,
  textBox,
  withoutMonaco,
  workspaceMenu,
} from './support/sharing';
import { serveSite } from './support/site';

const RELEASE = process.env.SKILLPEEL_RELEASE ?? '';
const B = 'Edits existing prose for clarity.';
const PROMPTS = `prompt,should_trigger\n${Array.from({ length: 9 }, (_, at) => `Tighten draft ${at},yes\n`).join('')}`;

test.skip(!RELEASE, 'SKILLPEEL_RELEASE is not set');

test('its workspace opens whole, and its open tab can damage nothing', async ({
  page: old,
  connect,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(RELEASE, folder, { recursive: true });
  const site = await serveSite(folder);
  await withoutMonaco(old);
  await old.goto(site.url);
  await barTokens(old);
  await connect(({ prompt, system }) =>
    prompt.startsWith('Tighten') && system.includes(B) ? loads('polish-prose') : { text: 'An old answer.' },
  );

  const skills = writeFolder(info.outputPath('skills'), {
    'demo/SKILL.md': readFileSync('src/skills/fixtures/cases/gbk/demo/SKILL.md'),
    'notes/SKILL.md': skillMd('notes'),
  });
  await drop(old, skills);
  await expect(skillRow(old, 'demo')).toBeVisible();
  const chinese = await textBox(old).inputValue();
  await skillRow(old, 'notes').getByRole('button', { name: 'notes', exact: true }).click();
  await append(old, 'Typed in the release.');
  await runPrompt(old, '/notes sort these');
  await expect(old.getByTestId('answer')).toBeVisible();
  await old.getByTestId('tab-compare').click();
  await old.getByLabel('Prompt to compare').fill('Compare this');
  await old.getByTestId('run-compare').click();
  await expect(old.getByTestId('compare-answer').last()).toContainText('An old answer.');
  await expect(old.getByTestId('run-compare')).toBeVisible();
  const answers = await old.getByTestId('compare-answer').count();
  await old.getByTestId('tab-trials').click();
  await old.getByTestId('trial-skill').selectOption('polish-prose');
  await old
    .getByTestId('import-prompts')
    .setInputFiles({ name: 'p.csv', mimeType: 'text/csv', buffer: Buffer.from(PROMPTS) });
  await old.getByTestId('variant-b').fill(B);
  await old.getByTestId('run-trials').click();
  await expect(old.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'b');
  await old.getByTestId('tab-playground').click();
  await old.getByTestId('prompt').fill('Unsent');
  await menuItem(old, 'Duplicate');
  await old.keyboard.press('Escape');
  await expectSaved(old);

  rmSync(folder, { recursive: true });
  cpSync('dist', folder, { recursive: true });
  const tab = await old.context().newPage();
  const show = (name: string) => skillRow(tab, name).getByRole('button', { name, exact: true }).click();
  async function expectWhole(text: RegExp) {
    await tab.goto(site.url);
    await expect(workspaceMenu(tab)).toHaveText('Office skills');
    await expect(tab.getByTestId('skill-row')).toHaveCount(8);
    await expect(tab.getByTestId('answer')).toContainText('An old answer.');
    await expect(tab.getByTestId('prompt')).toHaveValue('Unsent');
    await tab.getByTestId('tab-compare').click();
    await expect(tab.getByTestId('compare-answer')).toHaveText(Array(answers).fill(/An old answer/));
    await tab.getByTestId('tab-trials').click();
    await tab.getByTestId('trial-skill').selectOption({ label: 'polish-prose' });
    await expect(tab.getByTestId('trial-verdict')).toHaveAttribute('data-verdict', 'b');
    await expect(tab.getByTestId('variant-b')).toHaveValue(B);
    await tab.getByTestId('tab-playground').click();
    await show('demo');
    await expect(textBox(tab)).toHaveValue(chinese);
    await show('notes');
    await expect(textBox(tab)).toHaveValue(text);
    await expect(notice(tab, 'damaged')).toHaveCount(0);
  }
  await expectWhole(/Typed in the release\.$/);
  await drop(tab, skills);
  await expect(tab.getByRole('dialog')).toContainText('skills/notes');
  await expect(tab.getByRole('dialog')).not.toContainText('skills/demo');
  await tab.keyboard.press('Escape');
  await append(tab, ' New.');
  await expectSaved(tab);

  await append(old, ' Old.');
  await fromWorkspaceMenu(old, 'Delete this workspace');
  await notice(old, 'Deleted the workspace').getByRole('button', { name: 'Undo' }).click();
  // Until the undo is done it shows fresh samples, which have the same name.
  await expect(old.getByRole('checkbox', { name: 'Use notes' })).toBeVisible();
  await expectSaved(old);
  await old.close();

  await expectWhole(/release\. New\.$/);
  await fromWorkspaceMenu(tab, 'Office skills, from an older tab');
  await expect(workspaceMenu(tab)).toContainText('older tab');
  await show('notes');
  await expect(textBox(tab)).toHaveValue(/release\. Old\.$/);
  site.close();
});
