// What is on screen, as the plain data that goals are checked against.
import { failureOf } from '../../../agent/log';
import { totalOf } from '../../../context/size';
import type { Snapshot } from '../../../lessons/goals';
import { leftToDo } from '../../../lessons/own-skill';
import { readSkill } from '../../../skills/manifest';
import type { Skill } from '../../../skills/skill';
import { answerAt, seatsOf } from '../../../experiments/answers/comparison';
import type { Cell } from '../../../experiments/engine/experiment';
import { scorePicks } from '../../../experiments/picks/score';
import { verdictOf } from '../../../experiments/picks/verdict';
import { keyOf, type WorkspaceSkill } from '../../../workspace/workspace';
import type { Timeline } from '../timeline.svelte';
import type { Scales } from '../scales.svelte';
import type { Analysis } from '../analysis/analysis.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  scales: Scales;
  analysis: Analysis;
}

export type Deeds = Pick<Snapshot, 'logged' | 'scriptsRun' | 'downloads'>;

/** The skills that the learner has added, each with what it still lacks. */
export function addedSkills({
  workspace,
  analysis,
}: Pick<Uses, 'workspace' | 'analysis'>): { skill: Skill; lack: string | null }[] {
  return analysis.skills.flatMap((skill) => {
    const findings = analysis.facts(skill.id)?.findings;
    return findings && !workspace.skills.get(skill.id)?.sample
      ? { skill, lack: leftToDo(skill, findings) }
      : [];
  });
}

/** Whether the findings of every added skill are those of its text as it stands. */
export const addedAreLinted = ({ workspace, analysis }: Pick<Uses, 'workspace' | 'analysis'>): boolean =>
  analysis.skills.every(({ id }) => workspace.skills.get(id)?.sample || analysis.facts(id)?.linted);

function trialsWon({ pickExperiments, cells }: OpenWorkspace): Snapshot['trialsWon'] {
  return pickExperiments.all.flatMap((one) =>
    !one.recorded && one.skill && verdictOf(one, scorePicks(one, cells))?.kind === 'b'
      ? { id: one.id, skill: one.skill }
      : [],
  );
}

/** An answer that was cut off is still there to be read, and a small model often rambles until it is. */
const canBeRead = (cell?: Cell): boolean =>
  !!cell && [undefined, 'cut-off'].includes(failureOf(cell.events)?.kind);

const compared = ({ comparisons, cells }: OpenWorkspace): string[] =>
  comparisons.all
    .filter(
      (one) =>
        // The samples' recordings are there to be opened, but a teacher's comparison is not the learner's work.
        one.recorded !== 'shared' &&
        one.arms.filter((_, arm) => seatsOf(one, arm).some((seat) => canBeRead(answerAt(one, seat, cells))))
          .length > 1,
    )
    .map(({ id }) => id);

/** What is noted as a step opens, since a quick learner can change it before there is a whole snapshot. */
export interface Opening extends Pick<Snapshot, 'settings' | 'chosen' | 'previews' | 'compared'>, Deeds {
  folders: readonly WorkspaceSkill[];
}

export const openingOf = ({ workspace, timeline }: Uses, deeds: Deeds): Opening => ({
  folders: workspace.skills.all,
  settings: workspace.settings,
  chosen: workspace.chosen,
  previews: timeline.previews,
  compared: compared(workspace),
  ...deeds,
});

/** A snapshot, with what was noted at the opening put back as it was then. */
export function asOpened(now: Snapshot, { folders, ...noted }: Opening): Snapshot {
  const read = new Map(now.skills.map((skill) => [skill.id, skill]));
  const skills = folders.map((folder) => {
    const skill = read.get(keyOf(folder));
    return skill?.files === folder.files ? skill : { ...readSkill(folder), id: keyOf(folder) };
  });
  const ids = new Set(skills.map(({ id }) => id));
  return { ...now, ...noted, skills, ownSkills: now.ownSkills.filter(({ id }) => ids.has(id)) };
}

/** Null while the latest change is still being read. */
export function snapshotOf(uses: Uses, deeds: Deeds): Snapshot | null {
  const { workspace, analysis, timeline, scales } = uses;
  const { budget, skills } = analysis;
  if (!budget || analysis.pending || skills.length < workspace.skillIds.length) return null;
  const { cut, nameOnly, dropped } = budget.catalog;
  const cards = budget.segments.filter(({ layer }) => layer === 'catalog');
  return {
    skills,
    settings: workspace.settings,
    chosen: workspace.chosen,
    events: timeline.run?.recorded ? [] : timeline.events,
    previews: timeline.previews,
    catalog: { tokens: totalOf(cards, scales.current), cut: cut + nameOnly + dropped },
    ...deeds,
    compared: compared(workspace),
    // Getters, so that only a goal which asks for these pays for them, or is woken by them.
    get ownSkills() {
      return addedSkills(uses).flatMap(({ skill, lack }) =>
        !lack && analysis.facts(skill.id)?.linted ? skill : [],
      );
    },
    get trialsWon() {
      return trialsWon(workspace);
    },
  };
}
