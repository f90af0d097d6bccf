import { entriesOf } from '../../../agent/events';
import { modelOf } from '../../../agent/log';
import { windowOf, type Settings } from '../../../context/settings';
import type { SkillFolder } from '../../../skills/skill';
import { keyOf, type Workspace, type WorkspaceSkill } from '../../../workspace/workspace';
import type { Delta, FolderDelta, Scene, SurveyRequest } from './protocol';

export interface Inputs {
  /** In list order. */
  skills: readonly WorkspaceSkill[];
  settings: Settings;
  window: number;
  scene: Scene;
}

/** All that is read of a skill, but for its files. */
export const folderOf = (skill: WorkspaceSkill): Omit<FolderDelta, 'files'> => {
  const { path, entry, loose, scope, plugin, command, group }: SkillFolder = skill;
  return { id: keyOf(skill), path, entry, loose, scope, plugin, command, group };
};

export const readsTheSame = (a: WorkspaceSkill | undefined, b: WorkspaceSkill): boolean =>
  a === b || (a?.files === b.files && JSON.stringify(folderOf(a)) === JSON.stringify(folderOf(b)));

function folderDelta(skill: WorkspaceSkill, old?: WorkspaceSkill): FolderDelta {
  const had = new Set<object>(old?.files);
  return { ...folderOf(skill), files: skill.files.map((file) => (had.has(file) ? file.path : file)) };
}

const enabledIds = (skills: readonly WorkspaceSkill[]): string[] =>
  skills.filter(({ enabled }) => enabled).map(keyOf);

/** What a worker that holds `before` must be told, for it to hold `now`. */
export function deltaBetween(before: Inputs | null, now: Inputs): Delta {
  const gone = new Map(before?.skills.map((skill) => [keyOf(skill), skill]));
  const changed: FolderDelta[] = [];
  for (const skill of now.skills) {
    const old = gone.get(keyOf(skill));
    if (!readsTheSame(old, skill)) changed.push(folderDelta(skill, old));
    gone.delete(keyOf(skill));
  }
  const [was, enabled] = [enabledIds(before?.skills ?? []), enabledIds(now.skills)];
  const sameOrder = was.length === enabled.length && was.every((id, index) => id === enabled[index]);
  return {
    changed,
    removed: [...gone.keys()],
    enabled: sameOrder ? undefined : enabled,
    settings: before?.settings === now.settings ? undefined : now.settings,
    window: now.window,
    scene: before?.scene === now.scene ? undefined : now.scene,
  };
}

/** A workspace as it opens: at the end of its open run, if it has one. */
export function surveyRequest({ skills, runs, details }: Workspace): SurveyRequest {
  const { settings, counts, openRun } = details;
  const events = runs.find(({ id }) => id === openRun)?.events ?? [];
  const delta = deltaBetween(null, {
    skills: skills.toSorted((a, b) => a.position - b.position),
    settings,
    window: windowOf(settings, modelOf(events)?.window ?? null),
    scene: { entries: entriesOf(events), live: events.length === 0, previews: [] },
  });
  return { delta, events, counts };
}
