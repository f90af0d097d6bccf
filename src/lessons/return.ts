// Coming to a step again. Its notes must hold, though other steps have set their scenes since.
import type { Action, Lesson, Step, StepSettings } from '../workspace/lesson';
import { promptOf } from './progress';

interface Return {
  from: number;
  to: number;
  /** The steps whose task is done. */
  ticked: readonly number[];
  /** What is in the prompt box. */
  draft: string;
  /** The settings that the learner left the step with, which may be their answer to its task. */
  left?: StepSettings;
}

const setBy = ({ actions = [] }: Step): StepSettings[] =>
  actions.flatMap((action) => (action.kind === 'settings' ? action.settings : []));

function chosenIn({ task }: Step): StepSettings[] {
  if (task?.goal.kind === 'profile') return [{ profile: task.goal.profile }];
  return task?.goal.kind === 'loading' ? [{ loading: task.goal.loading }] : [];
}

/** The settings that were changed on the way, and an open task's own. The chat stays, as does a prompt that the learner typed. */
export function sceneOnReturn({ steps }: Lesson, { from, to, ticked, draft, left = {} }: Return): Action[] {
  const madeBy = steps.map((step, at) => [...setBy(step), ...(ticked.includes(at) ? chosenIn(step) : [])]);
  const open = ticked.includes(to) || !steps[to]?.task ? undefined : steps[to];
  const own = open ? setBy(open) : [];
  const changed = [...madeBy.slice(Math.min(from, to) + 1, Math.max(from, to) + 1).flat(), ...own].flatMap(
    Object.keys,
  );
  const settings = [...madeBy.slice(0, to + 1).flat(), left, ...own]
    .flatMap(Object.entries)
    .filter(([key]) => changed.includes(key));
  const text = open && (!draft.trim() || steps.map(promptOf).includes(draft)) && promptOf(open);
  return [
    ...(settings.length > 0 ? [{ kind: 'settings', settings: Object.fromEntries(settings) } as const] : []),
    ...(text ? [{ kind: 'prompt', text } as const] : []),
  ];
}
