import { expect, test } from 'vitest';
import { skillNamed } from '../../../../e2e/support/agent';
import { DEFAULT_SETTINGS } from '../../../context/settings';
import { textFile } from '../../../skills/file-text';
import { withFile } from '../../../workspace/skill-changes';
import { Analyser } from './analyser';
import { deltaBetween } from './mirror';

const held = (skill) => ({ ...skill, enabled: true, position: 0, imported: '' });
const a = held(skillNamed('a', { files: { 'big.md': 'word '.repeat(100) } }));
const start = {
  skills: [a, held(skillNamed('b'))],
  settings: DEFAULT_SETTINGS,
  window: 1000,
  scene: { entries: [], live: true, previews: [] },
};
const retyped = (parts) => ({
  ...start,
  skills: start.skills.with(0, withFile(a, skillNamed('a', parts).files[0])),
});

async function settle(analyser, delta) {
  const updates = [await analyser.step(delta)];
  while (updates.at(-1).more) updates.push(await analyser.step(null));
  return {
    ...updates.at(-1),
    budget: updates.findLast(({ budget }) => budget).budget,
    facts: updates.flatMap(({ facts }) => facts),
  };
}

async function change(now) {
  const analyser = new Analyser();
  return [
    await settle(analyser, deltaBetween(null, start)),
    await settle(analyser, deltaBetween(start, now)),
  ];
}

test('a keystroke sends the one file that changed', () => {
  const file = textFile('SKILL.md', 'x');
  const delta = deltaBetween(start, { ...start, skills: start.skills.with(0, withFile(a, file)) });
  expect(delta).toMatchObject({
    changed: [{ files: [file, 'big.md'] }],
    enabled: undefined,
    scene: undefined,
  });
  expect(delta.changed[0].files[1].bytes).toBeUndefined();
});

test('a body edit moves only the unloaded part, and touches only its own skill', async () => {
  const [before, after] = await change(retyped({ body: 'Many more rules than before.' }));
  expect(after.budget.segments).toEqual(before.budget.segments);
  expect(after.unloaded.bodies.tokens).toBeGreaterThan(before.unloaded.bodies.tokens);
  expect(after.unloaded.files).toEqual(before.unloaded.files);
  expect(new Set(after.facts.map(([path]) => path))).toEqual(new Set(['a']));
});

test('a description edit moves only the catalog', async () => {
  const [before, after] = await change(retyped({ description: 'Does a work, and a great deal more.' }));
  expect(after.budget.catalog.tally.tokens).toBeGreaterThan(before.budget.catalog.tally.tokens);
  expect(after.unloaded).toEqual(before.unloaded);
});

test('a previewed file moves from the unloaded part into the context', async () => {
  const [, after] = await change({
    ...start,
    scene: { ...start.scene, previews: [{ skill: 'a', file: 'big.md' }] },
  });
  expect(after.budget).toMatchObject({ preview: true, outdated: false });
  expect(after.budget.segments.at(-1)).toMatchObject({ layer: 'file', file: 'big.md' });
  expect(after.unloaded.files.tokens).toBe(0);
});
