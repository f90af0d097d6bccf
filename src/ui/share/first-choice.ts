// What Share ticks before the sharer has said anything, and how what they said last time carries over.
import { failureOf, picksOf } from '../../agent/log';
import { keyOf, type Details, type Workspace } from '../../workspace/workspace';
import { newestFirst } from '../kit/newest-first';

/** The kinds whose records are ticked one by one. */
const PICKABLE = ['skills', 'runs', 'comparisons', 'promptSets', 'pickExperiments', 'lessons'] as const;
export type Pickable = (typeof PICKABLE)[number];
export type Chosen = Record<Pickable, ReadonlySet<string>>;

const keysOf = (records: Workspace[Pickable]): Set<string> => new Set(records.map(keyOf));

/** The skill that was opened last, unless a run, a comparison or a trial has turned to another since. */
export function skillInHand(source: Workspace, opened: { id?: string; at: string }): string | undefined {
  const run = source.runs.find(({ id }) => id === source.details.openRun) ?? newestFirst(source.runs)[0];
  const turns = [
    { startedAt: opened.at, skill: opened.id },
    ...(run ? [{ startedAt: run.startedAt, skill: picksOf(run.events).at(-1)?.skill }] : []),
    ...source.comparisons,
    ...source.pickExperiments,
  ];
  return (
    newestFirst(turns).find(({ skill }) => source.skills.some(({ id }) => id === skill))?.skill ?? undefined
  );
}

/** These skills, or else all that are switched on, and the latest evidence about them. */
export function firstChoice(source: Workspace, wanted?: readonly string[]): Chosen {
  const own = new Set(wanted ?? source.skills.filter(({ enabled }) => enabled).map(keyOf));
  const isOne = wanted?.length === 1;
  /** What is about no skill is about the whole catalog. */
  const isAbout = (skill: string | null): boolean => (skill === null ? !isOne : own.has(skill));
  const open = source.runs.filter(({ id }) => id === source.details.openRun);
  const runs = [...open, ...newestFirst(source.runs)];
  const run =
    runs.find(({ events }) => !wanted || picksOf(events).some(({ skill }) => own.has(skill))) ??
    open.find(({ events }) => picksOf(events).length === 0 && !failureOf(events));
  const used = isOne ? picksOf(run?.events ?? []).map(({ skill }) => skill) : [];
  // With no model, a learner does that task by opening a sample's recording, so it must not be open already.
  const asksToCompare = source.lessons.some(({ steps }) =>
    steps.some(({ task }) => task?.goal.kind === 'compared'),
  );
  return {
    skills: keysOf(source.skills.filter(({ id }) => own.has(id) || used.includes(id))),
    runs: keysOf(run ? [run] : []),
    comparisons: keysOf(
      newestFirst(source.comparisons)
        .filter(({ skill, recorded }) => isAbout(skill) && !(asksToCompare && recorded === 'sample'))
        .slice(0, 1),
    ),
    pickExperiments: keysOf(
      newestFirst(source.pickExperiments)
        .filter(({ skill }) => isAbout(skill))
        .slice(0, 1),
    ),
    promptSets: keysOf([]),
    lessons: keysOf(source.lessons),
  };
}

/** A list that the sharer has touched stays as they left it, and gains only first choices that were made since. */
export function withTicks(source: Workspace, first: Chosen, ticks: Details['sharing']['ticks']): Chosen {
  const lists = PICKABLE.map((kind) => {
    const left = ticks[kind];
    if (!left) return [kind, first[kind]];
    const ticked = new Set(left.keys);
    const records: Workspace[Pickable][number][] = source[kind];
    const goes = records.filter(
      (record) =>
        ticked.has(record.id) ||
        (first[kind].has(record.id) && 'startedAt' in record && record.startedAt > left.at),
    );
    return [kind, new Set(goes.map(keyOf))];
  });
  return Object.fromEntries(lists);
}
