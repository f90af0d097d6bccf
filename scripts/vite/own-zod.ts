import type { Plugin } from 'vite';

const MARK = '?own';

/**
 * Gives our schemas their own copy of zod's core. The providers' SDK, which loads late, uses all of it, and a shared
 * copy would bring all of it to the first screen.
 */
export const ownZod = (): Plugin => ({
  name: 'own-zod',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^zod\/mini$|^\..*\.js$/ },
    async handler(source, importer) {
      if (source !== 'zod/mini' && !importer?.endsWith(MARK)) return null;
      const resolved = await this.resolve(source, importer?.replace(MARK, ''));
      return resolved && { ...resolved, id: resolved.id + MARK };
    },
  },
});
