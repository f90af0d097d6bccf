// What the service worker keeps, in the parts that are kept or left out whole.
import {
  DEMO_FILE,
  heavyPartOf,
  type HeavyPart,
  type SiteManifest,
} from '../../workspace/formats/site-layout';

export type Part = 'app' | 'editor' | 'demo' | HeavyPart;

export function partOf(path: string): Part {
  if (path === DEMO_FILE) return 'demo';
  return heavyPartOf(path) ?? (/monaco|editor\.(api|worker)|codicon/i.test(path) ? 'editor' : 'app');
}

/** The files that a visitor in this language never needs. */
export const foreignFiles = (languages: SiteManifest['languages'], language: string): Set<string> =>
  new Set(Object.entries(languages).flatMap(([other, paths]) => (other === language ? [] : paths)));

/** A cache's name is this and a build's hash. Other sites, and demos under nested paths, share the origin. */
export const cachePrefix = (scope: string): string => `skillpeel:${new URL(scope).pathname}:app `;
