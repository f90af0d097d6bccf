import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fileText, textFile } from '../../../skills/file-text';
import { hashFiles } from '../../../skills/hash';
import { demoId } from '../../formats/demo';
import { cameAs, planMerge } from '../../merge';
import { restore } from '../../restore';
import { hashFilesV1, hashTextV1 } from './hash';

const files = [textFile('SKILL.md', 'One'), textFile('a.md', 'Two')];
const edited = [files[0], textFile('a.md', 'Mine')];
const folder = (files) => ({ path: 'demo', entry: 'SKILL.md', files, imported: hashFiles(files) });

async function migrated(changes) {
  const skill = { ...folder(files), enabled: true, position: 0, imported: hashFilesV1(files), ...changes };
  return (await restore('w', 1, { details: {}, lists: { skills: [skill] } })).workspace.skills[0];
}

it.each([
  ['unedited', {}, 'updated'],
  ['edited', { files: edited }, 'overwrites'],
  [
    'edited, then given a lone SKILL.md',
    { files: edited, imported: hashFilesV1(edited), loose: false },
    'overwrites',
  ],
])('an import over a skill that was %s', async (_how, changes, fate) => {
  const arriving = folder([files[0], textFile('a.md', 'Newer')]);
  expect(planMerge([await migrated(changes)], [arriving])).toMatchObject([{ fate, skill: { id: 'demo' } }]);
});

it('still knows the folder that an edited skill came as', async () => {
  expect(cameAs(await migrated({ files: edited }), folder(files))).toBe(true);
});

it.each(['gbk', 'utf-16'])('finds that a file is in %s, and keeps its bytes', async (name) => {
  const bytes = new Uint8Array(readFileSync(`src/skills/fixtures/cases/${name}/demo/SKILL.md`));
  const old = [{ path: 'SKILL.md', bytes }];
  const [file] = (await migrated({ files: old, imported: hashFilesV1(old) })).files;
  expect(file).toEqual({ ...old[0], encoding: expect.any(String) });
  expect(fileText(file)).toMatch(/^---\nname: demo\n/);
});

it('gives an old demo the id under which it may be stored already', () => {
  const text = readFileSync('src/workspace/fixtures/1/demo.skillpeel.json', 'utf8');
  expect(demoId(text)).toBe(`demo-${hashTextV1(text)}`);
});
