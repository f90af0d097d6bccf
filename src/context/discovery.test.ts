import { expect, test } from 'vitest';
import { agentWith } from '../../e2e/support/agent';
import { LAYOUT } from '../../e2e/real-agents/catalogs';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import { buildCatalog, skillsByName } from './catalog';

const at = (path, layout = {}, more = '') =>
  readSkill({
    id: path,
    path,
    entry: 'SKILL.md',
    files: [textFile('SKILL.md', `---\nname: a\ndescription: Sorts.\n${more}---\n`)],
    ...layout,
  });
const listed = (skills, profile) =>
  buildCatalog(agentWith(skills, { profile })).cards.map(({ name, path }) => `${name} ${path}`);

test.each([
  ['standard', '.agents'],
  ['claude-code', '.claude'],
  ['codex', '.agents'],
  ['gemini-cli', '.agents'],
  ['opencode', '.opencode'],
  ['copilot', '.github'],
])('%s reads the copy in %s', (profile, folder) => {
  const folders = ['.cursor', '.claude', '.gemini', '.agents', '.opencode', '.github'];
  const copies = folders.map((each) => at(`r/${each}/skills/a`));
  expect(listed(copies, profile)).toEqual([`a r/${folder}/skills/a`]);
});

test.each([
  ['claude-code', ['a home/a', 'p:a p/skills/a', 'q:a q/skills/a']],
  ['gemini-cli', ['a work/a']],
])('%s settles a name between scopes', (profile, cards) => {
  const plugins = ['p', 'q'].map((plugin) => at(`${plugin}/skills/a`, { plugin }));
  expect(listed([at('home/a', { scope: 'personal' }), at('work/a'), ...plugins], profile)).toEqual(cards);
});

test('Codex lists every installed skill of a name, each at a path of its own', () => {
  const skills = [
    at('home/a', { scope: 'personal' }),
    ...['.agents', '.claude', '.codex'].map((each) => at(`${each}/skills/a`)),
  ];
  const agent = agentWith(skills, { profile: 'codex' });
  const { cards } = buildCatalog(agent);
  expect(cards.map(({ path, text }) => [path, text])).toEqual([
    ['.agents/skills/a', '- a: (file: /skills/a/SKILL.md)\n'],
    ['.codex/skills/a', '- a: (file: /skills/a~3/SKILL.md)\n'],
    ['home/a', '- a: (file: /skills/a~2/SKILL.md)\n'],
  ]);
  expect(cards.map(({ name }) => skillsByName(agent).get(name)?.path)).toEqual(cards.map(({ path }) => path));
  expect(listed([at('x/a'), at('y/a')], 'codex')).toEqual(['a x/a']);
});

test('under Gemini CLI a winner takes the place of the first of its name, as in the real program', () => {
  const skills = Object.entries(LAYOUT).map(([file, text]) =>
    at(file.replace('/SKILL.md', ''), {
      files: [textFile('SKILL.md', text)],
      scope: file.startsWith('home') ? 'personal' : 'project',
    }),
  );
  expect(listed(skills, 'gemini-cli')).toEqual([
    'both-scopes project/.agents/skills/both-scopes',
    'a-personal home/.agents/skills/a-personal',
    'mirrored project/.agents/skills/mirrored',
    'twin project/.agents/skills/twin-one',
    'tides project/.agents/skills/tides',
  ]);
});

test('a plugin that is mirrored for other agents is listed once', () => {
  const skills = [at('r/skills/a', { plugin: 'p' }), at('r/.agents/skills/a'), at('r/.cursor/skills/a')];
  expect(listed(skills, 'claude-code')).toEqual(['p:a r/skills/a']);
  expect(listed(skills, 'codex')).toEqual(['a r/.agents/skills/a']);
  expect(listed([...skills, at('r/.claude/skills/a')], 'claude-code')).toHaveLength(2);
});

test('only Claude Code lists a command, which yields its name to a skill', () => {
  const command = at('.claude/commands/a', { command: true });
  expect(listed([command], 'claude-code')).toEqual(['a .claude/commands/a']);
  expect(listed([command], 'standard')).toEqual([]);
  expect(listed([command, at('z/a')], 'claude-code')).toEqual(['a z/a']);
});

test('paths holds a card back under Claude Code alone', () => {
  const skill = at('a', {}, 'paths: "*.sql"\n');
  expect([listed([skill], 'claude-code'), listed([skill], 'standard')]).toEqual([[], ['a a']]);
});
