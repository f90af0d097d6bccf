// A tick names the task that earned it, so no edit, tab or language can put another task under it.
import { hashText } from '../skills/hash';
import type { Lesson, Step } from '../workspace/lesson';
import type { Count, Progress } from './progress';

/** A task's place, and what it asks there. One with no text of its own is put by its step's notes. */
export function taskName({ title, text, task }: Step, index: number): string | null {
  if (!task) return null;
  const goal = Object.entries(task.goal).sort();
  return `${index}:${hashText(JSON.stringify([title, task.text || text, goal]))}`;
}

export const shippedTick = (index: number): string => `${index}:shipped`;

const taskNames = (lesson: Lesson | undefined): (string | null)[] => lesson?.steps.map(taskName) ?? [];

/** The ticks that stand for each step's task. One that is as it shipped is the same in every language and release. */
function ticksFor(lesson: Lesson, progress: Progress | null, original?: Lesson): string[][] {
  const shipped = new Set([...(progress?.shipped ?? []), ...taskNames(original)]);
  return taskNames(lesson).map((name, index) => {
    if (name === null) return [];
    return shipped.has(name) ? [name, shippedTick(index)] : [name];
  });
}

/** The steps whose task is done. `original` is a built-in lesson as it shipped. */
export const tickedSteps = (lesson: Lesson, progress: Progress | null, original?: Lesson): number[] =>
  ticksFor(lesson, progress, original).flatMap((ticks, index) =>
    ticks.length > 0 && [index, ...ticks].some((tick) => progress?.done.includes(tick)) ? index : [],
  );

export const tasksDone = (lesson: Lesson, progress: Progress | null, original?: Lesson): Count => ({
  done: tickedSteps(lesson, progress, original).length,
  of: lesson.steps.filter(({ task }) => task).length,
});

/**
 * The progress to store, with what another tab has `stored` meanwhile. A step's number among the ticks, newly earned or
 * from an earlier release, becomes the name of the task that stands there.
 */
export function settled(
  lesson: Lesson,
  progress: Progress,
  stored: Progress | null,
  original?: Lesson,
): Progress {
  const known = [...(stored?.shipped ?? []), ...(progress.shipped ?? []), ...taskNames(original)];
  const next = {
    ...progress,
    done: [...(stored?.done ?? []), ...progress.done],
    shipped: [...new Set(known)].filter((name) => name !== null),
  };
  const ticks = ticksFor(lesson, next);
  const named = next.done.filter((tick) => typeof tick === 'string');
  const done = [...new Set([...named, ...tickedSteps(lesson, next).flatMap((step) => ticks[step] ?? [])])];
  const isEdited = original && String(taskNames(lesson)) !== String(taskNames(original));
  return { ...next, done, count: isEdited ? tasksDone(lesson, next) : undefined };
}
