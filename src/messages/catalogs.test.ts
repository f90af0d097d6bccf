import { readdirSync, readFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test, vi } from 'vitest';
import { LANGUAGES } from './languages';

vi.mock('./messages.ts', () => ({ messages: (texts) => texts }));

const modules = import.meta.glob('./*/*.ts', { eager: true });

const flat = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : flat(text, `${prefix}${key}.`),
  );

const areasOf = (language) => readdirSync(`src/messages/${language}`).map((file) => file.slice(0, -3));
const catalog = (language, area) => new Map(flat(modules[`./${language}/${area}.ts`]?.default ?? {}));

/** What a message takes: its arguments with their kinds, the cases that it selects among, and its tags. */
function takes(text) {
  const inside = (options) => Object.values(options).flatMap(({ value }) => walk(value));
  const walk = (elements) =>
    elements.flatMap(({ type, value, options, children }) => {
      if (type === TYPE.argument) return `text ${value}`;
      if (type === TYPE.number) return `number ${value}`;
      if (type === TYPE.plural) return [`number ${value}`, ...inside(options)];
      if (type === TYPE.select) return [`select ${value} ${Object.keys(options).sort()}`, ...inside(options)];
      if (type === TYPE.tag) return [`tag ${value}`, ...walk(children)];
      return [];
    });
  return [...new Set(walk(parse(text, { ignoreTag: !text.includes('</') })))].sort();
}

const shapeOf = (texts) => Object.fromEntries([...texts].map(([key, text]) => [key, takes(text)]));

describe.each(Object.keys(LANGUAGES).slice(1))('%s', (language) => {
  test('has the catalogs that English has', () => expect(areasOf(language)).toEqual(areasOf('en')));

  test.each(areasOf('en'))('%s has the same messages, which take the same values', (area) => {
    expect(shapeOf(catalog(language, area))).toEqual(shapeOf(catalog('en', area)));
  });
});

const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|svelte)$/.test(path) && !/\.test\.ts$|fixtures/.test(path))
  .map((path) => readFileSync(`src/${path}`, 'utf8').replace(/\s+\./g, '.'));

test.each(areasOf('en'))('every message of %s is used', (area) => {
  const named = new Set(
    sources.flatMap((source) => {
      const name = new RegExp(`import (\\w+) from '#messages/${area}'`).exec(source)?.[1];
      const uses = name ? source.matchAll(new RegExp(`\\b${name}\\.([\\w.]*\\w)`, 'g')) : [];
      return [...uses].map(([, path]) => path);
    }),
  );
  // A group that is named whole, as in `m.failure[kind]`, has its keys checked by the type of `kind`.
  const isUsed = (key) =>
    key.split('.').some((_, end, parts) => named.has(parts.slice(0, end + 1).join('.')));
  expect([...catalog('en', area).keys()].filter((key) => !isUsed(key))).toEqual([]);
});

test.each(areasOf('zh-CN'))(
  'the Chinese of %s has Chinese punctuation, and a space beside Latin text',
  (area) => {
    const faulty =
      /\p{sc=Han}[,;:?!(]|\p{sc=Han}\.(\s|$)|\p{sc=Han}[A-Za-z\d]|[A-Za-z\d]\p{sc=Han}|[，。；：？！] (?![ \n])/u;
    expect([...catalog('zh-CN', area).values()].filter((text) => faulty.test(text))).toEqual([]);
  },
);
