import { expect, test } from 'vitest';
import { textFile } from '../../skills/file-text';
import { withFile, withoutFile } from '../skill-changes';
import { withOriginals, type WorkspaceSkill } from '../skill-record';
import { changesOf } from './changes';
import { saveSkill } from './save';

type Disk = Map<string, string>;

/** As in Chromium, a file named `link` is not listed, and still keeps its folder from being removed. */
function folderOn(disk: Disk, here = ''): FileSystemDirectoryHandle {
  const under = (path: string) => [...disk.keys()].filter((key) => key.startsWith(path));
  const absent = () => new DOMException('', 'NotFoundError');
  return {
    async getDirectoryHandle(name: string, { create = false }) {
      if (!create && under(`${here}${name}/`).length === 0) throw absent();
      return folderOn(disk, `${here}${name}/`);
    },
    async getFileHandle(name: string, { create = false } = {}) {
      if (!create && !disk.has(here + name)) throw absent();
      return {
        getFile: async () => new Blob([disk.get(here + name)!]),
        createWritable: async () => ({
          write: async (bytes: Uint8Array) => disk.set(here + name, new TextDecoder().decode(bytes)),
          close: async () => undefined,
        }),
      };
    },
    async removeEntry(name: string) {
      if (under(`${here}${name}/`).length > 0) throw new DOMException('', 'InvalidModificationError');
      disk.delete(here + name);
    },
    async *keys() {
      yield* under(here).filter((path) => !path.endsWith('/link'));
    },
  } as unknown as FileSystemDirectoryHandle;
}

const text = (name: string) => `---\nname: ${name}\ndescription: Sorts.\n---\n`;
const a: WorkspaceSkill = {
  id: 'a',
  path: 'repo/skills/a',
  origin: 'repo/skills/a',
  entry: 'SKILL.md',
  files: [textFile('docs/notes.md', 'Notes'), textFile('SKILL.md', text('a'))],
  enabled: true,
  position: 0,
  imported: '',
};
const renamed = withOriginals(a, { ...withFile(a, textFile('SKILL.md', text('b'))), path: 'repo/skills/b' });
const made = { ...a, id: 'c', path: 'c', origin: undefined, files: [textFile('SKILL.md', text('c'))] };

const repo = (): Disk =>
  new Map([
    ['skills/a/SKILL.md', text('a')],
    ['skills/a/docs/notes.md', 'Notes'],
  ]);
const save = (disk: Disk, ...skills: WorkspaceSkill[]) =>
  saveSkill(folderOn(disk), changesOf(skills).skills.at(-1)!);

test.each([
  ['a renamed skill', [renamed], { kind: 'missing', path: 'skills/a/docs/notes.md' }],
  ['a new skill', [a, made], { kind: 'astray', path: 'skills/c/SKILL.md' }],
  [
    'a new file',
    [withOriginals(a, withFile(a, textFile('x.md', 'X')))],
    { kind: 'astray', path: 'skills/a/x.md' },
  ],
  [
    'a deletion',
    [withOriginals(a, withoutFile(a, 'docs/notes.md'))],
    { kind: 'astray', path: 'skills/a/docs/notes.md' },
  ],
])('%s is refused in another folder, and saved in its own however often', async (_, skills, refusal) => {
  const [other, own]: Disk[] = [new Map(), repo()];
  expect(await save(other, ...skills)).toEqual(refusal);
  expect(other.size).toBe(0);
  expect([await save(own, ...skills), await save(own, ...skills)]).toEqual([null, null]);
  expect(own).not.toEqual(repo());
});

test('a new skill is saved by itself anywhere, and beside a neighbour that has just moved', async () => {
  const disk = repo();
  await save(disk, renamed);
  expect([await save(new Map(), made), await save(disk, renamed, made)]).toEqual([null, null]);
});

test('a rename does not bring back a file that was deleted on disk', async () => {
  const disk = repo();
  disk.delete('skills/a/docs/notes.md');
  expect(await save(disk, renamed)).toEqual({ kind: 'missing', path: 'skills/a/docs/notes.md' });
  expect([...disk.keys()]).toEqual(['skills/a/SKILL.md']);
});

test('a link that the browser hides does not stop a rename halfway', async () => {
  const disk = repo().set('skills/a/docs/link', '');
  expect(await save(disk, renamed)).toBeNull();
  expect([...disk.keys()]).toEqual(['skills/a/docs/link', 'skills/b/docs/notes.md', 'skills/b/SKILL.md']);
});
