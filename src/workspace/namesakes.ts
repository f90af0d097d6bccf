// Many folders are called "skills", and a page sees no more than the name. This tells them apart by what they hold, and
// repositories by their owners.
import type { Imported, ImportedSkill } from '../skills/import/import-skills';
import { belowRoot, nameOf, namesake, rootOf } from '../skills/path';
import { resemble } from './merge';
import { originalsOf, type WorkspaceSkill } from './skill-record';

/** For each arriving skill whose path is taken, whether it resembles the one that lies there, now or at import. */
function likenesses(held: readonly WorkspaceSkill[], arriving: readonly ImportedSkill[]): boolean[] {
  const byPlace = new Map(
    held.flatMap((skill) =>
      [skill.path, skill.origin ?? ''].map((path) => [belowRoot(path), skill] as const),
    ),
  );
  return arriving.flatMap((skill) => {
    const twin = byPlace.get(belowRoot(skill.path));
    if (!twin) return [];
    return resemble(twin, skill) || resemble({ ...twin, files: originalsOf(twin) }, skill);
  });
}

/**
 * The share of the smaller side that the other has too. A skill with other text at the same path counts half, but
 * nothing for a repository. Where both owners are known they decide, since a repository may come one part at a time.
 */
function overlap(held: readonly WorkspaceSkill[], arriving: readonly ImportedSkill[]): number {
  const [known, owner] = [held.find(({ owner }) => owner)?.owner, arriving[0]?.owner];
  if (known && owner) return known === owner ? Number.MAX_VALUE : 0;
  const unlike = owner ? 0 : 0.5;
  const shared = likenesses(held, arriving).reduce((sum, isAlike) => sum + (isAlike ? 1 : unlike), 0);
  return shared / Math.min(held.length, arriving.length);
}

function byRoot<Skill>(skills: readonly Skill[], pathOf: (skill: Skill) => string): Map<string, Skill[]> {
  const roots = new Map<string, Skill[]>();
  for (const skill of skills) {
    const root = rootOf(pathOf(skill));
    if (!roots.get(root)?.push(skill)) roots.set(root, [skill]);
  }
  return roots;
}

/** The root that each arriving one has in the workspace: that of the folder which it is, or else a free one. */
export function placeRoots(
  held: readonly WorkspaceSkill[],
  arriving: readonly ImportedSkill[],
): Map<string, string> {
  const originOf = ({ origin = '' }: WorkspaceSkill): string => origin;
  const isRoot = (path: string): boolean => path === rootOf(path);
  // A folder that is one skill is set beside others like it, and a folder of skills beside those. A part of
  // a repository may be either.
  const [single, several] = [
    byRoot(
      held.filter(({ origin }) => origin && isRoot(origin)),
      originOf,
    ),
    byRoot(
      held.filter(({ origin }) => origin && !isRoot(origin)),
      originOf,
    ),
  ];
  const roots = [...byRoot(arriving, ({ path }) => path)].map(([root, skills]) => {
    const alike = skills.every(({ path }) => isRoot(path)) ? single : several;
    const folders = skills[0]?.owner ? byRoot(held, originOf) : alike;
    return { root, name: nameOf(root), skills, folders };
  });
  const pairs = roots.flatMap(({ root, name, skills, folders }) =>
    [...folders].flatMap(([folder, own]) => {
      const isNamed = nameOf(folder) === name;
      // Of two that are dropped together, Chromium itself calls the second "skills (1)".
      const isNumbered = folders.has(name) && nameOf(folder).replace(/ \(\d+\)$/, '') === name;
      const share = isNamed || isNumbered ? overlap(own, skills) : 0;
      if (share < 0.5) return [];
      const hashes = new Set(own.map(({ imported }) => imported));
      const same = skills.filter(({ imported }) => hashes.has(imported)).length;
      return { root, folder, share, same, named: Number(isNamed) + Number(folder === root) };
    }),
  );

  const places = new Map<string, string>();
  const placed = (): string[] => [...places.values()];
  for (const { root, folder } of pairs.sort(
    (a, b) => b.share - a.share || b.same - a.same || b.named - a.named,
  ))
    if (!places.has(root) && !placed().includes(folder)) places.set(root, folder);
  for (const { root, name, folders } of roots.sort((a, b) => a.root.length - b.root.length))
    if (!places.has(root)) places.set(root, namesake(name, [...folders.keys(), ...placed()]));
  return places;
}

export function withRoots(imported: Imported, places: ReadonlyMap<string, string>): Imported {
  const moved = <Item extends { path: string }>(item: Item): Item => {
    const root = places.get(rootOf(item.path));
    return root ? { ...item, path: root + belowRoot(item.path) } : item;
  };
  return { ...imported, skills: imported.skills.map(moved), others: imported.others.map(moved) };
}
