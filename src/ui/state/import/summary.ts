import m from '#messages/import';
import { sentences } from '../../../messages/format';
import type { Arrival } from '../../../workspace/merge';
import type { Skipped } from '../../../skills/import/source';
import { mirrorKey } from '../../../skills/layout';
import { folderName } from '../../../skills/skill';

/** What an import did. An arrival whose fate is still `overwrites` was declined. */
export interface Outcome {
  arrivals: Arrival[];
  skipped: Skipped[];
  /** It changed no skill, but the prompt files beside them. */
  promptsOnly?: boolean;
}

const FATES: Arrival['fate'][] = ['new', 'updated', 'overwrites', 'unchanged'];
/** Where a skill's copies fare differently, the last of these speaks for all. */
const WEIGHT: Arrival['fate'][] = ['unchanged', 'new', 'updated', 'overwrites'];

/** The skills by what became of them, each group under its sentence. The copies of a skill count as one. */
export function groupsOf(arrivals: readonly Arrival[]): { title: string; paths: string[] }[] {
  const ranked = arrivals.toSorted((a, b) => WEIGHT.indexOf(a.fate) - WEIGHT.indexOf(b.fate));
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
