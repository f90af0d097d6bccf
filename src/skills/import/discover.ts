import m from '#messages/import-reading';
import { nameOf } from '../path';
import type { SkillFile, SkillFolder } from '../skill';
import { junkAlong } from './junk';
import { pluginFinder, readPlugins } from './plugins';
import { enforceLimit, isFile, Refusal, type Skipped, type Source, type SourceFile } from './source';

/** A skill whose files are not read yet. */
export interface Found extends Pick<SkillFolder, 'plugin' | 'command' | 'group'> {
  /** Empty when its SKILL.md is in no folder. */
  path: string;
  entry: SourceFile;
  /** The others. These paths and the entry's are relative to the skill's folder. */
  files: SourceFile[];
}

export const isEntryName = (name: string): boolean => name.toLowerCase() === 'skill.md';

export const joinPath = (folder: string, path: string): string => (folder ? `${folder}/${path}` : path);

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const isLostSkill = ({ path, lost }: Skipped): boolean => lost === true && isEntryName(nameOf(path));

export const byPath = (a: { path: string }, b: { path: string }): number =>
  Number(a.path > b.path) - Number(a.path < b.path);

/** One spelling for the paths of every system: forward slashes, no drive or root, composed accents. */
function namesIn(path: string): string[] {
  const names = path
    .normalize('NFC')
    .replace(/^[a-z]:(?=[/\\])/i, '')
    .split(/[/\\]/);
  if (names.includes('..')) throw new Refusal(m.leadsOut({ path }));
  return names.filter((name) => name !== '' && name !== '.');
}

/** Normalises paths and takes out junk, naming a junk folder once. */
function sift(sources: readonly Source[]): { files: SourceFile[]; skipped: Skipped[] } {
  const files = new Map<string, SourceFile>();
  const skipped = new Map<string, Skipped>();
  for (const source of sources) {
    const names = namesIn(source.path);
    const path = names.join('/');
    const junk = junkAlong(names);
    if (junk) skipped.set(junk.path, junk);
    else if (!isFile(source)) skipped.set(path, { ...source, path });
    else if (files.has(path)) skipped.set(path, { path, reason: m.skipped.twice(), lost: true });
    else if (path) {
      enforceLimit('folderDepth', names.length - 1);
      enforceLimit('files', files.set(path, { ...source, path }).size);
    }
  }
  return { files: [...files.values()].sort(byPath), skipped: [...skipped.values()] };
}

/** From the nearest folder to the root, which is ''. */
function foldersAbove(path: string): string[] {
  const folders = [];
  for (let folder = path; folder !== '';) folders.push((folder = parentOf(folder)));
  return folders;
}

/** Says why, for a file that looks as if it were meant to be imported. */
function nearMiss(path: string): Skipped | undefined {
  if (/^skills?[ (\d)]*\.(md|markdown)(\.txt)?$|^skill\.txt$/i.test(nameOf(path)))
    return { path, reason: m.skipped.misnamed(), lost: true };
  if (/\.(zip|skill)$/i.test(path)) return { path, reason: m.skipped.archive() };
  return undefined;
}

/** Names each file that is in no skill or, where that says the same, the highest folder that holds no skill. */
function strays(paths: string[], skills: Found[]): Skipped[] {
  const holdsSkill = new Set(skills.flatMap(({ path }) => foldersAbove(path)));
  const named = paths.map((path) => {
    const folder = foldersAbove(path).findLast((above) => above !== '' && !holdsSkill.has(above));
    return (
      nearMiss(path) ??
      (folder ? { path: folder, reason: m.skipped.noEntry() } : { path, reason: m.skipped.outside() })
    );
  });
  return [...new Map(named.map((stray) => [stray.path, stray])).values()];
}

interface Discovery {
  found: Found[];
  manifests: SkillFile[];
  /** The files in no skill that `keep` asked for. */
  kept: SourceFile[];
  skipped: Skipped[];
}

/** Finds every folder with a SKILL.md, and gives each file to its nearest one. It reads only plugins' manifests. */
export async function discover(
  sources: readonly Source[],
  keep?: (path: string, skills: readonly string[], size: number) => boolean,
): Promise<Discovery> {
  const { files, skipped } = sift(sources);
  const { plugins, manifests, skipped: unreadable } = await readPlugins(files);
  const [pluginOfSkill, pluginOfCommand] = [
    pluginFinder(plugins, 'skills'),
    pluginFinder(plugins, 'commands'),
  ];
  const inPlugin = (held?: { plugin: string }): Pick<Found, 'plugin'> =>
    held ? { plugin: held.plugin } : {};
  const skills = new Map<string, Found>();
  for (const file of files) {
    const [path, name] = [parentOf(file.path), nameOf(file.path)];
    if (isEntryName(name) && skills.get(path)?.entry.path !== 'SKILL.md')
      skills.set(path, { path, entry: { ...file, path: name }, files: [], ...inPlugin(pluginOfSkill(path)) });
  }

  const found = [...skills.values()];
  const folders = [...skills.keys()];
  const outside: string[] = [];
  const kept: SourceFile[] = [];
  const understood = new Set([...manifests, ...unreadable].map(({ path }) => path));
  for (const file of files) {
    const { path } = file;
    const skill = skills.get(foldersAbove(path).find((folder) => skills.has(folder)) ?? '');
    const declared = pluginOfCommand(path);
    // A plugin whose own folder is its skill still has commands.
    const held = !skill || (skill.path && `${skill.path}/`) === declared?.root ? declared : undefined;
    const command = held?.rest ?? (skill ? undefined : /(?:^|\/)\.claude\/commands\/(.+)/.exec(path)?.[1]);
    if (/[^/]\.md$/i.test(path) && command !== undefined && !(skill && isEntryName(nameOf(path)))) {
      const group = parentOf(command).replaceAll('/', ':');
      const entry = { ...file, path: nameOf(path) };
      found.push({
        path: path.slice(0, -'.md'.length),
        entry,
        files: [],
        command: true,
        ...(group && { group }),
        ...inPlugin(held),
      });
    } else if (skill) {
      const inside = skill.path ? path.slice(skill.path.length + 1) : path;
      if (inside !== skill.entry.path) skill.files.push({ ...file, path: inside });
    } else if (keep?.(path, folders, file.size)) kept.push(file);
    else if (!understood.has(path)) outside.push(path);
  }
  return { found, manifests, kept, skipped: [...skipped, ...unreadable, ...strays(outside, found)] };
}
