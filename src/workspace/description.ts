// A skill as it was imported, and its SKILL.md with another description.
import { fileText } from '../skills/file-text';
import { readManifest } from '../skills/manifest';
import { setField } from '../skills/set-field';
import type { Manifest, SkillFile, SkillFolder } from '../skills/skill';
import { withFileText } from './skill-changes';
import { asUtf8, hasEdits, type HeldFile, type WorkspaceSkill } from './skill-record';

const entryOf = ({ files, entry }: WorkspaceSkill): HeldFile | undefined =>
  files.find(({ path }) => path === entry);

/** As the user last had it read. */
function originalOf(file: HeldFile): SkillFile {
  if (typeof file.was !== 'object') return file;
  return file.reread && file.was.encoding ? asUtf8(file.was) : file.was;
}

const originals = new WeakMap<WorkspaceSkill, SkillFolder & Manifest>();

/** All of it as it was imported, since more than its card decides whether it is listed. Null if it has no edits. */
export function asImported(skill: WorkspaceSkill): (SkillFolder & Manifest) | null {
  if (!hasEdits(skill)) return null;
  const known = originals.get(skill);
  if (known) return known;
  const entry = entryOf(skill);
  const kept = skill.files.filter((file) => file.was !== 'new' || file === entry);
  const folder = {
    path: typeof entry?.was === 'object' ? (skill.origin ?? skill.path) : skill.path,
    entry: entry ? originalOf(entry).path : skill.entry,
    files: [...kept.map(originalOf), ...(skill.deleted ?? [])],
  };
  const found = { ...folder, ...readManifest({ ...skill, ...folder }) };
  originals.set(skill, found);
  return found;
}

/**
 * The text of SKILL.md. While only the description differs from the import, it is set in the imported text: then
 * quotes that a half-typed value needed do not stay, and typing the old words back leaves no change.
 */
export function textWithDescription(skill: WorkspaceSkill, description: string): string {
  const entry = entryOf(skill);
  const now = (entry && fileText(entry)) ?? '';
  const imported = typeof entry?.was === 'object' ? fileText(originalOf(entry)) : null;
  const manifest = readManifest(skill);
  const field = typeof manifest.fields.description === 'string' ? manifest.fields.description.trim() : '';
  const isAllThatDiffers = imported !== null && setField(imported, 'description', field) === now;
  const [text, card] = isAllThatDiffers ? [imported, asImported(skill)] : [now, manifest];
  // A command's description may be its first line, which needs no field.
  return (card?.description ?? '') === description.trim()
    ? text
    : setField(text, 'description', description.trim());
}

export const withDescription = (skill: WorkspaceSkill, description: string): WorkspaceSkill =>
  withFileText(skill, skill.entry, textWithDescription(skill, description));
