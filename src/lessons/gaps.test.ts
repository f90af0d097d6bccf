import { expect, test } from 'vitest';
import type { Lesson } from '../workspace/lesson';
import { scratchWorkspace } from './built-in';
import { layers } from './course/layers';
import { SAMPLES } from './fixtures/samples';
import { describeGap, lessonGaps } from './gaps';

const { skills } = scratchWorkspace(layers, SAMPLES);
const lesson: Lesson = {
  id: 'mine',
  title: '',
  steps: [
    {
      title: '',
      text: '',
      actions: [{ kind: 'open', skill: 'weekly-report', file: 'references/quarterly.md' }],
    },
    { title: '', text: '', task: { text: '', goal: { kind: 'picked', skill: 'go-style' } } },
  ],
};
const gapsWith = (shared: typeof skills): string[] =>
  lessonGaps(lesson, shared).map((gap) => describeGap(gap, skills));

test('a renamed skill leaves no gap', () => {
  expect(gapsWith(skills.map((skill) => ({ ...skill, path: `${skill.path}-2` })))).toEqual([]);
});

test('a skill that is left out or off, and a file that is gone, are named with their step', () => {
  expect(gapsWith(skills.filter(({ id }) => id !== 'go-style'))).toEqual([
    'Step 2 of the lesson needs go-style, which is left out. Include it.',
  ]);
  expect(gapsWith(skills.map((skill) => ({ ...skill, enabled: false, files: [] })))).toEqual([
    expect.stringMatching(/^Step 1 .* weekly-report\/references\/quarterly.md/),
    expect.stringMatching(/^Step 2 .* switched off/),
  ]);
});
