import m from '#messages/import';
import { sentences } from '../../../messages/format';
import type { Arrival } from '../../../workspace/merge';
import type { Skipped } from '../../../skills/import/source';
import { mirrorKey } from '../../../skills/layout';
import { folderName } from '../../../skills/skill';
import { hasEdits, type WorkspaceSkill } from '../../../workspace/skill-record';

/** What an import did. An arrival whose fate is still `overwrites` was declined. */
export interface Outcome {
  arrivals: Arrival[];
  skipped: Skipped[];
  /** It changed no skill, but the prompt files beside them. */
  promptsOnly?: boolean;
}

type Fate = Arrival['fate'] | 'saved';

const FATES: Fate[] = ['new', 'updated', 'overwrites', 'saved', 'unchanged'];
/** Where a skill's copies fare differently, the last of these speaks for all. */
const WEIGHT: Fate[] = ['unchanged', 'saved', 'new', 'updated', 'overwrites'];

/** The ways in which a skill differs from the disk: it was edited here, made or pasted here, or renamed here. */
const UNSAVED: ((skill: WorkspaceSkill) => boolean)[] = [
  hasEdits,
  ({ origin, loose, sample }) => loose ?? (!origin && !sample),
  ({ origin, path }) => !!origin && folderName({ path: origin }) !== folderName({ path }),
];

/** A skill that stays as it is here may have changed on disk, by catching up. */
const fateOf = ({ fate, before, skill }: Arrival): Fate =>
  fate === 'unchanged' && before && UNSAVED.some((is) => is(before) && !is(skill)) ? 'saved' : fate;

/** The skills by what became of them, each group under its sentence. The copies of a skill count as one. */
export function groupsOf(arrivals: readonly Arrival[]): { title: string; paths: string[] }[] {
  const ranked = arrivals
    .map((one) => ({ skill: one.skill, fate: fateOf(one) }))
    .sort((a, b) => WEIGHT.indexOf(a.fate) - WEIGHT.indexOf(b.fate));
  const fates = new Map(ranked.map(({ skill, fate }) => [mirrorKey(skill), fate]));
  return FATES.flatMap((fate) => {
    const skills = arrivals.map(({ skill }) => skill).filter((skill) => fates.get(mirrorKey(skill)) === fate);
    const [first] = skills;
    if (!first) return [];
    const count = new Set(skills.map(mirrorKey)).size;
    const title = count > 1 ? m.many[fate]({ count }) : m.one[fate]({ name: folderName(first) });
    return { title, paths: skills.map(({ path }) => path) };
  });
}

/** What the user will miss comes first. */
export const worstFirst = (skipped: readonly Skipped[]): Skipped[] =>
  skipped.toSorted((a, b) => Number(b.lost ?? 0) - Number(a.lost ?? 0));

const unstopped = (text: string): string => text.replace(/\p{Sentence_Terminal}$/u, '');

export function summaryOf({ arrivals, skipped, promptsOnly }: Outcome): string {
  const [worst, ...others] = worstFirst(skipped);
  const named = worst && { path: worst.path, reason: unstopped(worst.reason) };
  return sentences(
    promptsOnly && m.promptFiles(),
    ...groupsOf(arrivals).map(({ title }) => title),
    arrivals.length === 0 && (worst?.lost ? m.nothing() : m.noSkill()),
    named && (others.length > 0 ? m.skippedMore({ ...named, count: others.length }) : m.skippedOne(named)),
  );
}

/** For the history of changes. */
export const labelOf = (arrivals: Arrival[], promptsOnly: boolean): string =>
  unstopped(summaryOf({ arrivals, skipped: [], promptsOnly }));
