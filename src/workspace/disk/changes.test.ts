import { expect, test } from 'vitest';
import { textFile } from '../../skills/file-text';
import { hashFiles } from '../../skills/hash';
import { withFile, withFileRenamed, withoutFile } from '../skill-changes';
import { withOriginals, type WorkspaceSkill } from '../skill-record';
import { inverse, replay } from '../replay';
import { asSaved, changesOf, inBatches, isChangesName } from './changes';

const entry = (name: string, description = 'Old.') =>
  textFile('SKILL.md', `---\nname: ${name}\ndescription: ${description}\n---\n`);
const imported = (path: string, more = {}): WorkspaceSkill => ({
  id: path,
  path,
  origin: path,
  entry: 'SKILL.md',
  files: [entry(path.split('/').at(-1)!), textFile('notes.md', 'Notes')],
  enabled: true,
  position: 0,
  imported: '',
  ...more,
});
const edited = (skill: WorkspaceSkill, name: string, more = {}) =>
  withOriginals(skill, { ...withFile(skill, entry(name, 'New.')), ...more });

function listed(...skills: WorkspaceSkill[]) {
  const { root, skills: changed } = changesOf(skills);
  const files = changed.flatMap(({ files }) => files);
  return [root, ...files.map(({ before, after }) => `${before?.path ?? ''} > ${after?.path ?? ''}`)];
}

const [a, b] = [imported('repo/skills/a'), imported('repo/skills/b')];

test('only what changed is listed, from the imported folder', () => {
  expect(listed(a, b)).toEqual(['']);
  expect(listed(edited(a, 'a'), b)).toEqual(['repo', 'skills/a/SKILL.md > skills/a/SKILL.md']);
  expect(
    listed(
      withOriginals(a, withoutFile(a, 'notes.md')),
      withOriginals(b, withFileRenamed(b, 'notes.md', 'n.md')),
    ),
  ).toEqual(['repo', 'skills/a/notes.md > ', 'skills/b/notes.md > skills/b/n.md']);
});

test('a renamed skill moves whole, and one that only avoids a taken path stays', () => {
  expect(listed(edited(a, 'c', { path: 'repo/skills/c' }))).toEqual([
    'repo',
    'skills/a/SKILL.md > skills/c/SKILL.md',
    'skills/a/notes.md > skills/c/notes.md',
  ]);
  expect(listed(edited(a, 'a', { path: 'repo/skills/a-2' }))).toEqual([
    'repo',
    'skills/a/SKILL.md > skills/a/SKILL.md',
  ]);
});

test('a skill made here goes beside the others', () => {
  const made = imported('c', { origin: undefined, files: [entry('c')] });
  expect(listed(a, made)).toEqual(['repo', ' > skills/c/SKILL.md']);
  expect(listed(made)).toEqual(['', ' > c/SKILL.md']);
});

test('beside a folder, a pasted skill is new to it, and an edited sample is named and left out', () => {
  const pasted = imported('c', { loose: true, files: [entry('c')] });
  const sample = edited(imported('s', { origin: undefined, sample: true }), 's');
  const all = [edited(a, 'a'), edited(pasted, 'c'), sample];
  expect(listed(...all)).toEqual(['repo', 'skills/a/SKILL.md > skills/a/SKILL.md', ' > skills/c/SKILL.md']);
  expect(changesOf(all).samples).toEqual(['s']);
  expect(listed(sample, a)).toEqual(['s', 'SKILL.md > SKILL.md']);
});

test('an undo after saving is a change again, from what was saved', () => {
  const after = withOriginals(a, withoutFile(withFile(a, entry('a', 'New.')), 'notes.md'));
  const saved = asSaved(changesOf([after]).skills[0]);
  const [{ after: undone }] = replay([inverse({ before: a, after })], [saved]);
  expect(changesOf([undone]).skills[0].files).toMatchObject([
    { before: { bytes: entry('a', 'New.').bytes }, after: { bytes: entry('a').bytes } },
    { after: { path: 'skills/a/notes.md' } },
  ]);
});

test('so is the undo of a pasted SKILL.md that was saved', () => {
  const before = imported('repo/skills/a', { files: [entry('a')] });
  const after = edited(before, 'a', { imported: hashFiles([entry('a', 'New.')]) });
  const [{ after: undone }] = replay([inverse({ before, after })], [asSaved(changesOf([after]).skills[0])]);
  expect(listed(undone)).toEqual(['repo', 'skills/a/SKILL.md > skills/a/SKILL.md']);
});

test('a skill is saved together with the one whose folder it takes', () => {
  const other = edited(imported('repo/skills/d'), 'e', { path: 'repo/skills/e' });
  const all = [edited(a, 'b', { path: b.path }), other, edited(b, 'c', { path: 'repo/skills/c' })];
  const batches = inBatches(changesOf(all).skills);
  expect(batches.map((batch) => batch.map(({ skill }) => skill.id))).toEqual([[other.id], [a.id, b.id]]);
});

test('a copy that did not follow an edit is named', () => {
  const copies = ['a', 'b'].map((name) => imported(`repo/.claude/skills/${name}`));
  expect(changesOf([edited(a, 'a'), b, ...copies]).copies).toEqual(['repo/.claude/skills/a']);
});

test('a skill dropped by itself is the root, and several roots keep their names', () => {
  const [x, y] = [edited(imported('x'), 'x'), edited(imported('y'), 'y')];
  expect(listed(x)).toEqual(['x', 'SKILL.md > SKILL.md']);
  expect(listed(x, y)).toEqual(['', 'x/SKILL.md > x/SKILL.md', 'y/SKILL.md > y/SKILL.md']);
});

test('a file with no original is named, and has no diff', () => {
  const { skills, unknown } = changesOf([{ ...a, files: [{ ...entry('a'), was: 'unknown' }] }]);
  expect([skills, unknown.map(({ path }) => path)]).toEqual([[], ['skills/a/SKILL.md']]);
});

test('changes in several imported folders can be had for each by itself', () => {
  const all = [edited(a, 'a'), edited(imported('other/c'), 'c'), edited(imported('x'), 'x')];
  expect(changesOf(all).folders).toEqual(['repo', 'other', 'x']);
  expect(changesOf(all, 'other')).toMatchObject({
    root: 'other',
    skills: [{ files: [{ after: { path: 'c/SKILL.md' } }] }],
  });
});

test('a new skill is named and left out while another has its folder', () => {
  const twin = imported('a', { loose: true, files: [entry('a', 'Other.')] });
  expect(listed(a, edited(b, 'b'), twin)).toEqual(['repo', 'skills/b/SKILL.md > skills/b/SKILL.md']);
  expect(changesOf([a, twin]).blocked).toEqual(['a']);
  expect(changesOf([edited(a, 'c', { path: 'repo/skills/c' }), twin]).blocked).toEqual([]);
});

test('a skill that was deleted here still holds its folder, against new and renamed ones', () => {
  const blocked = (...all: WorkspaceSkill[]) => {
    const { skills, blocked } = changesOf([edited(b, 'b'), ...all], '', ['repo/skills/c']);
    expect(skills.map(({ path }) => path)).toEqual([b.path]);
    return blocked;
  };
  const renamed = edited(a, 'c', { path: 'repo/skills/c' });
  expect(blocked(imported('c', { loose: true }))).toEqual(['c']);
  expect(blocked(renamed, imported('a', { loose: true }))).toEqual(['c', 'a']);
});

test('a renamed skill is left out once the one whose folder it took has come back', () => {
  const all = [edited(a, 'b', { path: b.path }), { ...b, path: `${b.path}-2` }];
  expect(changesOf(all)).toMatchObject({ skills: [], blocked: ['b'] });
});

test('a rename that changes no text still moves the files', () => {
  const command = imported('repo/commands/git/a', { command: true, group: 'git', files: [entry('a')] });
  const misfiled = imported('repo/skills/old', { files: [entry('c')] });
  expect(listed({ ...command, path: 'repo/commands/git/b' }, { ...misfiled, path: 'repo/skills/c' })).toEqual(
    ['repo', 'commands/git/a.md > commands/git/b.md', 'skills/old/SKILL.md > skills/c/SKILL.md'],
  );
  const numbered = { ...command, path: `${command.path}-2` };
  expect(listed(numbered)).toEqual(['repo', 'commands/git/a.md > commands/git/a-2.md']);
  const inTheWay = { ...command, id: 'other', origin: 'repo/commands/git/other' };
  expect(listed(numbered, inTheWay)).toEqual(['']);
});

test.each([
  ['kit-changes.zip', 'kit/a', true],
  ['kit-changes (1).zip', '(2)/kit/a', true],
  ['kit-changes', 'kit/a', true],
  ['skills-changes.zip', 'a', true],
  ['kit.zip', 'kit/a', false],
  ['api-changes.zip', 'kit/a', false],
  ['skills-changes', 'skills-changes/a', false],
])('is %s the changed files of %s? %s', (name, path, expected) =>
  expect(isChangesName(name, [imported(path)])).toBe(expected),
);
