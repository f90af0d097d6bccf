/** What the language and its tools ask of any object. */
const PROBES = ['then', 'toJSON'];

/**
 * Node's modules are here only in part. Reading what one lacks still gives undefined, since a script may test for
 * it, and is added to `gaps`, which can then explain an error.
 */
export function watchGaps(name: string, module: object, gaps: Set<string>): object {
  const watched: object = new Proxy(module, {
    get(target, key) {
      if (key in target || typeof key === 'symbol' || PROBES.includes(key)) return Reflect.get(target, key);
      // `import * as` would work on a copy of anything but an ES module.
      if (key === '__esModule') return true;
      if (key === 'default') return watched;
      gaps.add(`${name}.${key}`);
      return undefined;
    },
  });
  return watched;
}

export const gapsNote = (gaps: ReadonlySet<string>): string =>
  gaps.size > 0 ? `\n[Only part of Node is here. Not available: ${[...gaps].join(', ')}.]` : '';
