// Making a comparison, and the questions that are asked of one.
import type { RunEvent } from '../../agent/events';
import { newId } from '../../agent/id';
import { answerOf, failureOf, requestCount, usageOf } from '../../agent/log';
import type { Agent } from '../../context/settings';
import type { ModelInfo, Usage } from '../../models/model';
import { hashFiles, hashText } from '../../skills/hash';
import type { Skill } from '../../skills/skill';
import { addUsage } from '../spending';
import { checkKey } from './checks';
import { bodiesOf, columnKey } from './columns';
import type { Answer, Check, Column, Comparison, Mark, Plan } from './records';

/** A plan, with whatever answers it has had. */
export type Answered = Plan & Pick<Comparison, 'answers'>;

export type Slot = Pick<Answer, 'column' | 'repeat'>;

const hashes = new WeakMap<Skill['files'], string>();

function contentOf({ files }: Skill): string {
  const hash = hashes.get(files) ?? hashFiles(files);
  hashes.set(files, hash);
  return hash;
}

/** Covers only what the columns send, so that an edit to another skill's body outdates nothing. */
export function basisOf({ skill, columns }: Plan, { skills, settings }: Omit<Agent, 'window'>): string {
  const everything = columns.some(({ kind }) => kind === 'up-front');
  const loaded = new Set(columns.flatMap((column) => bodiesOf(column, skill)));
  const { profile, systemPrompt, catalogBudget, window } = settings;
  const texts = skills.map((one) =>
    everything || loaded.has(one.path) ? contentOf(one) : [one.name, one.description],
  );
  return hashText(JSON.stringify([profile, systemPrompt, catalogBudget, window, texts]));
}

export const planOf = ({ prompt, skill, columns, repeats, checks }: Plan): Plan => ({
  prompt,
  skill,
  columns,
  repeats,
  checks,
});

export function newComparison(plan: Plan, agent: Agent, model: ModelInfo): Comparison {
  const { name = plan.skill, body = '' } = agent.skills.find(({ path }) => path === plan.skill) ?? {};
  const startedAt = new Date().toISOString();
  return {
    ...planOf(plan),
    id: newId(),
    startedAt,
    model,
    name,
    body,
    basis: basisOf(plan, agent),
    answers: [],
  };
}

const isAt = (answer: Slot, slot: Slot): boolean =>
  answer.column === slot.column && answer.repeat === slot.repeat;

/** Where the column stands in the plan, or -1. */
export const placeOf = ({ columns }: Plan, column: Column): number =>
  columns.map(columnKey).indexOf(columnKey(column));

export const answerAt = ({ answers }: Answered, slot: Slot): Answer | undefined =>
  answers.find((answer) => isAt(answer, slot));

export const withAnswer = (comparison: Comparison, answer: Answer): Comparison => ({
  ...comparison,
  answers: [...comparison.answers.filter((other) => !isAt(other, answer)), answer],
});

export function withMark(comparison: Comparison, slot: Slot, mark: Mark): Comparison {
  const answers = comparison.answers.map((answer) =>
    isAt(answer, slot)
      ? { ...answer, marks: [...answer.marks.filter(({ check }) => check !== mark.check), mark] }
      : answer,
  );
  return { ...comparison, answers };
}

/** A failed, stopped or empty request is no answer, and is in no count. */
export const isAnswered = ({ events }: Answer): boolean => answerOf(events).trim() !== '';

/** It did not fit the window to begin with. */
export const isUnsent = (events: readonly RunEvent[]): boolean =>
  failureOf(events)?.kind === 'overflow' && requestCount(events) === 0;

/** Those that another try could answer, a whole repeat at a time, so that a stop leaves the columns level. */
export function openSlots(comparison: Comparison): Slot[] {
  const { repeats, columns } = comparison;
  return Array.from({ length: repeats }, (_, repeat) => columns.map((_, column) => ({ column, repeat })))
    .flat()
    .filter((slot) => {
      const answer = answerAt(comparison, slot);
      const failure = answer && failureOf(answer.events);
      return !answer || (failure && failure.kind !== 'overflow');
    });
}

export const markOf = ({ marks }: Answer, check: Check): Mark | undefined =>
  marks.find((mark) => mark.check === checkKey(check));

/** How many of a column's answers passed, of those that the check could be made on. */
export function passesOf(
  { answers }: Answered,
  column: number,
  check: Check,
): { passed: number; of: number } {
  const results = answers.flatMap((answer) =>
    answer.column === column ? (markOf(answer, check)?.passed ?? []) : [],
  );
  return { passed: results.filter(Boolean).length, of: results.length };
}

/** All that the provider reported for these answers, and for judging them. */
export const usageOfAnswers = (answers: readonly Answer[]): Usage | null =>
  answers
    .flatMap(({ events, marks }) => [usageOf(events), ...marks.map(({ judge }) => judge?.usage ?? null)])
    .reduce(addUsage, null);
