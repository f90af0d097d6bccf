import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, type Settings } from '../../context/settings';
import { skill } from '../../experiments/fixtures/model';
import { shortfallOf } from './wording';

test.each<[Partial<Settings>, boolean, RegExp | null]>([
  [{}, true, null],
  [{ profile: 'codex', loading: 'up-front' }, true, /sends no descriptions/],
  [{ profile: 'codex', descriptions: true }, true, null],
  [{ profile: 'claude-code', catalogBudget: 20 }, true, /by name only/],
  [{ profile: 'claude-code' }, false, /does not list/],
])('Description only says when it lacks the description: %o, %s', (change, modelInvocable, said) => {
  const own = { ...skill('polish', 'Polishes prose, and keeps its meaning.'), modelInvocable };
  const agent = { skills: [own], settings: { ...DEFAULT_SETTINGS, ...change }, window: 200_000 };
  expect(shortfallOf({ kind: 'description' }, own.id, agent)).toEqual(said && expect.stringMatching(said));
  expect(shortfallOf({ kind: 'body' }, own.id, agent)).toBeNull();
});
