// Many folders are called "skills", and a page sees no more than the name. This tells them apart by what they hold.
import type { Imported, ImportedSkill } from '../skills/import/import-skills';
import { nameOf, namesake, rootOf } from '../skills/path';
import { resemble } from './merge';
import type { WorkspaceSkill } from './skill-record';

const below = (path: string): string => path.slice(rootOf(path).length);

/** The share of the smaller side that the other has too. A skill with other text at the same path counts half. */
function overlap(held: readonly WorkspaceSkill[], arriving: readonly ImportedSkill[]): number {
  const byPlace = new Map(
    held.flatMap((skill) => [skill.path, skill.origin ?? ''].map((path) => [below(path), skill] as const)),
  );
  const shared = arriving.reduce((sum, skill) => {
    const twin = byPlace.get(below(skill.path));
    return sum + (twin ? (resemble(twin, skill) ? 1 : 0.5) : 0);
  }, 0);
  return shared / Math.min(held.length, arriving.length);
}

/** The root that each arriving one has in the workspace: that of the folder which it is, or else a free one. */
export function placeRoots(
  held: readonly WorkspaceSkill[],
  arriving: readonly ImportedSkill[],
): Map<string, string> {
  const inFolders = held.filter(({ origin }) => origin?.includes('/'));
  const folders = [...new Set(inFolders.map(({ origin = '' }) => rootOf(origin)))];
  const places = new Map<string, string>();
  for (const root of new Set(arriving.flatMap(({ path }) => (path.includes('/') ? rootOf(path) : [])))) {
    const [name, placed] = [nameOf(root), [...places.values()]];
    const skills = arriving.filter(({ path }) => rootOf(path) === root);
    const bestOf = (isCalled: (name: string) => boolean): string | undefined =>
      folders
        .filter((folder) => isCalled(nameOf(folder)) && !placed.includes(folder))
        .map((folder) => {
          const own = inFolders.filter(({ origin = '' }) => rootOf(origin) === folder);
          return { folder, share: overlap(own, skills) };
        })
        .filter(({ share }) => share >= 0.5)
        .sort((a, b) => b.share - a.share)[0]?.folder;
    const known =
      bestOf((other) => other === name) ??
      // Of two that are dropped together, Chromium itself calls the second "skills (1)".
      bestOf((other) => folders.includes(name) && other.replace(/ \(\d+\)$/, '') === name);
    places.set(root, known ?? namesake(name, [...folders, ...placed]));
  }
  return places;
}

export function withRoots(imported: Imported, places: ReadonlyMap<string, string>): Imported {
  const moved = <Item extends { path: string }>(item: Item): Item => {
    const root = places.get(rootOf(item.path));
    return root ? { ...item, path: root + below(item.path) } : item;
  };
  return { ...imported, skills: imported.skills.map(moved), others: imported.others.map(moved) };
}
