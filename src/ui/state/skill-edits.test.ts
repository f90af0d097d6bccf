import { expect, it } from 'vitest';
import { fileText, savedText, textFile } from '../../skills/file-text';
import { withFile } from '../../workspace/skill-changes';
import { emptyWorkspace } from '../../workspace/workspace';
import { Notices } from './notices.svelte';
import { OpenWorkspace } from './open-workspace.svelte';
import { SkillEdits } from './skill-edits.svelte';

const HEAD = '---\nname: notes\ndescription: Sorts notes.\n---\n';
const ENTRY = `${HEAD}Intro.\n\n## Steps\nFirst this.\n\n## End\nDone.\n`;
const files = [textFile('SKILL.md', ENTRY), textFile('b.md', 'B\n')];

function open() {
  const skill = {
    id: 'k1',
    path: 'repo/notes',
    entry: 'SKILL.md',
    files,
    enabled: true,
    position: 0,
    imported: '',
  };
  const workspace = new OpenWorkspace({ ...emptyWorkspace('w', 'W'), skills: [skill] });
  const notices = new Notices();
  const edits = new SkillEdits({ workspace, notices });
  const now = () => workspace.skills.get('k1')!;
  const texts = () => Object.fromEntries(now().files.map((file) => [file.path, fileText(file)!]));
  const type = (path, from, to) => edits.write('k1', path, texts()[path].replace(from, to));
  const press = (text) => notices.all.findLast((notice) => notice.text.includes(text))!.action!.run();
  function moveSteps() {
    const pointed = withFile(
      now(),
      textFile('SKILL.md', ENTRY.replace('First this.', 'When asked, read steps.md.')),
    );
    edits.change('Moved', [{ before: now(), after: withFile(pointed, textFile('steps.md', 'First this.')) }]);
  }
  return { workspace, notices, edits, now, texts, type, press, moveSteps };
}

it('keeps the line ends of a file that is emptied and filled again', () => {
  const { workspace, edits, now } = open();
  const windows = textFile('b.md', 'A\r\nB\r\n');
  workspace.skills.put(withFile(now(), windows));
  const after = (...texts: string[]) => {
    for (const text of texts) edits.write('k1', 'b.md', text);
    return now().files.find(({ path }) => path === 'b.md')!;
  };
  expect(savedText(after('', 'C', 'C\nD\n'))).toBe('C\r\nD\r\n');
  expect(after('', 'A\nB\n')).toEqual(windows);
});

it('undoes a moved section around what was typed on other lines', () => {
  const { edits, texts, type, moveSteps } = open();
  moveSteps();
  type('SKILL.md', 'Intro.', 'A longer\nintro.');
  type('SKILL.md', 'Done.', '完');
  edits.undo();
  expect(texts()).toEqual({
    'SKILL.md': ENTRY.replace('Intro.', 'A longer\nintro.').replace('Done.', '完'),
    'b.md': 'B\n',
  });
});

it.each([
  ['SKILL.md', 'When asked'],
  ['steps.md', 'First'],
])(
  'says why a moved section stays once %s is edited, and can drop the edit and bring it back',
  (path, word) => {
    const { edits, notices, texts, type, press, moveSteps } = open();
    moveSteps();
    type(path, word, 'Mine');
    const edited = texts();
    edits.undo();
    expect(notices.all.at(-1)!.text).toBe(`Nothing was undone. repo/notes/${path} has been edited since.`);
    expect(texts()).toEqual(edited);
    press('Nothing was undone');
    expect(texts()).toEqual({ 'SKILL.md': ENTRY, 'b.md': 'B\n' });
    edits.undo();
    expect(texts()).toEqual(edited);
  },
);

it('takes a renamed file back with what was typed in it', () => {
  const { edits, texts, type } = open();
  edits.renameFile('k1', 'b.md', 'c.md');
  type('c.md', 'B', 'Typed');
  edits.undo();
  expect(texts()).toEqual({ 'SKILL.md': ENTRY, 'b.md': 'Typed\n' });
});

it('takes back a skill’s name and path, and keeps what was typed', async () => {
  const { edits, now, texts, type } = open();
  await edits.renameSkill('k1', 'notes', 'minutes');
  expect(now().path).toBe('repo/minutes');
  type('SKILL.md', 'Sorts', 'Orders');
  edits.undo();
  expect([now().path, texts()['SKILL.md']]).toEqual(['repo/notes', ENTRY.replace('Sorts', 'Orders')]);
});

it('brings a deleted file back into its skill after a rename', async () => {
  const { edits, workspace, notices, texts } = open();
  edits.deleteFile('k1', 'b.md');
  const [deleted] = notices.all;
  await edits.renameSkill('k1', 'notes', 'minutes');
  deleted.action!.run();
  expect(workspace.skills.all).toMatchObject([{ path: 'repo/minutes', deleted: [] }]);
  expect(texts()['b.md']).toBe('B\n');
});

it('shows a notice for the latest change alone, and can still undo the others', () => {
  const { edits, notices, texts, press, moveSteps } = open();
  moveSteps();
  edits.deleteFile('k1', 'b.md');
  expect(notices.all.map(({ text }) => text)).toEqual(['Deleted b.md.']);
  press('Deleted b.md');
  edits.undo();
  expect(texts()).toEqual({ 'SKILL.md': ENTRY, 'b.md': 'B\n' });
});

it('does not bring a file back over another', () => {
  const { edits, notices, texts, press } = open();
  edits.deleteFile('k1', 'b.md');
  edits.write('k1', 'B.md', 'Newer');
  press('Deleted b.md');
  expect(notices.all.at(-1)!.text).toContain('repo/notes/B.md is in the way');
  expect(texts()).toEqual({ 'SKILL.md': ENTRY, 'B.md': 'Newer' });
});

it('makes a change that was worked out before an edit without losing the edit', () => {
  const { edits, now, texts, type } = open();
  const before = now();
  type('SKILL.md', 'Done.', 'Theirs.');
  edits.change('Reworded', [
    { before, after: withFile(before, textFile('SKILL.md', ENTRY.replace('Sorts', 'Orders'))) },
  ]);
  expect(texts()['SKILL.md']).toBe(ENTRY.replace('Sorts', 'Orders').replace('Done.', 'Theirs.'));
});

it('keeps the original of each edited, renamed and deleted file, until it is as it was', () => {
  const { edits, now, type } = open();
  type('SKILL.md', 'Intro', 'One');
  type('SKILL.md', 'One', 'Two');
  edits.renameFile('k1', 'b.md', 'c.md');
  type('c.md', 'B', 'C');
  edits.addFile('k1', 'd.md');
  expect(now().files.map(({ was }) => was)).toEqual([...files, 'new']);
  edits.deleteFile('k1', 'c.md');
  edits.deleteFile('k1', 'd.md');
  type('SKILL.md', 'Two', 'Intro');
  expect(now()).toMatchObject({ deleted: [files[1]] });
  expect(now().files).toEqual([files[0]]);
});

it('renames every copy of a skill in one step, and never into a copy of another', async () => {
  const { workspace, edits, now } = open();
  const paths = () => workspace.skills.all.map(({ path }) => path);
  const placed = ['r/.claude/skills/notes', 'r/.agents/skills/notes', 'r/skills/other'];
  placed.forEach((path, at) => workspace.skills.put({ ...now(), id: `k${at + 1}`, position: at, path }));
  expect(await edits.renameSkill('k1', 'notes', 'other')).toContain('r/skills/other');
  await edits.renameSkill('k1', 'notes', 'minutes');
  expect(paths()).toEqual(['r/.claude/skills/minutes', 'r/.agents/skills/minutes', 'r/skills/other']);
  expect(fileText(workspace.skills.get('k2')!.files[0]!)).toContain('name: minutes');
  edits.undo();
  expect(paths()).toEqual(placed);
});

it('renames a command without touching its text', async () => {
  const { workspace, edits, now, texts } = open();
  workspace.skills.put({ ...now(), command: true, entry: 'b.md' });
  await edits.renameSkill('k1', 'notes', 'minutes');
  expect([now().path, texts()['b.md']]).toEqual(['repo/minutes', 'B\n']);
});
