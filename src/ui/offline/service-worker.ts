// Keeps the app for use offline. It answers only for its own files and deletes only its own caches,
// since other sites, and other demos under nested paths, share the origin.
import { ISOLATION } from '../../models/in-page/isolation';
import {
  DEMO_FILE,
  MANIFEST_FILE,
  WORKER_FILE,
  type SiteManifest,
} from '../../workspace/formats/site-layout';
import { cachePrefix, foreignFiles, partOf } from './parts';

/** The build writes this above the code. */
declare const SITE: { build: string; paths: string[]; languages: SiteManifest['languages'] };

// The project is typed for a page, so the little that is used of a worker's scope is declared here.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = cachePrefix(scope);
const CACHE = PREFIX + SITE.build;
const OWN = new Set([...SITE.paths, MANIFEST_FILE, WORKER_FILE, DEMO_FILE]);

/** A network that has not answered by now is taken to be down, if there is a copy to use. */
const PATIENCE_MS = 4000;

/** Files in assets/ are named by their content, so any version's copy will do. */
const isHashed = (path: string): boolean => /^assets\/[^/]+$/.test(path);

const asked = new URLSearchParams(location.search);
const FOREIGN = foreignFiles(SITE.languages, asked.get('lang') ?? 'en');

/** A phone and an embed are spared the editor. A site's demo was fetched before there was a worker to keep it. */
const ALWAYS_KEPT = ['app', !asked.has('phone') && 'editor', asked.has('demo') && 'demo'];

const isKeptOnUse = (path: string): boolean => FOREIGN.has(path) || !ALWAYS_KEPT.includes(partOf(path));

/** The app works without it, and it may change while the app does not. */
const isOptional = (path: string): boolean => path === DEMO_FILE || isKeptOnUse(path);

const ownCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function kept(path: string): Promise<Response | undefined> {
  for (const cacheName of isHashed(path) ? await ownCaches() : [CACHE]) {
    const response = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Some hosts answer for a missing file with the site's own page. */
const isRight = (path: string, { status, headers }: Response): boolean =>
  status === 200 && (path.endsWith('.html') || !headers.get('content-type')?.includes('html'));

async function keep(path: string, response: Response): Promise<void> {
  if (!isRight(path, response)) throw new Error(`${path} did not arrive (HTTP ${response.status}).`);
  // A response that was redirected may not answer a navigation, and a copy of it may.
  await (await caches.open(CACHE)).put(scope + path, new Response(response.body, response));
}

/** The parts that earlier versions kept because they were used, or asked for. An update must not lose them. */
async function partsInUse(): Promise<Set<string>> {
  const held = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(held.flat().map(({ url }) => partOf(url.slice(scope.length))));
}

async function install(): Promise<void> {
  const take = async (path: string): Promise<void> => {
    const copy = isHashed(path) ? await kept(path) : undefined;
    const response = copy ?? (await fetch(scope + path, { cache: isHashed(path) ? 'default' : 'no-cache' }));
    // A site that is exported again may leave out a part that was in use.
    const isGone = isOptional(path) && response.status < 500 && !isRight(path, response);
    if (!isGone) await keep(path, response);
  };
  const inUse = await partsInUse();
  const isWanted = (path: string): boolean =>
    !FOREIGN.has(path) && (!isKeptOnUse(path) || inUse.has(partOf(path)));
  await Promise.all([...OWN].filter(isWanted).map(take));
  await self.skipWaiting();
}

/** The version before stays, for tabs that still run it and have yet to load some of its parts. */
async function activate(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all([...older.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(event: WorkerEvent, path: string): Promise<Response> {
  const copy = await kept(path);
  if (copy && isHashed(path)) return copy;
  const fresh = fetch(event.request).then((response) => {
    if (isOptional(path) && isRight(path, response)) event.waitUntil(keep(path, response.clone()));
    return response;
  });
  if (!copy) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? copy : response)), late]).catch(
    () => copy,
  );
}

/** The header that a static host does not send. A redirect cannot be copied, and what it leads to gets it. */
function isolated(response: Response): Response {
  if (response.status !== 200) return response;
  const copy = new Response(response.body, response);
  copy.headers.set(...ISOLATION);
  return copy;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  const path = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (method !== 'GET' || !url.startsWith(scope) || !(OWN.has(path) || isHashed(path))) return;
  const response = answer(event, path);
  event.respondWith(path === 'index.html' ? response.then(isolated) : response);
});
