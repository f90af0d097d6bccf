import {
  stepSettingsSchema,
  type Action,
  type Goal,
  type Lesson,
  type LessonView,
  type Step,
  type StepSettings,
} from '../workspace/lesson';

export interface Count {
  done: number;
  of: number;
}

/** Steps are counted from 0. */
export interface Progress {
  step: number;
  /** The names of the tasks that were done. An earlier release stored their steps' numbers. */
  done: (string | number)[];
  /** What the workspace held at the start, which is not the learner's work. */
  given?: string[];
  /** The settings as they stood when each step was last left. */
  left?: StepSettings[];
  /** The editor has been open since the step was, so the screen may be arranged for another. */
  away?: boolean;
  /** The learner has gone past the last step. */
  finished?: boolean;
  /** The workspace that it was last made in, if that is another language's than English. */
  at?: string;
  /** The names of a built-in lesson's own tasks, in each language that it was opened in. A page has only one's text. */
  shipped?: string[];
  /** For the list of lessons, where that workspace's tasks are not the original's. */
  count?: Count;
  /** From an earlier release: each step's goal in that workspace. Words that were not the original's follow it. */
  goals?: string[];
}

const isIndex = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;
const isTick = (value: unknown): value is string | number =>
  typeof value === 'string' ? /^\d+:/.test(value) : isIndex(value);

/** Null for a lesson that has not been started, or a record that cannot be read. */
export function parseProgress(text: string | null): Progress | null {
  try {
    const { step, done, given, left, away, finished, at, shipped, count, goals } = JSON.parse(
      text ?? '{}',
    ) as Record<string, unknown>;
    const tasks = Object(count) as Record<string, unknown>;
    if (!isIndex(step) || !Array.isArray(done)) return null;
    return {
      step,
      done: done.filter(isTick),
      ...(Array.isArray(given) && { given: given.map(String) }),
      ...(Array.isArray(left) && { left: left.map((one) => stepSettingsSchema.safeParse(one).data ?? {}) }),
      ...(away === true && { away }),
      ...(finished === true && { finished }),
      ...(typeof at === 'string' && { at }),
      ...(Array.isArray(shipped) && { shipped: shipped.map(String) }),
      ...(Array.isArray(goals) && { goals: goals.map(String) }),
      ...(isIndex(tasks.done) && isIndex(tasks.of) && { count: { done: tasks.done, of: tasks.of } }),
    };
  } catch {
    return null;
  }
}

/** Whether an earlier step has this step's goal. */
export function isRepeat({ steps }: Lesson, step: number): boolean {
  const goals = steps.map(({ task }) => JSON.stringify(task?.goal));
  return goals.slice(0, step).some((goal) => goal === goals[step]);
}

const actionsUpTo = ({ steps }: Lesson, step: number): Action[] =>
  steps.slice(0, step + 1).flatMap(({ actions = [] }) => actions);

/** A step takes place in the view that it, or the last step before it, asked for. */
export const viewAt = (lesson: Lesson, step: number): LessonView =>
  actionsUpTo(lesson, step).findLast((action) => action.kind === 'view')?.view ?? 'playground';

/** Likewise, its file. */
export const fileAt = (lesson: Lesson, step: number): Extract<Action, { kind: 'open' }> | undefined =>
  actionsUpTo(lesson, step).findLast((action) => action.kind === 'open');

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
