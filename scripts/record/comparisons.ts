// The recorded comparisons, and their odds.
import course from '#messages/course';
import type { Agent } from '../../src/context/settings';
import { DEFAULT_COLUMNS } from '../../src/experiments/answers/draft';
import type { Check, Column, Comparison } from '../../src/experiments/answers/comparison';
import { newComparison, runComparison } from '../../src/experiments/answers/run';
import { partsOf, studyColumns } from '../../src/experiments/answers/worth';
import type { CellStore } from '../../src/experiments/engine/experiment';
import { oddsColumns, readingOf } from '../../src/experiments/odds/columns';
import type { ScoredText } from '../../src/experiments/odds/records';
import { scoreWords, typedStart, unscored } from '../../src/experiments/odds/score';
import type { Model } from '../../src/models/model';
import { loadCounter } from '../../src/tokens/load-counter';
import { failureText } from '../../src/wording/failure';

const REPORT = course.prompts.report();
/** The rule of weekly-report that the questions follow: the odds are read where it takes effect. */
const ASK = 'Need from you:';
const CHECKS: Check[] = ['Headline:', ASK].map((text) => ({ kind: 'contains', text }));
const GO = 'Write a Go function that reads a config file with os.ReadFile.';
/** weekly-report would begin its answer with "Headline:", and sales-analysis with "Bottom line:". */
const CONFLICT = 'Report on my week in one line: sales reached $9,000.';

export async function recordComparisons(model: Model, agent: Agent, store: CellStore): Promise<Comparison[]> {
  const { signal } = new AbortController();

  /** With no `start`, every word of the last column's answer is scored. */
  async function record(
    skill: string,
    prompt: string,
    columns: Column[],
    start?: string,
  ): Promise<Comparison> {
    console.log(`${skill}: ${columns.map(({ kind }) => kind).join(', ')}`);
    const plan = { skill, prompt, columns, repeats: 1, checks: prompt === REPORT ? CHECKS : [] };
    const comparison = await runComparison(newComparison(plan, agent, model.info), agent, {
      models: [model],
      store,
    });
    if (comparison.halt) throw new Error(`The comparison stopped early: ${JSON.stringify(comparison.halt)}`);

    const asked = oddsColumns(comparison, 0, store);
    const sides = [...asked.entries()].reverse();
    let scored: ScoredText = start === undefined ? unscored(sides[0]?.[1].answer ?? '') : typedStart(start);
    // No text has more words than characters.
    const words = start === undefined ? [...scored.text.split('').keys()] : [1];
    for (const [column, { context }] of sides) {
      if (!model.odds || !context) return comparison;
      const peek = model.odds(context, signal);
      const failure = await scoreWords({ scored, column, peek, words, onScored: (next) => (scored = next) });
      if (failure) throw new Error(failureText(failure));
    }
    return { ...comparison, odds: [{ ...scored, reading: readingOf(asked) }] };
  }

  const report = await record('weekly-report', REPORT, DEFAULT_COLUMNS);
  const go = await record('go-style', GO, DEFAULT_COLUMNS);
  // The three questions are answered by odds alone.
  if (!report.odds) return [report, go];

  const answer = report.odds[0]?.text ?? '';
  const beforeAsk = answer.slice(0, Math.max(0, answer.indexOf(ASK)));
  const crowded: Column[] = [{ kind: 'among' }, { kind: 'long', at: 'middle', filler: 2000 }];
  const pairs = (['this', 'other'] as const).map((first): Column => ({
    kind: 'pair',
    other: 'sales-analysis',
    name: 'sales-analysis',
    first,
    wins: null,
  }));
  const [sections, counter] = [partsOf(report.body), await loadCounter()];
  const tokens = sections.map(({ text }) => counter.count(text));
  return [
    report,
    go,
    await record('weekly-report', REPORT, [...DEFAULT_COLUMNS, ...crowded], beforeAsk),
    await record('weekly-report', CONFLICT, pairs, ''),
    await record('weekly-report', REPORT, studyColumns(sections, tokens), beforeAsk),
  ];
}
