import { parseArgs } from 'node:util';
import { languageFor, type Language } from '../messages/languages';

export interface Call {
  /** Without `--lang`. */
  args: string[];
  language: Language;
  /** What `--lang` was given, which may be no language of ours. */
  tag?: string;
  /** The user named the language, so the page opens in it too. */
  named: boolean;
}

/** `--lang`, then SKILLPEEL_LANG, then the system's. Programs read `--json`, so it is always English. */
export function callOf(all: string[], { SKILLPEEL_LANG }: NodeJS.ProcessEnv, system: string): Call {
  const { tokens } = parseArgs({
    args: all,
    options: { lang: { type: 'string' } },
    strict: false,
    tokens: true,
  });
  const options = tokens.filter((token) => token.kind === 'option');
  const own = options.filter(({ name }) => name === 'lang');
  const places = own.flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]));
  const tag = own.map(({ value = '' }) => value).at(-1);
  const named = languageFor([tag, SKILLPEEL_LANG]);
  const isJson = options.some(({ name }) => name === 'json');
  return {
    args: all.filter((_, at) => !places.includes(at)),
    language: isJson ? 'en' : (named ?? languageFor([system]) ?? 'en'),
    tag,
    named: named !== undefined,
  };
}
