import { readManifest } from '../../skills/manifest';
import { asImported } from '../../workspace/description';
import type { WorkspaceSkill } from '../../workspace/skill-record';
import type { OpenWorkspace } from './open-workspace.svelte';

/**
 * Once no description differs from A, none of Shorten's cuts is in B, and the prompts that it chose them on may
 * judge again. Returns the way to take that back, for an undo that brings the cuts back.
 */
export function releasePrompts(workspace: OpenWorkspace): () => void {
  type CardOf = (skill: WorkspaceSkill) => { description: string | null } | null | undefined;
  const left = (texts: string[], inA: CardOf): string[] => {
    const differs = (skill: WorkspaceSkill): boolean => {
      const card = inA(skill);
      return !!card && card.description !== readManifest(skill).description;
    };
    return texts.length > 0 && workspace.skills.all.some(differs) ? texts : [];
  };
  const { mark, chosenOn } = workspace.details.baseline;
  const marked: CardOf = (skill) => mark?.cards.find(({ id }) => id === skill.id) ?? asImported(skill);

  function set(sinceImport: string[], sinceMark: string[]): void {
    const now = workspace.details.baseline;
    const next = now.mark && now.mark.at === mark?.at ? { ...now.mark, chosenOn: sinceMark } : now.mark;
    workspace.update({ baseline: { ...now, chosenOn: sinceImport, mark: next } });
  }

  const sinceMark = mark?.chosenOn ?? [];
  const [a, b] = [left(chosenOn, asImported), left(sinceMark, marked)];
  if (a.length === chosenOn.length && b.length === sinceMark.length) return () => undefined;
  set(a, b);
  return () => set(chosenOn, sinceMark);
}
