// Which sections of a body earn their tokens: each is left out in turn, and set against the whole body.
import { sectionsOf, type Section } from '../../skills/sections';
import { holm } from '../statistics/holm';
import { ALPHA, changesNeeded, signTest } from '../statistics/sign-test';
import { answerAt, markOf, passesOf, type Answered } from './comparison';
import type { Check, Column } from './records';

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
  column: number;
  section: Without;
  /** The checks that were passed less often without it. */
  broke: { check: Check; whole: ReturnType<typeof passesOf>; without: ReturnType<typeof passesOf> }[];
  /** Repeats in which both answers were checked. */
  pairs: number;
  /** After Holm's correction over the sections. */
  p: number;
  verdict: 'earns' | 'hurts' | 'nothing-broke' | 'too-few' | 'no-data';
}

/** For each repeat, how many more checks the whole body passed. Only checks made on both answers count. */
function leadsOf(comparison: Answered, column: number): number[] {
  return Array.from({ length: comparison.repeats }, (_, repeat) => repeat).flatMap((repeat) => {
    const answers = [0, column].map((column) => answerAt(comparison, { column, repeat }));
    const leads = comparison.checks.flatMap((check) => {
      const [whole, without] = answers.map((answer) => answer && markOf(answer, check)?.passed);
      return typeof whole === 'boolean' && typeof without === 'boolean'
        ? Number(whole) - Number(without)
        : [];
    });
    return leads.length === 0 ? [] : leads.reduce((sum, lead) => sum + lead);
  });
}

export function worthOf(comparison: Answered): Worth[] {
  const rows = comparison.columns.flatMap((section, column) => {
    if (section.kind !== 'without') return [];
    const leads = leadsOf(comparison, column);
    const broke = comparison.checks
      .map((check) => ({
        check,
        whole: passesOf(comparison, 0, check),
        without: passesOf(comparison, column, check),
      }))
      .filter(({ whole, without }) => without.passed * whole.of < whole.passed * without.of);
    const [worse, better] = [
      leads.filter((lead) => lead > 0).length,
      leads.filter((lead) => lead < 0).length,
    ];
    return { column, section, broke, pairs: leads.length, worse, better };
  });
  const adjusted = holm(rows.map(({ worse, better }) => signTest(worse, better)));

  return rows.map(({ worse, better, ...row }, index): Worth => {
    const p = adjusted[index] ?? 1;
    if (row.pairs === 0) return { ...row, p, verdict: 'no-data' };
    if (p <= ALPHA) return { ...row, p, verdict: worse > better ? 'earns' : 'hurts' };
    const steady = row.broke.length === 0 && row.pairs >= repeatsNeeded(rows.length);
    return { ...row, p, verdict: steady ? 'nothing-broke' : 'too-few' };
  });
}
