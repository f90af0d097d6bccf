// Brings the skills that an import has read into the workspace, and says what became of them.
import m from '#messages/import';
import reading from '#messages/import-reading';
import common from '#messages/common';
import { OWN_SET } from '../../../experiments/prompts/sets';
import { series } from '../../../messages/format';
import type { Imported, ImportedSkill } from '../../../skills/import/import-skills';
import { rootOf } from '../../../skills/path';
import { folderName, type SkillFile } from '../../../skills/skill';
import { isChangesName } from '../../../workspace/disk/changes';
import { withEditsKept } from '../../../workspace/keep-edits';
import { isNoNews, missingFrom, newcomers, planMerge, type Arrival } from '../../../workspace/merge';
import { bringsPrompts, promptFilesAfter } from '../../../workspace/prompt-files';
import { hasEdits, type WorkspaceSkill } from '../../../workspace/skill-record';
import type { Notices } from '../notices.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';
import { releasePrompts } from '../release-prompts';
import type { Selection } from '../selection.svelte';
import type { SkillEdits } from '../skill-edits.svelte';
import { forgetFolder } from './folders';
import type { Dropped, ImportRequest } from './request';
import { labelOf, summaryOf, type Outcome } from './summary';

export interface Target {
  workspace: OpenWorkspace;
  selection: Selection;
  edits: SkillEdits;
  notices: Notices;
}

interface Uses extends Target {
  /** Asks whether the edited skills at these paths may be replaced. */
  mayReplace: (paths: string[]) => Promise<boolean>;
  showDetails: (outcome: Outcome) => void;
}

const NAMES_SHOWN = 5;

const isArchive = ({ name }: Dropped): boolean => /\.(zip|skill)$/i.test(name);

/** One change that can be undone. The first skill is opened. */
function put(
  { edits, selection }: Target,
  label: string,
  arrivals: readonly Arrival[],
  quiet = false,
  onundo?: () => void,
): boolean {
  const swaps = arrivals.map(({ before, skill }) => ({ before, after: skill }));
  const isMade = edits.change(label, swaps, { quiet, imported: true, onundo });
  if (isMade && arrivals[0]) selection.open(arrivals[0].skill.id);
  return isMade;
}

export function addMade(target: Target, label: string, made: ImportedSkill): void {
  put(target, label, [{ fate: 'new', skill: newcomers(target.workspace.skills.all)(made) }]);
}

/** Returns the way to take that back, which holds until they change again. */
function setPromptFiles(workspace: OpenWorkspace, promptFiles: SkillFile[]): () => void {
  const before = workspace.details.promptFiles;
  if (promptFiles === before) return () => undefined;
  workspace.update({ promptFiles });
  return () => {
    if (workspace.details.promptFiles === promptFiles) workspace.update({ promptFiles: before });
  };
}

/** A skill that was deleted here, and that its folder now lacks too, is no longer on disk. */
function forgetDeleted(workspace: OpenWorkspace, arriving: readonly ImportedSkill[]): void {
  const { baseline } = workspace.details;
  const roots = new Set(arriving.map(({ path }) => rootOf(path)));
  const deleted = baseline.deleted?.filter(
    ({ path }) => !roots.has(rootOf(path)) || arriving.some((skill) => skill.path === path),
  );
  if (deleted?.length !== baseline.deleted?.length) workspace.update({ baseline: { ...baseline, deleted } });
}

/** They would go on taking prompts, and git refuses a whole patch that changes one of them. */
function tellOfMissing({ edits, notices }: Target, skills: readonly WorkspaceSkill[]): void {
  if (skills.length === 0) return;
  const all = [...new Set(skills.map(folderName))];
  const names = series(all.length > NAMES_SHOWN ? [...all.slice(0, NAMES_SHOWN), '…'] : all);
  const [count, ids] = [all.length, skills.map(({ id }) => id)];
  notices.show({
    text: m.missing.told({ count, names }),
    lasting: true,
    action: { label: m.missing.remove(), run: () => edits.deleteSkills(m.missing.removed({ count }), ids) },
  });
}

/** A served folder comes again with every reload, so only what has changed on disk is news. */
export async function mergeImport(
  uses: Uses,
  { skills, others, skipped }: Imported,
  request: ImportRequest,
): Promise<void> {
  const { workspace, notices } = uses;
  const served = 'served' in request;
  const plan = planMerge(workspace.skills.all, skills);
  // Taken for the folder, it would drop every unchanged file, and pass the edits off as saved.
  const arriving = new Set(skills.map(folderName));
  const { all } = workspace.skills;
  const isKnown = plan.some(({ before }) => before) || all.some((skill) => arriving.has(folderName(skill)));
  // A skill that was made here has no folder of its own, so the zip is named after that of the others.
  const changes =
    isKnown && 'dropped' in request && request.dropped.find(({ name }) => isChangesName(name, all));
  if (changes) throw new Error(reading.archive.onlyChanges({ archive: changes.name }));
  // An archive with no prompt file may be a download of the skills alone.
  const isWhole = served || ('dropped' in request && (others.length > 0 || !request.dropped.some(isArchive)));
  const { promptFiles } = workspace.details;
  const restorePromptFiles = setPromptFiles(
    workspace,
    promptFilesAfter(promptFiles, workspace.skills.all, {
      skills,
      others,
      plan,
      isWhole,
    }),
  );
  const hasOtherPrompts = workspace.details.promptFiles !== promptFiles;
  if (served || 'dropped' in request) {
    tellOfMissing(uses, missingFrom(workspace.skills.all, skills, plan, skipped));
    forgetDeleted(workspace, skills);
  }
  const { deleted = [] } = workspace.details.baseline;
  const isDeleted = ({ fate, skill }: Arrival): boolean =>
    fate === 'new' &&
    deleted.some(({ path, imported }) => path === skill.origin && imported === skill.imported);
  const planned = plan.filter(
    (arrival, at) => !(served && skills[at] && (isNoNews(arrival, skills[at]) || isDeleted(arrival))),
  );
  if (workspace.promptSets.get(OWN_SET) && (hasOtherPrompts || planned.some(bringsPrompts)))
    notices.show({ text: m.setEdited() });
  if (planned.length === 0 && skills.length > 0) return;

  // Edits that are on disk now are edits no longer, and a skill lies in the folder that it last came in.
  for (const { fate, before, skill } of planned)
    if (
      fate === 'unchanged' &&
      (before?.imported !== skill.imported ||
        before.origin !== skill.origin ||
        before.owner !== skill.owner ||
        hasEdits(before))
    )
      workspace.skills.put(skill);
  const edited = planned
    .filter(({ fate }) => fate === 'overwrites')
    .map(({ before, skill }) => (before ?? skill).path);
  const replace = edited.length > 0 && (await uses.mayReplace(edited));
  const arrivals = planned.map((each): Arrival =>
    replace && each.fate === 'overwrites' ? { ...each, fate: 'updated' } : each,
  );
  const changed = arrivals.filter(({ fate }) => fate === 'new' || fate === 'updated');
  for (const { fate, skill } of arrivals) {
    const held = fate === 'overwrites' && workspace.skills.get(skill.id);
    // A SKILL.md that came by itself is an edit, and says nothing of the folder.
    if (!held || hasEdits(skill)) continue;
    const kept = withEditsKept(held, skill);
    // Other files than last time replace all that was not edited, which may be the only copy of it.
    if (held.imported === skill.imported) workspace.skills.put(kept);
    else changed.push({ fate, before: held, skill: kept });
  }

  const promptsOnly = hasOtherPrompts && changed.length === 0;
  const isChange = promptsOnly || changed.length > 0;
  // With nothing skipped, the notice of the change says it all, and offers to undo it.
  const plain = skipped.length === 0 && isChange;
  const label = labelOf(plain || promptsOnly ? arrivals : changed, promptsOnly);
  const onundo = (): void => {
    takeBack();
    restorePromptFiles();
    // It may have been another copy of the folder, so saving asks which is meant.
    if ('dropped' in request) for (const { path } of skills) forgetFolder(workspace.id, rootOf(path));
  };
  const isMade = !isChange || put(uses, label, changed, !plain, onundo);
  const takeBack = releasePrompts(workspace);
  if (plain || !isMade) return;
  notices.show({
    text: summaryOf({ arrivals, skipped, promptsOnly }),
    kind: arrivals.length === 0 || skipped.some(({ lost }) => lost) ? 'error' : 'info',
    action:
      skipped.length > 0
        ? { label: common.details(), run: () => uses.showDetails({ arrivals, skipped }) }
        : undefined,
  });
}
