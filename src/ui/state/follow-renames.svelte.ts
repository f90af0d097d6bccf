import m from '#messages/edits';
import { fateOf } from '../../experiments/prompts/own-files';
import type { PromptSet } from '../../experiments/prompts/prompt';
import { sentences } from '../../messages/format';
import { mirrorKey } from '../../skills/layout';
import type { Skill } from '../../skills/skill';
import type { Analysis } from './analysis/analysis.svelte';
import { messageOf, type Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
  notices: Notices;
}

/** Labels give skills by name, so they are rewritten when a name changes, in whichever view that happens. */
export function followRenames({ workspace, analysis, notices }: Uses): void {
  /** What the labels call each skill, by its id. */
  const labelled = new Map<string, string>();
  let queue = Promise.resolve();

  async function relabel(renamed: Skill, skills: readonly Skill[]): Promise<void> {
    const { id, name } = renamed;
    const from = labelled.get(id) ?? name;
    const { OWN_SET, ownSet, withSkillRenamed, writeSet } = await import('../../experiments/prompts/sets');
    // Its copies for other agents are renamed with it.
    const copies = skills.filter((other) => other.name === name && mirrorKey(other) === mirrorKey(renamed));
    const isTaken = (wanted: string): boolean =>
      skills.some((other) => other.name === wanted && !copies.includes(other));
    // A name that is being typed may pass through another skill's, whose labels must not be swept along.
    if (from === name || isTaken(name)) return;
    const before = skills.map((skill) => ({ ...skill, name: labelled.get(skill.id) ?? skill.name }));
    const own = before.filter((skill) => !workspace.skills.get(skill.id)?.sample);
    const others = workspace.details.promptFiles;
    const hasFiles =
      others.length > 0 ||
      own.some((one) => one.files.some(({ path }) => fateOf(path, [one.name, one.path]) === 'read'));
    const read = async (skills: readonly Skill[]): Promise<PromptSet> => {
      const { ownPrompts } = await import('../../experiments/prompts/gather');
      return ownSet(await ownPrompts({ skills, others }));
    };
    const inFiles = hasFiles && writeSet(await read(skills));
    const unstored = hasFiles && !workspace.promptSets.get(OWN_SET) ? [await read(before)] : [];
    const sets = [...workspace.promptSets.all, ...unstored];
    const uses = (wanted: string): boolean => sets.some((set) => withSkillRenamed(set, wanted, '') !== set);
    if (uses(name)) return;
    for (const copy of copies) labelled.set(copy.id, name);
    if (isTaken(from)) return;
    for (const set of sets) {
      const next = withSkillRenamed(set, from, name);
      if (next === set) continue;
      // Once stored, the skills' own set stops following its files, so it is kept only while they say something else.
      if (set.id === OWN_SET && writeSet(next) === inFiles) workspace.promptSets.delete(OWN_SET);
      else workspace.promptSets.put(next);
    }
  }

  $effect(() => {
    const { skills } = analysis;
    for (const skill of skills) {
      if (!labelled.has(skill.id)) labelled.set(skill.id, skill.name);
      if (labelled.get(skill.id) === skill.name) continue;
      queue = queue
        .then(() => relabel(skill, skills))
        .catch((error: unknown) => void notices.error(sentences(m.oldLabels(), messageOf(error))));
    }
  });
}
