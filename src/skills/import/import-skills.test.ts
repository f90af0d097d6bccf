import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { savedAs } from '../fixtures/saved-as';
import { MB } from '../limits';
import { packSkills } from '../pack';
import { importSkills } from './import-skills';
import { Refusal, sourceOf, type Source } from './source';

const CARD = '---\nname: demo\ndescription: Sorts notes.\n---\nBody.\n';
const file = (path: string, text = CARD) => sourceOf(path, strToU8(text));
const zip = (paths: string[], level: 0 | 6 = 6) =>
  zipSync(Object.fromEntries(paths.map((path) => [path, strToU8(CARD)])), { level });
const unread = (path: string, size = 1): Source => ({
  path,
  size,
  read: () => Promise.reject(new Error('it is gone')),
});

async function layout(...sources: Source[]) {
  const { skills, skipped } = await importSkills(sources);
  return {
    skills: Object.fromEntries(skills.map(({ path, files }) => [path, files.map((each) => each.path)])),
    skipped: skipped.map(({ path }) => path),
  };
}

describe('discovery', () => {
  test('a file belongs to its nearest skill, and the rest is named once', async () => {
    const paths = [
      'r/README.md',
      'r/src/a.js',
      'r/src/b.js',
      'r/a/SKILL.md',
      'r/a/x/1.md',
      'r/a/b/Skill.MD',
      'r/a/b/2.md',
      'r/a.zip',
    ];
    expect(await layout(...paths.map((path) => file(path)))).toEqual({
      skills: { 'r/a': ['SKILL.md', 'x/1.md'], 'r/a/b': ['Skill.MD', '2.md'] },
      skipped: ['r/README.md', 'r/a.zip', 'r/src'],
    });
  });

  test.each([
    '.DS_Store',
    '._SKILL.md',
    'Thumbs.db',
    'Desktop.ini',
    'a.pyc',
    '.SKILL.md.swp',
    'SKILL.md~',
    '~$a.docx',
    'a.md:Zone.Identifier',
  ])('leaves out %s', async (name) => {
    expect(await layout(file('a/SKILL.md'), file(`a/${name}`))).toEqual({
      skills: { a: ['SKILL.md'] },
      skipped: [`a/${name}`],
    });
  });

  test.each(['./a/SKILL.md', '/a/SKILL.md', 'a//SKILL.md', 'C:\\a\\SKILL.md', '.\\a\\SKILL.md'])(
    'reads the path %s',
    async (path) => {
      expect((await layout(sourceOf('x.zip', zip([path])))).skills).toEqual({ a: ['SKILL.md'] });
    },
  );

  test('a skill with no folder gets one of its own name', async () => {
    const { skills } = await layout(file('SKILL (1).md'), sourceOf('flat.skill', zip(['SKILL.md', 'a.md'])));
    expect(skills).toEqual({ demo: ['SKILL.md'], '(2)/demo': ['SKILL.md', 'a.md'] });
    expect((await layout(file('SKILL.md', '---\nname: ../x\n---'))).skills).toEqual({ '-x': ['SKILL.md'] });
  });

  test('a second SKILL.md that comes with the first is a skill, and any other file belongs to the first', async () => {
    const paths = ['SKILL.md', 'notes.md', 'SKILL (1).md', '(2)/SKILL.md'];
    expect((await layout(...paths.map((path) => file(path)))).skills).toEqual({
      demo: ['SKILL.md', 'notes.md'],
      '(2)/demo': ['SKILL.md'],
      '(3)/demo': ['SKILL.md'],
    });
  });

  test('archives with the same top folder are two folders, each with its own prompt files', async () => {
    const { skills, others } = await importSkills(
      [
        sourceOf('kit.zip', zip(['s/a/SKILL.md', 's/b/SKILL.md', 's/evals.json'])),
        sourceOf('(2)/kit.zip', zip(['s/a/SKILL.md', 's/c/SKILL.md', 's/evals.json'])),
      ],
      { keep: () => true },
    );
    expect(skills.map(({ path }) => path)).toEqual(['(2)/s/a', '(2)/s/c', 's/a', 's/b']);
    expect(others.map(({ path }) => path)).toEqual(['s/evals.json', '(2)/s/evals.json']);
  });

  test('what cannot be read does not spoil the rest', async () => {
    expect(await layout(file('a/SKILL.md'), unread('a/x.md'), unread('b/SKILL.md'))).toEqual({
      skills: { a: ['SKILL.md'] },
      skipped: ['a/x.md', 'b/SKILL.md'],
    });
  });

  test('can be cancelled', async () => {
    const controller = new AbortController();
    const sources = Array.from({ length: 100 }, (_, n) => file(`${n}/SKILL.md`));
    await expect(
      importSkills(sources, { signal: controller.signal, onProgress: () => controller.abort() }),
    ).rejects.toThrow(/abort/);
  });
});

describe('archives', () => {
  test.each([
    ['说明', savedAs('说明', 'gb18030')],
    ['表', savedAs('表', 'gb18030')],
    ['說明文件', savedAs('說明文件', 'big5')],
    ['表示メモ', savedAs('表示メモ', 'shift_jis')],
    ['résumé', Buffer.from('r\x82sum\x82', 'latin1')],
    ['résumé', strToU8('résumé'.normalize('NFD'))],
  ])('reads the unflagged name %s', async (name, bytes) => {
    const placeholder = 'Q'.repeat(bytes.length);
    const raw = Buffer.from(zip(['a/SKILL.md', `a/${placeholder}.md`], 0)).toString('latin1');
    const archive = Buffer.from(
      raw.replaceAll(`/${placeholder}.`, `/${Buffer.from(bytes).toString('latin1')}.`),
      'latin1',
    );
    expect((await layout(sourceOf('a.zip', archive))).skills).toEqual({ a: ['SKILL.md', `${name}.md`] });
  });

  test('skips a file whose checksum is wrong', async () => {
    const archive = Buffer.from(zip(['a/SKILL.md', 'a/x.md'], 0));
    archive.write('X', archive.lastIndexOf('Body'));
    expect(await layout(sourceOf('a.zip', archive))).toEqual({
      skills: { a: ['SKILL.md'] },
      skipped: ['a/x.md'],
    });
  });

  test('a damaged archive is read or refused, and nothing else', async () => {
    const archive = zip(['a/SKILL.md', 'a/x.md']);
    const damage = fc.array(fc.tuple(fc.nat(archive.length - 1), fc.nat(255)), { maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(damage, async (changes) => {
        const bytes = archive.slice();
        for (const [at, byte] of changes) bytes[at] = byte;
        await importSkills([sourceOf('a.zip', bytes)]).catch((error) =>
          expect(error).toBeInstanceOf(Refusal),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('import, then export, returns the same bytes', async () => {
    const path = fc
      .tuple(fc.constantFrom('a', 'a/b', '笔记'), fc.constantFrom('x.md', 'r/图.png', '__proto__'))
      .map((parts) => parts.join('/'));
    await fc.assert(
      fc.asyncProperty(
        fc.dictionary(path, fc.uint8Array({ maxLength: 300 })),
        fc.uint8Array(),
        async (others, entry) => {
          const files = {
            ...others,
            'a/SKILL.md': entry,
            'a/b/SKILL.md': strToU8(CARD),
            '笔记/skill.md': entry,
          };
          const { skills } = await importSkills([sourceOf('in.zip', zipSync(files))]);
          expect(unzipSync(packSkills(skills, 'zip'))).toEqual(files);
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a .skill has one top folder and no evals', async () => {
    const { skills } = await importSkills([file('r/a/SKILL.md'), file('r/a/evals/evals.json')]);
    expect(Object.keys(unzipSync(packSkills(skills, 'skill')))).toEqual(['a/SKILL.md']);
  });
});

describe('limits', () => {
  const many = (count: number, path: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => unread(path(n)));
  function declaring(size: number): Source[] {
    const archive = Buffer.from(zipSync({ 'a/SKILL.md': strToU8(CARD), 'a/big': new Uint8Array(MB) }));
    archive.writeUInt32LE(size, archive.lastIndexOf('PK\x01\x02') + 24);
    return [sourceOf('a.zip', archive)];
  }

  test.each([
    ['50,000 files', () => many(50_001, (n) => `a/${n}`)],
    ['5,000 skills', () => many(5_001, (n) => `${n}/SKILL.md`)],
    ['500 MB', () => [file('a/SKILL.md'), unread('a/big', 501 * MB)]],
    ['500 MB', () => declaring(600 * MB)],
    ['the size it declares', () => declaring(10)],
    ['32 deep', () => [file(`${'a/'.repeat(33)}SKILL.md`)]],
    ['".."', () => [sourceOf('a.zip', zip(['a/SKILL.md', 'a\\..\\..\\x']))]],
    ['cut short', () => [sourceOf('a.zip', zip(['a/SKILL.md']).subarray(0, 60))]],
    ['not a zip', () => [file('a.skill')]],
    ['only .zip and .skill', () => [file('a.tar.gz')]],
  ])('refuses the whole import: %s', async (message, sources) => {
    await expect(importSkills(sources())).rejects.toThrow(message);
  });

  test('refuses one skill for its size or its aliases', async () => {
    const levels = Array.from(
      { length: 12 },
      (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`,
    ).join('');
    const { skills, skipped } = await importSkills([
      file('a/SKILL.md', `---\nk: &a0 x\n${levels}---`),
      unread('b/SKILL.md', 3 * MB),
    ]);
    expect(skills).toEqual([]);
    expect(skipped.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('aliases'),
      expect.stringContaining('2 MB'),
    ]);
  });
});

test('reads a file outside any skill only when asked to', async () => {
  const sources = [file('r/a/SKILL.md'), file('r/evals/set.json'), unread('r/README.md')];
  const { others, skipped } = await importSkills(sources, { keep: (path) => path.includes('evals') });
  expect([...others, ...skipped].map(({ path }) => path)).toEqual(['r/evals/set.json', 'r/README.md']);
  expect(others).toHaveLength(1);
});
