import { describe, expect, test } from 'vitest';
import { importSkills } from './import/import-skills';
import { sourceOf } from './import/source';
import { mirroredSkills, pathPatterns, scopeOf } from './layout';
import { readSkill } from './manifest';
import { packSkills } from './pack';

const imported = (files) =>
  importSkills(
    Object.entries(files).map(([path, text]) =>
      sourceOf(path, Buffer.from(typeof text === 'string' ? text : JSON.stringify(text))),
    ),
  );
const skillsAt = (...folders) => Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, '']));
const named = (skills) =>
  skills
    .map(readSkill)
    .map(({ plugin, name, command }) => `${command ? '/' : ''}${plugin ? `${plugin}:` : ''}${name}`);

const PLUGIN = 'r/.claude-plugin/plugin.json';
const MARKET = 'r/.claude-plugin/marketplace.json';

describe('plugins and commands', () => {
  test.each([
    [{ [PLUGIN]: '\ufeff{"name":"p"}', ...skillsAt('r/skills/a', 'r/.claude/skills/b') }, ['b', 'p:a']],
    [{ [PLUGIN]: {}, ...skillsAt('r/skills/a') }, ['r:a']],
    [{ [PLUGIN]: { name: 'p' }, ...skillsAt('r') }, ['p:r']],
    [{ [PLUGIN]: { name: 'p' }, ...skillsAt('r'), 'r/commands/a.md': '', 'r/notes.md': '' }, ['p:r', '/p:a']],
    [{ [PLUGIN]: { name: 'p', skills: './more/' }, ...skillsAt('r/more/a', 'r/skills/b') }, ['p:a', 'p:b']],
    [{ [PLUGIN]: { name: 'p', commands: ['./x/a.md'] }, 'r/x/a.md': '', 'r/commands/b.md': '' }, ['/p:a']],
    [{ [PLUGIN]: { name: 'p' }, 'r/commands/git/push.md': '', 'r/commands/x.txt': '' }, ['/p:git:push']],
    [{ 'r/.claude/commands/a.md': '---\nname: other\n---', 'r/commands/b.md': '' }, ['/a']],
    [
      { [PLUGIN]: { name: 'p', commands: './x' }, 'r/x/db/push.md': '', 'r/x/git/push.md': '' },
      ['/p:db:push', '/p:git:push'],
    ],
    [{ [PLUGIN]: { name: 'p', commands: './commands/git/a.md' }, 'r/commands/git/a.md': '' }, ['/p:a']],
    [{ 'r/.claude/commands/a/commands/b.md': '' }, ['/a:commands:b']],
    [
      {
        [MARKET]: { plugins: [{ name: 'p', source: './one', commands: ['./commands/a.md'] }] },
        'r/one/commands/a.md': '',
        ...skillsAt('r/one/skills/b'),
      },
      ['/p:a', 'p:b'],
    ],
    [{ ...skillsAt('r'), 'r/.claude/commands/a.md': '' }, ['r']],
    [
      {
        [MARKET]: {
          plugins: [
            { name: 'p', source: './', skills: ['./skills/a'] },
            { name: 'q', source: './', skills: ['./skills/b'] },
            { name: 'far', source: { source: 'github' } },
            null,
          ],
        },
        ...skillsAt('r/skills/a', 'r/skills/b', 'r/skills/c'),
      },
      ['p:a', 'q:b', 'c'],
    ],
    [
      {
        [MARKET]: { metadata: { pluginRoot: './all' }, plugins: [{ name: 'p', source: 'one' }] },
        ...skillsAt('r/all/one/skills/a'),
      },
      ['p:a'],
    ],
  ])('%j', async (files, names) => {
    const { skills, manifests } = await imported(files);
    expect(named(skills)).toEqual(names);
    const again = await importSkills([sourceOf('a.zip', packSkills(skills, 'zip', manifests))]);
    expect(named(again.skills)).toEqual(names);
  });

  test('a broken manifest is named, and its plugin takes the name of its folder', async () => {
    const { skills, skipped } = await imported({ [PLUGIN]: '{"name":', ...skillsAt('r/skills/a') });
    expect([named(skills), skipped.map(({ path }) => path)]).toEqual([['r:a'], [PLUGIN]]);
    expect(skills.map(scopeOf)).toEqual(['plugin']);
  });

  test('a command with no frontmatter is described by its first line', async () => {
    const { skills } = await imported({ '.claude/commands/a.md': '\n# Tidy up\nNow.' });
    expect(readSkill(skills[0]).description).toBe('Tidy up');
  });
});

test('copies share a project, a scope and their path below skills/', () => {
  const copies = ['r/.claude/skills/a', 'r/.cursor/skills/a', 'r/skills/a'].map((path) => ({ path }));
  const others = ['r/web/.claude/skills/a', 'r/.claude/skills/x/a', 'r/b/a'].map((path) => ({ path }));
  const personal = { path: 'r/.agents/skills/a', scope: 'personal' };
  expect(mirroredSkills([...copies, ...others, personal])).toEqual([copies]);
});

test.each([
  ['*.{a,b}, db/**', ['*.{a,b}', 'db/**']],
  [['*.a'], ['*.a']],
  ['**', []],
  ['', []],
])('paths: %j', (paths, patterns) => expect(pathPatterns({ fields: { paths } })).toEqual(patterns));
