// What would stop a learner: a step that names something which their workspace does not hold.
import m from '#messages/lesson-gaps';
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
  const at = { step: step + 1 };
  if (!name) return m.gone(at);
  if (kind === 'no-skill') return m.leftOut({ ...at, name });
  return kind === 'off' ? m.off({ ...at, name }) : m.noFile({ ...at, path: `${name}/${file}` });
}
