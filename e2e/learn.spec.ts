import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import { expectAccessible } from './support/axe';
import { editorPanel, focusEditor, replaceText } from './support/editor';
import { doTask, lessonPanel, present, press, showStep } from './support/lesson';
import { setLoading, setProfile } from './support/run';
import {
  downloadFrom,
  expectSaved,
  fromWorkspaceMenu,
  notice,
  openFile,
  textBox,
  unpackSite,
  withoutMonaco,
} from './support/sharing';
import { serveSite } from './support/site';

// A walk through several lessons looks at every step twice, on two screens.
test.describe.configure({ timeout: 300_000 });

const run = (page: Page) => () => page.getByTestId('run').click();
const clicker = (page: Page) => () => page.keyboard.press('ArrowRight');
const choose = (page: Page, answer: RegExp) => () =>
  lessonPanel(page).getByRole('button', { name: answer }).click();
const preview = (page: Page, skill: string, what: 'body' | 'files') =>
  skillRow(page, skill)
    .getByRole('button', { name: `the ${what} of` })
    .click();

async function append(page: Page, text: string) {
  await focusEditor(page);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

async function setWindow(page: Page, tokens: number) {
  await page.getByRole('button', { name: /^Window/ }).click();
  await page.getByLabel('Window, in tokens').fill(String(tokens));
  await press(page, 'Done');
}

async function fromLessonMenu(page: Page, item: RegExp) {
  await press(page, 'Lesson menu');
  await press(page, item);
}

test('lessons 1 to 4 can be presented and finished with no key', async ({ page, site }) => {
  await present(page, site, 'Start$');

  await showStep(page, 'Send one question', clicker(page));
  await showStep(page, 'Ask a follow-up', clicker(page));
  await showStep(page, 'Read the request', async () => {
    await choose(page, /^Only the second/)();
    await expect(lessonPanel(page).getByRole('alert')).toHaveText(/Not that one/);
    await choose(page, /^Everything/)();
  });

  await showStep(page, 'Send everything', () => setLoading(page, 'Everything up front'));
  await showStep(page, 'Send what is needed', run(page));
  await showStep(
    page,
    'A rule for every answer',
    async () => {
      await page.getByTestId('agent-button').click();
      await press(page, /^Agent settings/);
      await page.getByRole('textbox', { name: 'System prompt' }).fill('Be helpful. Use British spelling.');
      await press(page, 'Done');
    },
    ['Agent settings'],
  );

  await showStep(page, 'Layer 1: the card', async () => {
    await focusEditor(page);
    for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'End']) await page.keyboard.press(key);
    await page.keyboard.insertText(' quickly ');
  });
  await showStep(page, 'Layer 2: the body', () => append(page, 'No jokes.'));
  await showStep(page, 'Layer 3: the files', () => append(page, 'Thank the team.'));
  await showStep(page, 'Load them by hand', () => preview(page, 'weekly-report', 'files'));

  await showStep(page, 'A skill that never starts', run(page));
  await showStep(page, 'Find out why', choose(page, /not been sent/));
  await showStep(page, 'Move the trigger', () =>
    replaceText(
      page,
      '---\nname: house-format\ndescription: Writes meeting minutes.\n---\nList the decisions.',
    ),
  );
  await showStep(page, 'Try again', run(page));

  await expect(page).toHaveURL(/#learn\/triggers$/);
  await page.getByTestId('tab-learn').click();
  await expect(page.getByText(/^4 of \d+ done/)).toBeVisible();
  await expectAccessible(page, 'main');
});

test('lessons 5 and 6 can be presented and finished with no key', async ({ page, site }) => {
  await present(page, site, 'Missed and false');
  await showStep(page, 'Two skills, one prompt', run(page));
  await showStep(page, 'Test a better description', async () => {
    await page.getByTestId('variant-b').fill(await lessonPanel(page).getByRole('blockquote').innerText());
    await page.getByTestId('run-trials').click();
  });
  await showStep(page, 'Keep the winner', () => press(page, /^Use B/));
  await showStep(page, 'Not every miss is a fault', choose(page, /^Nothing/));

  await showStep(page, 'Rules that you can see', async () => {
    await run(page)();
    await expect(page.getByRole('button', { name: /^Play a run/ })).toBeVisible();
  });
  await showStep(page, 'With and without', () => press(page, /^Open a recording/));
  await showStep(page, 'Write a rule worth its tokens', () => append(page, 'End with your mood.'));
  await showStep(page, 'Is shorter always better?');
});

test('lessons 7 to 9 can be presented and finished with no key', async ({ page, site }) => {
  await present(page, site, 'Files and');
  await showStep(page, 'Move a section out', async () => {
    await press(page, 'Sections');
    await press(page, /^Move\sGoroutines/);
  });
  await showStep(page, 'What the data would cost', () => preview(page, 'sales-analysis', 'files'));
  await showStep(page, 'Run the script instead', async () => {
    await press(page, 'Run script');
    await page.getByRole('dialog').getByRole('button', { name: 'Run', exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText('East $54,915', { timeout: 90_000 });
    await page.keyboard.press('Escape');
  });
  await showStep(page, 'Who allows a script?', choose(page, /without asking/));

  await showStep(page, 'Measure the catalog', async () => {
    const box = lessonPanel(page).getByLabel('Tokens');
    await box.fill('6,500');
    await box.press('Enter');
    await expect(lessonPanel(page).getByRole('alert')).toBeVisible();
    await box.fill(await page.getByTestId('budget-bar').locator('[data-layer=catalog] b').innerText());
    await box.press('Enter');
  });
  await showStep(
    page,
    'What Codex cuts',
    async () => {
      await page.getByTestId('agent-button').click();
      await press(page, /^Codex/);
    },
    ['Codex'],
  );
  await showStep(page, 'What Claude Code cuts', () => setWindow(page, 100_000));
  await showStep(page, 'How many is too many?');

  await showStep(page, 'Load one skill', run(page));
  await showStep(page, 'Change the subject', run(page));
  await showStep(
    page,
    'Unload',
    async () => {
      await press(page, 'More for go-style');
      await press(page, 'Unload from this chat');
    },
    ['Unload from this chat'],
  );
  await showStep(page, 'Fork', run(page));
  await showStep(page, 'Fill the window', async () => {
    await setWindow(page, await barTokens(page));
    await run(page)();
    await press(page, 'Drop the oldest turns');
    await expect(page.getByTestId('compaction')).toContainText('Lost: Body of weekly-report');
  });
  await showStep(page, 'When two bodies disagree');
});

test('the last lessons can be presented with no key, and end in a skill to download', async ({
  page,
  site,
}) => {
  await present(page, site, 'A whole catalog');
  await showStep(page, 'Find the thief', async () => {
    await page.getByTestId('run-catalog').click();
    await expect(page.getByTestId('catalog-row').first()).toHaveAttribute('data-taken', /[1-9]/);
    await expect(page.getByTestId('catalog-row').first()).toHaveAttribute('data-skill', 'polish-prose');
    await choose(page, /^polish-prose/)();
  });
  await showStep(page, 'Mend it in place', async () => {
    await page.getByTestId('catalog-row').first().click();
    await page
      .getByTestId('catalog-description')
      .fill(await lessonPanel(page).getByRole('blockquote').innerText());
  });
  await showStep(page, 'Make it shorter', choose(page, /^Check it/));

  await showStep(page, 'The agent talks first', () => setProfile(page, 'Gemini CLI'), ['Gemini CLI']);
  await showStep(page, 'A name is all it has', async () => {
    await clicker(page)();
    await expect(page.getByTestId('no-pick')).toBeVisible();
  });
  await showStep(page, 'Give it something to go on', async () => {
    await press(page, 'Send descriptions too');
    await run(page)();
  });
  await showStep(page, 'Another agent, another request', clicker(page));
  await showStep(page, 'Write for all of them', choose(page, /^Neither/));

  const text =
    '---\nname: cat-names\ndescription: Names a cat. Use when the user has a new kitten.\n---\nOffer three names.';
  await showStep(
    page,
    'Write it',
    async () => {
      await press(page, 'Add');
      await press(page, /^New skill from a template/);
      await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('cat-names');
      await press(page, 'Create');
      await expect(lessonPanel(page)).toContainText('Write a description of your own.');
      // A warning that depends on the other skills does not hold up the task, so the debrief must not deny it.
      await replaceText(page, text.replace('kitten.', 'kitten. For dogs, use the dog-names skill instead.'));
      await expect(skillRow(page, 'cat-names')).toContainText('1 warning');
      await expect(lessonPanel(page)).toContainText('If its row shows an error or a warning');
      await replaceText(page, text);
    },
    ['New skill from a template'],
  );
  await showStep(page, 'Test the switch', () => runPrompt(page, 'What shall I call my kitten?'));
  await showStep(page, 'Take it with you', async () => {
    // A download that fails does not do the task.
    await page.context().setOffline(true);
    await press(page, 'Download cat-names');
    await expect(notice(page, 'Nothing was downloaded')).toBeVisible();
    await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'false');
    await page.context().setOffline(false);
    await notice(page, 'Nothing was downloaded').getByRole('button').click();
    const { content } = await downloadFrom(
      page.getByRole('button', { name: 'Download cat-names', exact: true }),
    );
    expect(strFromU8(unzipSync(content)['cat-names/SKILL.md']!)).toBe(text);
  });
  await expect(page.getByTestId('lesson-finished')).toContainText('3 of 3');
});

test('a lesson keeps its place, resets, and leaves the user’s own work alone', async ({
  app: page,
  site,
}) => {
  await skillRow(page, 'go-style').getByRole('checkbox').uncheck();
  await page.goto(`${site}#learn/text-box`);
  await doTask(page, 'Send one question', run(page));
  await expect(skillRow(page, 'go-style').getByRole('checkbox')).toBeChecked();
  await expectAccessible(page, 'aside[aria-label=Lesson]');

  await page.setViewportSize({ width: 853, height: 480 });
  await expect(editorPanel(page)).toBeHidden();
  await press(page, 'Show editor');
  await expect(editorPanel(page)).toBeVisible();

  await page.reload();
  await expect(lessonPanel(page)).toContainText('Ask a follow-up');
  await fromLessonMenu(page, /^Reset/);
  await expect(lessonPanel(page)).toContainText('Send one question');
  await expect(page.getByRole('button', { name: 'Earlier runs' })).toBeHidden();
  await press(page, 'Undo');
  await expect(lessonPanel(page)).toContainText('Ask a follow-up');

  await fromLessonMenu(page, /^Leave/);
  await expect(lessonPanel(page)).toBeHidden();
  await expect(skillRow(page, 'go-style').getByRole('checkbox')).not.toBeChecked();

  await page.goto(`${site}#learn/no-such-lesson`);
  await expect(page.getByText('No lesson has this address.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'How agents load skills' })).toBeVisible();
});

test('a teacher shares a lesson, which waits for the learner and calls no model', async ({
  app: page,
  connect,
}, info) => {
  const server = await connect(({ last }) =>
    last?.role === 'tool'
      ? { text: 'Done.' }
      : { calls: [{ tool: 'load_skill', input: { name: 'go-style' } }] },
  );
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  const panel = lessonPanel(page);
  await panel.getByLabel('Step title').fill('Ask for Go');
  await panel.getByLabel('Notes').fill('Watch the **bar**. <img src="x"> [Trials](#trials), [no view](#a)');
  await panel.getByLabel('Done when').selectOption('A skill is picked');
  await panel.getByRole('combobox', { name: /^Skill/ }).selectOption('go-style');
  await page.getByTestId('prompt').fill('Write a Go function.');
  await press(page, 'Use the screen as it is now');
  await press(page, 'Remove: Starts a new chat');
  await expectAccessible(page, 'aside[aria-label=Lesson]');
  await press(page, 'Add a step');
  await panel.getByLabel('Step title').fill('Discuss');
  await panel.getByLabel('Done when').selectOption('A question is answered');
  await panel.getByLabel('Right answer').selectOption('No');
  // A list is saved as it is typed, and the right answer stays with its words.
  await panel.getByLabel('Answers, one a line').press('ControlOrMeta+Home');
  await page.keyboard.type('Maybe\n');
  await expect(panel.getByLabel('Right answer').locator('option')).toHaveText(['Maybe', 'Yes', 'No']);
  await expect(panel.getByLabel('Right answer').locator(':checked')).toHaveText('No');
  await panel.getByRole('textbox', { name: 'Question' }).fill('Did it load?');
  for (const goal of ['Prompts are sent', 'There is no task', 'A question is answered'])
    await panel.getByLabel('Done when').selectOption(goal);
  await expect(panel.getByRole('textbox', { name: 'Question' })).toHaveValue('Did it load?');
  await expect(panel.getByLabel('Answers, one a line')).toHaveValue('Maybe\nYes\nNo');
  await page.getByTestId('tab-compare').click();
  await press(page, 'Use the screen as it is now');
  await page.getByTestId('tab-playground').click();
  await press(page, 'Delete step');
  await panel.getByLabel('Lesson title').fill('Go, for a class');
  await press(page, 'Undo');
  await expect(panel.getByLabel('Step title')).toHaveValue('Discuss');
  await expect(panel.getByLabel('Lesson title')).toHaveValue('Go, for a class');
  await press(page, 'Done editing');
  await run(page)();
  await expect(page.getByTestId('answer')).toHaveText('Done.');
  server.requests.length = 0;

  await page.getByTestId('share').click();
  const link = await page.getByTestId('share-link').inputValue();
  await page.getByTestId('site-options').locator('summary').click();
  await page
    .getByTestId('site-options')
    .getByLabel(/Python/)
    .uncheck();
  unpackSite((await downloadFrom(page.getByTestId('share-site'))).content, info.outputPath('site'));
  await page.getByText('Other ways').click();
  const file = await downloadFrom(page.getByTestId('share-file'));
  await page.goto(link);
  await page.getByTestId('look-inside').click();
  await expect(page.getByTestId('save-state')).toHaveText(/demo/);
  await expect(page.getByTestId('prompt')).toHaveValue('');
  await press(page, 'Start the lesson');
  await expect(page.getByTestId('prompt')).toHaveValue('Write a Go function.');
  await expect(panel.locator('strong')).toHaveText('bar');
  await expect(panel.locator('img')).toHaveCount(0);
  await expect(panel.getByRole('link')).toHaveText(['Trials']);
  await panel.getByRole('link').click();
  await expect(page.getByTestId('run-trials')).toBeVisible();
  await page.getByTestId('tab-playground').click();
  expect(server.requests).toEqual([]);
  await doTask(page, 'Ask for Go', run(page));
  await expect(panel.getByRole('heading', { name: 'Discuss' })).toBeVisible();

  // The class's link leads back to the learner's copy, with its ticks.
  await expect(page.getByTestId('save-state')).toHaveText(/saved/);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByTestId('workspace-menu')).toContainText('my copy');
  await expect(page).toHaveURL(/#compare$/);
  await openFile(page, file.name, file.content);
  await expect(notice(page, 'Opened your own copy')).toBeVisible();
  await expect(page).toHaveURL(/#compare$/);
  await page.getByTestId('tab-playground').click();
  await page.reload();
  await expect(panel).toContainText('Discuss');
  await expect(page).toHaveURL(/#playground$/);
  await press(page, 'Finish');
  await expect(page.getByTestId('lesson-finished')).toContainText('1 of 2');

  // The class's site leads to the teacher's lesson, though a built-in one was open last.
  const host = await serveSite(info.outputPath('site'), '/class/');
  await page.goto(`${host.url}#learn/layers`);
  await expect(panel).toContainText('Layer 1: the card');
  await page.goto(host.url);
  await page.getByTestId('look-inside').click();
  await press(page, 'Start the lesson');
  await expect(panel).toContainText('Ask for Go');
  await page.goto(`${host.url}#learn/layers`);
  await expect(panel).toContainText('Layer 1: the card');
  await page.evaluate(() => history.go(-2));
  await page.getByTestId('look-inside').click();
  await expect(panel).toContainText('Ask for Go');

  await fromLessonMenu(page, /^Remove the lesson/);
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  await press(page, 'Undo');
  await expect(panel.getByLabel('Step title')).toHaveValue('Ask for Go');

  // When a class's file is replaced, the learner is told where the earlier one is, or their copy of it.
  const visit = async (title: string) => {
    const text = file.content.toString().replace('Ask for Go', title);
    writeFileSync(info.outputPath('site', 'class.json'), text);
    await page.goto('about:blank');
    await page.goto(`${host.url}#open=class.json`);
    await expect(page.getByTestId('look-inside')).toBeVisible();
  };
  await visit('Monday');
  await visit('Tuesday');
  await expect(notice(page, 'replaced this demo')).toContainText('The earlier one is in the workspace menu');
  await page.getByTestId('look-inside').click();
  await press(page, 'Start the lesson');
  await skillRow(page, 'go-style').getByRole('checkbox').uncheck();
  await expectSaved(page);
  await visit('Wednesday');
  await press(page, 'Open my copy');
  await expect(panel).toContainText('Tuesday');
  await expect(skillRow(page, 'go-style').getByRole('checkbox')).not.toBeChecked();
  host.close();
});

test('a class’s link, opened again before any work, leads to a step that is set up', async ({
  page,
  site,
}) => {
  await page.goto(`${site}#learn/description`);
  await doTask(page, 'A skill that never starts', run(page));
  await page.getByTestId('share').click();
  const link = await page.getByTestId('share-link').inputValue();
  for (const first of [true, false]) {
    await page.goto('about:blank');
    await page.goto(link);
    await page.getByTestId('look-inside').click();
    if (first) await press(page, 'Start the lesson');
    await expect(page.getByTestId('prompt')).toHaveValue(/meeting minutes/);
    await expect(page.getByTestId('no-pick')).toBeHidden();
    await expect(page.getByTestId('save-state')).toHaveText(/demo/);
  }

  // A tick that a second tab has earned in the demo goes into the copy that the first one makes.
  const other = await page.context().newPage();
  await other.goto(link);
  await other.getByTestId('look-inside').click();
  await press(other, 'Skip');
  await lessonPanel(other).locator('.option').nth(1).click();
  await expect(other.getByTestId('task')).toHaveAttribute('data-done', 'true');
  await other.close();
  await doTask(page, 'A skill that never starts', run(page));
  await expect(lessonPanel(page)).toContainText('2 of 4');
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'true');
});

test('an edit leaves no tick on another task, and a double click deletes one step', async ({
  app: page,
  site,
}) => {
  const panel = lessonPanel(page);
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  await press(page, 'Add a step');
  await press(page, 'Add a step');
  await panel.getByRole('button', { name: 'Delete step' }).dblclick();
  await expect(panel).toContainText('2 of 2');
  await panel.getByLabel('Done when').selectOption('A question is answered');
  await panel.getByRole('textbox', { name: 'Question' }).fill('Did it load?');
  await press(page, 'Done editing');
  await expectSaved(page);

  const projector = await page.context().newPage();
  const task = projector.getByTestId('task');
  await projector.goto(site);
  for (const name of ['Start the lesson', 'Next', 'Yes']) await press(projector, name);
  await expect(task).toHaveAttribute('data-done', 'true');
  await fromLessonMenu(page, /^Edit the lesson/);
  await press(page, 'Add a step');
  await panel.getByLabel('Done when').selectOption('A question is answered');
  await panel.getByRole('textbox', { name: 'Question' }).fill('Was it read?');
  await expect(task).toContainText('Was it read?');
  await expect(task).toHaveAttribute('data-done', 'false');
  await press(projector, 'Yes');
  await expect(task).toHaveAttribute('data-done', 'true');
});

test('Start again keeps an open recording, and deleted steps come back in any order', async ({
  app: page,
}) => {
  const panel = lessonPanel(page);
  const undo = (text: string) => notice(page, text).getByRole('button', { name: 'Undo' }).click();
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  await panel.getByLabel('Done when').selectOption('A comparison is run');
  for (const title of ['B', 'C']) {
    await press(page, 'Add a step');
    await panel.getByLabel('Step title').fill(title);
  }
  await press(page, 'Back');
  await press(page, 'Delete step');
  await press(page, 'Next');
  await press(page, 'Delete step');
  await undo('“B”');
  await fromLessonMenu(page, /^Remove the lesson/);
  await undo('“C”');
  await undo('Removed the lesson');
  await undo('Undo that first');
  await expect(panel.getByLabel('Step title')).toHaveValue('C');
  await expect(panel).toContainText('3 of 3');

  await press(page, 'Done editing');
  await press(page, 'Start the lesson');
  await barTokens(page);
  await page.getByTestId('tab-compare').click();
  await press(page, /^Open a recording/);
  await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'true');
  await press(page, 'Next');
  await fromLessonMenu(page, /^Start again/);
  await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'true');
});

test('a recording, Back and a reload all leave a lesson on course', async ({ page, site }) => {
  await page.goto(`${site}#learn/long-chats`);
  const openSkill = editorPanel(page).locator('.panel-head');
  await doTask(page, 'Load one skill', run(page));
  await page.getByRole('button', { name: /^Play a run/ }).click();
  await expect(page.getByTestId('recorded')).toBeVisible();
  await doTask(page, 'Change the subject', run(page));
  await expect(page.getByTestId('picked-skill')).toHaveText(['weekly-report', 'go-style']);

  await press(page, 'Skip');
  await expect(openSkill).toContainText('code-review');
  await press(page, 'Back');
  await expect(openSkill).toContainText('go-style');
  await page.reload();
  await expect(openSkill).toContainText('go-style');

  // A deleted lesson comes back even after it was opened afresh.
  await fromLessonMenu(page, /^Edit the lesson/);
  await lessonPanel(page).getByLabel('Lesson title').fill('In my words');
  await fromWorkspaceMenu(page, 'Delete this workspace');
  await expect(notice(page, 'Deleted the workspace')).toBeVisible();
  await page.goto(`${site}#learn/long-chats`);
  await expect(lessonPanel(page)).toContainText('Load one skill');
  await press(page, 'Undo');
  await expect(lessonPanel(page)).toContainText('In my words');
  await expect(page.getByTestId('workspace-menu')).toHaveText('Lesson: Long conversations 2');
});

test('a turn that a second tab adds to the chat does not do this tab’s task', async ({ page, site }) => {
  await page.goto(`${site}#learn/long-chats`);
  await doTask(page, 'Load one skill', run(page));
  await expectSaved(page);
  const other = await page.context().newPage();
  await other.goto(`${site}#learn/long-chats`);
  await expect(other.getByTestId('picked-skill')).toHaveText(['weekly-report']);
  await press(other, 'Back');

  await runPrompt(other, 'Write a Go function that reads a JSON config file.');
  await expect(page.getByTestId('picked-skill')).toHaveText(['weekly-report', 'go-style']);
  await barTokens(page);
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'false');
});

test('a chip or an agent that was tried a step early still ticks its task', async ({ page, site }) => {
  await page.goto(`${site}#learn/layers`);
  await press(page, 'Skip');
  await press(page, 'Skip');
  await preview(page, 'weekly-report', 'files');
  await press(page, 'Skip');
  await doTask(page, 'Load them by hand', () => preview(page, 'weekly-report', 'files'));

  await page.goto(`${site}#learn/fifty`);
  await expect(lessonPanel(page)).toContainText('Measure the catalog');
  await setProfile(page, 'Codex');
  await press(page, 'Skip');
  await doTask(page, 'What Codex cuts', () => setProfile(page, 'Codex'));

  // The window that did a task comes back with its step.
  await doTask(page, 'What Claude Code cuts', () => setWindow(page, 100_000));
  for (const name of ['Back', 'Back']) await press(page, name);
  await expect(page.getByTestId('window-meter')).toContainText('200k');
  await page.reload();
  await press(page, 'Next');
  await expect(page.getByTestId('window-meter')).toContainText('100k');
});

test('going back to a skipped task brings back its agent and prompt, and keeps the learner’s own', async ({
  page,
  site,
}) => {
  const prompt = page.getByTestId('prompt');
  await page.goto(`${site}#learn/real-agents`);
  for (const name of ['Skip', 'Skip', 'Skip']) await press(page, name);
  await run(page)();
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'true');
  await press(page, 'Back');
  await expect(page.getByTestId('agent-button')).toContainText('Codex');
  await expect(prompt).toHaveValue(/meeting minutes/);
  await expect(page.getByTestId('picked-skill')).toHaveText(['weekly-report']);
  await prompt.fill('My own');
  await press(page, 'Back');
  await expect(lessonPanel(page)).toContainText('A name is all it has');
  await expect(prompt).toHaveValue('My own');

  // Whatever was looked at in the editor, the lesson must not be left at a step that is not set up.
  for (const leave of [() => press(page, 'Done editing'), () => page.reload()]) {
    await fromLessonMenu(page, /^Edit the lesson/);
    for (const name of ['Next', 'Next']) await press(page, name);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await expect(lessonPanel(second)).toContainText('A name is all it has');
    await second.close();
    await fromLessonMenu(page, /^Set up this step again/);
    await expect(page.getByTestId('agent-button')).toContainText('Claude Code');
    await expectSaved(page);
    await leave();
    await expect(lessonPanel(page).getByRole('heading', { level: 3 })).toHaveText('A name is all it has');
    await expect(page.getByTestId('agent-button')).toContainText('Codex');
    await expect(prompt).toHaveValue(/meeting minutes/);
  }

  // A scene that was changed takes the place of the settings that its step was left with.
  await run(page)();
  await expect(page.getByTestId('task')).toHaveAttribute('data-done', 'true');
  await fromLessonMenu(page, /^Edit the lesson/);
  await setProfile(page, 'Gemini CLI');
  await press(page, 'Use the screen as it is now');
  await expectSaved(page);
  await page.reload();
  await expect(page.getByTestId('task')).toBeVisible();
  await expect(page.getByTestId('agent-button')).toContainText('Gemini CLI');
});

test('a task is judged by the skill as it stands, however late its counts and findings come', async ({
  page,
  site,
}) => {
  const task = page.getByTestId('task');
  const text = (name: string) =>
    `---\nname: ${name}\ndescription: Names a cat. Use when the user has a new kitten.\n---\nOffer three names.`;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(/o200k/, (route) => held.then(() => route.continue()));
  await withoutMonaco(page);
  await page.goto(`${site}#learn/layers`);
  await expect(task).toBeVisible();
  await textBox(page).fill(text('weekly-report'));
  release();
  await expect(task).toHaveAttribute('data-done', 'true');

  await fromLessonMenu(page, /^Leave/);
  await expect(task).toBeHidden();
  await page.getByTestId('tab-learn').click();
  await press(page, 'Write your own lesson');
  await lessonPanel(page).getByLabel('Done when').selectOption('A valid skill is written');
  await press(page, 'Add a step');
  await lessonPanel(page).getByLabel('Done when').selectOption('A valid skill is written');
  for (const name of ['Done editing', 'Start the lesson', 'Add', /^New skill from a template/])
    await press(page, name);
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('cat-names');
  await press(page, 'Create');
  await expect(task).toContainText('Write a description of your own.');
  await textBox(page).fill(text('Cat Names'));
  await expect(task).toContainText('capital letters');
  await expect(task).toHaveAttribute('data-done', 'false');
  await textBox(page).fill(text('cat-names'));
  await press(page, 'Next');
  await expectSaved(page);
  await page.reload();
  await expect(task).toContainText('Download cat-names');
  await expect(task).toHaveAttribute('data-done', 'false');
});
