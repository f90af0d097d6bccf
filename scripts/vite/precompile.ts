import type { Plugin } from 'vite';
import type { Catalog } from '../../src/messages/callable.ts';
import { compiled } from '../../src/messages/messages.ts';

const READER = /import \{ messages \} from ["']\.\.\/messages\.ts["'];/;

/** The modules that are catalogs. */
export const CATALOGS = { id: /\/src\/messages\/[^/]+\/[^/]+\.ts$/, code: READER };

export async function textsIn(code: string): Promise<Catalog> {
  const plain = code.replace(READER, 'const messages = (texts) => texts;');
  const { default: texts, ...others } = await import(`data:text/javascript,${encodeURIComponent(plain)}`);
  if (Object.keys(others).length > 0) throw new Error('A catalog exports its messages, and nothing else.');
  return texts;
}

/** Parses each catalog as the app is built. */
export const precompile = (): Plugin => ({
  name: 'skillpeel:precompile',
  apply: 'build',
  transform: {
    filter: CATALOGS,
    handler: async (code) => ({
      code: `import { callable } from '../callable.ts';
        export default /* @__PURE__ */ callable(${JSON.stringify(compiled(await textsIn(code)))});`,
      map: null,
    }),
  },
});
