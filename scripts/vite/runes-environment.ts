// Node, with Svelte compiled as for a browser, so that effects run. Tests named `*.svelte.test.ts` get it.
import type { Environment } from 'vitest/runtime';

export default {
  name: 'runes',
  viteEnvironment: 'client',
  setup(global) {
    Object.assign(global, { self: global, location: new URL('http://localhost/') });
    return { teardown: () => undefined };
  },
} satisfies Environment;
