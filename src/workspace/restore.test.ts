// The fixtures were written by each format's first release, and are never written again. A new version adds a folder.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hashFiles } from '../skills/hash';
import { KIND_NAMES } from './fields';
import { fromFragment } from './formats/link';
import { readWorkspace } from './formats/read';
import { readFile } from './formats/read-file';
import { writeWorkspace } from './formats/write';
import { fromJson } from './json-bytes';
import { restore, VERSION } from './restore';
import { Baseline } from './storage/baseline';
import type { Row } from './storage/rows';

const bytesOf = (version: number, name: string) =>
  readFileSync(new URL(`fixtures/${version}/${name}`, import.meta.url));
const open = (version: number) => readWorkspace(String(bytesOf(version, 'backup.skillpeel.json')), 'w');

describe.each(Array.from({ length: VERSION }, (_, at) => at + 1))('version %i', async (version) => {
  const fixture = (name: string) => String(bytesOf(version, name));
  const { workspace: backup, lost } = await open(version);

  it('opens a file, with every kind of record', () => {
    expect(lost).toEqual([]);
    expect(Object.fromEntries(KIND_NAMES.map((kind) => [kind, backup[kind].length]))).toMatchObject({
      skills: 2,
      runs: 2,
      comparisons: 1,
      promptSets: 1,
      pickExperiments: 1,
      trialDrafts: 1,
      lessons: 1,
    });
  });

  it('keeps the bytes that were imported', () => {
    for (const { files, imported } of backup.skills)
      expect(hashFiles(files.map((file) => (typeof file.was === 'object' ? file.was : file)))).toBe(imported);
  });

  it('opens a link and a site’s demo', async () => {
    const text = await fromFragment(fixture('link.txt'));
    expect(text).toBe(fixture('demo.skillpeel.json'));
    const { workspace: demo } = await readWorkspace(text, 'w');
    const hashes = ({ skills }) => skills.map(({ files }) => hashFiles(files));
    expect(hashes(demo)).toEqual(hashes(backup));
    expect({ ...demo, details: backup.details, skills: backup.skills }).toEqual(backup);
  });

  it('restores stored rows to the same workspace as the file', async () => {
    const values = (
      fromJson(fixture('database.json')) as [unknown, Row & { hash: string; text: string }][]
    ).map(([, value]) => value);
    const rows = values.filter(({ kind }) => kind);
    const texts = new Map(values.filter(({ hash }) => hash).map(({ hash, text }) => [hash, text]));
    expect(await restore('w', version, new Baseline().absorb({ rows, texts }).written())).toEqual({
      workspace: backup,
      lost: [],
    });
  });
});

it('drops no field of a version 2 file', async () => {
  expect(JSON.parse(writeWorkspace((await open(2)).workspace, 'backup'))).toMatchObject(
    JSON.parse(String(bytesOf(2, 'backup.skillpeel.json'))),
  );
});

it('opens an archive of version 2: the same workspace, and a large file', async () => {
  const { workspace } = await readFile(new Blob([bytesOf(2, 'backup.skillpeel')]), 'w');
  const { workspace: backup } = await open(2);
  const large = { path: 'large.bin', bytes: new Uint8Array(66_000).fill(255), was: 'new' };
  const [first, second] = backup.skills;
  expect(workspace).toEqual({ ...backup, skills: [first, { ...second, files: [...second.files, large] }] });
});
