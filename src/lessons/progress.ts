import type { Action, Goal, Lesson, LessonView, Step } from '../workspace/lesson';

/** Steps are counted from 0. */
export interface Progress {
  step: number;
  /** The steps whose task was done. */
  done: number[];
  /** What the workspace held at the start, which is not the learner's work. */
  given?: string[];
  /** The learner has gone past the last step. */
  finished?: boolean;
  /** The workspace that it was last made in, if that is another language's than English. */
  at?: string;
  /** A built-in lesson's `goalsOf`, as it was in that workspace. */
  goals?: string[];
}

const isIndex = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** Null for a lesson that has not been started, or a record that cannot be read. */
export function parseProgress(text: string | null): Progress | null {
  try {
    const { step, done, given, finished, at, goals } = JSON.parse(text ?? '{}') as Record<string, unknown>;
    if (!isIndex(step) || !Array.isArray(done)) return null;
    return {
      step,
      done: done.filter(isIndex),
      ...(Array.isArray(given) && { given: given.map(String) }),
      ...(finished === true && { finished }),
      ...(typeof at === 'string' && { at }),
      ...(Array.isArray(goals) && { goals: goals.map(String) }),
    };
  } catch {
    return null;
  }
}

export function tasksDone({ steps }: Lesson, progress: Progress | null): { done: number; of: number } {
  const tasks = steps.flatMap(({ task }, index) => (task ? [index] : []));
  return { done: tasks.filter((index) => progress?.done.includes(index)).length, of: tasks.length };
}

/** Whether an earlier step has this step's goal. */
export function isRepeat({ steps }: Lesson, step: number): boolean {
  const goals = steps.map(({ task }) => JSON.stringify(task?.goal));
  return goals.slice(0, step).some((goal) => goal === goals[step]);
}

/** Whether two versions of a lesson ask the same thing at this place. */
export function asksTheSame(old: Lesson, now: Lesson, step: number): boolean {
  const asked = ({ steps }: Lesson): string =>
    JSON.stringify([steps[step]?.task?.text, steps[step]?.task?.goal]);
  return asked(old) === asked(now);
}

const WORDLESS = ['kind', 'skill', 'layer', 'prompts', 'feat', 'loading', 'profile', 'answer'];

const NO_TASK = 'null';

/** The words that decide whether a task is done. */
function wordsOf({ task }: Partial<Step> = {}): string {
  if (task?.goal.kind === 'chose') return JSON.stringify([task.text, task.goal.options]);
  return task?.goal.kind === 'says' ? JSON.stringify(task.goal.anyOf) : '';
}

/** Each step's goal, without the words that differ by language. Words that are not the original's have no translation, and stay. */
export const goalsOf = (lesson: Lesson, original = lesson): string[] =>
  lesson.steps.map((step, index) => {
    if (!step.task) return NO_TASK;
    const words = wordsOf(step);
    return JSON.stringify(step.task.goal, WORDLESS) + (words === wordsOf(original.steps[index]) ? '' : words);
  });

/** The ticks that hold among these goals. An edit in one language may have put another task in a place. */
export const ticksAmong = (goals: readonly string[] | undefined, progress: Progress | null): number[] =>
  progress?.done.filter((step) => !goals || !progress.goals || goals[step] === progress.goals[step]) ?? [];

/** The count for a built-in lesson whose workspace is closed, and may have been edited. `at` is as in `Progress`. */
export function tasksDoneAt(
  original: Lesson,
  progress: Progress | null,
  at?: string,
): { done: number; of: number } {
  const goals = (progress?.at === at ? progress?.goals : undefined) ?? goalsOf(original);
  const ticks = ticksAmong(goals, progress);
  const tasks = goals.flatMap((goal, index) => (goal === NO_TASK ? [] : index));
  return { done: tasks.filter((index) => ticks.includes(index)).length, of: tasks.length };
}

const actionsUpTo = ({ steps }: Lesson, step: number): Action[] =>
  steps.slice(0, step + 1).flatMap(({ actions = [] }) => actions);

/** A step takes place in the view that it, or the last step before it, asked for. */
export const viewAt = (lesson: Lesson, step: number): LessonView =>
  actionsUpTo(lesson, step).findLast((action) => action.kind === 'view')?.view ?? 'playground';

/** Likewise, its file. */
export const fileAt = (lesson: Lesson, step: number): Extract<Action, { kind: 'open' }> | undefined =>
  actionsUpTo(lesson, step).findLast((action) => action.kind === 'open');

/** The settings that the steps up to this one have made. */
export const settingsAt = (lesson: Lesson, step: number): Action[] =>
  actionsUpTo(lesson, step).filter(({ kind }) => kind === 'settings');

export const promptOf = ({ actions = [] }: Step): string | undefined =>
  actions.findLast((action) => action.kind === 'prompt')?.text;

const IN_THE_EDITOR: Goal['kind'][] = ['edited', 'moved', 'own-skill', 'downloaded', 'says'];
const SHOWN_BY_A_RUN: Goal['kind'][] = ['sent', 'picked', 'trial-won'];

/** What a screen with room for one pane shows when a step opens. Beside the editor, a waiting prompt shows too. */
export function paneFor({ task, actions = [] }: Step, done = false): 'editor' | 'run' {
  if (done && task && SHOWN_BY_A_RUN.includes(task.goal.kind)) return 'run';
  const opensFile = actions.some(({ kind }) => kind === 'open');
  return opensFile || (task && IN_THE_EDITOR.includes(task.goal.kind)) ? 'editor' : 'run';
}
