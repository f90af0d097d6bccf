import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { barTokens, expect, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { drop, skillMd, writeFolder } from './support/drop';
import { replaceText } from './support/editor';
import { importSkill, layer, setProfile, skillMenu } from './support/run';

const DESCRIPTIONS = {
  flyers: 'Writes a flyer. Use when the user wants a flyer, leaflet, handout, poster or wall banner.',
  posters:
    'Designs a poster. Use when the user wants a poster, placard, billboard, hoarding, marquee or signboard. It has been carefully written by people who love typography.',
  menus: 'Lays out a restaurant menu. Use when asked for a menu.',
  tickets: 'Numbers raffle tickets.',
};
const PROMPTS = {
  flyers: ['Write a flyer for my bakery', 'A leaflet about yoga', 'I need a handout', 'Flyer for the fair'],
  posters: [
    'Design a poster for the gig',
    'A placard for the march',
    'Design a film poster',
    'Make a wall banner',
  ],
  menus: ['Lay out my restaurant menu', 'A leaflet listing our dishes'],
};

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const row = (page: Page, name: string) => page.locator(`[data-testid=catalog-row][data-skill=${name}]`);
const FIXED = DESCRIPTIONS.flyers.replace(', poster or wall banner', ' or circular');

/** A subfolder of a git repository, whose prompts lie outside its skills. */
async function openShop(page: Page, repository: string) {
  const skills = Object.entries(DESCRIPTIONS).map(([name, description]) => [
    `shop/skills/${name}/SKILL.md`,
    skillMd(name, description).replaceAll('\n', '\r\n'),
  ]);
  const rows = Object.entries(PROMPTS).flatMap(([name, texts]) => texts.map((text) => `${text},${name}`));
  writeFolder(repository, {
    ...Object.fromEntries(skills),
    'shop/evals/triggers.csv': ['query,expected_skill', ...rows].join('\n'),
  });
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=false', ...words], {
      cwd: `${repository}/shop`,
      stdio: 'pipe',
    }).toString();
  git('init', '-q', '..');
  git('add', '.');
  await drop(page, `${repository}/shop`);
  await expect(page.getByTestId('workspace-menu')).toHaveText('shop');
  await barTokens(page);
  await page.getByTestId('tab-catalog').click();
  await expect(button(page, 'Prompts · 10')).toBeVisible();
  return git;
}

async function rename(page: Page, from: string, to: string) {
  await page.getByTestId('tab-playground').click();
  await skillMenu(page, from, 'Rename skill');
  await page.getByRole('dialog').getByRole('textbox').fill(to);
  await page.keyboard.press('Enter');
  await page.getByTestId('tab-catalog').click();
  await expect(row(page, to)).toHaveAttribute('data-lost');
}

async function downloaded(page: Page, testId: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByTestId(testId).click()]);
  return download.path();
}

async function changedFiles(page: Page) {
  await button(page, 'Review changes').click();
  return readFileSync(await downloaded(page, 'download-changed'));
}

/** Closes the review, and imports its zip. */
async function expectRefused(page: Page, buffer: Buffer) {
  await page.keyboard.press('Escape');
  await page
    .getByTestId('import-file')
    .setInputFiles({ name: 'shop-changes.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByText('shop-changes.zip holds only the changed files')).toBeVisible();
}

test('a thief is found and fixed, the rest is shortened, and git takes the patch', async ({ app }, {
  outputDir,
}) => {
  const git = await openShop(app, outputDir);
  await expect(row(app, 'flyers')).not.toHaveAttribute('data-taken');
  await app.getByTestId('run-catalog').dblclick();
  await expect(app.getByTestId('catalog-row').first()).toHaveAttribute('data-skill', 'flyers');
  await expect(app.getByRole('dialog')).toBeHidden();
  await expect(row(app, 'flyers')).toHaveAttribute('data-taken', '2');
  await expect(app.getByTestId('catalog-right')).toContainText('8 of 10');
  await expect(app.getByTestId('catalog-any')).toContainText('10');
  await expectAccessible(app);

  await app.getByRole('listitem').filter({ hasText: 'our dishes' }).getByRole('button').click();
  await expect(row(app, 'menus')).toHaveAttribute('data-lost', '0');
  await app.getByTestId('catalog-description').fill('Half typed: ');
  await app.getByTestId('catalog-description').fill(FIXED);
  await expect(row(app, 'flyers')).toHaveAttribute('data-taken', '0');
  await row(app, 'posters').click();
  // The first click after typing counts, though the difference is taller than the text.
  await app.getByTestId('catalog-description').fill('Posters.');
  await button(app, 'Revert').click();
  await expect(app.getByTestId('catalog-description')).toHaveValue(DESCRIPTIONS.posters);
  await app.getByTestId('catalog-description').fill(DESCRIPTIONS.posters.replace('marquee', 'wall banner'));
  await expect(app.getByTestId('catalog-changes')).toContainText('1 prompt gained, 0 lost');
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText('5 more prompts that B alone gets right');
  await app.keyboard.press('Escape');

  await app.getByTestId('shorten-all').click();
  await expect(app.getByTestId('shorten-report')).toContainText('smaller');
  await expect(app.getByRole('dialog')).toContainText(/Left alone.*menus, tickets/);
  const posters = app.getByRole('dialog').getByRole('region', { name: 'posters' });
  await expect(posters.getByTestId('shortened')).not.toContainText('typography');
  await posters.getByRole('checkbox', { name: /typography/ }).click();
  await expect(posters.getByTestId('shortened')).toContainText('typography');
  await expect(app.getByTestId('apply-shorten')).toBeDisabled();
  await posters.getByRole('checkbox', { name: 'posters', exact: true }).check();
  await expect(app.getByRole('dialog')).toContainText('Nothing can go from: flyers');
  await expectAccessible(app, 'dialog');
  await app.getByTestId('apply-shorten').click();

  await app.reload();
  await expect(row(app, 'posters')).toHaveAttribute('aria-current', 'true');
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText('Shorten chose its cuts on 6 prompts');
  await expectAccessible(app, 'dialog');
  const buffer = readFileSync(await downloaded(app, 'download-changed'));
  const archive = unzipSync(new Uint8Array(buffer));
  expect(Object.keys(archive)).toEqual(['skills/flyers/SKILL.md', 'skills/posters/SKILL.md']);
  git('apply', await downloaded(app, 'download-patch'));
  expect(git('diff', '-U0').match(/^[+-](?![+-])\S*/gm)).toEqual(
    ['-', '+', '-', '+'].map((sign) => `${sign}description:`),
  );
  expect(readFileSync(`${outputDir}/shop/skills/flyers/SKILL.md`, 'utf8')).toBe(
    skillMd('flyers', FIXED).replaceAll('\n', '\r\n'),
  );

  // The changed files are not the folder.
  await expectRefused(app, buffer);
  await expect(button(app, 'Review changes')).toBeVisible();

  // With the cuts on disk and imported again, every prompt judges the next edit.
  await drop(app, `${outputDir}/shop`);
  await expect(app.getByText('The folder has your changes to 2 skills.')).toBeVisible();
  await expect(app.getByTestId('catalog-changes')).toBeHidden();
  await app.getByTestId('catalog-description').fill('Posters.');
  await expect(app.getByTestId('catalog-changes')).toContainText('gained');
  await expect(app.getByTestId('catalog-changes')).not.toContainText('held out');

  await button(app, 'Review changes').click();
  await button(app, 'Compare from this point on').click();
  await expect(app.getByTestId('catalog-changes')).toContainText(
    'No description has changed since your mark',
  );

  await app.keyboard.press('Escape');
  await app.getByTestId('tab-playground').click();
  await app.getByLabel('Use menus').uncheck();
  await skillMenu(app, 'tickets', 'Delete skill');
  await app.getByTestId('tab-catalog').click();
  await expect(app.getByTestId('catalog-changes')).toContainText('2 skills are deleted or off');
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText(
    /Deleted here[^:]*: tickets\.\s*Switched off[^:]*: menus/,
  );

  // Its folder is free for another skill only once it is gone from the disk too.
  await app.keyboard.press('Escape');
  await importSkill(app, skillMd('tickets'));
  await expect(row(app, 'tickets')).toBeVisible();
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText('another skill has their folder: tickets');
  git('apply', '--check', await downloaded(app, 'download-patch'));
  await app.keyboard.press('Escape');
  rmSync(`${outputDir}/shop/skills/tickets`, { recursive: true });
  await drop(app, `${outputDir}/shop`);
  await button(app, 'Keep my edits').click();
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).not.toContainText('Deleted here');
  git('apply', await downloaded(app, 'download-patch'));
  expect(readFileSync(`${outputDir}/shop/skills/tickets/SKILL.md`, 'utf8')).toBe(skillMd('tickets'));
});

test('a renamed skill keeps the prompts from every file, which are followed again after an undo', async ({
  app,
}, { outputDir }) => {
  const evals = (...queries: string[]) => ({
    'shop/skills/tickets/evals/triggers.json': JSON.stringify(
      queries.map((query) => ({ query, should_trigger: true })),
    ),
  });
  await openShop(app, outputDir);
  await app.getByTestId('run-catalog').click();
  await button(app, 'This pick was right').first().click();
  await button(app, 'Undo').last().click();
  writeFolder(outputDir, { 'shop/.claude/skills/menus/SKILL.md': skillMd('menus', DESCRIPTIONS.menus) });
  await drop(app, `${writeFolder(outputDir, evals('Number raffle tickets'))}/shop`);
  await expect(button(app, 'Prompts · 11')).toBeVisible();
  await rename(app, 'tickets', 'stubs');
  // The changed files are refused, though none of them lies where it was imported from.
  await expectRefused(app, await changedFiles(app));
  await rename(app, 'menus', 'cards');
  await expect(app.getByTestId('catalog-right')).toContainText('of 11');
  await expect(button(app, /^\d notes?$/)).toBeHidden();

  await button(app, 'Undo').click();
  await expect(row(app, 'menus')).toBeVisible();
  await drop(app, `${writeFolder(outputDir, evals('Number raffle tickets', 'Print 200 stubs'))}/shop`);
  await button(app, 'Keep my edits').click();
  await expect(button(app, 'Prompts · 12')).toBeVisible();

  // A has the skill as it was listed, and not only its words.
  await app.getByTestId('tab-playground').click();
  await skillRow(app, 'flyers').getByRole('button', { name: 'flyers', exact: true }).click();
  await replaceText(app, skillMd('flyers', `${DESCRIPTIONS.flyers}\ndisable-model-invocation: true`));
  await app.getByTestId('tab-catalog').click();
  await expect(app.getByTestId('catalog-changes')).toContainText('4 lost');

  // So has a mark, whatever it is that hides a skill from this agent.
  await button(app, 'Review changes').click();
  await button(app, 'Compare from this point on').click();
  await app.keyboard.press('Escape');
  await setProfile(app, 'Claude Code');
  await app.getByTestId('tab-playground').click();
  await skillRow(app, 'posters').getByRole('button', { name: 'posters', exact: true }).click();
  await replaceText(app, skillMd('posters', `${DESCRIPTIONS.posters}\npaths: docs`));
  await app.getByTestId('tab-catalog').click();
  await expect(app.getByTestId('catalog-changes')).toContainText(
    /1 skill changed.*0 prompts gained, 3 lost/s,
  );

  // A skill that was renamed on disk is new here, and its prompts are no gain.
  renameSync(`${outputDir}/shop/skills/flyers`, `${outputDir}/shop/skills/bills`);
  writeFolder(outputDir, {
    'shop/skills/bills/SKILL.md': skillMd('bills', DESCRIPTIONS.flyers),
    'shop/evals/triggers.csv': 'query,expected_skill\nFlyer for the fair,bills\nDesign a poster,posters',
  });
  await drop(app, `${outputDir}/shop`);
  await button(app, 'Keep my edits').click();
  await button(app, 'Delete here too').click();
  await expect(app.getByTestId('catalog-changes')).toContainText(/0 prompts gained.*1 prompt expects a new/s);

  // With no other prompt there is no verdict, and the review says why.
  rmSync(`${outputDir}/shop/skills/tickets/evals`, { recursive: true });
  writeFolder(outputDir, { 'shop/evals/triggers.csv': 'query,expected_skill\nFlyer for the fair,bills' });
  await drop(app, `${outputDir}/shop`);
  await button(app, 'Keep my edits').click();
  await expect(button(app, /^Prompts · 1$/)).toBeVisible();
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText(
    '1 prompt expects a new skill, and is not compared. Add prompts',
  );
});

test('a pasted thief is judged as new, and an undone label follows a rename', async ({ app }, {
  outputDir,
}) => {
  await openShop(app, outputDir);
  const thief = 'Design a film poster for the gig, a placard for the march, make a wall banner.';
  await importSkill(app, skillMd('thief', thief));
  await expect(app.getByTestId('catalog-changes')).toContainText('0 prompts gained, 3 lost');
  // The changed files are refused, though they hold no skill of the folder.
  await expectRefused(app, await changedFiles(app));
  await row(app, 'thief').click();
  await app.getByTestId('catalog-description').fill('Steals.');
  await button(app, 'Revert').click();
  await expect(app.getByTestId('catalog-description')).toHaveValue(thief);

  await row(app, 'flyers').click();
  await app.getByRole('listitem').filter({ hasText: 'our dishes' }).getByRole('button').click();
  await rename(app, 'menus', 'cards');
  await button(app, 'Undo').first().click();
  await expect(row(app, 'cards')).toHaveAttribute('data-lost', '1');
  // Against a mark, nothing answers to the old name.
  await button(app, 'Review changes').click();
  await button(app, 'Compare from this point on').click();
  await expect(app.getByTestId('catalog-changes')).toContainText('since your mark');
  await expect(app.getByTestId('catalog-table')).not.toHaveAttribute('data-pending');
  await expect(app.getByTestId('catalog-right')).toContainText('5 of 10');

  // A skill that is on disk, but came after the mark, is not in A.
  await app.keyboard.press('Escape');
  writeFolder(outputDir, { 'shop/skills/late/SKILL.md': skillMd('late', 'I need a handout.') });
  rmSync(`${outputDir}/shop/skills/tickets`, { recursive: true });
  await drop(app, `${outputDir}/shop`);
  await button(app, 'Keep my edits').click();
  await expect(app.getByTestId('catalog-changes')).toContainText(
    /1 skill changed.*0 prompts gained, 1 lost/s,
  );
  await button(app, 'Delete here too').click();
  await expect(app.getByTestId('catalog-changes')).toContainText('1 skill is deleted or off');
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText(/Deleted since your mark[^:]*: tickets/);
});

test('two folders of one name get a patch each, which reaches equal copies and survives a second round', async ({
  app,
}, { outputDir }) => {
  const [work, home] = [`${outputDir}/work/kit`, `${outputDir}/home/kit`];
  const copies = ['.agents', '.claude'].map((agent) => `${agent}/skills/flyers/SKILL.md`);
  writeFolder(work, Object.fromEntries(copies.map((path) => [path, skillMd('flyers')])));
  writeFolder(home, { 'menus/SKILL.md': skillMd('menus') });
  for (const cwd of [work, home]) execFileSync('git', ['init', '-q'], { cwd });
  async function reword(name: string, text: string) {
    await row(app, name).click();
    await app.getByLabel(`Description of ${name}`).fill(text);
  }
  async function apply(folder: string, cwd: string) {
    await button(app, 'Review changes').click();
    await app.getByRole('dialog').getByRole('combobox').selectOption({ label: folder });
    execFileSync('git', ['apply', await downloaded(app, 'download-patch')], { cwd });
    await app.keyboard.press('Escape');
  }
  const flyers = () => copies.map((path) => readFileSync(`${work}/${path}`, 'utf8'));

  await drop(app, work);
  await expect(app.getByTestId('workspace-menu')).toHaveText('kit');
  await app.getByTestId('tab-catalog').click();
  await drop(app, home);
  await reword('menus', 'New menus.');
  // A save to the wrong folder is refused, and the copy goes on following.
  await reword('flyers', 'Draft.');
  await app.reload();
  await app.evaluate(() =>
    Object.assign(window, { showDirectoryPicker: () => navigator.storage.getDirectory() }),
  );
  await button(app, 'Review changes').click();
  await app.getByRole('dialog').getByRole('button', { name: 'Save to folder' }).click();
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText('is not in that folder');
  await app.keyboard.press('Escape');
  await reword('flyers', 'First.');
  // Another agent's comparison does not pass for one of that edit.
  await setProfile(app, 'Claude Code');
  await expect(app.getByTestId('catalog-changes')).toContainText('1 skill is reworded under another agent');
  await setProfile(app, 'Standard');
  await expect(app.getByTestId('catalog-changes')).not.toContainText('another agent');
  await apply('kit', work);
  expect(flyers()).toEqual(copies.map(() => skillMd('flyers', 'First.')));

  await reword('flyers', 'Second.');
  await drop(app, work);
  await button(app, 'Keep my edits').click();
  await apply('kit', work);
  await apply('kit (2)', home);
  expect(flyers()).toEqual(copies.map(() => skillMd('flyers', 'Second.')));
  expect(readFileSync(`${home}/menus/SKILL.md`, 'utf8')).toBe(skillMd('menus', 'New menus.'));

  writeFolder(home, { 'tickets/SKILL.md': skillMd('tickets') });
  await drop(app, home);
  await expect(row(app, 'tickets')).toBeVisible();
  rmSync(`${home}/tickets`, { recursive: true });
  await drop(app, home);
  await expect(app.getByText('no longer in the folder: tickets')).toBeVisible();
  await button(app, 'Delete here too').click();
  await expect(row(app, 'tickets')).toBeHidden();

  // Codex lists both skills of a name, and no figure tells them apart.
  writeFolder(work, {
    'web/.agents/skills/flyers/SKILL.md': skillMd('flyers', 'For the web.'),
    'evals/triggers.csv': 'query,expected_skill\nSort my flyers,flyers',
  });
  await drop(app, work);
  await expect(app.getByTestId('catalog-right')).toContainText('of 1');
  const note = app.getByText(/share a name count as one.*: flyers/);
  await expect(note).toBeHidden();
  await setProfile(app, 'Codex');
  await expect(note).toBeVisible();
});

test('Save to folder writes what changed, and refuses a file that changed on disk', async ({ app }) => {
  // No test can work the system's dialog, so the picker hands over a folder of the browser's own.
  const onDisk = (name: string, text?: string | Buffer) =>
    app.evaluate(
      async ({ name, bytes }) => {
        const shop = await (
          await navigator.storage.getDirectory()
        ).getDirectoryHandle('shop', { create: true });
        Object.assign(window, { showDirectoryPicker: async () => shop });
        const folder = await shop.getDirectoryHandle(name, { create: true });
        const file = await folder.getFileHandle('SKILL.md', { create: true });
        if (bytes) await new Blob([new Uint8Array(bytes)]).stream().pipeTo(await file.createWritable());
        return (await file.getFile()).text();
      },
      { name, bytes: text ? [...Buffer.from(text)] : null },
    );
  for (const name of ['flyers', 'menus']) await onDisk(name, skillMd(name));
  const notes = Buffer.from(`${skillMd('notes')}The café\x92s crème`, 'latin1');
  await onDisk('notes', notes);
  await button(app, /^Add$/).click();
  await button(app, 'Choose a folder').click();
  await expect(app.getByTestId('workspace-menu')).toHaveText('shop');
  await app.getByTestId('tab-catalog').click();
  for (const name of ['flyers', 'menus']) {
    await row(app, name).click();
    await app.getByLabel(`Description of ${name}`).fill(`New ${name}.`);
  }
  await onDisk('menus', skillMd('menus', 'Edited elsewhere.'));

  await button(app, 'Save to folder').click();
  await expect(app.getByRole('dialog').getByRole('alert')).toContainText(
    'menus/SKILL.md has changed on disk',
  );
  await expect(app.getByTestId('file-change')).toHaveText([/menus\/SKILL.md/]);
  expect(await onDisk('flyers')).toBe(skillMd('flyers', 'New flyers.'));
  expect(await onDisk('menus')).toBe(skillMd('menus', 'Edited elsewhere.'));

  // A file that would be rewritten in another encoding is named before it is.
  await app.keyboard.press('Escape');
  await row(app, 'notes').click();
  // Its old words, typed back, bring its old bytes.
  for (const text of ['Half typed', 'Sorts notes. Use when asked to.'])
    await app.getByLabel('Description of notes').fill(text);
  await button(app, 'Review changes').click();
  await expect(app.getByTestId('file-change')).toHaveText([/menus\/SKILL.md/]);
  await app.keyboard.press('Escape');
  await app.getByLabel('Description of notes').fill('New notes.');
  await button(app, 'Save to folder').click();
  await expect(app.getByRole('dialog')).toContainText('rewritten whole as UTF-8: notes/SKILL.md');
  expect(await onDisk('notes')).toBe(notes.toString());
  await app.getByRole('dialog').getByRole('button', { name: 'Save to folder' }).click();
  await expect.poll(() => onDisk('notes')).toBe(`${skillMd('notes', 'New notes.')}The café’s crème`);
});

test('a model checks the catalog after its cost is shown, drafts prompts and rewrites', async ({
  app,
  connect,
}, { outputDir }) => {
  await openShop(app, outputDir);
  const server = await connect(({ prompt }) => {
    if (prompt.startsWith('Write test prompts'))
      return { text: '[{"query": "Number 200 stubs", "should_trigger": true}]' };
    if (prompt.includes('<description>')) return { text: '<description>Prints things.</description>' };
    return { calls: [{ tool: 'load_skill', input: { name: 'menus' } }] };
  });
  await button(app, 'Check with a model').click();
  await expect(app.getByTestId('catalog-cost')).toContainText('10 requests');
  expect(server.requests).toHaveLength(0);
  await app.getByTestId('run-catalog-model').click();
  await expect(row(app, 'menus')).toHaveAttribute('data-taken', '8');
  await expect(app.getByTestId('catalog-right')).toContainText(/2 of 10.*By test-model/s);
  await app.getByTestId('run-catalog').click();
  await expect(app.getByTestId('catalog-right')).toContainText(/8 of 10.*By keywords/s);
  await app.getByTestId('catalog-right').getByRole('button', { name: 'test-model' }).click();
  await button(app, 'Matrix').click();
  await expect(button(app, 'Expected flyers, loaded menus: 4')).toBeVisible();
  await app.keyboard.press('Escape');

  // A check under one agent does not pass for one under another.
  const outdated = app.getByText('has changed since this model');
  await setProfile(app, 'Codex');
  await expect(outdated).toBeVisible();
  await setProfile(app, 'Standard');
  await expect(outdated).toBeHidden();
  // Nor does one under another system prompt.
  await setProfile(app, 'Agent settings');
  const systemPrompt = app.getByLabel('System prompt');
  const ours = await systemPrompt.inputValue();
  await systemPrompt.fill('Be terse.');
  await button(app, 'Done').click();
  await expect(outdated).toBeVisible();
  await setProfile(app, 'Agent settings');
  await systemPrompt.fill(ours);
  await button(app, 'Done').click();
  await expect(outdated).toBeHidden();

  // A corrected label reaches a front page, and so does its undoing.
  const expectRight = async (figure: string) => {
    await expect(app.getByTestId('catalog-right')).toContainText(figure);
    await app.getByTestId('share').click();
    await expect(app.getByTestId('share-preview')).toContainText(`${figure} prompts picked right`);
    await app.keyboard.press('Escape');
  };
  await row(app, 'menus').click();
  await button(app, 'This pick was right').first().click();
  await expectRight('3 of 10');
  await button(app, 'Undo').last().click();
  await expectRight('2 of 10');

  // The check knows a renamed skill by its old name, but the Matrix and a corrected label get the new.
  await rename(app, 'menus', 'cards');
  await expect(app.getByText('1 skill has no prompts')).toBeHidden();
  await button(app, '1 note').click();
  await expect(app.getByText('1 skill has no prompts')).toBeVisible();
  await expect(row(app, 'cards')).toHaveAttribute('data-taken', '8');
  await button(app, 'Matrix').click();
  await expect(button(app, 'Expected cards, loaded cards: 2')).toBeVisible();
  await app.keyboard.press('Escape');
  await button(app, 'This pick was right').first().click();
  await expect(app.getByText('The prompt now expects cards.')).toBeVisible();
  await expect(row(app, 'cards')).toHaveAttribute('data-taken', '7');
  await expectRight('3 of 10');
  await button(app, 'Undo').last().click();
  await rename(app, 'cards', 'menus');

  await button(app, '1 note').click();
  await button(app, 'Draft some with a model').click();
  await button(app, 'Draft with test-model').click();
  await expect(button(app, 'Prompts · 11')).toBeVisible();

  await app.getByTestId('shorten-all').click();
  await button(app, 'Rewrite with test-model').click();
  await expect(app.getByTestId('shortened')).toHaveText(['Prints things.', 'Prints things.']);
  // Two of its four prompts are held out.
  expect(PROMPTS.posters.filter((text) => server.requests.at(-1)!.prompt.includes(text))).toHaveLength(2);
  await app.getByTestId('apply-shorten').click();
  await expect(app.getByText('The catalog has changed since this model checked it.')).toBeVisible();
  await button(app, 'Check with a model').click();
  // A's ten answers are kept: only its new prompt is sent, with B's eleven.
  await expect(app.getByTestId('catalog-cost')).toContainText('12 requests');
  await app.keyboard.press('Escape');

  // A verdict against the mark does not pass for one against the import.
  await button(app, 'Review changes').click();
  await button(app, 'Compare from this point on').click();
  await app.keyboard.press('Escape');
  await row(app, 'posters').click();
  await app.getByLabel('Description of posters').fill('Posters.');
  await expect(app.getByTestId('catalog-changes')).toContainText('1 description changed');
  await button(app, 'Check with a model').click();
  await app.getByTestId('run-catalog-model').click();
  await expect(app.getByTestId('catalog-right')).toContainText('By test-model');
  await button(app, 'Review changes').click();
  await expect(app.getByRole('dialog')).toContainText('Picked by: test-model');
  await expect(app.getByRole('dialog')).not.toContainText('has changed since this model');
  await button(app, 'Remove the mark').click();
  await expect(app.getByRole('dialog')).toContainText('has changed since this model');
  await app.keyboard.press('Escape');

  await row(app, 'menus').click();
  await button(app, 'Suggest one').click();
  await app.getByRole('button', { name: 'Suggest', exact: true }).click();
  await expect(app.getByLabel('Description A')).toHaveValue(DESCRIPTIONS.menus);
  await expect(app.getByLabel('Description B')).toHaveValue('Prints things.');

  // Trials says why a check whose every prompt expects a new skill has no verdict.
  await importSkill(app, skillMd('stubs'));
  await app.getByTestId('tab-trials').click();
  const buffer = Buffer.from('query,expected_skill\nSort my stubs,stubs');
  await app.getByTestId('import-prompts').setInputFiles({ name: 'new.csv', mimeType: 'text/csv', buffer });
  await app.getByTestId('tab-catalog').click();
  await button(app, 'Check with a model').click();
  await app.getByTestId('run-catalog-model').click();
  await expect(app.getByTestId('catalog-right')).toContainText(/0 of 1\b.*By test-model/s);
  await app.getByTestId('tab-trials').click();
  await button(app, 'Back to results').click();
  await button(app, 'History').click();
  await app.locator(':popover-open').getByRole('button').first().click();
  await expect(app.getByRole('region', { name: 'Results' })).toContainText(
    /No verdict.*1 prompt expects a new skill/s,
  );
});

test('a catalog over its budget leads here from the bar, and a long one is drawn in part', async ({ app }, {
  outputDir,
}) => {
  const skills = Array.from({ length: 130 }, (_, at) => [
    `many/s${at}/SKILL.md`,
    skillMd(`s${at}`, `${DESCRIPTIONS.posters} No. ${at}.`),
  ]);
  await drop(app, `${writeFolder(outputDir, Object.fromEntries(skills))}/many`);
  await expect(app.getByTestId('workspace-menu')).toHaveText('many');
  await expect(app.getByText('Over', { exact: true })).toBeVisible();
  await layer(app, 'catalog').click();
  await expect(app.getByTestId('catalog-tokens')).toContainText('130 cards');
  await app.getByTestId('catalog-row').first().hover();
  expect(await app.getByTestId('catalog-row').count()).toBeLessThan(50);
  await app.mouse.wheel(0, 100_000);
  await row(app, 's99').click();
  await expect(app.getByLabel('Description of s99')).toHaveValue(/No. 99/);
  await layer(app, 'catalog').click();
  await expect(app.getByTestId('segment-text')).toContainText('No. 129');
});
