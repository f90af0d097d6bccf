import { scanMarkdown, type MarkdownLine } from './markdown';

/** Words that may name a file. Whether they do is for `references.ts` to say. */
export interface Mention {
  form: 'link' | 'code' | 'fence' | 'bare';
  written: string;
  /** The text just before it, where a name with spaces in it begins, or words that make it an example. */
  lead: string;
  /** Its offset in the text. */
  start: number;
}

/** Past either of these a text is data, not instructions. */
const LONGEST_LINE = 10_000;
const MOST_MENTIONS = 5_000;

const LEAD = 250;

const CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.{1,1000}?)(?<!`)\1(?!`)/g;
const ADDRESS = /\b[a-z][a-z+]{1,15}:\/\/[^\s)>`"'，。；）]*/gi;
const LINKS = [
  /(?<=\]\(\s?<)[^<>]{1,300}(?=>)/g,
  /(?<=\]\(\s?)(?:[^\s()<]|\([^\s()]*\))(?:[^()"']|\([^\s()]*\)){0,300}?(?=(?:\s+["'][^)]*)?\s?\))/g,
  /(?<=^ {0,3}\[[^\]^]{1,100}\]:\s{1,4})[^\s<]\S*(?=\s*(?:["'(].*)?$)/g,
];
/** A run of what paths are made of, where `${DIR}`, `{name}` and `<name>` stand for a part. */
const WORD = /(?:\$?\{[\w ,.-]{1,40}\}|<[\w -]{1,40}>(?=[/.])|[\p{L}\p{M}\p{N}_$%~@+*./\\-])+/gu;
/** Chinese puts no space after a path, so a word also ends with its extension. */
const AFTER_EXTENSION = /(?=\P{ASCII})(?<=\.[A-Za-z\d]{1,8})/u;
const PATH_LIKE = /[/\\]|\.[a-z\d]*[a-z][a-z\d]*$/i;

const blank = (text: string): string => ' '.repeat(text.length);

/** Without the emphasis around it and the full stop after it. */
function trimWord(word: string): { written: string; skipped: number } {
  const skipped = /^(?:\*+(?![./*])|\*\*(?=\.)|_+(?=.*_\.?$)|@)?/.exec(word)?.[0].length ?? 0;
  return { written: word.slice(skipped).replace(/(?<=[^/*])[*_.\\]+$|(?<=\/)(?:\.+|\*\*\.?)$/, ''), skipped };
}

function mentionsInLine(markdown: string, { text, start, fenced }: MarkdownLine): Mention[] {
  const mentions: Mention[] = [];
  const add = (form: Mention['form'], written: string, at: number): void => {
    const lead = markdown.slice(Math.max(0, start + at - LEAD), start + at);
    mentions.push({ form, written, lead, start: start + at });
  };
  const prose = fenced ? blank(text) : text.replace(CODE_SPAN, blank);
  let rest = text.replace(ADDRESS, blank);

  for (const pattern of prose.includes(']') ? LINKS : []) {
    for (const { 0: target, index } of prose.matchAll(pattern)) {
      const end = index + target.length;
      if (rest.slice(index, end) !== target) continue;
      if (!/^(?:[a-z]{2,}:|#|\/\/)/i.test(target)) add('link', target.replace(/[#?].*/, ''), index);
      // A link's text often repeats its target, and is no second mention.
      const open = Math.max(0, prose.lastIndexOf('[', index));
      rest = rest.slice(0, open) + blank(rest.slice(open, end)) + rest.slice(end);
    }
  }
  for (const { 0: run, index } of rest.matchAll(WORD)) {
    if (run.length > 300 || !/[./\\]/.test(run)) continue;
    let at = index;
    for (const word of run.split(AFTER_EXTENSION)) {
      const { written, skipped } = trimWord(word);
      if (PATH_LIKE.test(written) && /[\p{L}\p{N}]/u.test(written))
        add(fenced ? 'fence' : prose[at] === ' ' ? 'code' : 'bare', written, at + skipped);
      at += word.length;
    }
  }
  return mentions.sort((a, b) => a.start - b.start);
}

/** Everything in a text that is written like a path: in links, backticks, fenced blocks and plain prose. */
export function mentionsIn(markdown: string): Mention[] {
  const mentions: Mention[] = [];
  for (const line of scanMarkdown(markdown).lines) {
    if (mentions.length > MOST_MENTIONS) break;
    if (line.text.length <= LONGEST_LINE && /[./\\]/.test(line.text))
      mentions.push(...mentionsInLine(markdown, line));
  }
  return mentions;
}
