import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSuperseded } from './built-in';
import { COURSE } from './course';

test('a lesson as it was released gives way to today’s, unless a teacher has edited it', () => {
  const released = JSON.parse(readFileSync('src/lessons/fixtures/your-skill-1.json', 'utf8'));
  expect(isSuperseded(released)).toBe(true);
  expect(isSuperseded({ ...released, title: 'Ours' })).toBe(false);
  expect(COURSE.filter(({ lesson }) => isSuperseded(lesson))).toEqual([]);
});
