import { buildContext } from '../../../context/build-context';
import type { Catalog } from '../../../context/catalog';
import type { Context } from '../../../context/context';
import type { Entry } from '../../../context/conversation';
import { loadEntry, readEntry } from '../../../context/delivery';
import { PROFILES } from '../../../context/profiles';
import { refresh } from '../../../agent/refresh';
import { loadedIn, segmentsOf } from '../../../context/segments';
import type { Agent } from '../../../context/settings';
import type { Preview, Scene } from './protocol';

function previewEntry({ skills, settings }: Agent, preview: Preview, index: number): Entry | null {
  const how = { id: `preview_${index}`, by: 'preview' } as const;
  const skill = skills.find(({ id }) => id === preview.skill);
  if (!skill) return null;
  if (preview.file === null) return loadEntry(PROFILES[settings.profile], skill, how);
  const file = skill.files.find(({ path }) => path === preview.file);
  return file ? readEntry(skill, file, how) : null;
}

/** The context that the bar draws for a scene. */
export function stage(
  scene: Scene,
  agent: Agent,
  catalog: Catalog,
): { context: Context; preview: boolean; outdated: boolean } {
  const { setup, changed } = refresh(scene.entries, agent, catalog);
  const outdated = changed && scene.entries.length > 0;
  const entries = scene.live && changed ? [...scene.entries, setup] : scene.entries;
  const context = buildContext(entries);
  const loaded = loadedIn(segmentsOf(context));
  const added = scene.previews.flatMap((preview, index) =>
    loaded.get(preview.skill)?.has(preview.file) ? [] : (previewEntry(agent, preview, index) ?? []),
  );
  if (added.length === 0) return { context, preview: scene.live && outdated, outdated };
  return { context: buildContext([...entries, ...added]), preview: true, outdated };
}
