import { expect, test } from 'vitest';
import type { Arrival } from '../../../workspace/merge';
import { summaryOf } from './summary';

const arrival = (fate: Arrival['fate'], path: string): Arrival => ({
  fate,
  skill: { path, entry: '', files: [], imported: '' },
});
const cache = { path: 'a/__pycache__', reason: 'A cache' };
const large = { path: 'b/SKILL.md', reason: 'Too large.', lost: true };

test.each([
  [[arrival('updated', 'r/c'), arrival('new', 'a'), arrival('new', 'b')], [], 'Added 2 skills. Updated c.'],
  [
    [
      arrival('new', 'r/.claude/skills/a'),
      arrival('new', 'r/.agents/skills/a'),
      arrival('new', 'r/skills/b'),
    ],
    [],
    'Added 2 skills.',
  ],
  [[arrival('new', 'r/.claude/skills/a'), arrival('new', 'r/skills/a')], [], 'Added a.'],
  [
    [arrival('overwrites', 'a')],
    [cache, large],
    'Kept your edits to a. Skipped b/SKILL.md (Too large) and 1 more.',
  ],
  [[], [large], 'Nothing was imported. Skipped b/SKILL.md (Too large).'],
  [[], [], 'No skill found. A skill is a folder with a SKILL.md in it.'],
])('summary %#', (arrivals, skipped, summary) => {
  expect(summaryOf({ arrivals, skipped })).toBe(summary);
});

test('a skill whose copies fare differently is counted once', () => {
  const arrivals = ['a', 'b'].flatMap((name) => [
    { fate: 'updated', skill: { path: `r/.claude/skills/${name}` } },
    { fate: 'unchanged', skill: { path: `r/skills/${name}` } },
  ]);
  expect(summaryOf({ arrivals, skipped: [] })).toBe('Updated 2 skills.');
});

test.each([
  ['edited', { files: [{ was: 'new' }] }, 'The folder has your changes to a.'],
  ['made', { origin: undefined }, 'The folder has your changes to a.'],
  ['pasted', { origin: 'a', loose: true }, 'The folder has your changes to a.'],
  ['renamed', { origin: 'r/old' }, 'The folder has your changes to a.'],
  ['left alone', {}, 'No change to a.'],
  ['a sample', { origin: undefined, sample: true }, 'No change to a.'],
])('a skill that was %s here, and comes back the same', (_, how, summary) => {
  const skill = { path: 'r/a', origin: 'r/a', files: [] };
  const before = { ...skill, ...how };
  const said = (skill) => summaryOf({ arrivals: [{ fate: 'unchanged', before, skill }], skipped: [] });
  // Its SKILL.md, pasted again, says nothing of the folder.
  expect([said(skill), said(before)]).toEqual([summary, 'No change to a.']);
});
