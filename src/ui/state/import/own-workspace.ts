import m from '#messages/import';
import { newId } from '../../../agent/id';
import type { SkillFolder } from '../../../skills/skill';
import { emptyWorkspace, type Workspace } from '../../../workspace/workspace';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { ImportRequest } from './request';

const isUntouched = ({ skills, lessons }: OpenWorkspace): boolean =>
  skills.size > 0 &&
  lessons.size === 0 &&
  skills.all.every(({ sample, deleted, files }) => sample && !deleted && files.every(({ was }) => !was));

/** The one folder that holds them all, else the archive that they came in. */
function nameFor(request: ImportRequest, skills: readonly SkillFolder[]): string {
  const [top, another] = new Set(skills.map(({ path }) => path.split('/')[0]));
  if (top && !another) return top;
  const [only, second] = 'dropped' in request ? request.dropped : [];
  return only && !second ? only.name.replace(/\.(zip|skill)$/i, '') : m.mySkills();
}

/**
 * An empty workspace for skills that arrive on the untouched samples, with the agent set up as it is there.
 * Null if they should join the open one, as a SKILL.md by itself does: it needs the samples to compete with.
 */
export function ownWorkspace(
  open: OpenWorkspace,
  request: ImportRequest,
  skills: readonly SkillFolder[],
): Workspace | null {
  const [first, second] = skills;
  if (!first || (!second && first.loose && first.files.length === 1) || !isUntouched(open)) return null;
  const workspace = emptyWorkspace(newId(), nameFor(request, skills));
  const settings = { ...open.settings, pinned: [], priority: [], mostUsed: [] };
  return { ...workspace, details: { ...workspace.details, settings, draft: open.details.draft } };
}
