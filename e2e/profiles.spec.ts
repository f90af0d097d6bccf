import { barTokens, expect, runPrompt, skillRow, test } from './support/app';
import { drop, skillMd, writeFolder } from './support/drop';
import {
  calls,
  choose,
  inTurn,
  layer,
  layerTokens,
  loads,
  setProfile,
  setWindow,
  skillMenu,
  toolNames,
} from './support/run';

const wordy = (index: number) =>
  `Handles job ${index}. ${'It is described at great length. '.repeat(20)}The very end ${index}.`;

test('each profile changes the real request, and shows what its budget cut', async ({ app, connect }, {
  outputDir,
}) => {
  const files = Array.from({ length: 40 }, (_, index) => [
    `job-${index}/SKILL.md`,
    skillMd(`job-${index}`, wordy(index)),
  ]);
  await drop(app, writeFolder(outputDir, Object.fromEntries(files)));
  await expect(app.getByTestId('skill-row')).toHaveCount(40);
  const server = await connect(() => ({ text: 'Done.' }), 'gpt-5');
  const sendUnder = async (profile: string) => {
    await setProfile(app, profile);
    await runPrompt(app, 'Hello.');
    await app.getByRole('button', { name: 'New chat' }).click();
    return server.requests.at(-1)!;
  };
  const wholeIn = (text: string) => text.match(/The very end/g)?.length ?? 0;

  const standard = await sendUnder('Standard');
  const whole = await layerTokens(app, 'catalog');
  expect([wholeIn(standard.system), toolNames(standard)[0]]).toEqual([40, 'load_skill']);
  await expect(app.getByTestId('catalog-meter')).toContainText('Over');

  const codex = await sendUnder('Codex');
  expect([wholeIn(codex.text), toolNames(codex)[0]]).toEqual([0, 'read_file']);
  expect(codex.system).toContain('(file: /skills/job-39/SKILL.md)');
  expect(codex.text).not.toContain('Handles job');
  await expect(app.getByTestId('names-only')).toContainText('name is all that the model sees');
  await expect(app.getByTestId('not-sent')).toContainText('about 8,000 tokens');
  await app.getByRole('button', { name: 'Send descriptions too' }).click();
  await expect(app.getByTestId('catalog-cut')).toContainText('Codex cuts 40 descriptions short');
  await expect(app.getByTestId('card-fate')).toHaveCount(40);
  expect(await layerTokens(app, 'catalog')).toBeLessThan(whole);

  const claude = await sendUnder('Claude Code');
  expect(claude.system).not.toContain('job-');
  expect(claude.prompt).toMatch(/^<system-reminder>[^]*\n- job-9\n[^]*Hello\.$/);
  await expect(app.getByTestId('catalog-cut')).toContainText(
    `sends ${40 - wholeIn(claude.prompt)} skills by name only`,
  );

  expect(toolNames(await sendUnder('Gemini CLI'))[0]).toBe('activate_skill');
  expect(wholeIn((await sendUnder('OpenCode')).text)).toBe(40);
  expect(wholeIn((await sendUnder('VS Code Copilot')).text)).toBeLessThan(20);

  await setProfile(app, 'Agent settings');
  await expect(app.getByRole('dialog')).toContainText('VS Code Copilot was not run');
  await app.getByLabel('System prompt').fill('Be terse.');
  await app.getByLabel('Catalog budget').fill('100k');
  await app.getByRole('button', { name: 'Done' }).click();
  await runPrompt(app, 'Hello.');
  expect(server.requests.at(-1)!.system).toMatch(/^Be terse\./);
  expect(wholeIn(server.requests.at(-1)!.text)).toBe(40);
});

test('under Codex a skill is loaded by reading its file, whole', async ({ app, connect }) => {
  const server = await connect(inTurn(calls('read_file', { path: '/skills/go-style/SKILL.md' })));
  await setProfile(app, 'Codex');
  await runPrompt(app, 'Write some Go.');
  await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'go-style');
  expect(server.requests[1].last.text).toMatch(/^---\nname: go-style/);
});

test('what a skill needs, a hand-over that nobody read, and twins under Codex', async ({ app, connect }, {
  outputDir,
}) => {
  const fields =
    'allowed-tools: Read WebFetch\ncompatibility: Designed for Claude Code\nmetadata:\n  version: "2"';
  await drop(
    app,
    writeFolder(outputDir, {
      '.agents/skills/draft/SKILL.md': `---\nname: draft\ndescription: Drafts. For charts, see plot-data.\n${fields}\n---\nHand over to the proof skill.\n`,
      '.agents/skills/draft/scripts/count.py': 'import json, pandas',
      '.agents/skills/proof/SKILL.md': skillMd('proof'),
      '.codex/skills/proof/SKILL.md': `${skillMd('proof')}From the second copy.`,
    }),
  );
  await skillRow(app, 'draft').click();
  await app.getByRole('button', { name: 'Needs' }).click();
  await expect(app.getByTestId('need')).toContainText([
    /plot-data\s*Not in this workspace/,
    /proof\s*Met/,
    /Read\s*Met/,
    /WebFetch\s*Not offered/,
    /pandas\s*Not in the sandbox/,
    /Names other agents/,
    /Version\s*2/,
  ]);

  const write = (path: string) => calls('write_file', { path, content: 'Text.' });
  const server = await connect(
    inTurn(
      loads('draft'),
      write('scratch/a.md'),
      write('scratch/b.md'),
      loads('proof'),
      calls('read_file', { path: 'scratch/a.md' }),
      { text: 'Done.' },
      calls('read_file', { path: '/skills/proof~2/SKILL.md' }),
    ),
  );
  await app.getByTestId('loading-button').click();
  await choose(app, 'More');
  await choose(app, 'Scratch folder');
  await app.keyboard.press('Escape');
  await runPrompt(app, 'Draft it.');
  await expect(app.getByTestId('hand-over')).toContainText([/a\.md.*read by proof/, /b\.md.*Nobody read it/]);

  await app.getByRole('button', { name: 'New chat' }).click();
  await setProfile(app, 'Codex');
  await expect(skillRow(app, 'proof')).toHaveCount(2);
  await runPrompt(app, 'Proof it.');
  await expect(app.getByTestId('picked-skill')).toHaveAttribute('data-skill', 'proof');
  expect(server.requests.at(-1)!.last.text).toContain('From the second copy.');

  await setProfile(app, 'Standard');
  await skillMenu(app, 'proof', 'Delete skill');
  await expect(app.getByTestId('skill-count')).toHaveText('1');
});

test('another model’s figure is an estimate, and its provider’s reports correct it', async ({
  app,
  connect,
}) => {
  const counted = await barTokens(app);
  await connect(
    () => ({ text: 'Hi.', usage: { input: Math.round(counted * 1.25), output: 2 } }),
    'claude-opus-4-7',
  );
  await expect(app.getByRole('region', { name: 'Token budget' })).toContainText(
    /about [\d,]+ tokens in context/,
  );
  const estimated = await barTokens(app);
  expect(estimated).toBeGreaterThan(counted * 1.5);

  await runPrompt(app, 'Hi.');
  await expect.poll(() => barTokens(app)).toBeLessThan(counted * 1.4);
  const parts = await Promise.all(
    ['system', 'catalog', 'conversation'].map((name) => layerTokens(app, name)),
  );
  expect(parts[0] + parts[1] + parts[2]).toBe(await barTokens(app));
});

test('a context over the window says so, and is not sent', async ({ app, connect }) => {
  const server = await connect(() => ({ text: 'Hi.' }));
  await setWindow(app, 100);
  await expect(app.getByTestId('overflow')).toContainText('over the window');
  await runPrompt(app, 'Hello.');
  await expect(app.getByTestId('failure')).toHaveAttribute('data-kind', 'overflow');
  await expect(app.getByTestId('prompt')).toHaveValue('Hello.');
  await expect(layer(app, 'catalog')).toBeVisible();
  expect(server.requests).toEqual([]);
});
