// What the build, the site export and the service worker agree on. It imports nothing, so that each can import it.

export const MANIFEST_FILE = 'site.json';
export const WORKER_FILE = 'sw.js';
export const DEMO_FILE = 'demo.skillpeel.json';

/** The `<meta>` that tells an exported site to open on its demo. */
export const DEMO_META = 'skillpeel-demo';

/** Folders that a site can do without. */
export const HEAVY_PARTS = ['pyodide', 'wllama'] as const;

export type HeavyPart = (typeof HEAVY_PARTS)[number];

export interface SiteManifest {
  /** A hash of the site. The service worker's text holds it too, which is how a browser learns of an update. */
  build: string;
  /** index.html as it was built, since a host may add to the one that it serves. */
  page: string;
  /** The size in bytes of every other file of the app, by path. */
  files: Record<string, number>;
  /** By language, those of them that no other language needs. */
  languages: Record<string, string[]>;
}

export function heavyPartOf(path: string): HeavyPart | undefined {
  return HEAVY_PARTS.find((part) => path.startsWith(`${part}/`));
}
