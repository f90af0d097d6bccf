import { expect, test } from 'vitest';
import { textFile } from '../skills/file-text';
import type { Goal, Lesson } from '../workspace/lesson';
import { scratchWorkspace } from './built-in';
import { layers } from './course/layers';
import { triggers } from './course/triggers';
import { SAMPLES } from './fixtures/samples';
import { describeGap, lessonGaps, promptsLeftOut } from './gaps';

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

test('a question with no answers, and a search for no phrase, are gaps', () => {
  const goals: Goal[] = [
    { kind: 'chose', options: [], answer: 0 },
    { kind: 'says', skill: null, anyOf: [] },
    { kind: 'chose', options: ['Yes'], answer: 0 },
  ];
  const steps = goals.map((goal) => ({ title: '', text: '', task: { text: '', goal } }));
  expect(lessonGaps({ ...lesson, steps }, skills).map((gap) => describeGap(gap, skills))).toEqual([
    expect.stringMatching(/^Step 1 .* no answers/),
    expect.stringMatching(/^Step 2 .* lists none/),
  ]);
});

test('prompts that stay behind are named, if a step runs prompts', () => {
  const shared = scratchWorkspace(triggers, SAMPLES);
  const withSet = { ...shared, promptSets: [{ id: 'mine', name: 'Mine', prompts: [] }] };
  const withFile = { ...shared, details: { ...shared.details, promptFiles: [textFile('evals.json', '[]')] } };
  expect(promptsLeftOut(shared, withSet)).toMatch(/^Step 2 .* Tick their set/);
  expect(promptsLeftOut(shared, withFile)).toMatch(/^Step 2 .* Import yours/);
  expect(promptsLeftOut(withSet, withSet)).toBeNull();
  expect(promptsLeftOut(shared, shared)).toBeNull();
  expect(promptsLeftOut(scratchWorkspace(layers, SAMPLES), withSet)).toBeNull();
});
