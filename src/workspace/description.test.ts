import { expect, test } from 'vitest';
import { fileText, textFile, withText } from '../skills/file-text';
import { asImported, textWithDescription, withDescription } from './description';
import { withEditsKept } from './keep-edits';
import { withFile, withFileText } from './skill-changes';
import { withOriginals, type WorkspaceSkill } from './skill-record';

const TEXT = '---\nname: notes\ndescription: Sorts notes.\n---\nBody\n';
const imported: WorkspaceSkill = {
  id: 'a',
  path: 'notes',
  origin: 'notes',
  entry: 'SKILL.md',
  files: [textFile('SKILL.md', TEXT)],
  enabled: true,
  position: 0,
  imported: '',
};
const written = (skill: WorkspaceSkill, text: string) =>
  withOriginals(skill, withFile(skill, withText(skill.files[0]!, text)));
const typed = (skill: WorkspaceSkill, ...descriptions: string[]) =>
  descriptions.reduce((now, description) => written(now, textWithDescription(now, description)), skill);

test('quotes that a half-typed description needed do not stay', () => {
  const skill = typed(imported, 'Use when: ', '', 'Files notes. ');
  expect(fileText(skill.files[0]!)).toBe(TEXT.replace('Sorts', 'Files'));
  expect(asImported(skill)).toMatchObject({ name: 'notes', description: 'Sorts notes.' });
});

test('the old words, typed back, leave no change', () => {
  expect(asImported(typed(imported, 'a: b', 'Sorts notes.'))).toBeNull();
});

test('a file in another encoding gets its bytes back with its description', () => {
  const bytes = Uint8Array.from(Buffer.from(`${TEXT}Café\n`, 'latin1'));
  const files = [{ path: 'SKILL.md', bytes, encoding: 'windows-1252' }];
  const edited = typed({ ...imported, files }, 'Other.');
  expect(withOriginals(edited, withDescription(edited, 'Sorts notes.')).files).toEqual(files);
});

test('a misread file that is read as UTF-8 instead has its true description to go back to', () => {
  const text = TEXT.replace('Sorts notes.', '整理笔记。');
  const bytes = Uint8Array.from([...Buffer.from(text), 0x92]);
  const misread = { ...imported, files: [{ path: 'SKILL.md', bytes, encoding: 'windows-1251' }] };
  const reread = written(misread, `${text}\ufffd`);
  const edited = typed(reread, 'Half: ', 'Other.');
  for (const skill of [reread, edited, withEditsKept(edited, misread)]) {
    expect(asImported(skill)?.description).toBe('整理笔记。');
    expect(fileText(withDescription(skill, '整理笔记。').files[0]!)).toBe(`${text}\ufffd`);
  }
  // The import may have been right after all.
  const undone = withOriginals(edited, withFileText(edited, 'SKILL.md', fileText(misread.files[0]!)!));
  expect(undone.files).toEqual(misread.files);
});

test('an edit to the body stays', () => {
  const skill = typed(written(imported, `${TEXT}More\n`), 'Files notes.');
  expect(fileText(skill.files[0]!)).toBe(`${TEXT.replace('Sorts', 'Files')}More\n`);
});

test('a command that its first line describes has that card in A, and can be put back as it was', () => {
  const command = { ...imported, command: true, group: 'git', files: [textFile('SKILL.md', 'Ships it.\n')] };
  expect(asImported(typed(command, 'Other.'))).toMatchObject({
    name: 'git:notes',
    description: 'Ships it.',
  });
  for (const steps of [[], ['Other.'], ['', 'Other.']])
    expect(fileText(typed(command, ...steps, 'Ships it.').files[0]!)).toBe('Ships it.\n');
});
