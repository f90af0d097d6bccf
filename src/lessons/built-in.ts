import { textFile } from '../skills/file-text';
import { hashFiles } from '../skills/hash';
import type { Lesson } from '../workspace/lesson';
import { emptyWorkspace, type Workspace, type WorkspaceSkill } from '../workspace/workspace';

/** A lesson that ships with the app, and the skills that its scratch workspace starts with. */
export interface BuiltIn {
  lesson: Lesson;
  /** One sentence for the list of lessons. */
  summary: string;
  /** The samples to keep, by id. Absent: all of them. */
  samples?: string[];
  /** Skills made for this lesson, by name. */
  props?: Record<string, { description: string; body: string }>;
}

export const scratchId = (lessonId: string): string => `lesson-${lessonId}`;

export function scratchWorkspace(builtIn: BuiltIn, samples: readonly WorkspaceSkill[]): Workspace {
  const { lesson, samples: kept, props = {} } = builtIn;
  const made = Object.entries(props).map(([path, { description, body }]) => {
    const files = [textFile('SKILL.md', `---\nname: ${path}\ndescription: ${description}\n---\n\n${body}\n`)];
    return {
      id: path,
      path,
      entry: 'SKILL.md',
      files,
      enabled: true,
      imported: hashFiles(files),
      sample: true,
    };
  });
  const skills = [...made, ...samples.filter(({ id }) => kept?.includes(id) ?? true)];
  return {
    ...emptyWorkspace(scratchId(lesson.id), `Lesson: ${lesson.title}`),
    skills: skills.map((skill, position) => ({ ...skill, position })),
    lessons: [lesson],
  };
}
