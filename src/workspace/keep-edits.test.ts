import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { hashFiles } from '../skills/hash';
import { changesOf } from './disk/changes';
import { withEditsKept } from './keep-edits';
import { planMerge } from './merge';
import { withFile, withFileRenamed } from './skill-changes';
import { withOriginals } from './skill-record';

type Texts = Record<string, string>;
const entry = (description: string, body = 'one\ntwo\nthree'): Texts => ({
  'SKILL.md': `---\nname: a\ndescription: ${description}\n---\n${body}\n`,
});
const filesOf = (texts: Texts) => Object.entries(texts).map(([path, text]) => textFile(path, text));
function folder(texts: Texts) {
  const files = filesOf(texts);
  return { path: 'a', entry: 'SKILL.md', files, imported: hashFiles(files) };
}

function kept(first: Texts, edited: Texts, again: Texts) {
  const [{ skill }] = planMerge([], [folder(first)]);
  const held = withOriginals(skill, { ...skill, files: filesOf(edited) });
  const [arrival] = planMerge([held], [folder(again)]);
  expect(arrival.fate).toBe('overwrites');
  return withEditsKept(held, arrival.skill);
}

/** What the next patch expects on disk, and what it leaves there. */
function patchAfter(first: Texts, edited: Texts, again: Texts) {
  const files = changesOf([kept(first, edited, again)]).skills.flatMap(({ files }) => files);
  return (['before', 'after'] as const).map((side) =>
    Object.fromEntries(files.flatMap(({ [side]: file }) => (file ? [[file.path, fileText(file)]] : []))),
  );
}

test.each([
  ['a description reworded again after its patch', entry('Third.'), entry('Second.'), entry('Third.')],
  ['a body that changed on disk', entry('Mine.'), entry('Old.', 'pulled'), entry('Mine.', 'pulled')],
  [
    'a body edited further after its patch',
    entry('New.', '1\ntwo\n3'),
    entry('New.', '1\ntwo\nthree'),
    entry('New.', '1\ntwo\n3'),
  ],
  [
    'a body edited above and below a line that changed on disk',
    entry('Old.', '1\ntwo\nthree\nfour'),
    entry('Old.', 'one\n2\nthree'),
    entry('Old.', '1\n2\nthree\nfour'),
  ],
  [
    'a description reworded after a patch to the body and a pull',
    entry('Mine.', '1\ntwo\nthree'),
    entry('Old.', '1\ntwo\npulled'),
    entry('Mine.', '1\ntwo\npulled'),
  ],
  [
    'a line edited beside one that a patch has deleted',
    entry('Old.', 'one\n3'),
    entry('Old.', 'one\nthree'),
    entry('Old.', 'one\n3'),
  ],
  [
    'a line that the disk has added elsewhere too',
    entry('Old.', 'Note\none\ntwo\nthree\nfour'),
    entry('Old.', 'one\nNote\ntwo\nthree'),
    entry('Old.', 'Note\none\nNote\ntwo\nthree\nfour'),
  ],
])('%s is patched from what is on disk', (_, mine, onDisk, expected) => {
  expect(patchAfter(entry('Old.'), mine, onDisk)).toEqual([onDisk, expected]);
});

test('a description that was only put in quotes is an edit too', () => {
  const mine = entry('"Use when: asked"');
  const { files } = kept(entry('Use when: asked'), mine, entry('Theirs.'));
  expect(files.map((file) => [fileText(file), file.was])).toEqual([[mine['SKILL.md'], 'unknown']]);
});

test('an edit that clashes with one on disk is kept and named, and spoils no patch', () => {
  const mine = entry('Old.', 'mine');
  const skill = kept(entry('Old.'), { ...mine, 'new.md': '1' }, entry('Old.', 'theirs'));
  const { skills, unknown } = changesOf([skill]);
  expect(skills[0].files.map(({ after }) => after.path)).toEqual(['new.md']);
  expect(unknown.map(fileText)).toEqual([mine['SKILL.md']]);
});

test('an edit to a line that the disk has deleted is a clash', () => {
  const skill = kept(entry('Old.'), entry('Old.', 'one\nmine\nthree'), entry('Old.', 'one\nthree'));
  expect(changesOf([skill])).toMatchObject({ skills: [], unknown: [{ path: 'SKILL.md' }] });
});

test('a renamed file is found at its new path, though another has the old one', () => {
  const [{ skill }] = planMerge([], [folder({ ...entry('Old.'), 'x.md': '1' })]);
  const moved = withOriginals(skill, withFileRenamed(skill, 'x.md', 'y.md'));
  const held = withOriginals(moved, withFile(moved, textFile('x.md', '2')));
  const [arrival] = planMerge([held], [folder({ ...entry('Pulled.'), 'x.md': '2', 'y.md': '1' })]);
  expect(changesOf([withEditsKept(held, arrival.skill)])).toMatchObject({ skills: [], unknown: [] });
});

test('a renamed copy takes the description that its patch gave it', () => {
  const renamed = (description: string) => ({
    'SKILL.md': entry(description)['SKILL.md'].replace('name: a', 'name: b'),
  });
  const skill = kept(entry('Old.'), renamed('Old.'), renamed('Followed.'));
  expect(skill.files.map(fileText)).toEqual([renamed('Followed.')['SKILL.md']]);
  expect(changesOf([skill])).toMatchObject({ skills: [], unknown: [] });
});

test('a renamed command is known under its new file name, and keeps a later edit', () => {
  const command = (name: string, text: string) => ({
    ...folder({ [`${name}.md`]: text }),
    path: `kit/commands/${name}`,
    entry: `${name}.md`,
    command: true,
  });
  const [{ skill }] = planMerge([], [command('go', 'Old')]);
  const edited = (text: string) =>
    withOriginals(skill, { ...withFile(skill, textFile('go.md', text)), path: 'kit/commands/ship' });
  expect(planMerge([edited('New')], [command('ship', 'New')])).toMatchObject([{ fate: 'unchanged' }]);

  const [arrival] = planMerge([edited('Later')], [command('ship', 'Old')]);
  const [{ files }] = changesOf([withEditsKept(edited('Later'), arrival.skill)]).skills;
  expect(files).toEqual([
    { before: textFile('commands/ship.md', 'Old'), after: textFile('commands/ship.md', 'Later') },
  ]);
});

test.each([
  ['a command', 'go.md', true, 'x/a.md'],
  ['a skill that had its new name already', 'SKILL.md', false, 'x/a/SKILL.md'],
])('the rename of %s changes no file, and is an edit all the same', (_, file, command, moved) => {
  const onDisk = (description: string) => ({
    ...folder({ [file]: entry(description)['SKILL.md'] }),
    path: 'kit/x/go',
    entry: file,
    command,
  });
  const held = { ...planMerge([], [onDisk('Old.')])[0].skill, path: 'kit/x/a' };
  for (const description of ['Old.', 'Pulled.']) {
    const [arrival] = planMerge([held], [onDisk(description)]);
    expect(arrival.fate).toBe('overwrites');
    const [{ files }] = changesOf([withEditsKept(held, arrival.skill)]).skills;
    expect(files.map(({ after }) => after)).toEqual([textFile(moved, entry(description)['SKILL.md'])]);
  }
});

test('a renamed skill whose SKILL.md clashes is not moved in part', () => {
  const mine = { 'SKILL.md': entry('Old.', 'mine')['SKILL.md'].replace('name: a', 'name: b'), 'x.md': '1' };
  const skill = kept({ ...entry('Old.'), 'x.md': '1' }, mine, { ...entry('Old.', 'theirs'), 'x.md': '1' });
  expect(changesOf([{ ...skill, origin: 'r/a', path: 'r/b' }]).skills).toEqual([]);
});

test('a deleted file that has changed on disk comes back', () => {
  const sides = [
    { ...entry('Old.'), 'x.md': '1' },
    entry('Old.'),
    { ...entry('Old.'), 'x.md': '2' },
  ] as const;
  expect(kept(...sides).files.map(fileText)).toContain('2');
  expect(patchAfter(...sides)).toEqual([{}, {}]);
});

test('files that were added or deleted stay changes only until the disk agrees', () => {
  const first = { ...entry('Old.'), 'gone.md': '1', 'going.md': '2' };
  const mine = { ...entry('Old.'), 'added.md': '3', 'adding.md': '4' };
  const onDisk = { ...entry('Old.'), 'going.md': '2', 'added.md': '3', 'theirs.md': '5' };
  expect(patchAfter(first, mine, onDisk)).toEqual([{ 'going.md': '2' }, { 'adding.md': '4' }]);
});
