import { zipSync, type Zippable, type ZippableFile } from 'fflate';
import { isLeftOut, locationOfFile, type PackFormat } from './layout';
import { folderName, type SkillFile, type SkillFolder } from './skill';

const UNIX = 3;

/** A browser never sees a file's mode, so a script is made executable by its `#!`. */
const modeOf = ({ bytes }: SkillFile): number =>
  bytes[0] === 0x23 && bytes[1] === 0x21 ? 0o100755 : 0o100644;

export const zipEntry = (file: SkillFile): ZippableFile => [
  file.bytes,
  { os: UNIX, attrs: modeOf(file) << 16 },
];

/** An archive of the skills' exact bytes, each at its path. With no list of other files, a lone skill is the top folder. */
export function packSkills(
  skills: readonly SkillFolder[],
  format: PackFormat,
  others?: readonly SkillFile[],
): Uint8Array<ArrayBuffer> {
  const entries: Zippable = Object.fromEntries(others?.map(({ path, bytes }) => [path, bytes]) ?? []);
  for (const skill of skills) {
    const alone = !others && skills.length === 1 && !skill.command;
    const placed = alone ? { ...skill, path: folderName(skill) } : skill;
    for (const file of skill.files.filter((each) => !isLeftOut(each, format)))
      entries[locationOfFile(placed, file.path)] = zipEntry(file);
  }
  return zipSync(entries);
}
