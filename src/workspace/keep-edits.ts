// The edits that a user keeps through an import, made anew on the files that came, so that a patch still applies.
import { fileText, withText } from '../skills/file-text';
import { readFrontmatter } from '../skills/frontmatter';
import { setField } from '../skills/set-field';
import type { SkillFile } from '../skills/skill';
import { filesAsNamed } from './merge';
import { mergeText } from './merge-text';
import {
  byPath,
  originalsOf,
  sameBytes,
  succeeding,
  type HeldFile,
  type WorkspaceSkill,
} from './skill-record';

/** `written` is the value as the file has it, quotes and all. */
function descriptionIn(text: string): { value?: unknown; written?: string } {
  const field = readFrontmatter(text).fields.find(({ key }) => key === 'description');
  return field ? { value: field.value, written: text.slice(field.valueSpan.start, field.valueSpan.end) } : {};
}

/** Null if both changed the same lines. Of two new descriptions, the user has chosen `mine`. */
function merged(base: string, mine: string, theirs: string, isEntry: boolean): string | null {
  if (!isEntry) return mergeText(base, mine, theirs);
  const [was, own, other] = [descriptionIn(base), descriptionIn(mine), descriptionIn(theirs).value];
  const saying = (text: string, description: string): string =>
    setField(text, 'description', description.trim());
  if (typeof own.value === 'string' && own.value !== was.value)
    return mergeText(saying(base, own.value), mine, saying(theirs, own.value));
  const text = mergeText(base, mine, theirs);
  if (text !== null || own.written !== was.written || typeof other !== 'string') return text;
  // A patch gives a renamed copy both its new name and another copy's description, often on adjacent lines.
  return mergeText(saying(base, other), saying(mine, other), theirs);
}

/** A file that cannot be merged has no original, so it is named, and neither saved over the other edit nor patched. */
function over(onDisk: SkillFile, file: HeldFile, isEntry: boolean): HeldFile {
  const { was, ...own } = file;
  if (sameBytes(onDisk, own) || (typeof was === 'object' && sameBytes(onDisk, was)))
    return succeeding(onDisk, own);
  const base = typeof was === 'object' ? fileText(was) : was === 'new' ? '' : null;
  const [mine, theirs] = [fileText(own), fileText(onDisk)];
  const text = base === null || mine === null || theirs === null ? null : merged(base, mine, theirs, isEntry);
  if (text === null) return { ...file, was: 'unknown' };
  const made = succeeding(onDisk, { ...withText(onDisk, text), path: file.path });
  return made.was && file.reread ? { ...made, reread: true } : made;
}

/** `imported`, which is the skill as its folder has it now, with the edits of `held`. */
export function withEditsKept(held: WorkspaceSkill, imported: WorkspaceSkill): WorkspaceSkill {
  const onDisk = byPath(imported.files);
  const ownEntry = held.command ? imported.entry : held.entry;
  const files = byPath(imported.files);
  const deleted = held.deleted?.filter((file) => {
    const found = onDisk.get(file.path);
    return found && sameBytes(found, file) && files.delete(file.path);
  });
  const known = byPath(originalsOf(held));
  const edited = filesAsNamed(held, imported).flatMap((file): HeldFile | [] => {
    const { was, path } = file;
    if (!was) return [];
    // A renamed file may be at its new path already, while another has the old one.
    const there = files.get(path);
    const hasMoved = there && (sameBytes(there, file) || !known.has(path));
    const source = (typeof was === 'object' && (hasMoved ? there : onDisk.get(was.path))) || there;
    if (!source) return { ...file, was: 'new' };
    if (source.path !== path) files.delete(source.path);
    return over(source, file, path === ownEntry);
  });
  for (const file of edited) files.set(file.path, file);
  const entry = files.has(ownEntry) ? ownEntry : imported.entry;
  return { ...imported, path: held.path, entry, files: [...files.values()], deleted };
}
