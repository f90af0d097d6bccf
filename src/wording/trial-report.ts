// An experiment's results, one report for each of its models, as Markdown, CSV and JSON.
import common from '#messages/common';
import m from '#messages/trials-report';
import Papa from 'papaparse';
import { failureOf } from '../agent/log';
import { sharedNames } from '../experiments/picks/cautions';
import { testedName, variantsOf, type PickExperiment } from '../experiments/picks/experiment';
import { wordingsOf } from '../experiments/picks/plan';
import {
  changedFirst,
  heldOut,
  isFinished,
  passes,
  successRate,
  summarise,
} from '../experiments/picks/score';
import type { Outcome, PromptResult, Trial } from '../experiments/picks/score';
import type { Variant } from '../experiments/picks/variant';
import { adviceOn, verdictOf } from '../experiments/picks/verdict';
import { describeExpectation } from '../experiments/prompts/expectation';
import type { Prompt } from '../experiments/prompts/prompt';
import { percent, sentences } from '../messages/format';
import type { ModelInfo } from '../models/model';
import { profileName } from './profile';
import {
  describeAdvice,
  describeCaution,
  describeContrast,
  describeTests,
  expectationName,
  explainTrials,
  fraction,
  headline,
  letter,
  modelName,
  variantName,
} from './trials';

/** One model's results. */
export interface Report {
  experiment: PickExperiment;
  results: readonly PromptResult[];
  model: ModelInfo;
  /** Of each variant's catalog. */
  tokens?: readonly number[];
}

const MOST_ROWS = 50;

/** A code span shows any text as text: no HTML, image, link or mention. */
export function literal(text: string): string {
  const line = text.replaceAll(/\s+/g, ' ');
  const fence = '`'.repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)));
  return `${fence} ${line} ${fence}`;
}

// Readers disagree on whether `\\|` ends a cell, so a zero-width space keeps the text's backslashes from the escape.
const inCell = (text: string): string => text.replaceAll('\\|', '\\\u200b|').replaceAll('|', '\\|');

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(inCell).join(' | ')} |`).join('\n');

function cellText(repeats: readonly (Trial | null)[], { expect }: Prompt): string {
  const [{ count, of }, why] = [passes(repeats), explainTrials(repeats, expect)];
  return `${count}/${of}${why && ` ${literal(why)}`}`;
}

function markdownOf({ experiment, results, tokens, model }: Report): string {
  const { cases, settings, startedAt, repeats, seed } = experiment;
  const found = verdictOf(experiment, results, tokens);
  const verdict = found && {
    ...found,
    contrasts: found.contrasts.map((one) => ({ ...one, harmed: one.harmed.map(literal) })),
  };
  const advice = verdict && adviceOn(verdict);
  const tested = testedName(experiment);
  const names = variantsOf(experiment).map(variantName);
  const judging = heldOut(results);
  const summaries = names.map((name, variant) => {
    const { right, interval, missed, falselyTriggered, failed } = summarise(judging, variant, tested);
    const range = m.range({ low: percent(interval.low), high: percent(interval.high) });
    return [name, fraction(right), range, fraction(missed), fraction(falselyTriggered), String(failed)];
  });
  const astray = changedFirst(judging).filter(({ trials }) =>
    trials.some((one) => (successRate(one) ?? 1) < 1),
  );
  const rows = astray
    .slice(0, MOST_ROWS)
    .map(({ prompt, trials }) => [
      literal(prompt.text),
      literal(expectationName(prompt.expect)),
      ...trials.map((one) => cellText(one, prompt)),
    ]);
  const labelled = judging.filter(({ prompt }) => prompt.modelLabelled).length;
  const changes = wordingsOf(experiment).map(({ variant, name, description }) => [
    letter(variant),
    literal(name),
    literal(description),
  ]);
  const heading = tested ? m.headingOf({ name: literal(tested) }) : m.heading();
  const shared = sharedNames(experiment).map(literal);
  const blocks = [
    `## ${verdict ? m.withVerdict({ heading, verdict: headline(verdict) }) : heading}`,
    ...(verdict?.contrasts.map(describeContrast) ?? []),
    advice && describeAdvice(advice),
    shared.length > 0 && describeCaution({ kind: 'shared-name', names: shared }),
    !isFinished(results) && m.unfinished(),
    changes.length > 0 && table([m.column.variant(), m.column.skill(), m.column.description()], changes),
    table(
      [
        m.column.variant(),
        m.column.right(),
        m.column.interval(),
        m.column.missed(),
        m.column.falselyTriggered(),
        m.column.failed(),
      ],
      summaries,
    ),
    rows.length > 0 && table([m.column.prompt(), m.column.expected(), ...names], rows),
    astray.length > rows.length && m.moreAstray({ count: astray.length - rows.length }),
    sentences(
      m.source({
        model: literal(modelName(model)),
        profile: profileName(settings.profile),
        date: startedAt.slice(0, 10),
      }),
      m.size({
        prompts: judging.length,
        heldOut: `${judging.length < cases.length}`,
        labelled,
        repeats,
        seed: String(seed),
      }),
      m.method(),
    ),
    verdict && `<details><summary>${common.details()}</summary>\n\n${describeTests(verdict)}\n\n</details>`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** For a pull request. */
export const toMarkdown = (reports: readonly Report[]): string => reports.map(markdownOf).join('\n');

// Programs read the CSV and the JSON, so these words are the same in every language.
const OUTCOME_FIELDS: Record<Outcome, string> = {
  expected: 'as expected',
  wrong: 'wrong skill',
  missed: 'missed',
  failed: 'request failed',
};

function variantField({ instruction, size }: Variant, index: number): string {
  if (size !== undefined) return size === 1 ? '1 skill' : `${size} skills`;
  return instruction ? `${letter(index)}, ${instruction === 'eager' ? '1% rule' : 'neutral'}` : letter(index);
}

function modelField({ kind, id }: ModelInfo): string {
  if (kind === 'matcher') return 'Keyword matcher, not a language model';
  return kind === 'meaning' ? `Meaning matcher (${id}), not a language model` : id;
}

function trialRows({ experiment, results, model }: Report): Record<string, string | number>[] {
  const names = variantsOf(experiment).map(variantField);
  return heldOut(results).flatMap(({ prompt, trials }) =>
    trials.flatMap((repeats, variant) =>
      repeats
        .filter((trial) => trial !== null)
        .map(({ slot, outcome, loaded, cell }) => ({
          prompt: prompt.text,
          expected: describeExpectation(prompt.expect),
          labelled_by: prompt.modelLabelled ? 'model' : '',
          variant: names[variant] ?? '',
          repeat: slot.repeat + 1,
          outcome: OUTCOME_FIELDS[outcome],
          loaded: loaded.join(' '),
          failure: failureOf(cell?.events ?? [])?.kind ?? '',
          model: modelField(model),
        })),
    ),
  );
}

/** One row a trial. The byte order mark makes Excel read it as UTF-8, and no cell can start a formula. */
export const toCsv = (reports: readonly Report[]): string =>
  `\uFEFF${Papa.unparse(reports.flatMap(trialRows), { escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/, quotes: true })}\r\n`;

function jsonOf(report: Report): object {
  const { experiment, results, tokens, model } = report;
  const { kind, startedAt, seed, repeats, settings, listings } = experiment;
  const skill = testedName(experiment);
  const variants = variantsOf(experiment).map((variant, index) => ({
    name: variantField(variant, index),
    edits: variant.edits.map((edit) => ({
      ...edit,
      skill: listings.find(({ id }) => id === edit.skill)?.path,
    })),
    tokens: tokens?.[index],
    ...summarise(heldOut(results), index, skill),
  }));
  const found = verdictOf(experiment, results, tokens);
  const verdict = found && {
    kind: found.kind,
    winner: found.winner,
    comparisons: found.contrasts.map(({ gained, lost, ...rest }) => ({
      ...rest,
      improved: gained.length,
      worsened: lost.length,
      prompts: rest.difference.prompts,
    })),
  };
  const setup = {
    kind: kind === 'catalog' ? 'confusion' : kind,
    skill,
    startedAt,
    model,
    profile: settings.profile,
    seed,
    repeats,
  };
  return { ...setup, verdict, sharedNames: sharedNames(experiment), variants, trials: trialRows(report) };
}

/** Programs read this, so fields are only ever added. It gives a skill by its path. */
export function toJson(reports: readonly Report[]): string {
  const [first, ...otherModels] = reports.map(jsonOf);
  return JSON.stringify({ version: 1, ...first, otherModels }, null, 2);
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
