// Written into index.html: fetches the app in the visitor's language, and in no other.
import { wantedLanguage } from './state/language';

/** Each language's script. The build writes this above the code. */
declare const SCRIPTS: Record<string, string>;

const add = (tag: string, properties: object): void =>
  document.head.append(Object.assign(document.createElement(tag), properties));

/** Offline, only another language may be at hand, which is better than a blank page. */
function run([src, ...others]: (string | undefined)[]): void {
  if (src) add('script', { type: 'module', src, onerror: () => run(others) });
}

const href = SCRIPTS[wantedLanguage()];
add('link', { rel: 'modulepreload', href });
addEventListener('DOMContentLoaded', () => run([...new Set([href, ...Object.values(SCRIPTS)])]));
