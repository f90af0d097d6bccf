import type { Action, Goal, Step } from '../../workspace/lesson';

type Words = Record<'title' | 'text', () => string> & Partial<Record<'task' | 'debrief', () => string>>;

/** A step, from its words in this language and the parts that every language shares. */
export function step(words: Words, { actions, goal }: { actions?: Action[]; goal?: Goal } = {}): Step {
  const { title, text, task, debrief } = words;
  return {
    title: title(),
    text: text(),
    ...(actions && { actions }),
    ...(task && goal && { task: { text: task(), goal, ...(debrief && { debrief: debrief() }) } }),
  };
}
