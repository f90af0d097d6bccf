// Claude Code's plugins, as plugin.json and marketplace.json declare them, and its command files.
import m from '#messages/import-reading';
import { withEncoding } from '../encoding';
import { fileText } from '../file-text';
import { LIMITS } from '../limits';
import { nameOf } from '../path';
import type { SkillFile } from '../skill';
import type { Skipped, SourceFile } from './source';

/** Every path is from the top of the import, and ends in a slash unless it is the top. */
export interface Plugin {
  name: string;
  root: string;
  skills: string[];
  commands: string[];
}

interface Declared {
  root: string;
  name?: unknown;
  skills?: unknown;
  commands?: unknown;
}

const MANIFEST = /^(|.*\/)\.claude-plugin\/(plugin|marketplace)\.json$/;

const below = (root: string, path: string): string =>
  path
    .split(/[/\\]/)
    .reduce((above, name) => (name === '' || name === '.' ? above : `${above}${name}/`), root);

const pathsIn = (root: string, field: unknown): string[] =>
  [field].flat().flatMap((path) => (typeof path === 'string' ? below(root, path) : []));

/** An entry whose source is not a path lives in another repository. */
function marketplaceEntries(root: string, { plugins, metadata }: Record<string, unknown>): Declared[] {
  const [pluginRoot = root] = pathsIn(root, (metadata as { pluginRoot?: unknown } | null)?.pluginRoot);
  return (Array.isArray(plugins) ? plugins : []).flatMap((entry: { source?: unknown } | null) =>
    typeof entry?.source === 'string'
      ? { ...entry, root: below(entry.source.startsWith('.') ? root : pluginRoot, entry.source) }
      : [],
  );
}

/** `skills` adds to the usual folder, and `commands` replaces it. Plugins that share a root have only what they list. */
function pluginOf({ root, name, skills, commands }: Declared, sharesRoot: boolean): Plugin {
  const [ownSkills, ownCommands] = [pathsIn(root, skills), pathsIn(root, commands)];
  const usual = !sharesRoot || ownSkills.length + ownCommands.length === 0;
  return {
    root,
    name: (typeof name === 'string' && name.trim()) || nameOf(root.slice(0, -1)) || 'plugin',
    skills: usual ? [...ownSkills, `${root}skills/`] : ownSkills,
    commands: usual && ownCommands.length === 0 ? [`${root}commands/`] : ownCommands,
  };
}

/** `manifests` are the files that were read. One that is not JSON still makes a plugin, named after its folder. */
export async function readPlugins(
  files: readonly SourceFile[],
): Promise<{ plugins: Plugin[]; manifests: SkillFile[]; skipped: Skipped[] }> {
  const [manifests, skipped]: [SkillFile[], Skipped[]] = [[], []];
  const own = new Map<string, Declared>();
  const listed: Declared[] = [];
  for (const { path, size, read } of files) {
    const [, root = '', kind] = MANIFEST.exec(path) ?? [];
    if (!kind || size > LIMITS.textBytes) continue;
    let json = {};
    try {
      const file = await withEncoding({ path, bytes: await read() });
      manifests.push(file);
      json = { ...JSON.parse(fileText(file) ?? '') };
    } catch {
      skipped.push({ path, reason: m.skipped.notJson(), lost: true });
    }
    if (kind === 'plugin') own.set(root, { ...json, root });
    else for (const entry of marketplaceEntries(root, json)) listed.push(entry);
  }
  const entriesAt = new Map<string, number>();
  for (const { root } of listed) entriesAt.set(root, (entriesAt.get(root) ?? 0) + 1);
  const plugins = [
    ...[...own.values()].map((declared) => pluginOf(declared, false)),
    ...listed.map((entry) => {
      const name = own.get(entry.root)?.name ?? entry.name;
      return pluginOf({ ...entry, name }, entriesAt.get(entry.root) !== 1);
    }),
  ];
  return { plugins, manifests, skipped };
}

/**
 * Finds the plugin that declares a path, or the nearest folder above it, and the `rest` of the path from there.
 * A plugin's own folder may be its one skill.
 */
export function pluginFinder(
  plugins: readonly Plugin[],
  part: 'skills' | 'commands',
): (path: string) => { plugin: string; root: string; rest: string } | undefined {
  const names = new Map(plugins.toReversed().flatMap((plugin) => plugin[part].map((at) => [at, plugin])));
  const roots = new Map(plugins.toReversed().map((plugin) => [plugin.root, plugin]));
  return (path) => {
    const whole = below('', path);
    for (let at = whole; ; at = at.replace(/[^/]*\/$/, '')) {
      const plugin = (at === whole && roots.get(at)) || names.get(at);
      if (plugin) return { plugin: plugin.name, root: plugin.root, rest: path.slice(at.length) };
      if (at === '') return undefined;
    }
  };
}
