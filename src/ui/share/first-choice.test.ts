import { expect, test } from 'vitest';
import { emptyWorkspace } from '../../workspace/workspace';
import { firstChoice, skillInHand, withTicks } from './first-choice';

const run = (id, startedAt, ...skills) => ({
  id,
  startedAt,
  events: skills.map((skill) => ({ type: 'load', skill, name: skill })),
});
const source = {
  ...emptyWorkspace('', ''),
  skills: ['a', 'b', 'c', 'off'].map((id) => ({ id, enabled: id !== 'off' })),
  runs: [run('old', '1', 'a', 'c'), run('new', '3', 'b')],
  comparisons: [{ id: 'of-a', startedAt: '2', skill: 'a' }],
};
const listed = (chosen) => ['skills', 'runs', 'comparisons'].map((kind) => [...chosen[kind]].join());

test('the skill in hand is the one that was turned to last', () => {
  expect(skillInHand(source, { id: 'a', at: '' })).toBe('b');
  expect(skillInHand(source, { id: 'c', at: '4' })).toBe('c');
  const pickExperiments = [
    { startedAt: '5', skill: 'a' },
    { startedAt: '6', skill: null },
  ];
  expect(skillInHand({ ...source, pickExperiments }, { id: 'c', at: '4' })).toBe('a');
});

test('one skill goes with its own evidence alone, and a collection with the latest', () => {
  expect(listed(firstChoice(source, ['a']))).toEqual(['a,c', 'old', 'of-a']);
  expect(listed(firstChoice(source, ['b']))).toEqual(['b', 'new', '']);
  expect(listed(firstChoice(source))).toEqual(['a,b,c', 'new', 'of-a']);
});

test('no evidence is ticked for a skill that is left out', () => {
  expect(listed(firstChoice(source, ['b', 'off']))).toEqual(['b,off', 'new', '']);
});

test('a sample’s recording stays behind when the lesson asks for a comparison', () => {
  const comparisons = [{ id: 'opened', startedAt: '2', skill: 'a', recorded: 'sample' }];
  const lessons = [{ id: 'mine', steps: [{ task: { goal: { kind: 'compared' } } }] }];
  expect([...firstChoice({ ...source, comparisons }).comparisons]).toEqual(['opened']);
  expect([...firstChoice({ ...source, comparisons, lessons }).comparisons]).toEqual([]);
});

test('what was unticked stays so, what is deleted goes, and later work is ticked', () => {
  const ticks = (at) => ({ runs: { keys: ['deleted'], at } });
  expect([...withTicks(source, firstChoice(source), ticks('4')).runs]).toEqual([]);
  expect([...withTicks(source, firstChoice(source), ticks('2')).runs]).toEqual(['new']);
});

test('an open run that picked nothing goes with a skill, unless it failed', () => {
  const withOpen = (events) => ({
    ...source,
    details: { ...source.details, openRun: 'open' },
    runs: [{ id: 'open', startedAt: '5', events }],
  });
  const prompt = { type: 'prompt', text: 'Hello' };
  expect([...firstChoice(withOpen([prompt]), ['b']).runs]).toEqual(['open']);
  const failed = [prompt, { type: 'error', failure: { kind: 'blocked' } }];
  expect([...firstChoice(withOpen(failed), ['b']).runs]).toEqual([]);
});
