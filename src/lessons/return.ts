// Coming to a step again. Its notes must hold, though other steps have set their scenes since.
import type { Action, Lesson, Step, StepSettings } from '../workspace/lesson';
import { promptOf } from './progress';

interface Return {
  to: number;
  /** The steps whose task is done. */
  ticked: readonly number[];
  /** What is in the prompt box. */
  draft: string;
  now: StepSettings;
  /** The settings that the learner left the step with, which may be their answer to its task. */
  left?: StepSettings;
}

const setBy = ({ actions = [] }: Step): StepSettings[] =>
  actions.flatMap((action) => (action.kind === 'settings' ? action.settings : []));

function chosenIn({ task }: Step): StepSettings[] {
  if (task?.goal.kind === 'profile') return [{ profile: task.goal.profile }];
  return task?.goal.kind === 'loading' ? [{ loading: task.goal.loading }] : [];
}

/**
 * The step's settings as it was left, or else as the steps up to it make them, and an open task's own settings and
 * prompt. The chat stays, as does a prompt that the learner typed.
 */
export function sceneOnReturn({ steps }: Lesson, { to, ticked, draft, now, left = {} }: Return): Action[] {
  const made = steps
    .slice(0, to + 1)
    .flatMap((step, at) => [...setBy(step), ...(ticked.includes(at) ? chosenIn(step) : [])]);
  const open = ticked.includes(to) || !steps[to]?.task ? undefined : steps[to];
  const settings = [...made, left, ...(open ? setBy(open) : [])].reduce((all, one) => ({ ...all, ...one }));
  const differs = (Object.keys(settings) as (keyof StepSettings)[]).some((key) => settings[key] !== now[key]);
  const text = open && (!draft.trim() || steps.map(promptOf).includes(draft)) && promptOf(open);
  return [
    ...(differs ? [{ kind: 'settings', settings } as const] : []),
    ...(text ? [{ kind: 'prompt', text } as const] : []),
  ];
}

/** The chat and prompt that the steps up to this one leave a learner who has sent nothing. What is in the box stays. */
export const chatAt = ({ steps }: Lesson, to: number, draft: string): Action[] =>
  steps
    .slice(0, to + 1)
    .flatMap(({ actions = [] }) => actions)
    .filter(({ kind }) => kind === 'new-chat' || (kind === 'prompt' && !draft.trim()));
