// The edits that a user keeps through an import, made anew on the files that came, so that a patch still applies.
import { diffLines } from 'diff/lib/diff/line.js';
import { fileText, withText } from '../skills/file-text';
import { readFrontmatter } from '../skills/frontmatter';
import { setField } from '../skills/set-field';
import type { SkillFile } from '../skills/skill';
import { MOST_LINES, replayText } from './replay';
import { byPath, sameBytes, succeeding, type HeldFile, type WorkspaceSkill } from './skill-record';

const descriptionIn = (text: string): unknown =>
  readFrontmatter(text).fields.find(({ key }) => key === 'description')?.value;

/** Whether `mine` already has each change from `base` to `theirs`, as it does once a patch of it was applied. */
function holdsAll(base: string, mine: string, theirs: string): boolean {
  const changes = (text: string): string[] | undefined =>
    diffLines(base, text, { maxEditLength: MOST_LINES, oneChangePerToken: true })?.flatMap(
      ({ added, removed, value }) => (added || removed ? `${added}${value.trimEnd()}` : []),
    );
  const own = new Set(changes(mine));
  return changes(theirs)?.every((change) => own.has(change)) ?? false;
}

/** Null if both changed the same lines. Of two new descriptions, the user has chosen `mine`. */
function merged(base: string, mine: string, theirs: string, isEntry: boolean): string | null {
  const description = isEntry && descriptionIn(mine);
  if (typeof description === 'string' && description !== descriptionIn(base)) {
    base = setField(base, 'description', description.trim());
    theirs = setField(theirs, 'description', description.trim());
  }
  return replayText(base, mine, theirs) ?? (holdsAll(base, mine, theirs) ? mine : null);
}

/** A file that cannot be merged keeps its old original, so that saving refuses it rather than lose the other edit. */
function over(onDisk: SkillFile, file: HeldFile, isEntry: boolean): HeldFile {
  const { was, ...own } = file;
  if (sameBytes(onDisk, own) || (typeof was === 'object' && sameBytes(onDisk, was)))
    return succeeding(onDisk, own);
  const base = typeof was === 'object' ? fileText(was) : was === 'new' ? '' : null;
  const [mine, theirs] = [fileText(own), fileText(onDisk)];
  const text = base === null || mine === null || theirs === null ? null : merged(base, mine, theirs, isEntry);
  return text === null ? file : succeeding(onDisk, { ...withText(onDisk, text), path: file.path });
}

/** `imported`, which is the skill as its folder has it now, with the edits of `held`. */
export function withEditsKept(held: WorkspaceSkill, imported: WorkspaceSkill): WorkspaceSkill {
  const onDisk = byPath(imported.files);
  const files = byPath(imported.files);
  const deleted = held.deleted?.filter(({ path }) => files.delete(path));
  const edited = held.files.flatMap((file): HeldFile | [] => {
    const { was, path } = file;
    if (!was) return [];
    const source = (typeof was === 'object' && onDisk.get(was.path)) || files.get(path);
    if (!source) return { ...file, was: 'new' };
    if (source.path !== path) files.delete(source.path);
    return over(source, file, path === held.entry);
  });
  for (const file of edited) files.set(file.path, file);
  const entry = files.has(held.entry) ? held.entry : imported.entry;
  return { ...imported, path: held.path, entry, files: [...files.values()], deleted };
}
