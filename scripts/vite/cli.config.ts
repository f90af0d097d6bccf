import { defineConfig } from 'vite';
import { grayMatter } from './gray-matter.ts';
import { inLanguage } from './language.ts';

/** The command, with its dependencies bundled in: installing it installs nothing else. */
export default defineConfig({
  plugins: [inLanguage(process.env.SKILLPEEL_LANG ?? 'en'), grayMatter()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'skillpeel.js', codeSplitting: false } },
  },
});
