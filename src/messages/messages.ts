// Catalogs of ICU messages, as functions whose arguments are typed by the English text.
import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';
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

type Messages<Texts> = {
  [Key in keyof Texts]: Texts[Key] extends string ? Message<Texts[Key]> : Messages<Texts[Key]>;
};

function message(text: string): (values?: object) => unknown {
  let format: IntlMessageFormat | undefined;
  return (values) => {
    const tags = [...text.matchAll(/<\/(\w+)>/g)].map(([, tag = '']) => tag);
    format ??= new IntlMessageFormat(text, locale.language, undefined, { ignoreTag: tags.length === 0 });
    const marks = tags.map((tag) => [tag, (inside: string[]) => ({ tag, text: inside.join('') })]);
    const result = format.format({ ...values, ...Object.fromEntries(marks) });
    return tags.length > 0 ? [result].flat() : result;
  };
}

export function messages<const Texts extends Catalog>(texts: Texts): Messages<Texts> {
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      typeof text === 'string' ? message(text) : messages(text),
    ]),
  ) as Messages<Texts>;
}
