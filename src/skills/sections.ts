import { scanMarkdown } from './markdown';

/** A heading with all that is under it, its subsections included. */
export interface Section {
  title: string;
  /** 1 for `#`, up to 6. */
  level: number;
  /** The heading's line, counted from 1. */
  firstLine: number;
  /** The last line that is not blank. */
  lastLine: number;
  /** The heading's offset. */
  start: number;
  /** From the heading to the last line. */
  text: string;
}

/** The sections of a Markdown text with LF line ends, in order. Pass a body: in frontmatter, a comment would pass for a heading. */
export function sectionsOf(markdown: string): Section[] {
  const { lines, headings } = scanMarkdown(markdown);
  return headings.map(({ title, level, line: { number, start } }, index) => {
    let next = index + 1;
    while ((headings[next]?.level ?? 0) > level) next++;
    let lastLine = (headings[next]?.line.number ?? lines.length + 1) - 1;
    while (lines[lastLine - 1]?.text.trim() === '') lastLine--;
    const text = markdown.slice(start, (lines[lastLine]?.start ?? Infinity) - 1);
    return { title, level, firstLine: number, lastLine, start, text };
  });
}
