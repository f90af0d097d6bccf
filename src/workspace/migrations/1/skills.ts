// Skills were known by path, and now have ids. A skill's old path is its id, so every reference to it stays valid.
// One hash told whether any file had been edited, and encodings were guessed at each reading.
import { needsEncoding, withEncoding } from '../../../skills/encoding';
import { hashFiles } from '../../../skills/hash';
import type { SkillFile, SkillFolder } from '../../../skills/skill';
import { convertEach, fieldsOf, withLists, type Migration } from '../written';
import { hashFilesV1 } from './hash';

type OldSkill = SkillFolder & { imported: string; sample?: boolean };

const hasBytes = (file: unknown): file is SkillFile => fieldsOf(file).bytes instanceof Uint8Array;

function identified(skill: OldSkill): OldSkill & { id: string; origin?: string } {
  const { path, entry, files, loose, sample, imported } = skill;
  const matches = files.every(hasBytes) && hashFilesV1(files) === imported;
  // A lone SKILL.md renewed the hash over the files beside it, edited or not. Its only trace is that it set `loose`.
  const isUnedited = (file: SkillFile): boolean => matches && (loose === undefined || file.path === entry);
  return {
    ...skill,
    id: path,
    ...(!sample && { origin: path }),
    imported: matches ? hashFiles(files) : imported,
    files: files.map((file) => (isUnedited(file) ? file : { ...file, was: 'unknown' })),
  };
}

const encoded = (file: SkillFile): SkillFile | Promise<SkillFile> =>
  hasBytes(file) && needsEncoding(file) ? withEncoding(file) : file;

export const skills: Migration = async (written, lose) => {
  const converted = convertEach(written, 'skills', lose, identified).map(async (skill) => ({
    ...skill,
    files: await Promise.all(skill.files.map(encoded)),
  }));
  return withLists(written, { skills: await Promise.all(converted) });
};
