import { expect, test } from 'vitest';
import { fileText, textFile } from '../../skills/file-text';
import { withDescription } from '../description';
import { withOriginals, type WorkspaceSkill } from '../skill-record';
import { followingCopies } from './copies';

function copy(folder: string, description = 'Old.', name = 'a'): WorkspaceSkill {
  const path = `repo/${folder}/skills/${name}`;
  const files = [textFile('SKILL.md', `---\nname: ${name}\ndescription: ${description}\n---\n${folder}\n`)];
  return { id: path, path, origin: path, entry: 'SKILL.md', files, enabled: true, position: 0, imported: '' };
}
const reworded = (skill: WorkspaceSkill, text: string) => withOriginals(skill, withDescription(skill, text));
const followed = (...all: WorkspaceSkill[]) =>
  [...followingCopies(all).values()].map(({ files }) => fileText(files[0]));

test('a new description reaches the copies that had the same one, and nothing else of theirs changes', () => {
  const others = [copy('.claude'), copy('.cursor', 'Its own.'), copy('.claude', 'Old.', 'b')];
  for (const text of ['New.', 'Newer.'])
    expect(followed(reworded(copy('.agents'), text), ...others)).toEqual([
      `---\nname: a\ndescription: ${text}\n---\n.claude\n`,
    ]);
});

test('a copy that was reworded itself keeps its words, and none follows an emptied description', () => {
  expect(followed(reworded(copy('.agents'), 'New.'), reworded(copy('.claude'), 'Mine.'))).toEqual([]);
  expect(followed(reworded(copy('.agents'), ''), copy('.claude'))).toEqual([]);
});
