// Small catalogs with namesakes, copies and renames, against an oracle that knows each skill by its identity.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameIn } from '../../context/catalog';
import { PROFILES } from '../../context/profiles';
import { DEFAULT_SETTINGS } from '../../context/settings';
import type { Skill } from '../../skills/skill';
import type { Cell } from '../engine/experiment';
import { skill } from '../fixtures/model';
import type { Prompt } from '../prompts/prompt';
import { example } from './fixtures';
import { namingBetween } from './naming';
import { skillsIn } from './plan';
import { scorePicks } from './score';
import { listingsIn, variantBetween } from './variant';

const name = (...names: string[]) => fc.option(fc.constantFrom(...names), { freq: 8 });
const folders = fc.subarray(['skills', '.agents/skills', '.claude/skills'], { minLength: 1 });

/** A skill with no `was` is new in B, and one with no `now` is deleted. Its labels use the names in `labels`. */
const story = fc
  .record({
    was: name('a', 'b', 'c'),
    to: name('same', 'same', 'same', 'a', 'b', 'c', 'x', 'y', 'z'),
    copiesWere: folders,
    copiesAre: fc.option(folders, { freq: 2 }),
    said: fc.subarray(['was', 'now'] as const),
    saidNot: fc.subarray(['was', 'now'] as const),
  })
  .map(({ was, to, copiesWere, copiesAre, said, saidNot }) => {
    const names = { was, now: to === 'same' ? was : to };
    const labels = (some: typeof said) => [...new Set(some.flatMap((when) => names[when] ?? []))];
    // One copy stays, by which the skill is known.
    const copies = { was: copiesWere, now: [...new Set([copiesWere[0]!, ...(copiesAre ?? copiesWere)])] };
    return { ...names, copies, labels: { skill: labels(said), not: labels(saidNot) } };
  });
type Story = typeof story extends fc.Arbitrary<infer One> ? One : never;

const world = fc.record({
  stories: fc.array(story, { minLength: 2, maxLength: 4 }),
  profile: fc.constantFrom('standard', 'codex', 'claude-code'),
  byModel: fc.boolean(),
});
type World = typeof world extends fc.Arbitrary<infer One> ? One : never;

const SKILL = skill('a', 'Helps.');

/** Each label of each skill, with every pick that A can make and every pick that B can. */
function scored({ stories, profile, byModel }: World) {
  const settings = { ...DEFAULT_SETTINGS, profile };
  const catalog = (when: 'was' | 'now'): Skill[] =>
    stories.flatMap(({ [when]: name, copies }, at) =>
      name === null
        ? []
        : copies[when].map((copy) => ({
            ...SKILL,
            id: `${at}/${copy}`,
            path: `${at}/${copy}/${name}`,
            name,
          })),
    );
  const [before, after] = [catalog('was'), catalog('now')];
  const challengers = [variantBetween(before, after, settings)];
  const planned = example(0, { kind: 'catalog', skills: before, challengers, settings });
  const [inA = [], inB = []] = planned.arms.map((arm) => [undefined, ...skillsIn(planned, arm)]);
  const rows = stories.flatMap((owner) =>
    (['skill', 'not'] as const).flatMap((kind) =>
      owner.labels[kind].flatMap((label) =>
        inA.flatMap((a) => inB.map((b) => ({ owner, kind, label, picks: [a, b] }))),
      ),
    ),
  );
  const cases = rows.map(({ kind, label }, at): Prompt => ({ text: `${at}`, expect: { kind, name: label } }));
  // The command settles the labels before it plans, and they are settled again when it scores.
  const naming = namingBetween(before, after, cases);
  expect(namingBetween(before, after, naming.prompts).names).toEqual(naming.names);
  const arms = planned.arms.map((arm, at) => {
    const ids = listingsIn(planned.listings, arm).map(({ id }) => id);
    return byModel ? arm : { ...arm, picks: rows.map(({ picks }) => ids.indexOf(picks[at]?.id ?? '')) };
  });
  const loads = rows.flatMap(({ picks }) =>
    picks.map((one) => (one ? [{ type: 'load', skill: one.id, name: nameIn(PROFILES[profile], one) }] : [])),
  );
  const results = scorePicks(
    { ...planned, arms, cases, cells: loads.map((_, at) => `${at}`) },
    { get: (id) => ({ events: loads[Number(id)] }) as Cell },
  );
  return rows.map(({ picks, ...row }, at) => {
    const [a, b] = picks.map((one) => one && stories[Number.parseInt(one.id)]);
    const [rightInA, rightInB] = results[at]!.trials.map(([trial]) => trial?.outcome === 'expected');
    return { ...row, a, b, rightInA, rightInB, isCompared: !results[at]!.onlyInB };
  });
}

type Row = ReturnType<typeof scored>[number];

const holds = (isTrue: (row: Row, others: Story[]) => boolean, worlds = world): void =>
  fc.assert(
    fc.property(worlds, (one) => {
      const othersOf = ({ owner }: Row) => one.stories.filter((other) => other !== owner);
      expect(scored(one).find((row) => !isTrue(row, othersOf(row)))).toBeUndefined();
    }),
    { seed: 1, numRuns: 300 },
  );

const labelsOf = ({ labels }: Story): string[] => [...labels.skill, ...labels.not];

/** Whether the labels can be told to be this skill's. They go by today's names, where a skill has that name today. */
function isPlain({ owner, label }: Row, others: Story[]): boolean {
  const isHeld = (name: string | null) => others.some(({ now }) => now !== null && now === name);
  const isUsed = (name: string | null) => others.some((other) => labelsOf(other).includes(name ?? ''));
  const { was, now } = owner;
  if (was === now || now === null) return true;
  // A new name that it shares counts once no label has the old one.
  if (label === now) return !isHeld(now) || !(isUsed(was) || labelsOf(owner).includes(was ?? ''));
  // An old name that another has, or had, counts until a label has the new one.
  const isShared = isHeld(was) || others.some((other) => other.was === was);
  return !isShared || !(isUsed(now) || labelsOf(owner).includes(now));
}

test('with the same skill picked in A and in B, nothing is gained', () =>
  holds(({ a, b, rightInA, rightInB }) => a !== b || rightInA! || !rightInB));

test('a skill that A picks and B does not loses its prompts', () =>
  holds((row, others) => {
    const { owner, kind, a, b, rightInA, rightInB, isCompared } = row;
    if (kind !== 'skill' || a !== owner || b === owner || !isPlain(row, others)) return true;
    // Skills that share a name, or took over one another's, may stand in for each other.
    const names = [owner.was, owner.now];
    const standsIn = b && [b.was, b.now].some((name) => name !== null && names.includes(name));
    return isCompared && rightInA! && (standsIn || !rightInB);
  }));

test('where every label has today’s name, each pick is scored by whose it is', () =>
  holds(
    ({ owner, kind, a, b, rightInA, rightInB }) => {
      const isRight = (pick?: Story) =>
        (!!pick && (pick.now ?? pick.was) === (owner.now ?? owner.was)) === (kind === 'skill');
      return rightInA === isRight(a) && rightInB === isRight(b);
    },
    world.map((one) => ({
      ...one,
      stories: one.stories
        .filter(({ now }) => now !== null)
        .map((story) => ({ ...story, labels: { skill: [story.now!], not: [story.now!] } })),
    })),
  ));

test('where no two skills ever share a name, so is each pick under any labels', () =>
  holds(
    ({ owner, kind, a, b, rightInA, rightInB }) =>
      rightInA === ((a === owner) === (kind === 'skill')) &&
      rightInB === ((b === owner) === (kind === 'skill')),
    world.map((one) => ({
      ...one,
      stories: one.stories.map(({ was, now, copies, labels }, at) => {
        const own = (names: string[]) => names.map((name) => name + at);
        return {
          was: was && was + at,
          now: now && now + at,
          copies,
          labels: { skill: own(labels.skill), not: own(labels.not) },
        };
      }),
    })),
  ));

test.each([
  ['old', 'new', ['expected', 'expected'], ['expected', 'wrong']],
  ['other', 'new', ['expected', 'expected'], ['expected', 'wrong']],
  ['other', 'other', ['expected', 'wrong'], ['expected', 'expected']],
  ['old', 'old', ['expected', 'expected'], ['expected', 'expected']],
])('with one copy renamed new and the second called %s, the label is %s', (second, label, ...outcomes) => {
  const catalog = (...names: string[]): Skill[] =>
    ['skills', '.claude/skills'].map((id, at) => ({
      ...SKILL,
      id,
      path: `${id}/${names[at]}`,
      name: names[at]!,
    }));
  const [before, after] = [catalog('old', 'old'), catalog('new', second)];
  const challengers = [variantBetween(before, after, DEFAULT_SETTINGS)];
  const planned = example(0, { kind: 'catalog', skills: before, challengers });
  // The first prompt picks the first copy, in A and in B, and the second the second.
  const arms = planned.arms.map((arm) => ({ ...arm, picks: [0, 1] }));
  const cases = ['1', '2'].map((text): Prompt => ({ text, expect: { kind: 'skill', name: label } }));
  const results = scorePicks({ ...planned, repeats: 1, arms, cases }, new Map());
  expect(results.map(({ trials }) => trials.map(([trial]) => trial?.outcome))).toEqual(outcomes);
  expect(results.some(({ onlyInB }) => onlyInB)).toBe(false);

  // A pick that is right where the skill is expected is wrong where it is forbidden.
  const not = cases.map(({ text }): Prompt => ({ text, expect: { kind: 'not', name: label } }));
  const nearMisses = scorePicks({ ...planned, repeats: 1, arms, cases: not }, new Map());
  expect(nearMisses.map(({ trials }) => trials.map(([trial]) => trial?.outcome))).toEqual(
    outcomes.map((row) => row.map((outcome) => (outcome === 'wrong' ? 'expected' : 'wrong'))),
  );
});
