import matter from 'gray-matter';
import { isAlias, isMap, isScalar, isSeq, parseDocument, type Document, type ParsedNode } from 'yaml';
import type { Json } from './json';

/** Offsets in a text. `end` is not included. */
export interface Span {
  start: number;
  end: number;
}

export type ValueStyle = 'plain' | 'single' | 'double' | 'block' | 'collection';

export interface YamlPair {
  key: string;
  /** Scalars are their source text. */
  value: Json;
  keySpan: Span;
  /** With its quotes or its block header, and without a comment after it. */
  valueSpan: Span;
  style: ValueStyle;
}

export interface YamlError {
  cause: 'tooLong' | 'aliases' | 'tooDeep' | 'noAnchor' | 'notPairs' | 'other';
  /** The anchor's name, or for `other` the parser's own words. */
  text?: string;
}

export type YamlResult = { pairs: YamlPair[] } | { error: YamlError };

/** How many characters aliases may add to one block. */
const ALIAS_LIMIT = 100_000;

/** Parsing time goes with the amount of syntax, not of prose. Real frontmatter has a few hundred marks at most. */
const SYNTAX_LIMIT = 5_000;
const SYNTAX = /[\n[\]{}:"'&*!?-]/;

const STYLES: Record<string, ValueStyle> = {
  QUOTE_SINGLE: 'single',
  QUOTE_DOUBLE: 'double',
  BLOCK_FOLDED: 'block',
  BLOCK_LITERAL: 'block',
};

class Unreadable extends Error {
  readonly error: YamlError;

  constructor(error: YamlError) {
    super(error.cause);
    this.error = error;
  }
}

const engine = (source: string): Document.Parsed =>
  parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });

/** gray-matter is given a bare `---` and options, so it never runs `---js` and never caches. */
function parse(source: string): Document.Parsed {
  // It would close the block at `---more`, and takes quadratic time over long stretches of white space.
  if (/^---|\s{200}/m.test(source)) return engine(`\n${source}`);
  const { data } = matter(`---\n${source}\n---`, { engines: { yaml: engine } });
  return 'contents' in data ? (data as Document.Parsed) : engine('');
}

/** Converts the nodes of one document, in order. An alias shares its anchor's value, and is charged its size. */
function converter(): (node: ParsedNode | null) => Json {
  const anchors = new Map<string, { value: Json; size: number }>();
  let added = 0;
  return function convert(node): Json {
    if (!node) return '';
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw new Unreadable({ cause: 'noAnchor', text: node.source });
      added += anchor.size;
      if (added > ALIAS_LIMIT) throw new Unreadable({ cause: 'aliases' });
      return anchor.value;
    }
    const addedBefore = added;
    let value: Json;
    if (isScalar(node)) value = node.source;
    else if (isSeq(node)) value = node.items.map((item) => convert(item as ParsedNode));
    else
      value = Object.fromEntries(node.items.map((pair) => [String(convert(pair.key)), convert(pair.value)]));
    if (node.anchor)
      anchors.set(node.anchor, { value, size: node.range[1] - node.range[0] + added - addedBefore });
    return value;
  };
}

function pairsOf(
  { contents, errors, warnings }: Document.Parsed,
  source: string,
  offset: number,
): YamlPair[] {
  // `!important` is a tag that nothing defines, while `!!int` only asks for a type that is not applied here.
  const fault =
    errors[0] ??
    warnings.find(({ code, message }) => code === 'TAG_RESOLVE_FAILED' && !message.includes('yaml.org'));
  if (fault) throw fault;
  if (!contents) return [];
  if (!isMap(contents)) throw new Unreadable({ cause: 'notPairs' });

  // The parsed text starts one line end before `source`.
  const spanOf = ([start, end]: number[] & [number, number, number]): Span => ({
    start: offset + start - 1,
    end: offset + start - 1 + source.slice(start - 1, end - 1).trimEnd().length,
  });
  const convert = converter();
  return contents.items.map(({ key, value }) => {
    const keySpan = spanOf(key.range);
    return {
      key: String(convert(key)),
      value: convert(value),
      keySpan,
      valueSpan: value ? spanOf(value.range) : { start: keySpan.end, end: keySpan.end },
      style:
        isMap(value) || isSeq(value)
          ? 'collection'
          : (isScalar(value) && STYLES[value.type ?? '']) || 'plain',
    };
  });
}

/** Reads a YAML mapping strictly. Spans count from `offset`. */
export function readYaml(source: string, offset = 0): YamlResult {
  if (source.split(SYNTAX, SYNTAX_LIMIT).length === SYNTAX_LIMIT) return { error: { cause: 'tooLong' } };
  try {
    return { pairs: pairsOf(parse(source), source, offset) };
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.error };
    if (error instanceof RangeError) return { error: { cause: 'tooDeep' } };
    return { error: { cause: 'other', text: (error as Error).message } };
  }
}
