import Papa from 'papaparse';
import { PROFILES } from '../context/profiles';
import { wordingsOf } from './plan';
import { describeExpectation } from './prompts/expectation';
import type { Prompt } from './prompts/prompt';
import type { Batch } from './records';
import {
  changedFirst,
  explainCell,
  isAnswered,
  OUTCOME_NAMES,
  successRate,
  summarise,
  testedName,
} from './score';
import type { PromptResult, Scored } from './score';
import { describeComparison, headline, verdictOf, whatItWouldTake } from './verdict';
import { counted, fraction, letter, modelName, percent, variantName } from './wording';

const MOST_ROWS = 50;

/** A code span shows any text as text: no HTML, image, link or mention. */
function literal(text: string): string {
  // Readers disagree on whether `\\|` ends a cell, so a zero-width space keeps the text's backslashes from the escape.
  const line = text.replaceAll(/\s+/g, ' ').replaceAll('\\|', '\\\u200b|').replaceAll('|', '\\|');
  const fence = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)));
  return `${fence} ${line} ${fence}`;
}

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function cellText(cell: readonly (Scored | null)[], { expect }: Prompt): string {
  const answered = cell.filter(isAnswered);
  const why = explainCell(cell, expect);
  return `${answered.filter(({ outcome }) => outcome === 'expected').length}/${answered.length}${why && ` ${literal(why)}`}`;
}

/** For a pull request. */
export function toMarkdown(batch: Batch, results: readonly PromptResult[]): string {
  const verdict = verdictOf(batch, results);
  const tested = testedName(batch);
  const names = batch.variants.map(variantName);
  const summaries = names.map((name, variant) => {
    const { right, interval, missed, falselyTriggered, failed } = summarise(results, variant, tested);
    const range = `${percent(interval.low)} to ${percent(interval.high)}`;
    return [name, fraction(right), range, fraction(missed), fraction(falselyTriggered), String(failed)];
  });
  const astray = changedFirst(results).filter(({ cells }) =>
    cells.some((cell) => (successRate(cell) ?? 1) < 1),
  );
  const rows = astray
    .slice(0, MOST_ROWS)
    .map(({ prompt, cells }) => [
      literal(prompt.text),
      literal(describeExpectation(prompt.expect)),
      ...cells.map((cell) => cellText(cell, prompt)),
    ]);
  const labelled = batch.prompts.filter(({ modelLabelled }) => modelLabelled).length;
  const changes = wordingsOf(batch).map(({ variant, name, description }) => [
    letter(variant),
    literal(name),
    literal(description ?? ''),
  ]);
  const blocks = [
    `## Trials${tested ? ` of ${literal(tested)}` : ''}${verdict ? `: ${headline(verdict)}` : ''}`,
    verdict &&
      [...verdict.comparisons.map(describeComparison), whatItWouldTake(verdict) ?? ''].join(' ').trim(),
    results.some(({ cells }) => cells.flat().includes(null)) && 'This batch is not finished.',
    changes.length > 0 && table(['Variant', 'Skill', 'Description'], changes),
    table(
      ['Variant', 'Prompts right', '95% interval', 'Missed triggers', 'False triggers', 'Failed requests'],
      summaries,
    ),
    rows.length > 0 && table(['Prompt, changed first', 'Expected', ...names], rows),
    astray.length > rows.length && `${counted(astray.length - rows.length, 'more prompt')} went astray.`,
    `${literal(modelName(batch.model))}, ${PROFILES[batch.settings.profile].name} profile, ${batch.startedAt.slice(0, 10)}. ` +
      `${counted(batch.prompts.length, 'prompt')}${labelled ? ` (${labelled} model-labelled)` : ''}, ${counted(batch.repeats, 'repeat')}, seed ${batch.seed}. ` +
      `Wilson intervals over prompts${verdict ? '; exact two-sided sign test with Holm’s correction' : ''}. Failed requests are in no rate. Made with Skillpeel.`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function trialRows(batch: Batch, results: readonly PromptResult[]): Record<string, string | number>[] {
  const names = batch.variants.map(variantName);
  return results.flatMap(({ prompt, cells }) =>
    cells
      .flat()
      .filter((scored) => scored !== null)
      .map(({ trial, outcome, loaded }) => ({
        prompt: prompt.text,
        expected: describeExpectation(prompt.expect),
        labelled_by: prompt.modelLabelled ? 'model' : '',
        variant: names[trial.variant] ?? '',
        repeat: trial.repeat + 1,
        outcome: OUTCOME_NAMES[outcome],
        loaded: loaded.join(' '),
        failure: trial.failure?.kind ?? '',
        model: modelName(batch.model),
      })),
  );
}

/** One row a trial. The byte order mark makes Excel read it as UTF-8, and no cell can start a formula. */
export const toCsv = (batch: Batch, results: readonly PromptResult[]): string =>
  `\uFEFF${Papa.unparse(trialRows(batch, results), { escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/, quotes: true })}\r\n`;

export function toJson(batch: Batch, results: readonly PromptResult[]): string {
  const { kind, startedAt, model, seed, repeats, settings } = batch;
  const skill = testedName(batch);
  const variants = batch.variants.map((variant, index) => ({
    name: variantName(variant, index),
    edits: variant.edits,
    ...summarise(results, index, skill),
  }));
  const verdict = verdictOf(batch, results);
  const setup = { kind, skill, startedAt, model, profile: settings.profile, seed, repeats };
  return JSON.stringify(
    { version: 1, ...setup, verdict, variants, trials: trialRows(batch, results) },
    null,
    2,
  );
}

/** skill-creator's trigger set for one skill. "Anything but another skill" says nothing of this one. */
export function toTriggerSet(prompts: readonly Prompt[], name: string): string {
  const set = prompts
    .filter(({ expect }) => expect.kind !== 'not' || expect.name === name)
    .map(({ text, expect }) => ({
      query: text,
      should_trigger: expect.kind === 'skill' && expect.name === name,
    }));
  return JSON.stringify(set, null, 2);
}
