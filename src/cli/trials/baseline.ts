// The skills that `--against` names: another folder, or PATH as it was at a git revision.
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import m from '#messages/command-trials';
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
    const read = await readSkills(against);
    if (read.skills.length === 0) throw new Refusal(m.baseline.noSkills({ against }));
    return read;
  }
  if (existsSync(against)) throw new Refusal(m.baseline.both({ against }));

  const disk = gitDisk(revision.top, revision.tree);
  try {
    return await readSkills(location, 'follow', { disk });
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

/** A skill that kept its name may have moved into another's folder. That one is then gone, and gives up its id. */
function followed(
  skills: readonly Skill[],
  baseline: readonly Skill[],
  keyOf: (skill: Skill) => string,
): Skill[] {
  const unsettled = (some: readonly Skill[], others: readonly Skill[]): Skill[] => {
    const names = new Map(others.map(({ id, name }) => [id, name]));
    return some.filter(({ id, name }) => names.get(id) !== name);
  };
  const [left, arrived] = [unsettled(baseline, skills), unsettled(skills, baseline)];
  const heirs = new Map<Skill, string>();
  for (const old of left) {
    const isAlike = (skill: Skill): boolean => keyOf(skill) === keyOf(old);
    const [heir, ...more] = arrived.filter(isAlike);
    if (heir && more.length === 0 && left.filter(isAlike).length === 1) heirs.set(old, heir.id);
  }
  const taken = new Set(heirs.values());
  return baseline.map((old) => ({
    ...old,
    id: heirs.get(old) ?? (taken.has(old.id) ? `${old.id}//` : old.id),
  }));
}

/**
 * Gives a skill whose folder was renamed or moved the id that it has now. Its prompts go by its new name, so
 * unmatched it would have had none of them right, and could lose nothing.
 */
export function matchedTo(skills: readonly Skill[], baseline: readonly Skill[]): Skill[] {
  const onlyIn = (some: readonly Skill[], others: readonly Skill[]): Skill[] => {
    const ids = new Set(others.map(({ id }) => id));
    return some.filter(({ id }) => !ids.has(id));
  };
  // A skill's copies share its name, so each is first looked for beside where it was.
  let matched = followed(skills, baseline, ({ path, name }) => `${folderOf(path)}\n${name}`);
  matched = followed(skills, matched, ({ name }) => name);
  for (const field of ['name', 'description', 'body'] as const) {
    const [gone, added] = [onlyIn(matched, skills), onlyIn(skills, matched)];
    matched = matched.map((old) => {
      if (!old[field] || !gone.includes(old)) return old;
      const isAlike = (skill: Skill): boolean => skill[field] === old[field];
      const [heir, ...more] = added.filter(isAlike);
      return heir && more.length === 0 && gone.filter(isAlike).length === 1 ? { ...old, id: heir.id } : old;
    });
  }
  return matched;
}

/** A skill is scored under one name. Where labels use both its old name and its new one, all get the new. */
export function relabelled(
  prompts: readonly Prompt[],
  skills: readonly Skill[],
  baseline: readonly Skill[],
): Prompt[] {
  const asked = new Set(prompts.flatMap(({ expect }) => (expect.kind === 'none' ? [] : expect.name)));
  const now = new Map(skills.map(({ id, name }) => [id, name]));
  const inUse = new Set(now.values());
  const renamed = new Map<string, string>();
  for (const old of baseline) {
    const name = now.get(old.id);
    if (name !== undefined && asked.has(name) && !inUse.has(old.name)) renamed.set(old.name, name);
  }
  return prompts.map((prompt) => {
    const { expect } = prompt;
    if (expect.kind === 'none') return prompt;
    return { ...prompt, expect: { ...expect, name: renamed.get(expect.name) ?? expect.name } };
  });
}
