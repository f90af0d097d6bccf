import { readFileSync, statSync, symlinkSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { savedAs } from '../src/skills/fixtures/saved-as';
import { barTokens, expect, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { drag, drop, skillMd, writeFolder } from './support/drop';
import { startGitHubServer, type Repository } from './support/github-server';
import { importSkill } from './support/run';

const FIXTURES = 'src/skills/fixtures';
const SAMPLES = 6;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.getByTestId('skill-row');
const notice = (page: Page, text: string) => page.getByRole('status').getByText(text);

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.locator(':popover-open').getByRole('button', { name: item }).click();
}

async function downloaded(page: Page, menu: string, item: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, menu, item)]);
  return unzipSync(new Uint8Array(readFileSync(await download.path())));
}

interface Expected {
  name: string;
  listed?: boolean;
  bodyTokens?: number;
  files?: string[];
  has?: string[];
  lacks?: string[];
  clean?: boolean;
}

test('every case comes out right through the page', async ({ app }) => {
  test.slow();
  const cases: Record<string, Expected[] | null> = JSON.parse(
    readFileSync(`${FIXTURES}/expected.json`, 'utf8'),
  );
  await button(app, /^Problems:/).click();
  await choose(app, 'More for all skills', 'Remove the samples');

  for (const [input, skills] of Object.entries(cases)) {
    await test.step(input, async () => {
      const path = `${FIXTURES}/cases/${input}`;
      await app.getByTestId(statSync(path).isFile() ? 'import-file' : 'import-folder').setInputFiles(path);
      if (!skills) return expect(notice(app, `${input} is cut short`)).toBeVisible();

      await expect(rows(app)).toHaveCount(skills.length);
      for (const { name, listed, bodyTokens, files = [], has = [], lacks = [], clean } of skills) {
        const row = skillRow(app, name).first();
        await row.getByRole('button', { name, exact: true }).click();
        await barTokens(app);
        const problems = button(app, /^Problems:/);
        if ((await problems.getAttribute('aria-expanded')) === 'false') await problems.click();
        await expect(problems).toContainText(/error|warning|hint|Meets the spec/);
        if (listed !== undefined) await expect(row.getByText('Not listed')).toHaveCount(listed ? 0 : 1);
        if (bodyTokens)
          await expect(row.getByLabel(/loading the body/)).toHaveAccessibleName(
            new RegExp(`^${bodyTokens} tokens`),
          );
        for (const file of files) await expect(row).toContainText(file);
        for (const rule of has) await expect(app.locator(`[data-rule=${rule}]`).first()).toBeVisible();
        for (const rule of lacks) await expect(app.locator(`[data-rule=${rule}]`)).toHaveCount(0);
        if (clean) await expect(problems).not.toContainText(/error|warning/);
      }
      await choose(app, 'More for all skills', 'Delete all');
    });
  }
});

test('a dropped repository is read whole, and exported byte for byte', async ({ app }, { outputDir }) => {
  const kept = {
    'kit/.curated/letters/SKILL.md': strToU8(`\ufeff${skillMd('letters').replaceAll('\n', '\r\n')}`),
    'kit/.curated/letters/图.png': Uint8Array.from({ length: 1024 }, (_, at) => at % 256),
    'other/SKILL.md': strToU8(skillMd('other')),
    // More than one call of readEntries gives.
    ...Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`other/notes/${n}.md`, strToU8(`${n}`)])),
  };
  writeFolder(outputDir, { ...kept, 'kit/README.md': 'Kit', 'kit/node_modules/x/SKILL.md': skillMd('x') });
  symlinkSync('nothing', `${outputDir}/other/gone.md`);
  await choose(app, 'More for all skills', 'Remove the samples');

  const letGo = await drag(app, `${outputDir}/kit`, `${outputDir}/other`);
  await expect(app.getByText('Drop to add skills')).toBeVisible();
  await letGo();
  await expect(app.getByText('Drop to add skills')).toBeHidden();
  await expect(notice(app, 'Added 2 skills. Skipped')).toBeVisible();
  await button(app, 'Details').click();
  await expect(app.getByRole('row', { name: 'kit/node_modules Installed packages' })).toBeVisible();
  await expectAccessible(app, 'dialog');
  await app.keyboard.press('Escape');

  expect(await downloaded(app, 'More for all skills', 'Download all as .zip')).toEqual(kept);
  expect(Object.keys(await downloaded(app, 'More for letters', 'Download as .skill'))).toEqual([
    'letters/SKILL.md',
    'letters/图.png',
  ]);
});

test('dropping again updates, and asks before it overwrites an edit', async ({ app }, { outputDir }) => {
  const save = (description: string) =>
    `${writeFolder(outputDir, { 'kit/letters/SKILL.md': skillMd('letters', description) })}/kit`;
  const saved = async () =>
    Buffer.from(
      (await downloaded(app, 'More for letters', 'Download as .zip'))['letters/SKILL.md']!,
    ).toString();

  await drop(app, save('First'));
  await expect(notice(app, 'Added letters.')).toBeVisible();
  await expect(app.getByTestId('workspace-menu')).toHaveText('kit');
  await drop(app, `${save('Use when: second')}/letters`);
  await expect(notice(app, 'Updated letters.')).toBeVisible();

  await button(app, /^Problems:/).click();
  await button(app, 'Quote the value').click();
  await drop(app, save('Third'));
  await expectAccessible(app, 'dialog');
  await button(app, 'Keep my edits').click();
  expect(await saved()).toBe(skillMd('letters', '"Use when: second"'));

  await drop(app, save('Third'));
  await button(app, 'Overwrite').click();
  expect(await saved()).toBe(skillMd('letters', 'Third'));
  await choose(app, 'More for all skills', 'Undo');
  expect(await saved()).toBe(skillMd('letters', '"Use when: second"'));
  await expect(rows(app)).toHaveCount(1);

  await drop(app, `${writeFolder(outputDir, { 'kit/letters/pulled.md': 'New on disk' })}/kit`);
  await button(app, 'Keep my edits').click();
  await expect(rows(app)).toContainText('pulled.md');
  await choose(app, 'More for all skills', 'Undo');
  await expect(rows(app)).not.toContainText('pulled.md');
  expect(await saved()).toBe(skillMd('letters', '"Use when: second"'));
});

test('an undone import leaves neither its prompts nor its folder to save to', async ({ app }) => {
  // No test can work the system's dialog, so the picker hands over a folder of the browser's own.
  const offer = (parent: string, files: Record<string, string> = {}) =>
    app.evaluate(
      async ({ parent, files }) => {
        const into = (folder: FileSystemDirectoryHandle, name: string) =>
          folder.getDirectoryHandle(name, { create: true });
        const kit = await into(await into(await navigator.storage.getDirectory(), parent), 'kit');
        Object.assign(window, { showDirectoryPicker: async () => kit });
        const fileIn = async (name: string) =>
          (await into(kit, name)).getFileHandle(name === 'evals' ? 'a.csv' : 'SKILL.md', { create: true });
        for (const [name, text] of Object.entries(files))
          await new Blob([text]).stream().pipeTo(await (await fileIn(name)).createWritable());
        return (await (await fileIn('letters')).getFile()).text();
      },
      { parent, files },
    );
  const [letters, evals] = [skillMd('letters'), 'query,expected_skill\nSort my letters,letters'];
  await offer('work', { letters, menus: skillMd('menus'), evals });
  await choose(app, 'Add', 'Choose a folder');
  await expect(app.getByTestId('workspace-menu')).toHaveText('kit');
  await offer('backup', { letters, menus: skillMd('menus', 'Old.'), evals: `${evals}\nSort my menus,menus` });
  await choose(app, 'Add', 'Choose a folder');
  await expect(notice(app, 'Updated menus')).toBeVisible();
  await app.getByTestId('tab-catalog').click();
  await expect(button(app, 'Prompts · 2')).toBeVisible();
  await button(app, 'Undo').click();
  await expect(button(app, 'Prompts · 1')).toBeVisible();

  await offer('work');
  await app.locator('[data-testid=catalog-row][data-skill=letters]').click();
  await app.getByLabel('Description of letters').fill('New.');
  await button(app, 'Save to folder').click();
  await expect(notice(app, 'Saved 1 file')).toBeVisible();
  expect([await offer('work'), await offer('backup')]).toEqual([skillMd('letters', 'New.'), letters]);

  await offer('work', { evals: `${evals}\nSort my menus,menus` });
  await app.getByTestId('tab-playground').click();
  await choose(app, 'Add', 'Choose a folder');
  await expect(notice(app, 'Updated the prompt files. No change to 2 skills')).toBeVisible();
  await app.getByTestId('tab-catalog').click();
  await expect(button(app, 'Prompts · 2')).toBeVisible();
  await button(app, 'Undo').click();
  await expect(button(app, 'Prompts · 1')).toBeVisible();
});

test('a refused import leaves the workspace as it was', async ({ app }) => {
  const before = await barTokens(app);
  const archive = zipSync({ 'a/SKILL.md': strToU8(skillMd('a')), '../b.md': strToU8('') });
  await app
    .getByTestId('import-file')
    .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(archive) });
  await expect(notice(app, 'Nothing was imported. The path ../b.md has ".." in it')).toBeVisible();
  await app.getByTestId('import-file').setInputFiles(`${FIXTURES}/expected.json`);
  await expect(notice(app, 'expected.json could not be opened')).toBeVisible();
  await expect(rows(app)).toHaveCount(SAMPLES);
  expect(await barTokens(app)).toBe(before);
});

test('a skill can be pasted, or started from a template', async ({ app }) => {
  await choose(app, 'Add', 'Paste a SKILL.md');
  await app.getByLabel('The whole file').fill(`\`\`\`markdown\n${skillMd('letters')}\`\`\``);
  await expectAccessible(app, 'dialog');
  await button(app, 'Add skill').click();
  await expect(skillRow(app, 'letters')).toBeVisible();

  await app.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await app.evaluate((text) => navigator.clipboard.writeText(text), skillMd('photos'));
  await app.keyboard.press('ControlOrMeta+V');
  await expect(skillRow(app, 'photos')).toBeVisible();

  await choose(app, 'Add', 'New skill');
  await app.getByLabel('Name', { exact: true }).fill('Letters');
  await app.getByLabel('With a script').check();
  await button(app, 'Create').click();
  await expect(app.getByRole('alert').filter({ hasText: 'already a skill called letters' })).toBeVisible();
  await expectAccessible(app, 'dialog');
  await app.getByLabel('Name', { exact: true }).fill('Add Up');
  await app.keyboard.press('Enter');
  await expect(skillRow(app, 'add-up')).toContainText('scripts/total.py');
});

test('a GitHub folder is imported, after a rate limit and a cancelled try', async ({ app }) => {
  const repository: Repository = { branch: 'main', files: { 'skills/letters/SKILL.md': skillMd('letters') } };
  const github = await startGitHubServer(repository);
  let filesArrive = false;
  await app.route(/^https:\/\/(api\.github|raw\.githubusercontent)\.com\//, async (route) => {
    const { hostname, pathname, search } = new URL(route.request().url());
    const isFile = hostname.startsWith('raw');
    if (isFile && !filesArrive) return;
    await route.fulfill({
      response: await route.fetch({
        url: (isFile ? github.raw : github.api) + pathname.replace('/fork/', '/team/') + search,
      }),
    });
  });
  const importFolder = async (owner = 'team') => {
    await choose(app, 'Add', 'Import from GitHub');
    await app.getByLabel('Address of a public').fill(`https://github.com/${owner}/kit/tree/main/skills`);
    await app.keyboard.press('Enter');
  };

  repository.failure = { status: 429, headers: { 'retry-after': '120' } };
  await importFolder();
  await expect(notice(app, 'Try again in 2 minutes')).toBeVisible();

  repository.failure = undefined;
  await importFolder();
  await expect(app.getByRole('progressbar', { name: 'Reading 0 of 1 file' })).toBeVisible();
  await button(app, 'Cancel import').click();
  await expect(notice(app, 'Import cancelled')).toBeVisible();
  await expect(rows(app)).toHaveCount(SAMPLES);

  filesArrive = true;
  await importFolder();
  await expect(skillRow(app, 'letters')).toBeVisible();

  repository.files['skills/letters/SKILL.md'] = '---\nname: letters\ndescription: Writes to a bank.\n---\n';
  await importFolder();
  await expect(notice(app, 'Updated letters')).toBeVisible();
  await expect(app.getByText('· saved')).toBeVisible();
  await app.reload();
  await importFolder('fork');
  await expect(skillRow(app, 'letters')).toHaveCount(2);
  github.close();
});

test('in a long list, one click finds the broken skill, and the samples can stay out of a download', async ({
  app,
}, { outputDir }) => {
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, n) => [`kit/s${n}/SKILL.md`, skillMd(`s${n}`)]),
  );
  // Once the workspace holds a skill of the user's, a folder joins it.
  await importSkill(app, skillMd('mine'));
  await expect(skillRow(app, 'mine')).toBeVisible();
  await drop(
    app,
    `${writeFolder(outputDir, { ...files, 'kit/s9/SKILL.md': skillMd('s9', '"Never closed.') })}/kit`,
  );
  await button(app, '1 with errors').click();
  await expect(app.getByTestId('skill-row')).toHaveCount(1);
  await app
    .getByRole('region', { name: 'Editor' })
    .getByRole('button', { name: /^Problems: 1 error/ })
    .click();
  await button(app, 'Quote the value').click();
  await expect(app.getByTestId('skill-row')).toHaveCount(SAMPLES + 13);
  await expect(skillRow(app, 's9')).toBeInViewport();

  const zip = await downloaded(app, 'More for all skills', 'Download all but the samples');
  expect(Object.keys(zip).sort()).toEqual([...Object.keys(files), 'mine/SKILL.md'].sort());
});

test('plugins, commands, copies and scope reach the catalog, and survive a reload', async ({ app }, {
  outputDir,
}) => {
  writeFolder(outputDir, {
    'kit/lamps/.claude-plugin/plugin.json': '{ "name": "lamps" }',
    'kit/lamps/skills/setup/SKILL.md': skillMd('setup', 'Pairs bulbs. For doors, see locks.'),
    'kit/lamps/commands/dim.md': 'Dim the lamps.',
    'kit/.claude/skills/setup/SKILL.md': skillMd('setup'),
    'kit/.claude/skills/notes/SKILL.md': skillMd('notes'),
    'kit/.agents/skills/notes/SKILL.md': skillMd('notes'),
  });
  await choose(app, 'More for all skills', 'Remove the samples');
  await drop(app, `${outputDir}/kit`);
  await expect(rows(app)).toHaveCount(4);
  await expect(skillRow(app, 'notes')).toContainText('.agents, one of 2 copies');
  await expect(app.getByTestId('card-fate')).toHaveCount(2);

  await button(app, /^Agent/).click();
  await app.locator(':popover-open').getByRole('button', { name: 'Claude Code' }).click();
  await choose(app, 'More for notes', 'Personal');
  await expect(app.getByTestId('scope-costs')).toHaveText(
    /Personal [1-9]\d*\s*Project [1-9]\d*\s*Plugin [1-9]/,
  );
  await app.reload();
  await expect(skillRow(app, 'notes')).toContainText('Personal · .claude, one of 2 copies');
  await expect(skillRow(app, 'dim')).toContainText('lamps · command');
  await barTokens(app);
  await expect(app.getByTestId('card-fate')).toHaveCount(0);

  await skillRow(app, 'setup')
    .filter({ hasText: 'lamps' })
    .getByRole('button', { name: 'setup', exact: true })
    .click();
  await button(app, 'Needs').click();
  await expect(app.getByTestId('need')).toHaveText(/locks\s+Not in this workspace/);
  await expect(button(app, /^Problems:/)).toContainText('1 warning');
});

test('a chosen folder keeps a skill that a link points to, and the page says what it changes', async ({
  app,
}, { outputDir }) => {
  writeFolder(outputDir, {
    'kit/skills/notes/SKILL.md': savedAs(
      skillMd('notes', '按日期整理笔记。当用户要求整理笔记时使用。'),
      'gb18030',
    ),
    'kit/skills/notes/evals/evals.json': '{}',
  });
  symlinkSync('skills/notes', `${outputDir}/kit/linked`);
  await app.getByTestId('import-folder').setInputFiles(`${outputDir}/kit`);
  await expect(notice(app, 'symbolic link')).toBeVisible();

  // No test can work the system's dialog, so the picker hands over the real handle that a drop gives.
  await app.evaluate(() => {
    const catcher = Object.assign(document.createElement('input'), { type: 'file' });
    catcher.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; z-index: 99';
    catcher.ondragover = (event) => event.preventDefault();
    catcher.ondrop = (event) => {
      event.preventDefault();
      const handle = event.dataTransfer.items[0].getAsFileSystemHandle();
      window.showDirectoryPicker = () => handle;
      catcher.remove();
    };
    document.body.append(catcher);
  });
  await drop(app, `${outputDir}/kit`);
  await choose(app, 'Add', 'Choose a folder');
  await expect(skillRow(app, 'notes')).toContainText('1 warning');

  await downloaded(app, 'More for notes', 'Download as .skill');
  await expect(notice(app, 'leaves out evals/')).toBeVisible();
  await app.locator('.monaco-editor').getByText('Put the newest first').click();
  await app.keyboard.type('!');
  await expect(notice(app, 'SKILL.md was GB18030. It is now saved as UTF-8.')).toBeVisible();
  const saved = await downloaded(app, 'More for notes', 'Download as .zip');
  expect(Buffer.from(saved['notes/SKILL.md']!).toString()).toContain('按日期整理笔记');
});
