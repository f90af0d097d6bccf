// Labels give skills by name, and names change and repeat. This settles which skill each label means, once for all variants.
import { mirrorKey } from '../../skills/layout';
import type { Prompt } from '../prompts/prompt';
import { groupBy } from '../prompts/table';
import type { PickExperiment } from './experiment';
import { listingsIn, type Listing } from './variant';

type Named = Omit<Listing, 'description' | 'whenToUse' | 'hidden' | 'hasScripts'>;

export interface Naming {
  /** By id, the one name that a skill is scored under. Skills that get the same name count as one. */
  names: Map<string, string>;
  /** The prompts, with their labels in those names. */
  prompts: Prompt[];
  /** By id, the name that a skill has left to another, where its labels may have stayed. In A, it meets them too. */
  left: Map<string, string>;
  /** By id, the names of a skill and of its copies. In A they were one skill, to be expected or forbidden by any. */
  copies: Map<string, string[]>;
}

/** A skill with all its copies. A new one `was` what it is, and a deleted one has no name `now`. */
interface History {
  was: string;
  now?: string;
}

/** The names that the labels use. */
export const askedIn = (prompts: readonly Prompt[]): Set<string> =>
  new Set(prompts.flatMap(({ expect }) => (expect.kind === 'none' ? [] : expect.name)));

/** `names` gives the new name for each that changes. */
export function relabelled(prompt: Prompt, names: ReadonlyMap<string, string>): Prompt {
  const { expect } = prompt;
  if (expect.kind === 'none') return prompt;
  const name = names.get(expect.name) ?? expect.name;
  return name === expect.name ? prompt : { ...prompt, expect: { ...expect, name } };
}

/** A copy that is added, deleted or left under the old name is still a copy. */
function historiesOf(before: readonly Named[], after: readonly Named[]): Map<string, History> {
  const byId = new Map<string, History>();
  for (const side of [before, after]) {
    const keyOf = (one: Named): string => `${mirrorKey(one)}\n${one.name}`;
    const byKey = new Map(side.filter(({ id }) => byId.has(id)).map((one) => [keyOf(one), byId.get(one.id)]));
    for (const one of side) {
      const history = byId.get(one.id) ?? byKey.get(keyOf(one)) ?? { was: one.name };
      byKey.set(keyOf(one), history);
      byId.set(one.id, history);
      if (side === after && (history.now ?? history.was) === history.was) history.now = one.name;
    }
  }
  return byId;
}

/** Copies that differ in both folder and name are listed side by side, so a pick of one is no pick of the other. */
function parted(
  histories: ReadonlyMap<string, History>,
  after: readonly Named[],
  asked: ReadonlySet<string>,
): Map<string, History> {
  const byId = new Map(histories);
  for (const [history, copies] of groupBy(after, ({ id }) => [histories.get(id)])) {
    // While the labels keep to the old name, any of them answers to it.
    if (!history || !copies.some(({ name }) => name !== history.was && asked.has(name))) continue;
    const places = new Set(copies.filter(({ name }) => name === history.now).map(mirrorKey));
    const apart = copies.filter((one) => !places.has(mirrorKey(one)));
    for (const [now, some] of groupBy(apart, ({ name }) => [name])) {
      const own = { was: history.was, now };
      for (const { id } of some) byId.set(id, own);
    }
  }
  return byId;
}

/** A label means whichever skill has that name now or, if none has, the skill that had it. */
export function namingBetween(
  before: readonly Named[],
  after: readonly Named[],
  prompts: readonly Prompt[],
): Naming {
  const asked = askedIn(prompts);
  const together = historiesOf(before, after);
  const histories = parted(together, after, asked);
  const skills = [...new Set(histories.values())];
  const holders = new Map<string | undefined, number>();
  for (const { now } of skills) holders.set(now, (holders.get(now) ?? 0) + 1);

  /** The old name, unless the labels have moved on. A name that it would share is the last choice. */
  function nameOf({ was, now = was }: History): string {
    if (holders.has(was)) return now;
    return asked.has(now) && (holders.get(now) === 1 || !asked.has(was)) ? now : was;
  }
  const names = new Map([...histories].map(([id, history]) => [id, nameOf(history)]));
  const used = new Set(names.values());
  const others = new Map([...before, ...after].map(({ id, name }) => [name, names.get(id) ?? name]));
  for (const name of used) others.delete(name);
  const known = prompts.map((prompt) => relabelled(prompt, others));

  const wanted = askedIn(known.filter(({ expect }) => expect.kind === 'skill'));
  const left = before.filter(({ id, name }) => !wanted.has(names.get(id) ?? name));
  const copiesOf = groupBy([...together.keys()], (id) => [together.get(id)]);
  const copies = before.map(({ id }): [string, string[]] => [
    id,
    (copiesOf.get(together.get(id)) ?? []).flatMap((copy) => names.get(copy) ?? []),
  ]);
  return {
    names,
    prompts: known,
    left: new Map(left.map(({ id, name }) => [id, name])),
    copies: new Map(copies),
  };
}

export function namingOf({ kind, listings, arms, cases }: PickExperiment): Naming {
  const variants = arms.map((arm) => listingsIn(listings, arm));
  if (kind === 'catalog') return namingBetween(listings, variants.at(-1) ?? [], cases);
  // Other variants are only drafts, so a name of A's stays with its skill.
  const [asked, inA] = [askedIn(cases), new Set(listings.map(({ name }) => name))];
  const names = new Map<string, string>();
  for (const { id, name } of variants.flat()) {
    const held = names.get(id);
    if (held === undefined || (!asked.has(held) && asked.has(name) && !inA.has(name))) names.set(id, name);
  }
  return { names, prompts: cases, left: new Map(), copies: new Map() };
}

export const namesOf = (experiment: PickExperiment): Map<string, string> => namingOf(experiment).names;

/** With what `other` expects of the prompts that they share, so that one pick is not right here and wrong there. */
export function expectingAs(experiment: PickExperiment, other: PickExperiment): PickExperiment {
  const own = namesOf(experiment);
  // A skill may have been renamed between the two.
  const names = new Map([...namesOf(other)].map(([id, name]) => [name, own.get(id) ?? name]));
  const expected = new Map(other.cases.map(({ text, expect }) => [text, expect]));
  const cases = experiment.cases.map((prompt) => {
    const expect = expected.get(prompt.text);
    return expect ? relabelled({ ...prompt, expect }, names) : prompt;
  });
  return { ...experiment, cases };
}
