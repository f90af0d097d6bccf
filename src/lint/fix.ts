import { fileText, textFile, withText } from '../skills/file-text';
import { applyEdit, type TextEdit } from '../skills/problem';
import type { SkillFile, SkillFolder } from '../skills/skill';

export type Change =
  /** `before` is the length of the text that the edit was made for, and `replaces` what stood in its span. */
  | ({ type: 'edit'; file: string; before: number; replaces: string } & TextEdit)
  | { type: 'add'; file: string; text: string }
  | { type: 'rename'; file: string; to: string }
  | { type: 'save-as-utf-8'; file: string; text: string };

/** Plain data, so that it can leave the worker. */
export interface Fix {
  title: string;
  changes: Change[];
}

export function editOf(file: SkillFile, edit: TextEdit): Change {
  const text = fileText(file) ?? '';
  return {
    type: 'edit',
    file: file.path,
    before: text.length,
    replaces: text.slice(edit.start, edit.end),
    ...edit,
  };
}

export const editFix = (title: string, file: SkillFile, edit: TextEdit): Fix => ({
  title,
  changes: [editOf(file, edit)],
});

/** Puts `inserted` at each of the offsets, which ascend, as one edit. */
export function insertionFix(title: string, file: SkillFile, offsets: number[], inserted: string): Fix {
  const text = fileText(file) ?? '';
  const pieces = offsets.map((offset, index) => inserted + text.slice(offset, offsets[index + 1] ?? offset));
  return editFix(title, file, { start: offsets[0] ?? 0, end: offsets.at(-1) ?? 0, text: pieces.join('') });
}

function changed(file: SkillFile, change: Exclude<Change, { type: 'add' }>): SkillFile | null {
  if (change.type === 'rename') return { ...file, path: change.to };
  const text = fileText(file) ?? '';
  if (change.type === 'save-as-utf-8') {
    const saved = textFile(file.path, change.text);
    return fileText(saved) === text ? saved : null;
  }
  const current = text.length === change.before && text.slice(change.start, change.end) === change.replaces;
  return current ? withText(file, applyEdit(text, change)) : null;
}

function applyChange(folder: SkillFolder, change: Change): SkillFolder | null {
  const at = (path: string): SkillFile | undefined => folder.files.find((file) => file.path === path);
  const file = at(change.file);
  if (change.type === 'add')
    return file ? null : { ...folder, files: [...folder.files, textFile(change.file, change.text)] };
  if (!file || (change.type === 'rename' && at(change.to))) return null;
  const next = changed(file, change);
  return (
    next && {
      ...folder,
      entry: folder.entry === file.path ? next.path : folder.entry,
      files: folder.files.map((each) => (each === file ? next : each)),
    }
  );
}

/** The skill with the fix applied and nothing else changed. Null if it was edited after the fix was worked out. */
export const applyFix = (folder: SkillFolder, { changes }: Fix): SkillFolder | null =>
  changes.reduce<SkillFolder | null>((next, change) => next && applyChange(next, change), folder);
