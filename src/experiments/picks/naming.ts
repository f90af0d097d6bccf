// Labels give skills by name, and names change and repeat. This settles which skill each label means, once for all variants.
import { mirrorKey } from '../../skills/layout';
import type { Prompt } from '../prompts/prompt';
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
}

/** A skill with all its copies. A new one `was` what it is, and a deleted one has no name `now`. */
interface History {
  was: string;
  now?: string;
}

const askedIn = (prompts: readonly Prompt[]): Set<string> =>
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

/** A label means whichever skill has that name now or, if none has, the skill that had it. */
export function namingBetween(
  before: readonly Named[],
  after: readonly Named[],
  prompts: readonly Prompt[],
): Naming {
  const histories = historiesOf(before, after);
  const skills = [...new Set(histories.values())];
  const asked = askedIn(prompts);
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
  const left = before.filter(({ id, name }) => wanted.has(name) && !wanted.has(names.get(id) ?? name));
  return { names, prompts: known, left: new Map(left.map(({ id, name }) => [id, name])) };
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
  return { names, prompts: cases, left: new Map() };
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
