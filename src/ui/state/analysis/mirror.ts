import type { Settings } from '../../../context/settings';
import type { WorkspaceSkill } from '../../../workspace/workspace';
import type { Delta, FolderDelta, Scene } from './protocol';

export interface Inputs {
  /** In list order. */
  skills: readonly WorkspaceSkill[];
  settings: Settings;
  window: number;
  scene: Scene;
}

function folderDelta(skill: WorkspaceSkill, old?: WorkspaceSkill): FolderDelta {
  const { enabled, position, imported, sample, ...folder } = skill;
  const had = new Set(old?.files);
  return { ...folder, files: folder.files.map((file) => (had.has(file) ? file.path : file)) };
}

const enabledPaths = (skills: readonly WorkspaceSkill[]): string[] =>
  skills.filter(({ enabled }) => enabled).map(({ path }) => path);

/** What a worker that holds `before` must be told, for it to hold `now`. */
export function deltaBetween(before: Inputs | null, now: Inputs): Delta {
  const gone = new Map(before?.skills.map((skill) => [skill.path, skill]));
  const changed: FolderDelta[] = [];
  for (const skill of now.skills) {
    const old = gone.get(skill.path);
    if (old?.files !== skill.files || old.entry !== skill.entry || old.loose !== skill.loose)
      changed.push(folderDelta(skill, old));
    gone.delete(skill.path);
  }
  const [was, enabled] = [enabledPaths(before?.skills ?? []), enabledPaths(now.skills)];
  const sameOrder = was.length === enabled.length && was.every((path, index) => path === enabled[index]);
  return {
    changed,
    removed: [...gone.keys()],
    enabled: sameOrder ? undefined : enabled,
    settings: before?.settings === now.settings ? undefined : now.settings,
    window: now.window,
    scene: before?.scene === now.scene ? undefined : now.scene,
  };
}
