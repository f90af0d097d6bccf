// What this browser holds of the site, read from the service worker's cache and not assumed.
import { locale } from '#messages/locale';
import { DEMO_FILE } from '../../workspace/formats/site-layout';
import { isDemoSite } from '../state/arrival';
import { fetchManifest, fetchOwn } from '../state/site-manifest';
import { cachePrefix, foreignFiles, partOf, type Part } from './parts';

export interface Holding {
  part: Part;
  bytes: number;
  /** The paths that are not kept yet. */
  missing: string[];
}

const addressOf = (path: string): string => new URL(path, location.href).href;

const cacheOf = (build: string): Promise<Cache> => caches.open(cachePrefix(addressOf('.')) + build);

export async function holdings(): Promise<Holding[]> {
  const { build, files, languages } = await fetchManifest();
  const held = new Set((await (await cacheOf(build)).keys()).map(({ url }) => url));
  const demo = isDemoSite ? { [DEMO_FILE]: 0 } : {};
  const foreign = foreignFiles(languages, locale.language);
  const sizes = Object.entries({ ...demo, ...files }).filter(([path]) => !foreign.has(path));
  return [...new Set<Part>(['app', ...sizes.map(([path]) => partOf(path))])].map((part) => {
    const own = sizes.filter(([path]) => partOf(path) === part);
    return {
      part,
      bytes: own.reduce((sum, [, bytes]) => sum + bytes, 0),
      missing: own.map(([path]) => path).filter((path) => !held.has(addressOf(path))),
    };
  });
}

/** Keeps the files, waits for the service worker that will serve them, and asks the browser not to evict them. */
export async function hold(paths: readonly string[], onKept: () => void): Promise<void> {
  const cache = await cacheOf((await fetchManifest()).build);
  for (const path of paths) {
    await cache.put(addressOf(path), await fetchOwn(path));
    onKept();
  }
  await navigator.serviceWorker.ready;
  void navigator.storage.persist();
}
