// Lists and tables of prompts under headings. The headings are the lists' names, and never prompts.
import MarkdownIt, { type Token } from 'markdown-it';
import { BARE, bareRow, groupBy, valuesOf, type Doubt, type Row, type Table } from '../table';
import {
  asksAboutPick,
  isDoubtful,
  isOnlyLabel,
  isRemark,
  knownHeading,
  polarityOf,
  promisesLabel,
  readYesNo,
  withoutWrapping,
} from '../vocabulary';
import { gridRows } from './grid';
import {
  endsInLabel,
  isFieldName,
  isKeyed,
  isPromptLine,
  isQuoted,
  isRemarkLine,
  labelBeside,
  readItem,
  unwrap,
  type Item,
} from './item';
import { Ledger, linesRead } from './ledger';

const LONGEST_CAPTION = 60;
/** The column of a label that stands on its prompt's line. */
const BESIDE = 'expected';
const REMARKS = 'notes';

type Cells = Map<string, string[]>;

/** A caption such as "**Should trigger:**" is under every heading. */
const CAPTION = 7;
/** An item that names the items under it is under every caption. */
const GROUP = CAPTION + 2;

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

/** The texts that are nested in the list item whose own text is `tokens[index]`. */
function nestedIn(tokens: readonly Token[], index: number): string[] {
  const { level = 0 } = tokens[index] ?? {};
  const texts: string[] = [];
  for (let at = index + 1, token; (token = tokens[at]) && token.level >= level - 1; at++)
    if (token.type === 'inline') texts.push(token.content);
  return texts;
}

const FEW_WORDS = /^(?:[\w*-]+(?: [\w*&/-]+){0,2}|\**\p{sc=Han}{1,6}\**)$/u;

/** Whether an item names the prompts under it, where another is a prompt with remarks under it. */
function isGroup(text: string, first: string | undefined): boolean {
  if (first === undefined || isQuoted(text)) return false;
  if (isLabel(text)) return isCaption(text) || !endsInLabel(text);
  if (isFieldName(text)) return false;
  const signs = [isCaption(text), FEW_WORDS.test(text), isQuoted(first)];
  return (
    /[:：]\**$/.test(text) ||
    (!isFieldName(first.replace(/[:：].*/s, '')) && signs.filter(Boolean).length > 1)
  );
}

/** "Test 3" is one prompt, however many lines it has. */
const ONE_CASE = /(?:test|case|scenario|example|用例|测试|场景) ?#?\d/i;

const FOLD = /<!--.*?-->|<summary\b[^>]*>(.*?)<\/summary>|<\/details>/gis;

const TAG = /<\/?[a-z][^>]*>/gi;

const sectionOf = ({ lists }: Row): string => lists.join('\n');

/**
 * A labelled section's only block of code is its list, unless the section has quotes, or more lines outside it.
 * A block of quoted lines is a list too. Any other is one prompt.
 */
function withBlocksSplit(
  loose: readonly Row[],
  blocks: ReadonlySet<Row>,
  quotes: ReadonlySet<string>,
): Row[] {
  const linesOf = (block: Row): string[] =>
    valuesOf(block, BARE)
      .flatMap((text) => text.split('\n'))
      .filter((line) => /^(?!#+ )\s*\S/.test(line));
  const lists = new Set<string>();
  for (const [section, rows] of groupBy(loose, (row) => [sectionOf(row)])) {
    const [block, ...more] = rows.filter((row) => blocks.has(row));
    const heading = block?.lists.at(-1) ?? '';
    const isAlone =
      block && more.length === 0 && !quotes.has(section) && linesOf(block).length >= rows.length - 1;
    if (isAlone && isLabel(heading) && !ONE_CASE.test(heading)) lists.add(section);
  }
  return loose.flatMap((row) => {
    const isList = lists.has(sectionOf(row));
    if (!blocks.has(row)) return isList ? [] : row;
    const lines = linesOf(row);
    return isList || lines.every(isQuoted)
      ? lines.map((line) => bareRow(unwrap(line), row.place, row.lists))
      : row;
  });
}

interface Scanned {
  /** The rows of lists and tables. */
  listed: Row[];
  /** Paragraphs' lines, quotes and code. */
  loose: Row[];
  /** The lines that could have been read another way. A paragraph's line matters only if its `row` is a prompt. */
  doubts: { kind: Doubt; text: string; row?: Row }[];
}

function scan(markdown: string, names: readonly string[], byLine: boolean, ledger: Ledger): Scanned {
  const doubts: Scanned['doubts'] = [];
  const [listed, loose]: [Row[], Row[]] = [[], []];
  /** The rows that are blocks of code, and the sections that have quotes. */
  const [blocks, quotes] = [new Set<Row>(), new Set<string>()];
  let headings: (string | undefined)[] = [];
  let grid: string[][] = [];
  /** How deep the list is whose items are prompts. Deeper items are remarks on them. */
  let [depth, promptDepth] = [0, 1];

  const lists = (): string[] => headings.filter((heading) => heading !== undefined);
  /** By level, the fields that came before a section's first prompt, and so hold for all of it. */
  let shared: Cells[] = [new Map()];
  /** The section's latest prompt. One that `heads` it leaves the rest of the section to remarks. */
  let last: { cells: Cells; named: boolean; heads: boolean } | undefined;
  /** The section's latest paragraph or block, if none of its prompts came after. It takes no fields, as it may be prose. */
  let bare: Row | undefined;
  /** "Prompt:" stood alone, so the prompt comes next. */
  let announced = false;
  /** Captions are skills' names or labels. The kind that comes first under a heading holds the other. */
  let skillsAreOuter: boolean | undefined;

  const announcing = (markdown.match(/^[^:：\n]{1,30}(?=[:：])/gm) ?? []).filter(
    (key) => knownHeading(key)?.meaning === 'prompt',
  );
  /** Plain text that does not write "Prompt:" before each, where one prompt may well open with "Question:". */
  const isPromptToLine = (): boolean =>
    byLine && (announcing.length < 2 || loose.some((row) => row.lists.length > 0));

  /** With no `into`, the line is a remark, and is kept only if it is a field. */
  const add = (into: Row[] | undefined, source: string, line: number): void => {
    const heading = lists()
      .map(polarityOf)
      .findLast((yes) => yes !== undefined);
    const item = readItem(source.trim(), { names, heading });
    const note = (key: string, value: string): void => {
      const cells = last?.cells ?? shared.at(-1);
      cells?.set(key, [...(cells.get(key) ?? []), value]);
    };
    if ('key' in item) {
      const isProse = /\s/.test(item.value) && readYesNo(item.value) === undefined;
      const key = isProse && heading !== undefined ? REMARKS : item.key;
      const mayBePrompt = into && !last?.named && (into === listed || byLine || !asksAboutPick(item.key));
      if (bare && !isRemark(key)) doubts.push({ kind: 'unattached', text: source.trim(), row: bare });
      else if (last && !isRemark(key) && shared.some((fields) => fields.has(key))) {
        if (last.cells.get(key)?.[0] !== item.value) doubts.push({ kind: 'overruled', text: source.trim() });
      }
      note(key, item.value);
      if (mayBePrompt && !item.answered && (into === listed || !knownHeading(item.key))) return;
      if (bare) ledger.enter([line], bare.place);
      // A field above the prompts is read only if one of them takes it.
      if (key === REMARKS) return ledger.enter(linesRead(source, line, ''));
      return ledger.enter(linesRead(source, line), last ? undefined : shared.at(-1)?.get(key));
    }
    const named = item.named || announced;
    announced = false;
    const isOwned = (last?.heads || into !== listed) && !(into && !isKeyed(source) && isPromptToLine());
    const isUnderPrompt = !named && last?.named;
    if (isUnderPrompt && (isOwned || isRemarkLine(source))) return note(REMARKS, source.trim());
    if (!named && !into) return;

    const cells: Cells = new Map([...shared.flatMap((fields) => [...fields]), [BARE, [item.text]]]);
    const beside = labelBeside(item, { names, heading });
    if (beside) cells.set(BESIDE, [beside]);
    const row: Row = { place: { unit: 'line', number: line + 1 }, lists: lists(), cells };
    (named ? listed : into)?.push(row);
    ledger.enter(linesRead(source, line, item.text, beside), row.place);
    if (item.doubt) doubts.push({ kind: item.doubt, text: source.trim(), row });
    if (isUnderPrompt && into === loose && !bare && !isQuoted(source))
      doubts.push({ kind: 'after-prompt', text: source.trim(), row });
    bare = named || into === listed ? undefined : row;
    if (!bare) last = { cells, named, heads: into === loose };
  };
  const open = (level: number, text: string, line?: number): void => {
    shared = shared.slice(0, level);
    [shared[level], last, bare] = [new Map(), undefined, undefined];
    headings = headings.slice(0, level);
    headings[level] = text.replaceAll(/[*`[\]【】]|[:：]\**$/g, '').trim();
    // What only looks like a heading is one if it has prompts under it.
    if (line !== undefined)
      ledger.enter(linesRead(text, line), isOnlyLabel(text) ? undefined : headings[level]);
    if (level < CAPTION) skillsAreOuter = undefined;
  };
  const addItem = (content: string, nested: readonly string[], line: number): void => {
    const read = (text: string): Item => readItem(text.trim(), { names });
    const isNamed = (text: string): boolean => {
      const item = read(text);
      return 'named' in item && item.named;
    };
    // A line that goes on under an item belongs to it, unless it is a field.
    const parts = content.replace(/^\[[ xX]\] /, '').split(/\n(?=\s*[^:：\n]{1,30}[:：])/);
    const hasFields = parts.slice(1).some((part) => 'key' in read(part) || isNamed(part));
    const [first = '', ...more] = hasFields ? parts : [parts.join('\n')];

    if (depth <= promptDepth) [promptDepth, headings] = [depth, headings.slice(0, GROUP + depth - 1)];
    const mayBeName = depth === promptDepth && !('key' in read(first)) && !isNamed(first);
    const namesCase = mayBeName && [...more, ...nested].some(isNamed);
    const namesGroup = mayBeName && (!namesCase || isLabel(first)) && isGroup(first, nested[0]);
    if (namesGroup) promptDepth++;
    if (namesCase || namesGroup) open(GROUP + depth - 1, first, line);
    else add(depth === promptDepth && !(depth > 1 && isRemarkLine(first)) ? listed : undefined, first, line);
    let [at, above] = [line, first];
    for (const part of more) {
      [at, above] = [at + above.split('\n').length, part];
      add(undefined, part, at);
    }
  };
  const openCaption = (text: string, line?: number, isSkill = false): void => {
    skillsAreOuter ??= isSkill;
    open(CAPTION + Number(isSkill !== skillsAreOuter), text, line);
  };
  /** A line of a paragraph that is shaped like a caption. False where it starts no list. */
  const opensSection = (text: string, line: number, leadsList: boolean): boolean => {
    const isMarked = isLabel(text) || (leadsList && (polarityOf(text) !== undefined || isDoubtful(text)));
    const isName =
      !last?.named && !knownHeading(text) && !promisesLabel(text) && withoutWrapping(text) !== '';
    // After a list that has a caption, the next caption ends it, whatever it says.
    const endsList =
      headings.slice(CAPTION).some(Boolean) && (leadsList ? last !== undefined : /[:：】]$/.test(text));
    const isSkill = !isMarked && isName && SKILL_CAPTION.test(text);
    if (!isMarked && !isSkill && !(isName && endsList)) return false;
    openCaption(text, line, isSkill);
    return true;
  };
  /** For each open `<details>` whose summary is a label, the headings that hold again after it. */
  const folds: (typeof headings | undefined)[] = [];
  const readFolds = (html: string, line: number): void => {
    const blank = (tag: string): string => tag.replaceAll(/.+/g, '');
    const rest = html.trimEnd().replace(FOLD, blank).replace(TAG, blank).split('\n');
    ledger.enter(rest.flatMap((text, at) => (text.trim() ? [] : line + at)));
    for (const [tag, summary] of html.matchAll(FOLD)) {
      const title = summary?.replaceAll(/<[^>]*>/g, '').trim();
      if (title !== undefined) folds.push(isLabel(title) ? [...headings] : undefined);
      else if (!tag.startsWith('<!--')) headings = folds.pop() ?? headings;
      if (title && isLabel(title)) openCaption(title);
    }
  };

  const tokens = parse(markdown, byLine);
  tokens.forEach(({ type, content, map, nesting }, index) => {
    const line = map?.[0] ?? 0;
    const [outer, parent] = [tokens[index - 2]?.type, tokens[index - 1]];
    if (type === 'table_open')
      ledger.enter(Array.from({ length: (map?.[1] ?? line) - line }, (_, at) => line + at));
    if (type.includes('_list_')) {
      depth += nesting;
      if (depth === 0) [promptDepth, headings] = [1, headings.slice(0, GROUP)];
    } else if (type === 'table_open') grid = [];
    else if (type === 'tr_open') grid.push([]);
    else if (type === 'table_close')
      for (const row of gridRows(grid, { lists: lists(), header: 0 })) listed.push(row);
    else if (type === 'fence' && (announced || last?.heads)) add(loose, content, line + 1);
    else if (type === 'fence' && depth === 0) {
      const block = bareRow(content, { unit: 'line', number: line + 1 }, lists());
      blocks.add(block);
      loose.push(block);
      bare = block;
      ledger.enter(linesRead(content, line + 1), block.place);
    }
    if (type === 'html_block') readFolds(content, line);
    if (type !== 'inline') return;

    if (parent?.markup.startsWith('#')) ledger.enter([line]);
    if (parent?.type === 'heading_open') open(Number(parent.tag.slice(1)), content, line);
    else if (parent?.type !== 'paragraph_open') grid.at(-1)?.push(unwrap(content));
    else if (outer === 'list_item_open') addItem(content, nestedIn(tokens, index), line);
    else if (outer === 'blockquote_open') {
      quotes.add(lists().join('\n'));
      const texts = content.split('\n').every(isQuoted) ? content.split('\n') : [content];
      texts.forEach((text, at) => add(depth > 0 && depth < promptDepth ? listed : loose, text, line + at));
    } else if (depth > 0) add(depth < promptDepth && isQuoted(content) ? listed : undefined, content, line);
    else {
      const leadsList = tokens[index + 2]?.type.endsWith('_list_open') ?? false;
      content.split('\n').forEach((text, offset) => {
        if (isCaption(text.trim()) && opensSection(text.trim(), line + offset, leadsList)) return;
        if (!/[:：]\**$/.test(text.trim()) || (!leadsList && isPromptLine(text.trim())))
          return add(loose, text, line + offset);
        announced = knownHeading(text)?.meaning === 'prompt' && !leadsList;
        if (knownHeading(text)?.meaning === 'prompt') ledger.enter([line + offset]);
      });
    }
  });
  return { listed, loose: withBlocksSplit(loose, blocks, quotes), doubts };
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

/** Frontmatter that holds settings alone, unlike a text that opens with a rule. */
const SETTINGS = /^---\n(?:#.*\n)*[a-z][\w-]*:.*\n(?:(?:\w[\w-]*:.*|[ #-].*)?\n)*$/;

export function markdownTable(source: string, names: readonly string[], { byLine = false } = {}): Table {
  const frontmatter = /^---\n[^]*?\n---\n/.exec(source)?.[0] ?? '';
  const subject = /^skill(?:_name)?:\s*["']?([^"'\n]+)/m.exec(frontmatter)?.[1];
  const body = respelled(source.slice(frontmatter.length));
  const ledger = new Ledger();
  if (SETTINGS.test(frontmatter)) ledger.enter(linesRead(frontmatter, 0));
  const { listed, loose, doubts } = scan(frontmatter.replaceAll(/.+/g, '') + body, names, byLine, ledger);

  // Paragraphs are prose around a list. They are the prompts only in a labelled section, or a file, that has none.
  // In plain text, only those that open the file are prose.
  const withLists = new Set(listed.flatMap(({ lists }) => lists));
  const labelled = loose.filter(({ lists }) => lists.some((list) => isLabel(list)));
  const unlisted = byLine
    ? loose.filter(({ lists, place }) => lists.length > 0 || place.number > (listed[0]?.place.number ?? 0))
    : labelled.filter(({ lists }) => !withLists.has(lists.findLast(isLabel) ?? ''));
  const rows = listed.length === 0 ? withoutPreface(loose, labelled) : [...listed, ...unlisted];
  if (byLine) rows.sort((a, b) => a.place.number - b.place.number);
  const prompts = new Set(rows);
  const told = doubts.filter(({ row }) => !row || prompts.has(row));
  const notes = [...new Set(told.map(({ kind }) => kind))].map((kind) => ({
    kind,
    names: told.filter((doubt) => doubt.kind === kind).map(({ text }) => text),
  }));
  const leftOut = { kind: 'left-out', names: ledger.leftOut(frontmatter + body, rows) } as const;
  return { rows, notes: [...notes, leftOut], ...(subject && { subject }) };
}
