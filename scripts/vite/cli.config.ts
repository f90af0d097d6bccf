import { build, defineConfig, type Plugin, type UserConfig } from 'vite';
import { LANGUAGES } from '../../src/messages/languages.ts';
import { grayMatter } from './gray-matter.ts';
import { inLanguage } from './language.ts';
import { precompile } from './precompile.ts';

/** With its dependencies bundled in: installing the command installs nothing else. */
const bundle = (entry: string, name: string, options?: UserConfig['build']): UserConfig => ({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: entry,
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false, pluginTimings: false },
      output: {
        entryFileNames: `${name}.js`,
        // A part is named by its hash, so the languages share those that have no messages: libraries and token ranks.
        chunkFileNames: 'parts/[hash].js',
        codeSplitting: { groups: [{ name: 'libraries', test: /node_modules/, tags: ['$initial'] }] },
      },
    },
    ...options,
  },
});

const everyLanguage = (): Plugin => ({
  name: 'skillpeel:every-language',
  async writeBundle() {
    for (const language of Object.keys(LANGUAGES))
      await build({
        ...bundle('src/cli/main.ts', language, { emptyOutDir: false, license: { fileName: 'licenses.md' } }),
        configFile: false,
        logLevel: 'warn',
        plugins: [inLanguage(language), precompile(), grayMatter()],
      });
  },
});

export default defineConfig({ ...bundle('src/cli/start.ts', 'skillpeel'), plugins: [everyLanguage()] });
