// What an import does to a collection's prompt files.
import { fateOf } from '../experiments/prompts/own-files';
import type { Imported } from '../skills/import/import-skills';
import { belowRoot, rootOf } from '../skills/path';
import type { SkillFile } from '../skills/skill';
import type { Arrival } from './merge';
import { byPath, originalsOf, sameBytes, type WorkspaceSkill } from './skill-record';

interface Import extends Pick<Imported, 'skills' | 'others'> {
  plan: readonly Arrival[];
  /** Its folders came with all that they hold, so a file that they lack is gone. */
  isWhole: boolean;
}

/** Whether a skill comes with a prompt file that is new, or has changed. */
export function bringsPrompts({ before, skill }: Arrival): boolean {
  const known = before ? [...before.files, ...originalsOf(before)] : [];
  return skill.files.some(
    (file) => fateOf(file.path, [skill.path]) === 'read' && !known.some((one) => sameBytes(one, file)),
  );
}

/** Those outside the skills' folders. `files` itself when nothing changes. */
export function promptFilesAfter(
  files: SkillFile[],
  held: readonly WorkspaceSkill[],
  { skills, others, plan, isWhole }: Import,
): SkillFile[] {
  if (skills.length === 0) return files;
  const whole = new Set(skills.flatMap(({ path }) => (isWhole && belowRoot(path) ? rootOf(path) : [])));
  // A folder that all its skills leave has come again under another name, as `kit-main` does as `kit`.
  const after = new Map([...held, ...plan.map(({ skill }) => skill)].map((skill) => [skill.id, skill]));
  const inUse = new Set([...after.values()].map(({ origin = '' }) => rootOf(origin)));
  const places = new Set(others.flatMap(({ path }) => belowRoot(path) || []));
  const isGone = (path: string): boolean =>
    whole.has(rootOf(path)) || (!inUse.has(rootOf(path)) && places.has(belowRoot(path)));

  const [old, next] = [byPath(files), byPath(others)];
  const kept = files.filter(({ path }) => next.has(path) || !isGone(path));
  const fresh = others.filter((file) => {
    const known = old.get(file.path);
    return !known || !sameBytes(known, file);
  });
  return fresh.length === 0 && kept.length === files.length
    ? files
    : [...byPath([...kept, ...fresh]).values()];
}
