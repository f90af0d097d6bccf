import { expect, test } from 'vitest';
import { COURSE } from './course';
import { withNames } from './renamed';

const steps = COURSE.flatMap(({ lesson }) => lesson.steps);

test('after a rename, no step shows the old name, and its goal still follows the skill', () => {
  const renamed = steps.map((step) => withNames(step, [{ id: 'polish-prose', name: 'proofread' }]));
  const shown = JSON.stringify(renamed, (key, value) => (key === 'skill' ? undefined : value));
  expect(shown).not.toContain('polish-prose');
  expect(shown).toContain('goes to `proofread`');
  expect(renamed.map(({ task }) => task?.goal)).toContainEqual({ kind: 'trial-won', skill: 'polish-prose' });
  expect(steps.map((step) => withNames(step, []))).toEqual(steps);
});
