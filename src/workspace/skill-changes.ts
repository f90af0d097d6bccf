// Changes to a skill's files, as new objects. Those that can be refused return the reason.
import m from '#messages/workspace';
import { fileText, textFile, withText } from '../skills/file-text';
import { LIMITS } from '../skills/limits';
import { nameOf } from '../skills/path';
import type { SkillFile } from '../skills/skill';
import type { WorkspaceSkill } from './workspace';

export const withFile = (skill: WorkspaceSkill, file: SkillFile): WorkspaceSkill => ({
  ...skill,
  files: skill.files.some(({ path }) => path === file.path)
    ? skill.files.map((old) => (old.path === file.path ? file : old))
    : [...skill.files, file],
});

/** Sets a file's text, keeping its line ends. Its imported text brings back its imported bytes. A missing file is made. */
export function withFileText(skill: WorkspaceSkill, path: string, text: string): WorkspaceSkill {
  const file = skill.files.find((one) => one.path === path);
  if (!file) return withFile(skill, textFile(path, text));
  // The original still has the line ends that emptying the file lost, and the encoding that any edit lost.
  const { was } = file;
  const fromOriginal =
    typeof was === 'object' && (!fileText(file)?.includes('\n') || (was.encoding && fileText(was) === text));
  return withFile(skill, withText(fromOriginal ? { ...was, path } : file, text));
}

export const withoutFile = (skill: WorkspaceSkill, path: string): WorkspaceSkill => ({
  ...skill,
  files: skill.files.filter((file) => file.path !== path),
});

export const withFileRenamed = (skill: WorkspaceSkill, from: string, to: string): WorkspaceSkill => ({
  ...skill,
  entry: skill.entry === from ? to : skill.entry,
  files: skill.files.map((file) => (file.path === from ? { ...file, path: to } : file)),
});

/** Characters that Windows refuses in a name, which would spoil a download there. */
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]/u;

export function nameProblem(name: string): string | null {
  if (name.trim() === '' || name === '.' || name === '..') return m.name.empty();
  const forbidden = FORBIDDEN.exec(name)?.[0] ?? (name.includes('/') ? '/' : null);
  return forbidden ? m.name.forbidden({ character: JSON.stringify(forbidden) }) : null;
}

/** Why `path` cannot be given to a new file, or to the file now at `own`. */
export function filePathProblem(skill: WorkspaceSkill, path: string, own?: string): string | null {
  const problem = path.split('/').map(nameProblem).find(Boolean);
  if (problem) return problem;
  if (path.split('/').length > LIMITS.folderDepth + 1) return m.name.tooDeep({ depth: LIMITS.folderDepth });
  const lower = path.toLowerCase();
  if (own !== skill.entry && nameOf(lower) === 'skill.md') return m.name.secondEntry();
  const clash = skill.files.find((file) => {
    const other = file.path.toLowerCase();
    return (
      file.path !== own && (other === lower || other.startsWith(`${lower}/`) || lower.startsWith(`${other}/`))
    );
  });
  return clash ? m.name.inTheWay({ path: clash.path }) : null;
}
