import { buildContext } from '../../../context/build-context';
import type { Catalog } from '../../../context/catalog';
import type { Context } from '../../../context/context';
import { entryToAdd } from '../../../agent/added';
import { refresh } from '../../../agent/refresh';
import { loadedIn, segmentsOf } from '../../../context/segments';
import type { Agent } from '../../../context/settings';
import type { Scene } from './protocol';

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
  const added = scene.previews.flatMap(
    (preview, index) => entryToAdd(agent, loaded, preview, { id: `preview_${index}`, by: 'preview' }) ?? [],
  );
  if (added.length === 0) return { context, preview: scene.live && outdated, outdated };
  return { context: buildContext([...entries, ...added]), preview: true, outdated };
}
