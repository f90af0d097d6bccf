import { expect, test } from 'vitest';
import { agentWith } from '../../e2e/support/agent';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import { buildCatalog } from './catalog';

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
