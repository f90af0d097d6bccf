import { expect, test } from 'vitest';
import { outcomeOf, tallySkills, type PromptResult } from '../../experiments/picks/score';
import { readExpectation } from '../../experiments/prompts/expectation';
import { figuresOf, sortedIds, WORST_FIRST, wrongPick } from './rows';

/** Each repeat is what was loaded: a name, '' for no skill, or null for a failed request. */
function result(label: string, ...repeats: (string | null)[]): PromptResult {
  const expected = readExpectation(label, ['a', 'b', 'c']);
  const trials = repeats.map((pick, repeat) => {
    const loaded = pick ? [pick] : [];
    const outcome = pick === null ? ('failed' as const) : outcomeOf(expected, loaded);
    return { slot: { arm: 0, case: 0, repeat }, loaded, outcome };
  });
  return { index: 0, prompt: { text: label, expect: expected }, seen: false, trials: [trials] };
}

test('the right skill and any skill are two figures, and a failed request is in neither', () => {
  const results = [
    result('a', 'a', 'b', null),
    result('b', ''),
    result('c', null),
    result('not a', 'b'),
    result('none', 'a'),
  ];
  expect(figuresOf(results, 0)).toEqual({
    right: { count: 0.5, of: 2 },
    any: { count: 1, of: 2 },
    leftAlone: { count: 1, of: 2 },
  });
});

test('thieves come first, then losers, then the longest', () => {
  const tallies = tallySkills([result('a', 'c'), result('a', 'c'), result('b', 'b')]);
  const rows = ['a', 'b', 'c', 'd'].map((id, tokens) => ({
    id,
    name: id,
    description: '',
    tokens,
    tally: tallies.get(id),
  }));
  expect(sortedIds(rows, WORST_FIRST)).toEqual(['c', 'a', 'd', 'b']);
  expect(sortedIds(rows, { by: 'own', reversed: false })).toEqual(['a', 'b', 'd', 'c']);
  expect(sortedIds(rows, { by: 'name', reversed: true })).toEqual(['d', 'c', 'b', 'a']);
});

test('the pick to call right is the commonest wrong one', () => {
  expect(wrongPick(result('a', 'a', 'b', 'c', 'c'), 0)).toBe('c');
  expect(wrongPick(result('a', '', null), 0)).toBeNull();
});
