// The skills that `--against` names: another folder, or PATH as it was at a git revision.
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import m from '#messages/command-trials';
import { isKept } from '../../experiments/prompts/own-files';
import type { Prompt } from '../../experiments/prompts/prompt';
import { Refusal } from '../../skills/import/source';
import { folderOf } from '../../skills/path';
import type { Skill } from '../../skills/skill';
import { readSkills, type Read } from '../read-path';
import { git, gitDisk } from './git-disk';

const NOTHING: Read = { root: '', skills: [], manifests: [], others: [], skipped: [] };

/** A refusal comes back as text, since it matters only if `against` is no folder either. */
async function revisionOf(
  location: string,
  against: string,
): Promise<{ top: string; tree: string } | string> {
  const folder = (await stat(location)).isDirectory() ? location : dirname(location);
  let top: string;
  try {
    top = await realpath((await git(folder, 'rev-parse', '--show-toplevel')).replace(/\r?\n$/, ''));
  } catch (error) {
    const { code, stderr = '' } = error as NodeJS.ErrnoException & { stderr?: string };
    return code === 'ENOENT'
      ? m.baseline.noGit({ against })
      : m.baseline.noRepository({ against, said: stderr.split('\n')[0] ?? '' });
  }
  return git(top, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${against}^{tree}`).then(
    (tree) => ({ top, tree: tree.trim() }),
    () => m.baseline.noRevision({ against }),
  );
}

export async function readBaseline(path: string, against: string): Promise<Read> {
  const location = await realpath(resolve(path));
  const revision = await revisionOf(location, against);
  if (typeof revision === 'string') {
    if (!existsSync(against)) throw new Refusal(revision);
    const read = await readSkills(against, 'follow', { keep: isKept });
    if (read.skills.length === 0) throw new Refusal(m.baseline.noSkills({ against }));
    return read;
  }
  if (existsSync(against)) throw new Refusal(m.baseline.both({ against }));

  const disk = gitDisk(revision.top, revision.tree);
  try {
    return await readSkills(location, 'follow', { disk, keep: isKept });
  } catch (error) {
    // The change that adds a collection has nothing to be worse than.
    if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') return NOTHING;
    throw error instanceof Refusal
      ? new Refusal(m.baseline.refused({ against, refusal: error.message }), { cause: error })
      : error;
  } finally {
    disk.close();
  }
}

/** A catalog, with the prompts that its own files hold. */
export interface Side {
  skills: readonly Skill[];
  prompts: readonly Prompt[];
}

interface Traits extends Pick<Skill, 'id' | 'name' | 'description' | 'body'> {
  /** The folder that holds its own. */
  parent: string;
  /** The texts of those that expect it, and that both sides have. */
  prompts: string | undefined;
}

function traitsOf({ skills, prompts }: Side, other: Side): Traits[] {
  const shared = new Set(other.prompts.map(({ text }) => text));
  const asked = new Map<string, string[]>();
  for (const { text, expect } of prompts)
    if (expect.kind === 'skill' && shared.has(text))
      asked.set(expect.name, [...(asked.get(expect.name) ?? []), text]);
  return skills.map(({ id, path, name, description, body }) => {
    const prompts = asked.get(name)?.toSorted().join('\n');
    return { id, parent: `/${folderOf(path)}`, name, description, body, prompts };
  });
}

/** What shows that two skills are one, surest first. Labels go by name, so only its prompts can take a skill from its name. */
const SIGNS: (keyof Traits)[][] = [
  ['id', 'name', 'description'],
  ['prompts', 'description'],
  ['prompts', 'body'],
  ['id', 'name'],
  ['name'],
  ['description', 'body'],
  ['id'],
  ['description'],
  ['body'],
  ['prompts'],
];

/** By their values, those that have all of the traits and are alone in that. */
function toldApart(some: Set<Traits>, sign: (keyof Traits)[]): Map<string, Traits | undefined> {
  const found = new Map<string, Traits | undefined>();
  for (const one of some) {
    const values = sign.map((trait) => one[trait]);
    const key = JSON.stringify(values);
    if (values.every(Boolean)) found.set(key, found.has(key) ? undefined : one);
  }
  return found;
}

/**
 * Gives each old skill the id that it has now. Its prompts go by its new name, so unmatched it would have had
 * none of them right, and could lose nothing.
 */
export function matchedTo(now: Side, before: Side): Skill[] {
  const [left, arrived] = [new Set(traitsOf(before, now)), new Set(traitsOf(now, before))];
  const heirs = new Map<string, string>();
  // A skill's copies are alike, so each is first looked for beside where it was.
  for (const sign of SIGNS.flatMap((traits) => [[...traits, 'parent' as const], traits])) {
    const found = toldApart(arrived, sign);
    for (const [key, old] of toldApart(left, sign)) {
      const heir = found.get(key);
      if (!old || !heir) continue;
      heirs.set(old.id, heir.id);
      left.delete(old);
      arrived.delete(heir);
    }
  }
  // One that is gone gives up its id to a skill that has its folder.
  const taken = new Set(now.skills.map(({ id }) => id));
  return before.skills.map((old) => ({
    ...old,
    id: heirs.get(old.id) ?? (taken.has(old.id) ? `${old.id}//` : old.id),
  }));
}
