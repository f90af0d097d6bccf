import type { Problem } from './problem';
import type { Span } from './yaml-block';

export interface Fences {
  /** The opening line, without its line end. */
  open?: Span;
  close?: Span;
  problems: Problem[];
}

/** How far into a file its frontmatter may start, below a banner or a licence. */
const BANNER_LIMIT = 4000;

const firstLine = (text: string): Span => ({ start: 0, end: /^.*/.exec(text)?.[0].length ?? 0 });

function nextFence(text: string, from: number): Span | undefined {
  const fence = /(?<![^\n])---[^\S\n]*(?![^\n])/g;
  fence.lastIndex = from;
  const match = fence.exec(text);
  return match ? { start: match.index, end: fence.lastIndex } : undefined;
}

/** Below other text, `---` is usually a rule or part of an example. It opens frontmatter only if a card follows. */
function lateOpening(text: string): Span | undefined {
  const head = text.slice(0, BANNER_LIMIT);
  for (const match of head.matchAll(/(?<=^[ \t\u200b\ufeff]{0,8})---[ \t]*$/gm)) {
    const open = { start: match.index, end: match.index + match[0].length };
    const above = head.slice(0, open.start).trim();
    // A chat wraps the whole file in a code fence, which is not an example.
    const inExample = (above.match(/^(```|~~~)/gm)?.length ?? 0) % 2 === 1 && above.includes('\n');
    const block = text.slice(open.end, nextFence(text, open.end)?.start);
    const isCard = /^\s*(#.*\n\s*)?[\w-]+[:：]/.test(block) && /^(name|description) ?[:：]/m.test(block);
    if (isCard && !inExample) return open;
  }
  return undefined;
}

function missingFrontmatter(text: string): Problem {
  const span = firstLine(text);
  const target = text.trim();
  if (
    target.length < 1024 &&
    /^(\.{1,2}[/\\].*|[^\s#]+\.md|([a-z]:)?[/\\].+\.md|[^\s#:]+\/[^\s]+)$/i.test(target)
  ) {
    return { kind: 'probable-symlink', ...span, fault: 'onlyPath', text: target };
  }
  const language = /^---[ \t]*([a-z]+)[ \t]*\n/i.exec(text)?.[1];
  return { kind: 'no-frontmatter', ...span, fault: language ? 'otherLanguage' : 'absent', text: language };
}

function textAbove(text: string, open: Span, close: Span | undefined): Problem {
  const above = text.slice(0, open.start);
  const blank = /^[\s\u200b]*$/.test(above);
  const problem: Problem = {
    kind: 'text-before-frontmatter',
    start: 0,
    end: open.start,
    fault: blank ? 'spaceAbove' : 'textAbove',
  };
  if (blank)
    return {
      ...problem,
      fix: { kind: 'removeSpace', edit: { start: 0, end: open.start, text: '' } },
    };
  if (!close || /^(```|~~~)/.test(above)) return problem;
  const edit = { start: 0, end: close.end, text: `${text.slice(open.start, close.end)}\n${above.trimEnd()}` };
  return { ...problem, fix: { kind: 'moveBelow', edit } };
}

/** Finds the two `---` lines. Only a whole line counts, and one with a language (`---js`) opens nothing. */
export function findFences(text: string): Fences {
  const first = nextFence(text, 0);
  const open = first?.start === 0 ? first : /^---[ \t]*[a-z]/i.test(text) ? undefined : lateOpening(text);
  if (!open) return { problems: [missingFrontmatter(text)] };

  const close = nextFence(text, open.end);
  const problems = open.start > 0 ? [textAbove(text, open, close)] : [];
  if (!close) problems.push({ kind: 'unclosed-frontmatter', ...open, fault: 'unclosed' });
  return { open, close, problems };
}
