import type { WorkspaceSkill } from '../../workspace/workspace';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import type { SkillEdits } from '../state/skill-edits.svelte';

/** An imported skill stays on disk, so it is noted for the Catalog view's list of changes to say so. */
export function deleteSkills(
  { workspace, edits }: { workspace: OpenWorkspace; edits: SkillEdits },
  label: string,
  skills: readonly WorkspaceSkill[],
): void {
  const { baseline } = workspace.details;
  const ids = new Set(skills.map(({ id }) => id));
  const earlier = baseline.deleted?.filter(({ id }) => !ids.has(id)) ?? [];
  const onDisk = skills.flatMap(({ id, origin, loose, imported }) =>
    origin && !loose ? { id, path: origin, imported } : [],
  );
  edits.deleteSkills(label, [...ids]);
  // With none left, the workspace starts afresh.
  const deleted = workspace.skills.size > 0 ? [...earlier, ...onDisk] : [];
  workspace.update({ baseline: { ...baseline, deleted } });
}
