import type { Problem } from './problem';
import { readYaml, type Span, type YamlPair } from './yaml-block';

export interface Recovered {
  pairs: YamlPair[];
  problems: Problem[];
}

/** The fields that hold prose. YAML may take theirs for a list or a mapping, which is never what was meant. */
const PROSE_FIELDS = ['name', 'description', 'when_to_use', 'compatibility'];

const KEY_LINE = /^(["']?)([\p{L}_][\p{L}\p{N}_.-]*)\1[ \t]*:(?:[ \t]|$)/u;
const USUAL_KEYS = [
  ...PROSE_FIELDS,
  'license',
  'author',
  'metadata',
  'version',
  'allowed-tools',
  'argument-hint',
  'user-invocable',
  'disable-model-invocation',
];
/** A lower-case key with a full-width colon or no space after its colon. An address is none. */
const OTHER_NEAR_KEY = /^[a-z][a-z\d_-]+ ?(?:：|:(?![/:]))/;
/** Or a usual key that is indented, or has a full-width colon, an equals sign or no space after it. */
const NEAR_KEY_LINE = new RegExp(
  `${OTHER_NEAR_KEY.source}|^[^\\S\\n]{0,8}(${USUAL_KEYS.join('|')})[^\\S\\n]{0,8}[:：=]`,
);
const KEY = /^(\s*["']?)([^\s"':：=]+)["']?\s*[:：=][^\S\n]*/;

/** An unindented line, such as `作者：张三` or `Last updated: 2024`, that may be a field or more of a value. */
const LABELLED_LINE = /^["']?[\p{L}\p{N}_-]{1,12}(?: [\p{L}\p{N}_-]{1,12}){0,2}["']? ?(?:：|:(?![/:])|= )/u;
/** What may follow a key whose value starts on the next line: an anchor, a block's header, a comment. */
const VALUE_IS_BELOW = /^(?:&\S+ *)?([>|][\d+-]* *)?(?:#.*)?$/;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** How far a closing quote is sought. */
const QUOTE_LINES = 30;

/** The line that closes a quote which `value`, on line `from`, leaves open. `from` if no line before the next key does. */
function closingLine(lines: string[], from: number, value: string): number {
  const quote = /^(["'])(?!.*\1$)/.exec(value)?.[1];
  if (!quote) return from;
  for (const [offset, line] of lines.slice(from + 1, from + QUOTE_LINES).entries()) {
    if (KEY_LINE.test(line)) break;
    if (line.endsWith(quote)) return from + 1 + offset;
  }
  return from;
}

/**
 * Cuts a block into one span for each field, and one for each stretch of lines that belongs to none. A line that may be
 * a field or a comment joins no value, since it would be lost when that value is set.
 */
function splitFields(text: string, block: Span): Span[] {
  const spans: Span[] = [];
  const written = text.slice(block.start, block.end).split('\n');
  const lines = written.map((line) => line.trimEnd());
  let start = block.start;
  let afterGap = true;
  // The indent of the current key, if its value starts on the next line.
  let nestsBelow: number | undefined;
  let inBlockText = false;
  // The current value goes on at least to this line.
  let goesOnTo = -1;
  // A name is one line.
  let afterName = false;
  for (const [at, line] of lines.entries()) {
    const end = start + line.length;
    const nested = nestsBelow !== undefined && indentOf(line) > nestsBelow;
    const isKey =
      KEY_LINE.test(line) ||
      (!nested && NEAR_KEY_LINE.test(line)) ||
      (at > goesOnTo && LABELLED_LINE.test(line));
    const last = spans.at(-1);
    if (line === '' || line.startsWith('#') || (!(nested && inBlockText) && /^\s+# /.test(line))) {
      afterGap = true;
    } else {
      const [head = '', , key] = (isKey && KEY.exec(line)) || [];
      if (isKey) {
        const value = line.slice(head.length);
        const below = VALUE_IS_BELOW.exec(value);
        nestsBelow = below || /[:：]$/.test(value) ? indentOf(line) : undefined;
        inBlockText = below?.[1] !== undefined;
        goesOnTo = inBlockText ? at + 1 : closingLine(lines, at, value);
      }
      if (!last || isKey || afterName || (afterGap && !/^[\s-]/.test(line))) spans.push({ start, end });
      else last.end = end;
      afterGap = false;
      afterName = nestsBelow === undefined && key === 'name';
    }
    start += (written[at]?.length ?? 0) + 1;
  }
  return spans;
}

const fold = (source: string): string =>
  source
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');

/** What the author meant by a value that YAML refuses or misreads, and what went wrong with it. */
function intendedText(source: string): { value: string } & Pick<Problem, 'fault' | 'text'> {
  const header = /^[>|][+-]?(?=\s)/.exec(source)?.[0];
  if (header) {
    const lines = source
      .slice(header.length)
      .trim()
      .split('\n')
      .map((line) => line.trim());
    const value = header.startsWith('|') ? lines.join('\n') : fold(lines.join('\n'));
    return { value, fault: 'blockHeader', text: header };
  }
  const value = fold(source);
  const [first = ''] = value;
  if (first === '"' || first === "'") {
    if (value.length > 1 && value.endsWith(first)) {
      const inner = value.slice(1, -1).replaceAll(first === '"' ? '\\"' : "''", first);
      return { value: inner, fault: inner.includes(first) ? 'innerQuote' : 'badEscape', text: first };
    }
    if (value.includes(first, 1)) return { value, fault: 'afterQuote' };
    return { value: value.slice(1).replace(/[”’]$/, ''), fault: 'openQuote' };
  }
  if (/^([@`*%!&[\]{},>|]|[-?] )/.test(value)) return { value, fault: 'indicator', text: first };
  if (/\n[^ \n]/.test(source)) return { value, fault: 'unindented' };
  return { value, fault: /:(\s|$)/.test(value) ? 'colon' : 'invalid' };
}

/** Reads `span` of `text`, the value of `key`, as prose. */
export function recoverProse(text: string, key: string, span: Span): { value: string; problem: Problem } {
  const source = text.slice(span.start, span.end);
  const { value, ...said } = intendedText(source);
  const problem: Problem = {
    kind: said.fault === 'colon' ? 'unquoted-colon' : 'invalid-yaml',
    ...span,
    field: key,
    ...said,
    fix: { kind: 'quote', edit: { ...span, text: JSON.stringify(value) } },
  };
  return { value, problem };
}

function recoverField(text: string, span: Span): Recovered {
  const source = text.slice(span.start, span.end);
  const wellKeyed = KEY_LINE.test(source.split('\n', 1).join());
  const [head, indent = '', key] = wellKeyed || NEAR_KEY_LINE.test(source) ? (KEY.exec(source) ?? []) : [];
  if (head === undefined || key === undefined) {
    // A key may have spaces in it.
    const read = /^[^\s:：][^:：\n]*:\s/.test(source) ? readYaml(source, span.start) : undefined;
    if (read && 'pairs' in read) return { pairs: read.pairs, problems: [] };
    return { pairs: [], problems: [{ kind: 'invalid-yaml', ...span, fault: 'noKey' }] };
  }

  const problems: Problem[] = [];
  const invalid = (at: Span, what: Pick<Problem, 'fault' | 'text' | 'cause' | 'fix'>): number =>
    problems.push({ kind: 'invalid-yaml', ...at, field: key, ...what });
  const keySpan = { start: span.start + indent.length, end: span.start + indent.length + key.length };
  const rest = source.slice(head.length);
  const valueSpan = { start: span.end - rest.trimStart().length, end: span.end };
  const mendedHead = `${key}:${/^(\n|$)/.test(rest) ? '' : ' '}`;
  if (!wellKeyed) {
    const at = { start: span.start, end: span.start + head.length };
    invalid(at, { fault: 'badKey', fix: { kind: 'writeKey', edit: { ...at, text: mendedHead } } });
  }

  const offset = span.start + head.length - mendedHead.length;
  const strict = readYaml(mendedHead + rest, offset);
  const [pair, another] = 'pairs' in strict ? strict.pairs : [];
  if (pair && !another) return { pairs: [{ ...pair, keySpan }], problems };

  if (PROSE_FIELDS.includes(key) || !/^(&\S+ *)?(#.*)?\n/.test(rest)) {
    const { value, problem } = recoverProse(text, key, valueSpan);
    return { pairs: [{ key, value, keySpan, valueSpan, style: 'double' }], problems: [...problems, problem] };
  }

  const spaced = rest.replace(/^[\t\xa0\u3000 ]+/gm, (space) =>
    space.replace(/[\t\u3000]/g, '  ').replaceAll('\xa0', ' '),
  );
  const retried = spaced === rest ? strict : readYaml(mendedHead + spaced);
  const value = 'pairs' in retried ? retried.pairs[0]?.value : undefined;
  if (value === undefined) {
    invalid(
      valueSpan,
      'error' in strict ? { fault: 'invalidBecause', ...strict.error } : { fault: 'invalid' },
    );
  } else {
    const edit = { start: span.end - rest.length, end: span.end, text: spaced };
    invalid(valueSpan, { fault: 'badIndent', fix: { kind: 'indent', edit } });
  }
  return { pairs: [{ key, value: value ?? fold(rest), keySpan, valueSpan, style: 'collection' }], problems };
}

/** In characters. It bounds the work on a long block that is not YAML at all. */
const RECOVERY_LIMIT = 20_000;

/** Reads a block that is not valid YAML field by field, so that one bad line does not cost the others. */
export function recoverYaml(text: string, block: Span): Recovered {
  const fields = splitFields(text, block)
    .filter(({ start }) => start - block.start < RECOVERY_LIMIT)
    .map((span) => recoverField(text, span));
  return {
    pairs: fields.flatMap(({ pairs }) => pairs),
    problems: fields.flatMap(({ problems }) => problems),
  };
}
