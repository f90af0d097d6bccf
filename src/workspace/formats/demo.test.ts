import { expect, it } from 'vitest';
import { fullWorkspace } from '../../../e2e/support/full-workspace';
import { textFile } from '../../skills/file-text';
import { KIND_NAMES } from '../fields';
import { withFile } from '../skill-changes';
import { withOriginals } from '../skill-record';
import { demoOf, readDemo } from './demo';
import { exposuresOf } from './exposure';
import { writeWorkspace } from './write';

const full = await fullWorkspace();
const nothing = { title: 'Title', note: 'Note', topics: new Set<never>(), chosen: {} };

it('holds only what was chosen, and nothing unsent', () => {
  const demo = demoOf(full, { ...nothing, chosen: { skills: new Set(['minutes']) } });
  expect(KIND_NAMES.filter((kind) => demo[kind].length > 0)).toEqual(['skills']);
  expect(demo.details).toMatchObject({ name: 'Title', note: 'Note', suggestions: [], compareDraft: null });
  expect(writeWorkspace(demo, 'demo')).not.toMatch(/unsent|review/);
});

it('takes an experiment’s cells along with it', () => {
  const demo = demoOf(full, {
    ...nothing,
    chosen: { pickExperiments: new Set([full.pickExperiments[0]!.id]) },
  });
  expect(demo.cells.map(({ id }) => id).sort()).toEqual(full.pickExperiments[0]!.cells.toSorted());
});

it('marks all results as the sharer’s and opens the last run, even if the file calls itself a backup', async () => {
  const { runs, comparisons, pickExperiments, details } = (
    await readDemo(writeWorkspace({ ...full, runs: full.runs.toReversed() }, 'backup'))
  ).workspace;
  expect([...runs, ...comparisons, ...pickExperiments].map(({ recorded }) => recorded)).toEqual(
    Array(4).fill('shared'),
  );
  expect(details).toMatchObject({ openRun: full.runs[1]!.id, draft: '' });
});

it('finds secrets wherever they would go out', () => {
  const key = `sk-ant-${'a1B2c3D4'.repeat(4)}`;
  expect(exposuresOf(full)).toEqual([]);
  const leaky = {
    ...full,
    details: { ...full.details, note: key, settings: { ...full.details.settings, systemPrompt: key } },
    skills: [withFile(full.skills[0]!, textFile('.env', `KEY=${key}`))],
    runs: [{ ...full.runs[0]!, events: ['Hello', key].map((text) => ({ type: 'prompt' as const, text })) }],
  };
  expect(exposuresOf(leaky).map(({ where }) => where)).toEqual([
    'the title or the note',
    'the system prompt',
    'minutes/.env',
    'the run “Hello”',
  ]);
});

it('shares nothing that was edited out or deleted', () => {
  const before = {
    ...full.skills[0]!,
    files: ['SKILL.md', '.env'].map((path) => textFile(path, 'kept back')),
  };
  const skills = [withOriginals(before, { ...before, files: [textFile('SKILL.md', 'Public')] })];
  const demo = demoOf({ ...full, skills }, { ...nothing, topics: new Set(['skills']) });
  expect(writeWorkspace(demo, 'demo')).toContain('Public');
  expect(writeWorkspace(demo, 'demo')).not.toContain('kept back');
});
