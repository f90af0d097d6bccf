import { expect, test } from 'vitest';
import { fileText, textFile } from '../skills/file-text';
import { hashFiles } from '../skills/hash';
import { changesOf } from './disk/changes';
import { withEditsKept } from './keep-edits';
import { planMerge } from './merge';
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

/** What the next patch expects on disk, and what it leaves there. */
function patchAfter(first: Texts, edited: Texts, again: Texts) {
  const [{ skill }] = planMerge([], [folder(first)]);
  const held = withOriginals(skill, { ...skill, files: filesOf(edited) });
  const [arrival] = planMerge([held], [folder(again)]);
  expect(arrival.fate).toBe('overwrites');
  const { files } = changesOf([withEditsKept(held, arrival.skill)]).skills[0];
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
])('%s is patched from what is on disk', (_, mine, onDisk, expected) => {
  expect(patchAfter(entry('Old.'), mine, onDisk)).toEqual([onDisk, expected]);
});

test('an edit that clashes with one on disk is never written over it', () => {
  const [before] = patchAfter(entry('Old.'), entry('Old.', 'mine'), entry('Old.', 'theirs'));
  expect(before).toEqual(entry('Old.'));
});

test('files that were added or deleted stay changes only until the disk agrees', () => {
  const first = { ...entry('Old.'), 'gone.md': '1', 'going.md': '2' };
  const mine = { ...entry('Old.'), 'added.md': '3', 'adding.md': '4' };
  const onDisk = { ...entry('Old.'), 'going.md': '2', 'added.md': '3', 'theirs.md': '5' };
  expect(patchAfter(first, mine, onDisk)).toEqual([{ 'going.md': '2' }, { 'adding.md': '4' }]);
});
