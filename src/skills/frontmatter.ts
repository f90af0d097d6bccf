import { findFences } from './fences';
import type { Problem } from './problem';
import { recoverProse, recoverYaml, type Recovered } from './recover-yaml';
import { readYaml, type Span, type YamlPair } from './yaml-block';

export type { Problem } from './problem';
export type { Span } from './yaml-block';

/** Lines are counted from 1. */
export interface Lines {
  line: number;
  lastLine: number;
}

export type Field = YamlPair & Lines;

/** Every span is in the text that was given, which has LF line ends. */
export interface Frontmatter {
  /** From the opening `---` to the end of the closing one or, if it never closes, to the first blank line. */
  block: (Span & Lines & { closed: boolean }) | null;
  /** In the order written. Of two with one key, only the later. */
  fields: Field[];
  bodyStart: number;
  bodyLine: number;
  problems: (Problem & Lines)[];
}

/** Gives the line of any offset up to `end`. */
function lineFinder(text: string, end: number): (offset: number) => number {
  const breaks = Array.from(text.slice(0, end).matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

function readPairs(text: string, span: Span): Recovered {
  const strict = readYaml(text.slice(span.start, span.end), span.start);
  // `description：Use when: …` is valid YAML, with a key that nobody meant.
  if ('pairs' in strict && !strict.pairs.some(({ key }) => /^[\w-]+ ?[:：]/.test(key)))
    return { pairs: strict.pairs, problems: [] };

  const recovered = recoverYaml(text, span);
  if ('pairs' in strict) return recovered;
  const aliasesMultiply = strict.error.cause === 'aliases';
  if (recovered.problems.length > 0 && !aliasesMultiply) return recovered;
  const problem: Problem = {
    kind: 'invalid-yaml',
    ...span,
    fault: 'unreadable',
    ...strict.error,
    aliasesMultiply,
  };
  return { ...recovered, problems: [problem] };
}

/** A ` #` in prose starts a comment, and YAML drops the rest of the line without a word. */
function cutByComment(text: string, { key, style, value, valueSpan }: YamlPair): Problem | undefined {
  if (style !== 'plain' || (key !== 'description' && key !== 'when_to_use')) return undefined;
  const rest = /[ \t]*#.*/y;
  rest.lastIndex = valueSpan.end;
  const comment = rest.exec(text)?.[0].trimEnd();
  if (!comment) return undefined;
  const span = { start: valueSpan.start, end: valueSpan.end + comment.length };
  return {
    kind: 'comment-in-value',
    ...span,
    field: key,
    fault: 'comment',
    text: comment.trim().slice(0, 60),
    fix: {
      kind: 'quote',
      edit: { ...span, text: JSON.stringify(`${String(value)}${comment}`.trim()) },
    },
  };
}

/** Adds the faults that are valid YAML, or that a lenient parser lets through. */
function readFields(text: string, span: Span): Recovered {
  const { pairs, problems } = readPairs(text, span);
  const byKey = new Map<string, YamlPair>();
  for (const pair of pairs) {
    const { key, keySpan, valueSpan } = pair;
    if (byKey.delete(key)) problems.push({ kind: 'invalid-yaml', ...keySpan, field: key, fault: 'twice' });
    const inCard = key === 'name' || key === 'description';
    const prose = inCard && pair.style === 'collection' ? recoverProse(text, key, valueSpan) : undefined;
    const problem = prose?.problem ?? cutByComment(text, pair);
    if (problem) problems.push(problem);
    byKey.set(key, prose ? { ...pair, value: prose.value, style: 'double' } : pair);
  }
  return { pairs: [...byKey.values()], problems };
}

/** Reads as much as can be read, and lists what is wrong. It never throws, and never runs anything. */
export function readFrontmatter(text: string): Frontmatter {
  const { open, close, problems } = findFences(text);
  if (!open) {
    const located = problems.map((problem) => ({ ...problem, line: 1, lastLine: 1 }));
    return { block: null, fields: [], bodyStart: 0, bodyLine: 1, problems: located };
  }

  const gap = text.indexOf('\n\n', open.end);
  const end = close?.end ?? (gap < 0 ? text.length : gap);
  const read = readFields(text, { start: open.end + 1, end: close ? close.start - 1 : end });
  const bodyStart = Math.min(end + 1, text.length);
  const lineAt = lineFinder(text, bodyStart);
  const lines = (from: number, to: number): Lines => ({ line: lineAt(from), lastLine: lineAt(to) });
  return {
    block: { start: open.start, end, closed: close !== undefined, ...lines(open.start, end) },
    fields: read.pairs.map((pair) => ({ ...pair, ...lines(pair.keySpan.start, pair.valueSpan.end) })),
    bodyStart,
    bodyLine: lineAt(end) + 1,
    // Until the block closes, nobody can tell which lines were meant as YAML.
    problems: [...problems, ...(close ? read.problems : [])].map((problem) => ({
      ...problem,
      ...lines(problem.start, problem.end),
    })),
  };
}
