import { expect, test } from 'vitest';
import type { Cell } from '../engine/experiment';
import { confusionOf, theftsOf } from './confusion';
import { example, resultsOf, wanting } from './fixtures';
import { expectingAs, namesOf } from './naming';
import { changedFirst, outcomeOf, scorePicks, summarise, takersOf, tallySkills } from './score';

test.each([
  [{ kind: 'skill', name: 'a' }, ['b', 'a'], 'expected'],
  [{ kind: 'skill', name: 'a' }, ['b'], 'wrong'],
  [{ kind: 'skill', name: 'a' }, [], 'missed'],
  [{ kind: 'not', name: 'a' }, ['b'], 'expected'],
  [{ kind: 'not', name: 'a' }, [], 'expected'],
  [{ kind: 'not', name: 'a' }, ['b', 'a'], 'wrong'],
  [{ kind: 'none' }, [], 'expected'],
  [{ kind: 'none' }, ['b'], 'wrong'],
] as const)('%j with %j loaded is %s', (expected, loaded, outcome) =>
  expect(outcomeOf(expected, loaded)).toBe(outcome),
);

const experiment = example(0, {
  repeats: 2,
  prompts: [
    { text: 'Hello', expect: { kind: 'none' } },
    wanting('polish', 'Tighten'),
    wanting('translate', 'In French'),
  ],
});
// By prompt, then variant, then repeat.
const PICKS = [
  [
    [[], []],
    [[], []],
  ],
  [
    [[], [0]],
    [[0], null],
  ],
  [
    [[0], [0]],
    [[1], [1]],
  ],
];
const results = resultsOf(
  experiment,
  (prompt, variant, repeat) =>
    PICKS[prompt]![variant]![repeat]?.map((at) => ['polish', 'translate'][at]!) ?? null,
);

test('each skill knows what it loses and takes', () => {
  const tallies = tallySkills(results);
  expect(tallies.get('polish')).toEqual({
    right: { count: 0.5, of: 1 },
    lost: [results[1]],
    taken: [results[2]],
  });
  expect(tallies.get('translate')).toMatchObject({ lost: [results[2]], taken: [] });
});

test('a failure is in no rate', () => {
  expect(summarise(results, 0, 'polish')).toMatchObject({
    right: { count: 1.5, of: 3 },
    missed: { count: 1, of: 2 },
    falselyTriggered: { count: 2, of: 4 },
    failed: 0,
  });
  expect(summarise(results, 1, 'polish')).toMatchObject({
    right: { count: 3, of: 3 },
    missed: { count: 0, of: 1 },
    failed: 1,
  });
});

test('with no skill under test, every skill can be missed or falsely triggered', () => {
  expect(summarise(results, 0, null)).toMatchObject({
    missed: { count: 3, of: 4 },
    falselyTriggered: { count: 2, of: 6 },
  });
});

test('changed prompts come first, and say who took them', () => {
  const rows = changedFirst(results).map(({ prompt, trials }) => [
    prompt.text,
    takersOf(trials[0]!, prompt.expect),
  ]);
  expect(rows).toEqual([
    ['In French', ['polish']],
    ['Tighten', []],
    ['Hello', []],
  ]);
});

test('the confusion matrix has right answers on its diagonal', () => {
  const confusion = confusionOf(results);
  expect(confusion.columns).toEqual(['polish', 'translate', 'no skill']);
  expect(
    confusion.rows.map(({ taken }) => confusion.columns.map((name) => taken.get(name)?.length ?? 0)),
  ).toEqual([
    [1, 0, 1],
    [2, 0, 0],
    [0, 0, 2],
  ]);
  expect(theftsOf(confusion)).toEqual([{ expected: 'translate', taker: 'polish', count: 2, of: 2 }]);
});

test('results that are set beside take the shown expectations, under their own names for the skills', () => {
  const listings = experiment.listings.map((one) => (one.name === 'polish' ? { ...one, name: 'edit' } : one));
  const cases = [wanting('edit', 'Hello'), { text: 'Tighten', expect: { kind: 'none' as const } }];
  expect(expectingAs(experiment, { ...experiment, listings, cases }).cases).toEqual([
    wanting('polish', 'Hello'),
    cases[1],
    wanting('translate', 'In French'),
  ]);
});

test('in a catalog, a name that has passed to another skill is that skill’s', () => {
  const [a, b, arm] = [experiment.listings[0]!, experiment.listings[1]!, experiment.arms[0]!];
  const named = (...names: string[]) => {
    const put = [a, b].map((listing, at) => ({ ...listing, name: names[at]! }));
    const arms = [arm, { ...arm, put }];
    const found = namesOf({
      ...experiment,
      kind: 'catalog',
      arms,
      cases: names.map((name) => wanting(name, name)),
    });
    return [a, b].map(({ id }) => found.get(id));
  };
  expect(named(b.name, a.name)).toEqual([b.name, a.name]);
  expect(named('old', a.name)).toEqual(['old', a.name]);
});

test('in a catalog, a namesake that is renamed is scored apart, and a copy is not', () => {
  const [a, arm] = [experiment.listings[0]!, { ...experiment.arms[0]!, picks: [0] }];
  const outcomes = (path: string) => {
    const other = { ...a, id: 'other', path };
    const [result] = scorePicks(
      {
        ...experiment,
        kind: 'catalog',
        repeats: 1,
        listings: [{ ...a, path: `one/skills/${a.name}` }, other],
        arms: [arm, { ...arm, put: [{ ...other, name: 'new' }], picks: [1] }],
        cases: [wanting(a.name, 'One')],
      },
      new Map(),
    );
    return result?.trials.map(([trial]) => trial?.outcome);
  };
  expect(outcomes(`two/skills/${a.name}`)).toEqual(['expected', 'wrong']);
  expect(outcomes(`one/.claude/skills/${a.name}`)).toEqual(['expected', 'expected']);
});

/** Codex lists both. B renames the one at `renamed`. */
function twins(renamed: number, labels: string[], picks?: number[][]) {
  const [a, arm] = [experiment.listings[0]!, experiment.arms[0]!];
  const listings = ['one', 'two'].map((id) => ({ ...a, id, name: 'old', path: `${id}/.agents/skills/old` }));
  return {
    ...experiment,
    kind: 'catalog' as const,
    settings: { ...experiment.settings, profile: 'codex' as const },
    repeats: 1,
    listings,
    arms: [
      { ...arm, picks: picks?.[0] },
      { ...arm, put: [{ ...listings[renamed]!, name: 'new' }], picks: picks?.[1] },
    ],
    cases: labels.map((name) => wanting(name, name)),
  };
}

test('in a catalog, a renamed namesake loses the prompts whose labels stay with its old name', () => {
  const [result] = scorePicks(twins(0, ['old'], [[0], [0]]), new Map());
  expect(result?.trials.map(([trial]) => trial?.outcome)).toEqual(['expected', 'wrong']);
});

test.each([
  ['one', 'old'],
  ['two', 'new'],
  ['two/.agents/skills/old', 'new'],
])('a model’s pick of the listed namesake %s counts for %s', (skill, name) => {
  const events = [{ type: 'load', id: 'call', by: 'model', args: '', skill, name: 'old', text: '' }];
  const [result] = scorePicks(twins(1, ['old', 'new']), { get: () => ({ events }) as Cell });
  expect(result?.trials[0]?.[0]?.loaded).toEqual([name]);
});

test('in a catalog, labels with a skill’s old name and with its new are about one skill', () => {
  const [a, arm] = [experiment.listings[0]!, { ...experiment.arms[0]!, picks: [0, 0] }];
  const results = scorePicks(
    {
      ...experiment,
      kind: 'catalog',
      repeats: 1,
      arms: [arm, { ...arm, put: [{ ...a, name: 'new' }] }],
      cases: [wanting(a.name, 'One'), wanting('new', 'Two')],
    },
    new Map(),
  );
  expect(tallySkills(results, 1).get('new')).toMatchObject({ right: { count: 2, of: 2 }, taken: [] });
});
