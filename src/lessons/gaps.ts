// What would stop a learner: a task with no way to be done, or a step that names what their workspace lacks.
import m from '#messages/lesson-gaps';
import type { Lesson } from '../workspace/lesson';
import type { Workspace, WorkspaceSkill } from '../workspace/workspace';
import { viewAt } from './progress';

export interface Gap {
  /** Counted from 0. */
  step: number;
  kind: 'no-skill' | 'no-file' | 'off' | 'no-answers' | 'no-phrases';
  /** The skill's id. */
  skill?: string;
  file?: string;
}

/** The first gap of each step, for a learner who has these skills. */
export function lessonGaps({ steps }: Lesson, skills: readonly WorkspaceSkill[]): Gap[] {
  return steps.flatMap(({ actions = [], task }, step) =>
    [...(task ? [task.goal] : []), ...actions]
      .flatMap((part): Gap[] => {
        if (part.kind === 'chose' && !part.options[part.answer]) return [{ step, kind: 'no-answers' }];
        if (part.kind === 'says' && !part.anyOf.some((phrase) => phrase.trim()))
          return [{ step, kind: 'no-phrases' }];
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

/** A warning if a step runs prompts, and none of the teacher's go with it. They may want the learner to write some. */
export function promptsLeftOut(shared: Workspace, source: Workspace): string | null {
  const [lesson] = shared.lessons;
  if (!lesson || shared.promptSets.length > 0) return null;
  const step =
    1 +
    lesson.steps.findIndex(
      ({ task }, index) =>
        task?.goal.kind === 'trial-won' || ['trials', 'catalog'].includes(viewAt(lesson, index)),
    );
  if (step === 0) return null;
  if (source.promptSets.length > 0) return m.noPromptSet({ step });
  return source.details.promptFiles.length > 0 ? m.noPromptFiles({ step }) : null;
}

/** `skills` are all of the teacher's, so that one which is left out can be named. */
export function describeGap({ step, kind, skill, file }: Gap, skills: readonly WorkspaceSkill[]): string {
  const name = skills.find(({ id }) => id === skill)?.path;
  const at = { step: step + 1 };
  if (kind === 'no-answers') return m.noAnswers(at);
  if (kind === 'no-phrases') return m.noPhrases(at);
  if (!name) return m.gone(at);
  if (kind === 'no-skill') return m.leftOut({ ...at, name });
  return kind === 'off' ? m.off({ ...at, name }) : m.noFile({ ...at, path: `${name}/${file}` });
}
