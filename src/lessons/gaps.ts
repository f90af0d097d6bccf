// What would stop a learner: a step that names something which their workspace does not hold.
import type { Lesson } from '../workspace/lesson';
import type { WorkspaceSkill } from '../workspace/workspace';

export interface Gap {
  /** Counted from 0. */
  step: number;
  kind: 'no-skill' | 'no-file' | 'off';
  /** The skill's id. */
  skill: string;
  file?: string;
}

/** The first gap of each step, for a learner who has these skills. */
export function lessonGaps({ steps }: Lesson, skills: readonly WorkspaceSkill[]): Gap[] {
  return steps.flatMap(({ actions = [], task }, step) =>
    [...(task ? [task.goal] : []), ...actions]
      .flatMap((part): Gap[] => {
        if (!('skill' in part) || part.skill === null) return [];
        const { skill } = part;
        const held = skills.find(({ id }) => id === skill);
        if (!held) return [{ step, kind: 'no-skill', skill }];
        if (part.kind === 'open' && part.file && !held.files.some(({ path }) => path === part.file))
          return [{ step, kind: 'no-file', skill, file: part.file }];
        const mustBePicked = part.kind === 'picked' || part.kind === 'trial-won';
        return mustBePicked && !held.enabled ? [{ step, kind: 'off', skill }] : [];
      })
      .slice(0, 1),
  );
}

/** `skills` are all of the teacher's, so that one which is left out can be named. */
export function describeGap({ step, kind, skill, file }: Gap, skills: readonly WorkspaceSkill[]): string {
  const name = skills.find(({ id }) => id === skill)?.path;
  const at = step + 1;
  if (!name) return `Step ${at} of the lesson needs a skill that is no longer here. Edit that step.`;
  if (kind === 'no-skill') return `Step ${at} of the lesson needs ${name}, which is left out. Include it.`;
  if (kind === 'off') return `Step ${at} of the lesson needs ${name}, which is switched off. Switch it on.`;
  return `Step ${at} of the lesson opens ${name}/${file}, which is no longer here. Edit that step.`;
}
