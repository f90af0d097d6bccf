import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

const FOLDER = 'public/examples';
const NAME = 'examples.json';

export function listing(): string {
  const files = readdirSync(FOLDER, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return JSON.stringify(
    Object.fromEntries(
      files.map((file) => [relative(FOLDER, file).replaceAll(sep, '/'), readFileSync(file, 'utf8')]),
    ),
  );
}

/** With the samples' counts, made by the page's own code, so that the bar need not wait for the ranks. */
async function countedListing(): Promise<string> {
  const { module } = await runnerImport<{ counts: object }>('./scripts/vite/count-samples.ts');
  const texts = JSON.parse(listing()) as Record<string, string>;
  return JSON.stringify({ ...texts, 'counts.json': JSON.stringify(module.counts) });
}

/** Serves the sample folders as one file: a static host cannot list a folder, and some rewrite Markdown. */
export const examples = (): Plugin => ({
  name: 'examples',
  configureServer: ({ middlewares }) =>
    void middlewares.use(`/${NAME}`, (_request, response) => response.end(listing())),
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: NAME, source: await countedListing() });
  },
});
