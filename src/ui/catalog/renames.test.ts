import { expect, test } from 'vitest';
import { namesToday } from './renames';

test.each([
  ['a rename', { 1: 'c', 2: 'b' }, { a: 'c' }],
  ['a swap', { 1: 'b', 2: 'a' }, { a: 'b', b: 'a' }],
  ['a skill that came later', { 1: 'a', 3: 'c' }, {}],
  ['the name of a deleted skill', { 1: 'b' }, {}],
])('%s', (_, now, expected) => {
  const skills = Object.entries(now).map(([id, name]) => ({ id, name }));
  const then = new Map(Object.entries({ 1: 'a', 2: 'b' }));
  expect(Object.fromEntries(namesToday(then, skills))).toEqual(expected);
});

test('a name stays while a namesake keeps it', () => {
  const then = new Map(Object.entries({ 1: 'a', 2: 'a' }));
  const skills = Object.entries({ 1: 'a', 2: 'b' }).map(([id, name]) => ({ id, name }));
  expect(namesToday(then, skills).size).toBe(0);
});
