// Messages as functions, whose arguments are typed by the English text.
import type { GetICUArgs } from '@schummar/icu-type-parser';
import format, { type CompiledMessage } from 'icu-minify/format';
import { locale } from '#messages/locale';

export interface Catalog {
  readonly [key: string]: string | Catalog;
}

/** A message with tags, such as `Press <b>Run</b>`, in order. `kit/Rich.svelte` draws it. */
export type RichText = (string | { tag: string; text: string })[];

/** A bare `{name}` takes only text, so that a figure must say that it is one: `{count, number}`. */
type Values<Text extends string> = GetICUArgs<
  Text,
  { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type Message<Text extends string> = (
  ...values: Text extends `${string}{${string}` ? [Values<Text>] : []
) => Text extends `${string}</${string}` ? RichText : string;

export type Messages<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends string ? Message<Texts[Key]> : Messages<Texts[Key]>;
};

/** A message is its text, if that is all of it, or else its parts and the names of its tags. */
export interface Compiled {
  [key: string]: string | [parts: CompiledMessage, ...tags: string[]] | Compiled;
}

/** Building a formatter costs far more than using one. */
function kept<Options, Formatter>(
  Kind: new (language: string, options?: Options) => Formatter,
): (language: unknown, options?: Options) => Formatter {
  const built: Record<string, Formatter> = {};
  return (_language, options) => (built[JSON.stringify([options])] ??= new Kind(locale.language, options));
}

const OPTIONS = {
  formats: { number: { percent: { style: 'percent' }, integer: { maximumFractionDigits: 0 } } },
  formatters: {
    getDateTimeFormat: kept(Intl.DateTimeFormat),
    getNumberFormat: kept(Intl.NumberFormat),
    getPluralRules: kept(Intl.PluralRules),
  },
} as const;

function say(parts: CompiledMessage, tags: string[], values?: object): unknown {
  const marks = tags.map((tag) => [tag, (inside: string[]) => ({ tag, text: inside.join('') })]);
  const said = format(parts, locale.language, { ...values, ...Object.fromEntries(marks) }, OPTIONS);
  return tags.length > 0 ? [said].flat() : said;
}

export function callable(catalog: Compiled): object {
  return Object.fromEntries(
    Object.entries(catalog).map(([key, entry]) => {
      if (typeof entry === 'string') return [key, () => entry];
      if (!Array.isArray(entry)) return [key, callable(entry)];
      const [parts, ...tags] = entry;
      return [key, (values?: object) => say(parts, tags, values)];
    }),
  );
}
