import type { Step } from '../workspace/lesson';

/** A built-in step calls each skill by its id. This has it say the names that the skills have now. */
export function withNames(step: Step, skills: readonly { id: string; name: string }[]): Step {
  const names = new Map(skills.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  const prose = (text: string): string => text.replace(/(?<=`)[\w-]+(?=`)/g, nameOf);
  const { task } = step;
  if (!task) return { ...step, text: prose(step.text) };
  const goal =
    task.goal.kind === 'chose' ? { ...task.goal, options: task.goal.options.map(nameOf) } : task.goal;
  return {
    ...step,
    text: prose(step.text),
    task: { text: prose(task.text), goal, ...(task.debrief && { debrief: prose(task.debrief) }) },
  };
}
