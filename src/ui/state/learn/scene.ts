import { LESSON_VIEWS, type Action, type StepSettings } from '../../../workspace/lesson';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Timeline } from '../timeline.svelte';
import type { Selection } from '../selection.svelte';
import type { Chat } from '../chat.svelte';
import type { Route } from '../route.svelte';

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  selection: Selection;
  chat: Chat;
  route: Route;
}

/** The view is not set here: it follows the step, whether or not its scene is set. */
export function setScene({ workspace, timeline, selection, chat }: Uses, actions: readonly Action[]): void {
  for (const action of actions) {
    if (action.kind === 'open') {
      selection.open(action.skill, action.file);
      selection.scrollTo(action.from ?? '');
      selection.trialSkill = action.skill;
    } else if (action.kind === 'new-chat') {
      chat.open(null);
    } else if (action.kind === 'prompt') {
      workspace.update({ draft: action.text });
      chat.tab = 'run';
    } else if (action.kind === 'settings') {
      const { profile = workspace.settings.profile } = action.settings;
      // A budget is in its agent's own unit.
      if (profile !== workspace.settings.profile) workspace.configure({ catalogBudget: null });
      workspace.configure(action.settings);
      timeline.showUpTo(null);
    }
  }
}

/** The skill on screen. Trials has a choice of its own, which the editor does not follow. */
export const skillShown = ({ selection, route }: Pick<Uses, 'selection' | 'route'>): string | undefined =>
  (route.view === 'trials' ? selection.tested : undefined) ?? selection.place?.skill;

export function stepSettingsOf({ settings }: OpenWorkspace): StepSettings {
  const { profile, loading, window, unloading, descriptions } = settings;
  return { profile, loading, window, unloading, descriptions };
}

/** The actions that would bring a learner to the screen as it is now. */
export function sceneOf({ workspace, timeline, selection, route }: Uses): Action[] {
  const { place } = selection;
  const skill = skillShown({ selection, route });
  const { draft } = workspace.details;
  const actions: Action[] = [
    { kind: 'view', view: LESSON_VIEWS.find((view) => view === route.view) ?? 'playground' },
    { kind: 'settings', settings: stepSettingsOf(workspace) },
  ];
  if (skill) actions.push({ kind: 'open', skill, ...(skill === place?.skill && { file: place.file }) });
  if (!timeline.run) actions.push({ kind: 'new-chat' });
  if (draft.trim()) actions.push({ kind: 'prompt', text: draft });
  return actions;
}
