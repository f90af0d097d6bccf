import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { hashFiles } from '../skills/hash';
import { changesOf } from './disk/changes';
import { planMerge } from './merge';
import { placeRoots, withRoots } from './namesakes';
import { withFile } from './skill-changes';
import { withOriginals, type WorkspaceSkill } from './skill-record';

/**
 * Each of `drops` is a list of paths. What follows a colon is the skill's text, and else its name is. A repository
 * has its owner and `@` in front.
 */
function dropped(...drops: string[]): WorkspaceSkill[] {
  const held = new Map<string, WorkspaceSkill>();
  for (const drop of drops) {
    const [paths, owner] = drop.split('@').reverse();
    const skills = paths.split(' ').map((one) => {
      const [path, text = path.split('/').at(-1)!] = one.split(':');
      const files = [textFile('SKILL.md', text)];
      return { path, entry: 'SKILL.md', files, imported: hashFiles(files), owner };
    });
    const all = [...held.values()];
    const placed = withRoots({ skills, others: [], manifests: [], skipped: [] }, placeRoots(all, skills));
    for (const { skill } of planMerge(all, placed.skills)) held.set(skill.id, skill);
  }
  return [...held.values()];
}

test.each([
  ['another folder', ['s/a', 's/b'], 's/a (2)/s/b'],
  ['each of two again', ['s/a (2)/s/b', 's/b s/c', 's/a'], 's/a (2)/s/b (2)/s/c'],
  ['two again in the other order', ['s/a (2)/s/b', 's/b (2)/s/a'], 's/a (2)/s/b'],
  ['the same, with a skill gone and one added', ['s/a s/b', 's/b s/c'], 's/a s/b s/c'],
  ['the same, rewritten', ['s/a', 's/a:other'], 's/a'],
  ['another with a namesake', ['s/a s/b', 's/a:other s/c'], 's/a s/b (2)/s/a (2)/s/c'],
  ['another with one skill in common', ['s/a s/b s/c', 's/a s/d s/e'], 's/a s/b s/c (2)/s/a (2)/s/d (2)/s/e'],
  [
    'the same, from the folder above',
    ['skills/a skills/b', 'r/skills/a r/skills/b'],
    'r/skills/a r/skills/b',
  ],
  ['a skill that a second collection has too', ['r/s/a r/s/b', 'q/s/a q/s/c'], 'r/s/a r/s/b q/s/c'],
])('%s', (_, drops, origins) => {
  expect(dropped(...drops).map(({ origin }) => origin)).toEqual(origins.split(' '));
});

test.each([
  ['a skill', 'a:one (2)/a:two', 'a:two\nmore', 'a:one (2)/a:two\nmore'],
  ['a skill much like its namesake', 'a:one (2)/a:one\ntwo', 'a:one\ntwo', 'a:one (2)/a:one\ntwo'],
  ['a skill, behind a stranger', 'a:one', 'a:two (2)/a:one', 'a:one (2)/a:two'],
  ['a folder, behind a stranger', 's/a:one', 's/a:two (2)/s/a:one', 's/a:one (2)/s/a:two'],
])('%s that comes again replaces itself, and not its namesake', (_, first, again, expected) => {
  const texts = dropped(first, again).map(({ origin, files }) => `${origin}:${fileText(files[0])}`);
  expect(texts).toEqual(expected.split(' '));
});

test.each([
  ['of another owner', ['x@s/a:one s/b', 'y@s/a:two'], 's/a:one s/b:b (2)/s/a:two'],
  ['that is one skill, of another owner', ['x@a:one', 'y@a:two'], 'a:one (2)/a:two'],
  ['that is a close fork', ['x@s/a s/b', 'y@s/a:a\nmore s/b'], 's/a:a s/b:b (2)/s/a:a\nmore (2)/s/b:b'],
  ['that is a fork by another name', ['x@r/s/a', 'y@q/s/a'], 'r/s/a:a q/s/a:a'],
  ['that is rewritten', ['x@s/a:one', 'x@s/a:two'], 's/a:two'],
  ['that is a skill, and holds more', ['x@s/a', 'x@s'], 's/a:a s:s'],
  ['that is held with no owner', ['s/a', 'x@s/a:a\nmore', 'y@s/a'], 's/a:a\nmore (2)/s/a:a'],
  ['unlike one that is held with no owner', ['s/a:one', 'x@s/a:two'], 's/a:one (2)/s/a:two'],
  ['that comes in parts', ['x@s/a', 'x@s/b', 'x@s/a s/b s/c'], 's/a:a s/b:b s/c:c'],
  ['with one skill rewritten', ['x@s/a s/b s/c', 'x@s/a:new s/b s/c'], 's/a:new s/b:b s/c:c'],
  [
    'that comes again beside its namesake',
    ['x@s/a:one', 'y@s/a:two', 'y@s/a:two\nmore', 'x@s/a:one s/b'],
    's/a:one (2)/s/a:two\nmore s/b:b',
  ],
])('a repository %s replaces only its own skills', (_, imports, expected) => {
  const held = dropped(...imports);
  expect(held.map(({ origin, files }) => `${origin}:${fileText(files[0])}`)).toEqual(expected.split(' '));
});

test('a repository is known again after its skill was rewritten here', () => {
  const [[held], [newer]] = [dropped('a:one'), dropped('x@a:one\nmore')];
  const rewritten = withOriginals(held, withFile(held, textFile('SKILL.md', '一')));
  expect(placeRoots([rewritten], [newer]).get('a')).toBe('a');
});

test('a folder that Chromium numbered is known when it comes again under its own name', () => {
  const [a, b] = dropped('s/a', 't/b');
  const again = [{ ...b, path: 's/b' }];
  expect(placeRoots([a, { ...b, origin: 's (1)/b' }], again).get('s')).toBe('s (1)');
});

test('two folders of one name have a patch each, from inside them', () => {
  const all = dropped('skills/a', 'skills/b').map((skill) =>
    withOriginals(skill, withFile(skill, textFile('SKILL.md', 'edited'))),
  );
  const paths = changesOf(all).folders.map((folder) =>
    changesOf(all, folder).skills.flatMap(({ files }) => files.map(({ after }) => after?.path)),
  );
  expect(paths).toEqual([['a/SKILL.md'], ['b/SKILL.md']]);
});
