import { expect, test } from 'vitest';
import { handOversOf } from './hand-overs';

const load = (name) => ({ type: 'load', skill: name, name });
const result = (detail) => ({ type: 'result', detail });
const write = (path) => result({ kind: 'scratch-write', by: 'model', files: [{ path }] });
const read = (path) => result({ kind: 'scratch-read', path });

test('a file that the next skill did not read is missed, and the last skill’s own is not', () => {
  const events = [load('a'), write('x'), write('y'), load('b'), read('x'), write('z')];
  expect(handOversOf(events)).toEqual([
    { path: 'x', writer: 'a', readers: ['b'], missed: false },
    { path: 'y', writer: 'a', readers: [], missed: true },
    { path: 'z', writer: 'b', readers: [], missed: false },
  ]);
  expect(handOversOf(events.slice(0, 3))).toEqual([]);
});

test('a fork and a script act for their own skill', () => {
  const fork = result({ kind: 'fork', skill: 'b', name: 'b', events: [write('x')] });
  const script = result({ kind: 'script', skill: 'a', status: 'ok', args: ['--in=scratch/x'], files: [] });
  expect(handOversOf([load('a'), fork, script])).toEqual([
    { path: 'x', writer: 'b', readers: ['a'], missed: false },
  ]);
});

test('a script reads what it opened, whatever its arguments name', () => {
  const script = result({
    kind: 'script',
    skill: 'b',
    status: 'ok',
    args: ['scratch/y'],
    read: ['x'],
    files: [],
  });
  const handOvers = handOversOf([load('a'), write('x'), write('y'), load('b'), script]);
  expect(handOvers.map(({ missed }) => missed)).toEqual([false, true]);
});
