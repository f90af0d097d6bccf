import { fileText } from '../../skills/file-text';
import type { WorkspaceSkill } from '../../workspace/workspace';
import type { OpenWorkspace } from './open-workspace.svelte';

const MOST = 8;
/** They are kept for each tab too, where room is short. */
const LONGEST = 100_000;

const entryOf = (skill?: WorkspaceSkill): WorkspaceSkill['files'][number] | undefined =>
  skill?.files.find(({ path }) => path === skill.entry);

/** Keeps each SKILL.md as it stood before its first edit on this page, so that Compare has it after a reload. */
export function keepBeforeEdits({ workspace }: { workspace: OpenWorkspace }): void {
  const known = new Map(workspace.skills.all.map((skill) => [skill.id, entryOf(skill)]));
  const edited = new Set<string>();
  const stop = workspace.subscribe(({ kind, key }) => {
    if (kind !== 'skills' || edited.has(key)) return;
    const [old, now] = [known.get(key), entryOf(workspace.skills.get(key))];
    known.set(key, now);
    if (!old || !now || old.bytes === now.bytes || old.bytes.length > LONGEST) return;
    const text = fileText(old);
    if (text === null || text === fileText(now)) return;
    edited.add(key);
    const kept = { skill: key, text, at: new Date().toISOString() };
    workspace.update({ beforeEdits: [...workspace.details.beforeEdits, kept].slice(-MOST) });
  });
  $effect(() => stop);
}
