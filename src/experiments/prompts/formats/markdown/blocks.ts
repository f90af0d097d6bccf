// A text as a flat run of blocks. What depends on Markdown's syntax, or on a list's depth, is settled here.
import MarkdownIt, { type Token } from 'markdown-it';
import { isDoubtful, isEverydayLabel, isOnlyLabel, isOwnName, polarityOf } from '../../vocabulary';
import { endsInLabel, isFieldName, isPromptLine, isQuoted, isRemarkLine, readItem } from '../item';

export type Span = { text: string; line: number };
/** `listed` text is a prompt, `loose` text may be prose, and an `aside` remarks on the prompt above it. */
export type Text = Span & { kind: 'listed' | 'loose' | 'aside' };
export type Title = {
  kind: 'title';
  text: string;
  line?: number;
  level: number;
  isSkill?: boolean;
  isItem?: boolean;
};
/** A paragraph's line. One that is shaped like a `caption` may be a title, by what stands above it. */
export type Line = Span & { kind: 'line'; leadsList: boolean; caption?: 'label' | 'skill' | 'name' };
/** A `close` ends the titles of its level and deeper. A fold is a `<details>`. */
export type Block =
  | (Text | Title | Line | (Span & { kind: 'code'; inList: boolean }))
  | { kind: 'table'; grid: string[][] }
  | { kind: 'markup'; lines: number[] }
  | { kind: 'close'; level: number }
  | { kind: 'fold' | 'unfold' | 'quote'; isLabel?: boolean };

/** The levels under `######`: two for captions such as "**Should trigger:**", then items that name a group. */
export const LEVEL = { caption: 7, item: 9 };
/** "plant-care:" */
export const SKILL_CAPTION = /^\**[a-z\d]+(?:-[a-z\d]+)*(?:\*\*|[:：])[*:：]*$/;
export const COLON = /[:：]\**$/;
const FEW_WORDS = /^(?:[\w*-]+(?: [\w*&/-]+){0,2}|\**\p{sc=Han}{1,6}\**)$/u;
const FOLD = /<!--.*?-->|<summary\b[^>]*>(.*?)<\/summary>|<\/details>/gis;
const TAG = /<\/?[a-z][^>]*>/gi;
const LONGEST_CAPTION = 60;

export const isLabel = (text: string): boolean =>
  text.length <= LONGEST_CAPTION && polarityOf(text) !== undefined;
const isCaption = (line: string): boolean =>
  /^\*\*[^*]*\*\*$|^\[.*\]$|^【.*】$/.test(line) || COLON.test(line) || isOnlyLabel(line);
/** "1. Should trigger" heads the prompts after it, though they are not indented under it. */
const isLabelItem = (item: string): boolean => isOnlyLabel(item) && !isEverydayLabel(item) && !isQuoted(item);
export const blank = (text: string): string => text.replaceAll(/.+/g, '');
const split = (text: string, line: number): Span[] =>
  text.split('\n').map((text, at) => ({ text, line: line + at }));

/** `byLine` is for plain text, where no line is HTML, underlined or the rest of the one above. */
function parse(markdown: string, byLine: boolean): Token[] {
  const parser = new MarkdownIt('zero', { html: true })
    .enable(['fence', 'heading', 'list', 'blockquote', 'table', 'hr'])
    .enable(byLine ? [] : ['lheading', 'html_block'])
    .disable('inline');
  // Markdown would join a caption to the item above it, unless a blank line parts them. People leave that out.
  parser.block.ruler.before(
    'paragraph',
    'caption',
    ({ src, bMarks, eMarks, sCount, blkIndent }, line, _, endsBlock) =>
      endsBlock &&
      sCount[line] === 0 &&
      ((byLine && blkIndent > 0) || isCaption(src.slice(bMarks[line], eMarks[line]).trim())),
    { alt: ['paragraph', 'blockquote'] },
  );
  return parser.parse(byLine ? markdown.replaceAll(/^=+ *$/gm, '') : markdown, {});
}

/** The texts inside the block that `tokens[index]` opens, by row if it is a table. */
function textsIn(tokens: readonly Token[], index: number): string[][] {
  const rows: string[][] = [[]];
  for (let at = index + 1, token; (token = tokens[at]) && token.level !== tokens[index]?.level; at++)
    if (token.type === 'tr_close') rows.push([]);
    else if (token.type === 'inline') rows.at(-1)?.push(token.content);
  return rows.filter((row) => row.length > 0);
}

function* htmlBlocks(html: string, line: number): Generator<Block> {
  const rest = split(html.trimEnd().replace(FOLD, blank).replace(TAG, blank), line);
  yield { kind: 'markup', lines: rest.flatMap(({ text, line }) => (text.trim() ? [] : line)) };
  for (const [tag, summary] of html.matchAll(FOLD)) {
    const text = summary?.replaceAll(/<[^>]*>/g, '').trim();
    if (text !== undefined) yield { kind: 'fold', isLabel: isLabel(text) };
    else if (!tag.startsWith('<!--')) yield { kind: 'unfold' };
    if (text && isLabel(text)) yield { kind: 'title', text, level: LEVEL.caption, isSkill: false };
  }
}

function captionOf(text: string, leadsList: boolean): Line['caption'] {
  if (!isCaption(text)) return undefined;
  if (isLabel(text) || (leadsList && (polarityOf(text) !== undefined || isDoubtful(text)))) return 'label';
  return isOwnName(text) ? (SKILL_CAPTION.test(text) ? 'skill' : 'name') : undefined;
}

/** Whether an item names the prompts under it, where another is a prompt with remarks under it. */
function isGroup(text: string, first: string | undefined): boolean {
  if (first === undefined || isQuoted(text)) return false;
  if (isLabel(text)) return isCaption(text) || !endsInLabel(text);
  if (isFieldName(text)) return false;
  const signs = [isCaption(text), FEW_WORDS.test(text), isQuoted(first)].filter(Boolean);
  return COLON.test(text) || (!isFieldName(first.replace(/[:：].*/s, '')) && signs.length > 1);
}

/** An item's own words, which may name a group of prompts or one case, and the fields that go on under them. */
type ListItem = { own: string; fields: string[]; namesGroup?: boolean; namesCase?: boolean };
function readListItem(text: string, nested: readonly string[], names: readonly string[]): ListItem {
  const keyOf = (text: string): 'field' | 'prompt' | undefined => {
    const item = readItem(text.trim(), { names });
    return 'key' in item ? 'field' : item.named ? 'prompt' : undefined;
  };
  const parts = text.replace(/^\[[ xX]\] /, '').split(/\n(?=\s*[^:：\n]{1,30}[:：])/);
  const [own = '', ...fields] = parts.slice(1).some(keyOf) ? parts : [parts.join('\n')];
  if (keyOf(own)) return { own, fields };
  const namesCase = [...fields, ...nested].some((text) => keyOf(text) === 'prompt');
  return { own, fields, namesCase, namesGroup: (!namesCase || isLabel(own)) && isGroup(own, nested[0]) };
}

export function* blocksOf(markdown: string, names: readonly string[], byLine: boolean): Generator<Block> {
  const tokens = parse(markdown, byLine);
  // The items at `promptDepth` are prompts. Those above it name groups, and those below are remarks.
  let [depth, promptDepth] = [0, 1];
  // After "Prompt: …" in the same list, a label may be that prompt's.
  let inCase = false;
  // Labels that follow each other, as in a table of contents, head nothing.
  let lastItem = '';
  for (const [index, { type, content: text, map, nesting }] of tokens.entries()) {
    const [[line, end], outer, parent] = [map ?? [0, 0], tokens[index - 2]?.type, tokens[index - 1]];
    if (type.includes('_list_')) depth += nesting;
    if (type.endsWith('_list_close') && depth === 0) {
      [promptDepth, inCase, lastItem] = [1, false, ''];
      yield { kind: 'close', level: LEVEL.item };
    } else if (type === 'table_open') {
      yield { kind: 'markup', lines: Array.from({ length: end - line }, (_, at) => line + at) };
      yield { kind: 'table', grid: textsIn(tokens, index) };
    } else if (type === 'fence') yield { kind: 'code', text, line: line + 1, inList: depth > 0 };
    else if (type === 'html_block') yield* htmlBlocks(text, line);
    else if (parent?.type === 'heading_open') {
      if (parent.markup.startsWith('#')) yield { kind: 'markup', lines: [line] };
      yield { kind: 'title', text, line, level: Number(parent.tag.slice(1)) };
    } else if (parent?.type !== 'paragraph_open') continue;
    else if (outer === 'list_item_open') {
      const [, ...nested] = textsIn(tokens, index - 2).flat();
      const { own, fields, namesCase, namesGroup } = readListItem(text, nested, names);
      const level = LEVEL.item + depth - 1;
      if (depth > promptDepth) yield { kind: 'aside', text: own, line };
      else {
        promptDepth = namesGroup ? depth + 1 : depth;
        inCase ||= isPromptLine(own);
        yield { kind: 'close', level };
        if (namesCase || namesGroup) yield { kind: 'title', text: own, line, level };
        else if (depth === 1 && !inCase && isLabelItem(own)) {
          yield { kind: 'title', text: own, line, level: LEVEL.caption, isSkill: false, isItem: true };
          if (isLabelItem(lastItem)) yield { kind: 'close', level: LEVEL.caption };
        } else yield { kind: depth > 1 && isRemarkLine(own) ? 'aside' : 'listed', text: own, line };
        lastItem = own;
      }
      let at = line + own.split('\n').length;
      for (const text of fields) {
        yield { kind: 'aside', text, line: at };
        at += text.split('\n').length;
      }
    } else if (outer === 'blockquote_open') {
      yield { kind: 'quote' };
      for (const span of text.split('\n').every(isQuoted) ? split(text, line) : [{ text, line }])
        yield { kind: depth > 0 && depth < promptDepth ? 'listed' : 'loose', ...span };
    } else if (depth === 0) {
      const leadsList = tokens[index + 2]?.type.endsWith('_list_open') ?? false;
      for (const span of split(text, line))
        yield { kind: 'line', ...span, leadsList, caption: captionOf(span.text.trim(), leadsList) };
    } else yield { kind: depth < promptDepth && isQuoted(text) ? 'listed' : 'aside', text, line };
  }
}
