// Which sections of a body earn their tokens: each is left out in turn, and set against the whole body.
import { sectionsOf, type Section } from '../../skills/sections';
import { holm } from '../statistics/holm';
import { ALPHA, changesNeeded, signTest } from '../statistics/sign-test';
import type { Check, Column, Plan } from './comparison';
import type { Marks, Passes } from './marks';

export type Without = Column & { kind: 'without' };

export const isStudy = (columns: readonly Column[]): boolean =>
  columns.some(({ kind }) => kind === 'without');

/** The outermost sections, looking inside one that holds all the others, as a title does. */
export function partsOf(body: string): Section[] {
  const outermost = (sections: Section[]): Section[] => {
    const top = sections.filter(
      ({ start }) =>
        !sections.some((other) => other.start < start && start < other.start + other.text.length),
    );
    return top.length === 1 && sections.length > 1 ? outermost(sections.slice(1)) : top;
  };
  return outermost(sectionsOf(body));
}

/** The whole body first, then one column for each section. `tokens` are the sections', in order. */
export const studyColumns = (sections: readonly Section[], tokens: readonly number[]): Column[] => [
  { kind: 'body' },
  ...sections.map(({ title, start, text }, index): Without => {
    return { kind: 'without', title, start, end: start + text.length, tokens: tokens[index] ?? 0 };
  }),
];

/** The fewest repeats in which one section among so many could be shown to matter. */
export const repeatsNeeded = (sections: number): number => changesNeeded(0, 0, ALPHA / Math.max(1, sections));

export interface Worth {
  arm: number;
  section: Without;
  /** The checks that were passed less often without it. */
  broke: { check: Check; whole: Passes; without: Passes }[];
  /** The checks that the whole body passed too seldom for a loss to show. */
  failing: { check: Check; whole: Passes }[];
  /** Repeats in which both answers were checked. */
  pairs: number;
  /** After Holm's correction over the sections. */
  p: number;
  verdict: 'earns' | 'hurts' | 'nothing-broke' | 'whole-fails' | 'too-few' | 'no-data';
}

/** For each repeat, how many more checks the whole body passed. Only checks made on both answers count. */
function leadsOf({ repeats, checks }: Plan, marks: Marks, arm: number): number[] {
  return Array.from({ length: repeats }, (_, repeat) => repeat).flatMap((repeat) => {
    const leads = checks.flatMap((check) => {
      const [whole, without] = [0, arm].map((arm) => marks.at({ arm, repeat }, check)?.passed);
      return typeof whole === 'boolean' && typeof without === 'boolean'
        ? Number(whole) - Number(without)
        : [];
    });
    return leads.length === 0 ? [] : leads.reduce((sum, lead) => sum + lead);
  });
}

export function worthOf(plan: Plan, marks: Marks): Worth[] {
  const needed = repeatsNeeded(plan.columns.length - 1);
  const wholes = plan.checks.map((check) => ({ check, whole: marks.passes(0, check) }));
  const failing = wholes.filter(({ whole }) => whole.passed < Math.min(whole.of, needed));
  const rows = plan.columns.flatMap((section, arm) => {
    if (section.kind !== 'without') return [];
    const leads = leadsOf(plan, marks, arm);
    const broke = wholes
      .map(({ check, whole }) => ({ check, whole, without: marks.passes(arm, check) }))
      .filter(({ whole, without }) => without.passed * whole.of < whole.passed * without.of);
    const [worse, better] = [
      leads.filter((lead) => lead > 0).length,
      leads.filter((lead) => lead < 0).length,
    ];
    // One check's pairs say nothing of another, such as a criterion that has not been judged.
    const tested = plan.checks.every(
      (check) => leadsOf({ ...plan, checks: [check] }, marks, arm).length >= needed,
    );
    return { arm, section, broke, failing, pairs: leads.length, worse, better, tested };
  });
  const adjusted = holm(rows.map(({ worse, better }) => signTest(worse, better)));

  return rows.map(({ worse, better, tested, ...row }, index): Worth => {
    const p = adjusted[index] ?? 1;
    if (row.pairs === 0) return { ...row, p, verdict: 'no-data' };
    if (p <= ALPHA) return { ...row, p, verdict: worse > better ? 'earns' : 'hurts' };
    if (row.broke.length === 0 && failing.length > 0) return { ...row, p, verdict: 'whole-fails' };
    const steady = row.broke.length === 0 && tested;
    return { ...row, p, verdict: steady ? 'nothing-broke' : 'too-few' };
  });
}
