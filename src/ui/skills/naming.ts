// Adding and renaming, each of which asks for a name and may refuse it.
import { fileText, textFile, withText } from '../../skills/file-text';
import { filePathProblem, nameProblem, withFile, withFileRenamed } from '../../workspace/skill-changes';
import type { WorkspaceSkill } from '../../workspace/workspace';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import type { Selection } from '../state/selection.svelte';
import type { SkillEdits } from '../state/skill-edits.svelte';

export interface Naming {
  title: string;
  label: string;
  action: string;
  initial: string;
  onsubmit: (name: string) => Promise<string | null> | string | null;
}

interface Uses {
  workspace: OpenWorkspace;
  selection: Selection;
  edits: SkillEdits;
}

export const addingFile = ({ selection, edits }: Uses, before: WorkspaceSkill): Naming => ({
  title: 'Add a file',
  label: 'Its path in the skill',
  action: 'Add',
  initial: 'references/',
  onsubmit(path) {
    const problem = filePathProblem(before, path);
    if (problem) return problem;
    edits.change(`Added ${path}`, [{ before, after: withFile(before, textFile(path, '')) }]);
    selection.open(before.path, path, 1);
    return null;
  },
});

export const renamingFile = ({ selection, edits }: Uses, before: WorkspaceSkill, from: string): Naming => ({
  title: `Rename ${from}`,
  label: 'Its path in the skill',
  action: 'Rename',
  initial: from,
  onsubmit(to) {
    const problem = filePathProblem(before, to, from);
    if (problem || to === from) return problem;
    edits.change(`Renamed ${from} to ${to}`, [{ before, after: withFileRenamed(before, from, to) }]);
    selection.open(before.path, to);
    return null;
  },
});

/** The folder and the `name` field change together, since the format wants them equal. */
export const renamingSkill = (
  { workspace, selection, edits }: Uses,
  before: WorkspaceSkill,
  from: string,
): Naming => ({
  title: `Rename ${from}`,
  label: 'Its name, which is also its folder’s',
  action: 'Rename',
  initial: from,
  async onsubmit(name) {
    const path = before.path.replace(/[^/]*$/, () => name);
    const taken = path !== before.path && workspace.skills.get(path);
    const problem = nameProblem(name) ?? (taken ? `There is already a skill at ${path}.` : null);
    if (problem) return problem;
    const { setField } = await import('../../skills/set-field');
    const entry = before.files.find((file) => file.path === before.entry);
    const text = entry && fileText(entry);
    const named = entry && text ? withFile(before, withText(entry, setField(text, 'name', name))) : before;
    edits.change(`Renamed ${from} to ${name}`, [{ before, after: { ...named, path } }]);
    selection.open(path);
    return null;
  },
});
