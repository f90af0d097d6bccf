import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGES, type Language } from '../../src/messages/languages.ts';
import { samplesName } from '../../src/ui/state/samples-name.ts';

export const SAMPLE_LANGUAGES = Object.keys(LANGUAGES) as Language[];

/** The texts of one language's sample files, by path. */
export function listing(language: Language): Record<string, string> {
  const folder = `public/${samplesName(language)}`;
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(
    files.map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
  );
}

/** Serves each language's sample folders as one file: a static host cannot list a folder, and some rewrite Markdown. */
export const examples = (): Plugin => ({
  name: 'examples',
  configureServer({ middlewares }) {
    for (const language of SAMPLE_LANGUAGES)
      middlewares.use(`/${samplesName(language)}.json`, (_request, response) =>
        response.end(JSON.stringify(listing(language))),
      );
  },
  // With the samples' counts, made by the page's own code, so that the bar need not wait for the ranks.
  async generateBundle() {
    const { module } = await runnerImport<{ counts: Record<string, object> }>(
      './scripts/vite/count-samples.ts',
    );
    for (const language of SAMPLE_LANGUAGES) {
      const texts = { ...listing(language), 'counts.json': JSON.stringify(module.counts[language]) };
      this.emitFile({
        type: 'asset',
        fileName: `${samplesName(language)}.json`,
        source: JSON.stringify(texts),
      });
    }
  },
});
