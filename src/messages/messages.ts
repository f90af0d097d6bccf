// Reads a catalog of ICU messages. A build does this ahead of time, so that no visitor downloads the parser.
import compile from 'icu-minify/compile';
import { callable, type Catalog, type Compiled, type Messages } from './callable.ts';

/** Only a tag that is closed is a tag, so a message can show `<name>` as it is. */
function compileMessage(text: string): Compiled[string] {
  const tags = [...text.matchAll(/<\/(\w+)>/g)].map(([, tag = '']) => tag);
  const nodes = compile(tags.length > 0 ? text : text.replace(/<(?=[a-z])/gi, "'<'"));
  return typeof nodes === 'string' ? nodes : [nodes, ...tags];
}

export const compiled = (texts: Catalog): Compiled =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      typeof text === 'string' ? compileMessage(text) : compiled(text),
    ]),
  );

export const messages = <const Texts extends Catalog>(texts: Texts): Messages<Texts> =>
  callable(compiled(texts)) as Messages<Texts>;
