// Lists and tables of prompts under headings. The headings are the lists' names, and never prompts.
import MarkdownIt, { type Token } from 'markdown-it';
import { BARE, bareRow, type Row, type Table } from '../table';
import {
  isDoubtful,
  isOnlyLabel,
  knownHeading,
  polarityOf,
  promisesLabel,
  readYesNo,
  withoutWrapping,
} from '../vocabulary';
import { gridRows } from './grid';
import { isRemarkLine, labelBeside, readItem, unwrap } from './item';

const LONGEST_CAPTION = 60;
/** The column of a label that stands on its prompt's line. */
const BESIDE = 'expected';
const REMARKS = 'notes';

type Cells = Map<string, string[]>;

/** A caption such as "**Should trigger:**" is under every heading. */
const CAPTION = 7;

/** "plant-care:" */
export const SKILL_CAPTION = /^\**[a-z\d]+(?:-[a-z\d]+)*(?:\*\*|[:：])[*:：]*$/;

const isCaption = (line: string): boolean =>
  /^\*\*[^*]*\*\*$|^\[.*\]$|^【.*】$|[:：]\**$/.test(line) || isOnlyLabel(line);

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

/** Bullets and headings as they are typed in Chinese, or pasted from a document. A fenced block is left as it is. */
const AS_TYPED =
  /^```[^]*?^```|^( *)(?:[•·①-⑳] *|(?:\d+、|（?\d+）) *|-(?=\p{sc=Han})|\d+\.(?=[\p{L}"“「])|\d+\.(?=\d)(?<=^\d+\.\S.*\n\d+\.))|^(#{2,6}(?=[^\s#])|#(?=\p{sc=Han}))/gmu;

const respelled = (markdown: string): string =>
  markdown.replace(AS_TYPED, (fence, indent?: string, marks?: string) =>
    marks ? `${marks} ` : indent === undefined ? fence : `${indent}- `,
  );

const isLabel = (text: string): boolean => text.length <= LONGEST_CAPTION && polarityOf(text) !== undefined;

/** `listed` are the rows of lists and tables; `loose` are paragraphs' lines, quotes and code. */
function scan(markdown: string, names: readonly string[], byLine: boolean): { listed: Row[]; loose: Row[] } {
  const [listed, loose]: [Row[], Row[]] = [[], []];
  let headings: (string | undefined)[] = [];
  let grid: string[][] = [];
  /** How deep the list is whose items are prompts. Deeper items are remarks on them. */
  let [depth, promptDepth] = [0, 1];

  const lists = (): string[] => headings.filter((heading) => heading !== undefined);
  /** By level, the fields that came before a section's first prompt, and so hold for all of it. */
  let shared: Cells[] = [new Map()];
  /** The section's latest prompt. One that `heads` it leaves the rest of the section to remarks. */
  let last: { cells: Cells; named: boolean; heads: boolean } | undefined;
  /** "Prompt:" stood alone, so the prompt comes next. */
  let announced = false;
  /** Captions are skills' names or labels. The kind that comes first under a heading holds the other. */
  let skillsAreOuter: boolean | undefined;

  /** With no `into`, the line is a remark, and is kept only if it is a field. */
  const add = (into: Row[] | undefined, source: string, line: number): void => {
    const heading = lists()
      .map(polarityOf)
      .findLast((yes) => yes !== undefined);
    const item = readItem(source.trim(), { names, hasLabel: heading !== undefined });
    const note = (key: string, value: string): void => {
      const cells = last?.cells ?? shared.at(-1);
      cells?.set(key, [...(cells.get(key) ?? []), value]);
    };
    if ('key' in item) {
      const isProse = /\s/.test(item.value) && readYesNo(item.value) === undefined;
      return note(isProse && heading !== undefined ? REMARKS : item.key, item.value);
    }
    const named = item.named || announced;
    announced = false;
    if (!named && last?.named && (last.heads || into !== listed || isRemarkLine(source)))
      return note(REMARKS, source.trim());
    if (!named && !into) return;

    const cells: Cells = new Map([...shared.flatMap((fields) => [...fields]), [BARE, [item.text]]]);
    const beside = labelBeside(item, heading);
    if (beside) cells.set(BESIDE, [beside]);
    (named ? listed : into)?.push({ place: { unit: 'line', number: line + 1 }, lists: lists(), cells });
    if (named || into === listed) last = { cells, named, heads: into === loose };
  };
  const open = (level: number, text: string): void => {
    shared = shared.slice(0, level);
    [shared[level], last] = [new Map(), undefined];
    headings = headings.slice(0, level);
    headings[level] = text.replaceAll(/[*`[\]【】]|[:：]\**$/g, '').trim();
    if (level < CAPTION) skillsAreOuter = undefined;
  };
  const openCaption = (text: string, isSkill = false): void => {
    skillsAreOuter ??= isSkill;
    open(CAPTION + Number(isSkill !== skillsAreOuter), text);
  };
  /** A line of a paragraph that is shaped like a caption. False where it starts no list. */
  const opensSection = (text: string, leadsList: boolean): boolean => {
    const isMarked = isLabel(text) || (leadsList && (polarityOf(text) !== undefined || isDoubtful(text)));
    const isName =
      !last?.named && !knownHeading(text) && !promisesLabel(text) && withoutWrapping(text) !== '';
    // After a list that has a caption, the next caption ends it, whatever it says.
    const endsList = headings.length > CAPTION && (leadsList ? last !== undefined : /[:：】]$/.test(text));
    const isSkill = !isMarked && isName && SKILL_CAPTION.test(text);
    if (!isMarked && !isSkill && !(isName && endsList)) return false;
    openCaption(text, isSkill);
    return true;
  };

  const tokens = parse(markdown, byLine);
  tokens.forEach(({ type, content, map, nesting }, index) => {
    const line = map?.[0] ?? 0;
    const [outer, parent] = [tokens[index - 2]?.type, tokens[index - 1]];
    if (type.includes('_list_')) depth += nesting;
    else if (type === 'table_open') grid = [];
    else if (type === 'tr_open') grid.push([]);
    else if (type === 'table_close')
      for (const row of gridRows(grid, { lists: lists(), header: 0 })) listed.push(row);
    else if (type === 'fence' && (announced || last?.heads)) add(loose, content, line);
    else if (type === 'fence' && depth === 0) {
      // A labelled section's only block is a list. One of several is a prompt.
      const isAlone = [-1, 1].every((step) => /^heading/.test(tokens[index + step]?.type ?? 'heading'));
      const texts = isAlone && isLabel(lists().at(-1) ?? '') ? content.split('\n') : [content];
      for (const text of texts.filter((text) => text.trim()))
        loose.push(
          bareRow(texts.length > 1 ? unwrap(text) : text, { unit: 'line', number: line + 1 }, lists()),
        );
    }
    if (type !== 'inline') return;

    if (parent?.type === 'heading_open') open(Number(parent.tag.slice(1)), content);
    else if (parent?.type !== 'paragraph_open') grid.at(-1)?.push(unwrap(content));
    else if (outer === 'list_item_open') {
      const opensList = depth === 1 && tokens[index + 2]?.type.endsWith('_list_open') && isLabel(content);
      if (depth === 1) promptDepth = opensList ? 2 : 1;
      if (opensList) openCaption(content);
      else {
        // A line that goes on under an item belongs to it, unless it is a field.
        const parts = content.replace(/^\[[ xX]\] /, '').split(/\n(?=\s*[^:：\n]{1,30}[:：])/);
        const [first = '', ...more] = parts
          .slice(1)
          .some((part) => 'key' in readItem(part.trim(), { names, hasLabel: false }))
          ? parts
          : [parts.join('\n')];
        add(depth === promptDepth ? listed : undefined, first, line);
        for (const part of more) add(undefined, part, line);
      }
    } else if (outer === 'blockquote_open') add(loose, content, line);
    else if (depth === 0) {
      const leadsList = tokens[index + 2]?.type.endsWith('_list_open') ?? false;
      content.split('\n').forEach((text, offset) => {
        if (isCaption(text.trim()) && opensSection(text.trim(), leadsList)) return;
        if (!/[:：]\**$/.test(text.trim())) add(loose, text, line + offset);
        else announced = knownHeading(text)?.meaning === 'prompt' && !leadsList;
      });
    }
  });
  return { listed, loose };
}

/** In a file of paragraphs, those above the labelled sections are prose. Those that open a file of negatives are not. */
function withoutPreface(loose: Row[], labelled: readonly Row[]): Row[] {
  const marksPositives = labelled.some(({ lists }) => lists.some(polarityOf));
  const above = new Set(
    labelled.flatMap(({ lists }) => lists.map((_, depth) => lists.slice(0, depth).join('\n'))),
  );
  if (!marksPositives) above.delete('');
  return loose.filter(({ lists }) => lists.some(isLabel) || !above.has(lists.join('\n')));
}

export function markdownTable(source: string, names: readonly string[], { byLine = false } = {}): Table {
  const frontmatter = /^---\n[^]*?\n---\n/.exec(source)?.[0] ?? '';
  const subject = /^skill(?:_name)?:\s*["']?([^"'\n]+)/m.exec(frontmatter)?.[1];
  const { listed, loose } = scan(
    frontmatter.replaceAll(/.+/g, '') + respelled(source.slice(frontmatter.length)),
    names,
    byLine,
  );

  // Paragraphs are prose around a list. They are the prompts only in a labelled section, or a file, that has none.
  // In plain text, only those that open the file are prose.
  const withLists = new Set(listed.flatMap(({ lists }) => lists));
  const labelled = loose.filter(({ lists }) => lists.some((list) => isLabel(list)));
  const unlisted = byLine
    ? loose.filter(({ lists, place }) => lists.length > 0 || place.number > (listed[0]?.place.number ?? 0))
    : labelled.filter(({ lists }) => !withLists.has(lists.findLast(isLabel) ?? ''));
  const rows = listed.length === 0 ? withoutPreface(loose, labelled) : [...listed, ...unlisted];
  if (byLine) rows.sort((a, b) => a.place.number - b.place.number);
  return { rows, ...(subject && { subject }) };
}
