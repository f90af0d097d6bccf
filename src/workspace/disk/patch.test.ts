import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import m from '#messages/catalog';
import { writePatch, type FileChange } from './patch';

/** The words after `git` in the page's advice. */
const ADVISED = /git ([^"]+)/
  .exec(JSON.stringify(m.changes.applyIn({ patch: '-', root: '' })))![1]
  .split(' ');

const file = (path: string, content: string | number[]) => ({
  path,
  bytes: typeof content === 'string' ? new TextEncoder().encode(content) : Uint8Array.from(content),
});

/** Writes each `before` in `folder` of a new repository, applies the patch there, and expects each `after`. */
function expectToApply(changes: FileChange[], folder: string) {
  const repository = mkdtempSync(join(tmpdir(), 'skillpeel-patch-'));
  const cwd = join(repository, folder);
  try {
    execFileSync('git', ['init', '-q', repository]);
    mkdirSync(cwd, { recursive: true });
    for (const { path, bytes } of changes.flatMap(({ before }) => before ?? [])) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), bytes);
    }
    execFileSync('git', ADVISED, { cwd, input: writePatch(changes), stdio: 'pipe' });
    const found = readdirSync(cwd, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(cwd, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
      .filter((path) => !path.startsWith('.git/'));
    expect(Object.fromEntries(found.map((path) => [path, readFileSync(join(cwd, path), 'latin1')]))).toEqual(
      Object.fromEntries(
        changes.flatMap(({ after }) =>
          after ? [[after.path, Buffer.from(after.bytes).toString('latin1')]] : [],
        ),
      ),
    );
  } finally {
    rmSync(repository, { recursive: true });
  }
}

const edit = (path: string, before: string | number[], after: string | number[]) => ({
  before: file(path, before),
  after: file(path, after),
});
const numbered = (word: string) => Array.from({ length: 1500 }, (_, at) => `${word} ${at}\n`).join('');

test.each(['', 'plugins/mine'])('git applies every kind of change in the folder “%s”', (folder) => {
  expectToApply(
    [
      edit('a/SKILL.md', '---\ndescription: old\n---\n', '---\ndescription: new\n---\n'),
      edit('crlf/SKILL.md', '\ufeffone\r\ntwo\r\nthree\r\n', '\ufeffone\r\n2\r\nthree\r\n'),
      edit('a/open.md', 'one\ntwo', 'one\n2'),
      edit('a/closed.md', 'one', 'one\n'),
      edit('a/emptied.md', 'one\n', ''),
      edit('a/filled.md', '', 'one'),
      edit('a/long.md', numbered('old'), numbered('new')),
      edit('周报 助手/SKILL.md', '描述：旧\n', '描述：新\n'),
      edit('a/gbk.md', [0xc3, 0xe8, 0x0a], '描\n'),
      edit('a/logo.png', [0x89, 0, 0, 10, 255, 13], [0x89, 0, 1, 10, 0]),
      { after: file('b/new "one".md', 'new\n') },
      { after: file('b/empty.md', '') },
      { before: file('a/gone.bin', [0, 1, 2, 10, 0]) },
      ...(folder ? [] : [{ before: file('a/.git keep', '') }]),
      { before: file('old/SKILL.md', 'name: old\n'), after: file('new/SKILL.md', 'name: new\n') },
      { before: file('a/x', 'x\n'), after: file('a/y', 'x\n') },
      { before: file('a/y', 'y\n'), after: file('a/x', 'y\n') },
    ],
    folder,
  );
});

test('git applies a change between any two byte strings', () => {
  const content = fc.option(
    fc.array(fc.constantFrom(0, 10, 10, 13, 32, 43, 45, 64, 92, 97, 255), { maxLength: 40 }),
  );
  const changes = fc
    .sample(fc.tuple(content, content), { seed: 1, numRuns: 300 })
    .map(([before, after], at) => ({
      before: before ? file(`f${at}`, before) : undefined,
      after: after ? file(`f${at}`, after) : undefined,
    }));
  expectToApply(changes, '');
});

test('an edit shows only its own lines, and no change gives no patch', () => {
  const patch = writePatch([edit('a/SKILL.md', 'a\nb\n', 'a\nc\n'), edit('same', 'x', 'x')]);
  expect(new TextDecoder().decode(patch)).toBe(
    '--- a/a/SKILL.md\n+++ b/a/SKILL.md\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n',
  );
  expect(writePatch([])).toHaveLength(0);
});

test('git applies a patch in a folder that holds another of its own name', () => {
  expectToApply([edit('seo/SKILL.md', 'Old\n', 'New\n')], 'seo');
});
