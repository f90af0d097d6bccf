import type { Restored } from '../../../workspace/restore';
import type { Notices } from '../notices.svelte';
import type { Route } from '../route.svelte';
import { reportLosses } from './backup';
import type { Library } from './library.svelte';

interface Uses {
  library: Library;
  route: Route;
  notices: Notices;
}

/** A class's link, site or file leads on from the open demo to the learner's own copy. Says whether there was one. */
export async function resumeClass(library: Library): Promise<boolean> {
  const { header, current } = library;
  const copy = header?.demo && current?.lessons.size && (await library.latestCopyOf(header.id));
  if (copy) await library.open(copy);
  return Boolean(copy);
}

/**
 * A demo's id comes from its text, so this can replace only the same demo, which no edit ever changes. With no
 * `landing`, the address stays as it is.
 */
export async function openDemo(
  { library, route, notices }: Uses,
  { workspace, lost }: Restored,
  landing?: string,
): Promise<void> {
  await library.create(workspace, { demo: true });
  reportLosses(notices, workspace.details.name, lost);
  const hash = (await resumeClass(library)) ? 'playground' : landing;
  if (hash) route.replace(hash);
}
