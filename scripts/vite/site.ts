import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { MANIFEST_FILE, WORKER_FILE, type SiteManifest } from '../../src/workspace/formats/site-layout.ts';
import { bundle } from './runtimes.ts';
import type { Translations } from './translations.ts';

/** The sample skills reach the app as examples.json, and many hosts refuse to serve a dotfile. */
const isPartOfApp = (path: string): boolean => !/^examples[^/]*\/.+\/|(^|\/)\./.test(path);

async function readSite(folder: string): Promise<Map<string, Buffer>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((path) => isPartOfApp(path) && path !== MANIFEST_FILE && path !== WORKER_FILE)
    .sort();
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await readFile(join(folder, path))] as const)),
  );
}

/** Lists the built site, so that the page can export it, and writes the service worker that keeps it offline. */
export function site(translations?: Translations): Plugin {
  let folder = '';
  return {
    name: 'skillpeel:site',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    writeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        const contents = await readSite(folder);
        const code = await bundle('src/ui/offline/service-worker.ts', 'iife');
        const hash = createHash('sha256').update(code);
        for (const [path, content] of contents) hash.update(path).update(content);
        const build = hash.digest('hex').slice(0, 32);

        const paths = [...contents.keys()];
        const languages = translations?.ownFiles() ?? {};
        for (const [language, own] of Object.entries(languages))
          own.push(...paths.filter((path) => path.endsWith(`.${language}.json`)));
        const worker = `const SITE = ${JSON.stringify({ build, paths, languages })};\n${code}`;
        const page = String(contents.get('index.html'));
        contents.delete('index.html');
        contents.set(WORKER_FILE, Buffer.from(worker));
        const files = Object.fromEntries([...contents].map(([path, { length }]) => [path, length]));
        await writeFile(join(folder, WORKER_FILE), worker);
        await writeFile(
          join(folder, MANIFEST_FILE),
          JSON.stringify({ build, page, files, languages } satisfies SiteManifest),
        );
      },
    },
  };
}
