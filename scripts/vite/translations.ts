import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES } from '../../src/messages/languages.ts';
import { bundle } from './runtimes.ts';

type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

export interface Translations {
  /** The files that one language needs and no other does. */
  ownFiles(): Record<string, string[]>;
}

const [DEFAULT = '', ...OTHERS] = Object.keys(LANGUAGES);
const ENTRY_TAG = /<script type="module" crossorigin src="\.\/([^"]+)"><\/script>/;

/**
 * Builds the app again in each other language, into the same folder, and has index.html choose among them. Files are
 * named by their content, so those that hold no words, such as the ranks, are shared.
 */
export function translations(configFor: (language: string) => InlineConfig): Plugin<Translations> {
  let others: Promise<[language: string, outputs: Output[]][]>;
  const files: Record<string, string[]> = {};

  async function buildIn(language: string): Promise<[string, Output[]]> {
    const config = configFor(language);
    const { output } = (await build({
      ...config,
      configFile: false,
      logLevel: 'warn',
      build: { ...config.build, write: false },
    })) as Rolldown.RolldownOutput;
    return [language, output.filter(({ fileName }) => fileName.startsWith('assets/'))];
  }

  const isShared = (path: string): boolean =>
    Object.values(files).filter((paths) => paths.includes(path)).length > 1;

  return {
    name: 'skillpeel:translations',
    apply: 'build',
    api: {
      ownFiles: () =>
        Object.fromEntries(
          Object.entries(files).map(([language, paths]) => [
            language,
            paths.filter((path) => !isShared(path)),
          ]),
        ),
    },
    buildStart: () => void (others = Promise.all(OTHERS.map(buildIn))),
    transformIndexHtml: {
      order: 'post',
      async handler(html) {
        const [tag, entry] = ENTRY_TAG.exec(html) ?? this.error('index.html has no entry script.');
        const scripts = Object.fromEntries([
          [DEFAULT, entry],
          ...(await others).map(([language, outputs]) => [
            language,
            outputs.find((output) => output.type === 'chunk' && output.name === 'app')?.fileName,
          ]),
        ]);
        const code = await bundle('src/ui/start.ts', 'iife');
        return html.replace(tag, () => `<script>{const SCRIPTS=${JSON.stringify(scripts)};${code}}</script>`);
      },
    },
    generateBundle: {
      order: 'post',
      async handler(_options, built) {
        files[DEFAULT] = Object.keys(built).filter((path) => path.startsWith('assets/'));
        for (const [language, outputs] of await others) {
          const written = new Set(Object.values(files).flat());
          files[language] = outputs.map(({ fileName }) => fileName);
          for (const output of outputs.filter(({ fileName }) => !written.has(fileName))) {
            const source = output.type === 'chunk' ? output.code : output.source;
            this.emitFile({ type: 'asset', fileName: output.fileName, source });
          }
        }
      },
    },
  };
}
