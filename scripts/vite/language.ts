import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Points `#messages/…` at one language's catalogs. Without it, package.json points it at the English ones. */
export const inLanguage = (language: string): Plugin => ({
  name: 'skillpeel:language',
  config: () => ({
    resolve: {
      alias: [{ find: /^#messages\/(.*)/, replacement: resolve(`src/messages/${language}/$1.ts`) }],
    },
  }),
});
