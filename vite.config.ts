import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, mergeConfig, type ViteUserConfig } from 'vitest/config';
import { csp } from './scripts/vite/csp.ts';
import { examples } from './scripts/vite/examples.ts';
import { grayMatter } from './scripts/vite/gray-matter.ts';
import { inLanguage } from './scripts/vite/language.ts';
import { licences } from './scripts/vite/licences.ts';
import { ownZod } from './scripts/vite/own-zod.ts';
import { precompile } from './scripts/vite/precompile.ts';
import { runtimes } from './scripts/vite/runtimes.ts';
import { site } from './scripts/vite/site.ts';
import { translations } from './scripts/vite/translations.ts';
import { LANGUAGES } from './src/messages/languages.ts';

const WITH_RUNES = 'src/**/*.svelte.test.ts';

/** The app's code, in one language. */
const appIn = (language: string): ViteUserConfig => ({
  // Relative addresses let dist/ work under any sub-path.
  base: './',
  plugins: [inLanguage(language), precompile(), svelte(), grayMatter(), ownZod()],
  // Workers share modules with the schemas, and check nothing: this lets zod be left out of them.
  worker: {
    format: 'es',
    plugins: () => [precompile()],
    rolldownOptions: {
      treeshake: { manualPureFunctions: ['z', 'Object.keys'], propertyReadSideEffects: false },
    },
  },
  build: {
    target: 'es2023',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    modulePreload: { polyfill: false },
    // One file for the first screen compresses better than the forty that it shares with late parts.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
  },
});

// `--mode zh-CN` serves or builds that language alone.
export default defineConfig(({ mode }) => {
  const only = mode in LANGUAGES ? mode : undefined;
  const others = only ? undefined : translations(appIn);
  return mergeConfig(appIn(only ?? 'en'), {
    plugins: [others, examples(), runtimes(), licences(), csp(), site(others?.api)],
    test: {
      testTimeout: 60_000,
      projects: [
        { extends: true, test: { name: 'node', include: ['{src,e2e}/**/*.test.ts'], exclude: [WITH_RUNES] } },
        {
          extends: true,
          resolve: { conditions: ['browser'] },
          test: { name: 'runes', include: [WITH_RUNES], environment: './scripts/vite/runes-environment.ts' },
        },
      ],
    },
  });
});
