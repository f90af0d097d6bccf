import { expect, test } from 'vitest';
import { advance } from './advance';

const NONE = { at: 0, of: 0 };

test('a click steps the run, then sends the step’s prompt, then steps the lesson', () => {
  const lesson = { at: 2, of: 4 };
  expect(advance(1, { run: { at: 1, of: 3 }, lesson, prompt: true })).toBe('run');
  expect(advance(1, { run: { at: 3, of: 3 }, lesson, prompt: true })).toBe('prompt');
  expect(advance(1, { run: { at: 3, of: 3 }, lesson, prompt: false })).toBe('lesson');
  expect(advance(-1, { run: { at: 1, of: 3 }, lesson, prompt: true })).toBe('lesson');
});

test('past either end, the screen stays as it is', () => {
  expect(advance(1, { run: { at: 3, of: 3 }, lesson: NONE, prompt: false })).toBeNull();
  expect(advance(-1, { run: { at: 1, of: 3 }, lesson: NONE, prompt: false })).toBeNull();
});
