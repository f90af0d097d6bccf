import MarkdownIt, { type Token } from 'markdown-it';

export interface MarkdownLine {
  text: string;
  /** Counted from 1. */
  number: number;
  /** Its offset in the text. */
  start: number;
  /** In a fenced code block, or one of its two fences. */
  fenced: boolean;
}

interface Blocks {
  lines: MarkdownLine[];
  headings: { title: string; level: number; line: MarkdownLine }[];
  /** Opens a code block that runs to the end of the text. */
  unclosed?: MarkdownLine;
}

/** Blocks alone, which is quick. With HTML off, a tag such as `<example>` does not hide the blocks inside it. */
const parser = new MarkdownIt('zero').enable(['fence', 'heading', 'list', 'blockquote']).disable('inline');

function unclosedLine(tokens: Token[]): number | undefined {
  const last = tokens.findLast(({ nesting }) => nesting >= 0);
  if (last?.type !== 'fence' || !last.map) return undefined;
  const [first, end] = last.map;
  const inside = last.content ? last.content.replace(/\n$/, '').split('\n').length : 0;
  return first + 1 + inside === end ? first : undefined;
}

function scan(markdown: string): Blocks {
  let end = 0;
  const lines = markdown.split('\n').map((text, index) => {
    const start = end;
    end += text.length + 1;
    return { text, number: index + 1, start, fenced: false };
  });
  const headings: Blocks['headings'] = [];
  const tokens = parser.parse(markdown, {});
  tokens.forEach(({ type, level, map, markup }, index) => {
    const [line, title] = [map && lines[map[0]], tokens[index + 1]?.content];
    if (type === 'fence' && map) for (const each of lines.slice(...map)) each.fenced = true;
    if (type === 'heading_open' && level === 0 && line && title)
      headings.push({ title, level: markup.length, line });
  });
  return { lines, headings, unclosed: lines[unclosedLine(tokens) ?? -1] };
}

let latest = { markdown: '', blocks: scan('') };

/** The lines, code blocks and headings of a text with LF line ends. Several rules ask of one body in turn. */
export function scanMarkdown(markdown: string): Blocks {
  if (markdown !== latest.markdown) latest = { markdown, blocks: scan(markdown) };
  return latest.blocks;
}
