// The dialogs for adding and renaming, each of which asks for a name and may refuse it.
import m from '#messages/skills';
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
  selection: Selection;
  edits: SkillEdits;
}

export const addingFile = ({ selection, edits }: Uses, id: string): Naming => ({
  title: m.naming.addFile(),
  label: m.naming.path(),
  action: m.naming.add(),
  initial: 'references/',
  onsubmit(path) {
    const problem = edits.addFile(id, path);
    if (!problem) selection.open(id, path, 1);
    return problem;
  },
});

export const renamingFile = ({ selection, edits }: Uses, id: string, from: string): Naming => ({
  title: m.naming.renameTitle({ name: from }),
  label: m.naming.path(),
  action: m.naming.rename(),
  initial: from,
  onsubmit(to) {
    const problem = edits.renameFile(id, from, to);
    if (!problem) selection.open(id, to);
    return problem;
  },
});

export const renamingSkill = ({ selection, edits }: Uses, id: string, from: string): Naming => ({
  title: m.naming.renameTitle({ name: from }),
  label: m.naming.name(),
  action: m.naming.rename(),
  initial: from,
  async onsubmit(name) {
    const problem = await edits.renameSkill(id, from, name);
    if (!problem) selection.open(id);
    return problem;
  },
});
