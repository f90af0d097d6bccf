// A build whose messages are the English ones with every letter accented, and a third longer. Its samples are the
// Chinese ones, so a plain Latin word on screen has bypassed the catalogs.
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { readFileSync } from 'node:fs';
import { build, type Plugin } from 'vite';
import { CATALOGS, textsIn } from '../../scripts/vite/precompile';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ';

const accented = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]).replace(/[áéíó]/g, '$&$&');

function accent(elements) {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = accented(element.value);
    accent(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
  }
  return elements;
}

const pseudo = (_key: string, text: unknown) =>
  typeof text === 'string' ? printAST(accent(parse(text, { ignoreTag: !text.includes('</') }))) : text;

const pseudoLocale = (): Plugin => ({
  name: 'pseudo-locale',
  enforce: 'pre',
  transform: {
    filter: CATALOGS,
    async handler(_code, id) {
      const english = await textsIn(readFileSync(id.replace('/zh-CN/', '/en/'), 'utf8'));
      return `import { messages } from '../messages.ts';\nexport default messages(${JSON.stringify(english, pseudo)});`;
    },
  },
});

export const buildPseudoLocale = (outDir: string) =>
  build({
    mode: 'zh-CN',
    logLevel: 'error',
    plugins: [pseudoLocale()],
    worker: { plugins: () => [pseudoLocale()] },
    build: { outDir },
  });
