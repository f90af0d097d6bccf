import type { Plugin } from 'vite';
import type { Catalog } from '../../src/messages/callable.ts';
import { compiled } from '../../src/messages/messages.ts';

const READER = /import \{ messages \} from ["']\.\.\/messages\.ts["'];/;

/** Parses each catalog as the app is built. `alter` rewrites its messages first. */
export const precompile = (alter = (texts: Catalog): Catalog => texts): Plugin => ({
  name: 'skillpeel:precompile',
  apply: 'build',
  transform: {
    filter: { id: /\/src\/messages\/[^/]+\/[^/]+\.ts$/, code: READER },
    async handler(code) {
      const plain = code.replace(READER, 'const messages = (texts) => texts;');
      const { default: texts, ...others } = await import(`data:text/javascript,${encodeURIComponent(plain)}`);
      if (Object.keys(others).length > 0) this.error('A catalog exports its messages, and nothing else.');
      const entries = JSON.stringify(compiled(alter(texts)));
      return {
        code: `import { callable } from '../callable.ts';\nexport default /* @__PURE__ */ callable(${entries});`,
        map: null,
      };
    },
  },
});
