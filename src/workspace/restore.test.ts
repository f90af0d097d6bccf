// The fixtures were written by the first release, and are never written again. A new version adds a folder.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { hashFiles } from '../skills/hash';
import { KIND_NAMES } from './fields';
import { fromFragment } from './formats/link';
import { readWorkspace } from './formats/read';
import { fromJson } from './json-bytes';
import { restore } from './restore';
import { Baseline } from './storage/baseline';
import type { Row } from './storage/rows';

const fixture = (name: string) => readFileSync(new URL(`fixtures/1/${name}`, import.meta.url), 'utf8');
const { workspace: backup, lost } = await readWorkspace(fixture('backup.skillpeel.json'), 'w');

it('opens a file of version 1, with its bytes as they were', () => {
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
  for (const { files, imported } of backup.skills) expect(hashFiles(files)).toBe(imported);
});

it('opens a link and a site’s demo of version 1', async () => {
  const text = await fromFragment(fixture('link.txt'));
  expect(text).toBe(fixture('demo.skillpeel.json'));
  expect({ ...(await readWorkspace(text, 'w')).workspace, details: backup.details }).toEqual(backup);
});

it('restores stored rows of version 1 to the same workspace as the file', async () => {
  const values = (
    fromJson(fixture('database.json')) as [unknown, Row & { hash: string; text: string }][]
  ).map(([, value]) => value);
  const rows = values.filter(({ kind }) => kind);
  const texts = new Map(values.filter(({ hash }) => hash).map(({ hash, text }) => [hash, text]));
  expect(await restore('w', 1, new Baseline().absorb({ rows, texts }).written())).toEqual({
    workspace: backup,
    lost: [],
  });
});
