// Lists and tables of prompts under headings. The headings are the lists' names, and never prompts.
import MarkdownIt from 'markdown-it';
import { bareRow, type Row, type Table } from '../table';
import { knownHeading, polarityOf } from '../vocabulary';
import { gridRows } from './grid';

/** A quoted prompt, then maybe a remark: `"Draw a leaf" → art`. */
const QUOTED =
  /^(?:"(.+?)"|“(.+?)”|「(.+?)」|'(.+?)'|`([^`]+)`|\*\*?([^*]+)\*\*?)(?:$|\s*(?:[-–—→(（✓✅❌#]|=>).*$|\s*\n[^]*)/s;
/** "Prompt: …", as a test case's sections write it. */
const KEYED = /^\**([^:：*\n]{1,30})\**[:：]\**\s*(.+)$/s;
const LONGEST_CAPTION = 60;

function unwrap(text: string): string {
  const inner = QUOTED.exec(text.trim())?.slice(1).find(Boolean);
  return inner === undefined ? text.trim() : unwrap(inner);
}

function itemText(item: string): string {
  const [, key = '', rest = ''] = KEYED.exec(item) ?? [];
  const text = knownHeading(key)?.meaning === 'prompt' ? rest : item;
  return unwrap(text.replace(/\s+(?:→|->|=>)\s.*$/s, '')).replaceAll(/\s*\n\s*/g, ' ');
}

const parser = new MarkdownIt('zero', { html: true })
  .enable(['fence', 'heading', 'lheading', 'list', 'blockquote', 'table', 'hr', 'html_block'])
  .disable('inline');

/** A caption such as "**Should trigger:**" is one level under every heading. */
const CAPTION = 7;

const isLabel = (text: string): boolean => text.length <= LONGEST_CAPTION && polarityOf(text) !== undefined;

/** `listed` are the rows of lists and tables; `loose` are paragraphs' lines, quotes and code. */
function scan(markdown: string): { listed: Row[]; loose: Row[] } {
  const [listed, loose]: [Row[], Row[]] = [[], []];
  let headings: (string | undefined)[] = [];
  let grid: string[][] = [];
  /** How deep the list is whose items are prompts. Deeper items are remarks on them. */
  let [depth, promptDepth] = [0, 1];

  const lists = (): string[] => headings.filter((heading) => heading !== undefined);
  const add = (into: Row[], text: string, line: number): void => {
    into.push(bareRow(text, { unit: 'line', number: line + 1 }, lists()));
  };
  const open = (level: number, text: string): void => {
    headings = headings.slice(0, level);
    headings[level] = text.replaceAll(/[*`]|[:：]\**$/g, '').trim();
  };

  const tokens = parser.parse(markdown, {});
  tokens.forEach(({ type, content, map, nesting }, index) => {
    const line = map?.[0] ?? 0;
    const [outer, parent] = [tokens[index - 2]?.type, tokens[index - 1]];
    if (type.includes('_list_')) depth += nesting;
    else if (type === 'table_open') grid = [];
    else if (type === 'tr_open') grid.push([]);
    else if (type === 'table_close')
      for (const row of gridRows(grid, { lists: lists(), header: 0 })) listed.push(row);
    else if (type === 'fence' && depth === 0) add(loose, content, line);
    if (type !== 'inline') return;

    if (parent?.type === 'heading_open') open(Number(parent.tag.slice(1)), content);
    else if (parent?.type !== 'paragraph_open') grid.at(-1)?.push(unwrap(content));
    else if (outer === 'list_item_open') {
      const opensList = depth === 1 && tokens[index + 2]?.type.endsWith('_list_open') && isLabel(content);
      if (depth === 1) promptDepth = opensList ? 2 : 1;
      if (opensList) open(CAPTION, content);
      else if (depth === promptDepth) add(listed, itemText(content.replace(/^\[[ xX]\] /, '')), line);
    } else if (outer === 'blockquote_open') add(loose, itemText(content), line);
    else if (depth === 0) {
      content.split('\n').forEach((text, offset) => {
        if (/^\*\*.*\*\*$|[:：]$/.test(text.trim()) && isLabel(text)) open(CAPTION, text.trim());
        else if (!/[:：]$/.test(text)) add(loose, itemText(text), line + offset);
      });
    }
  });
  return { listed, loose };
}

export function markdownTable(source: string): Table {
  const frontmatter = /^---\n[^]*?\n---\n/.exec(source)?.[0] ?? '';
  const subject = /^skill(?:_name)?:\s*["']?([^"'\n]+)/m.exec(frontmatter)?.[1];
  const { listed, loose } = scan(frontmatter.replaceAll(/.+/g, '') + source.slice(frontmatter.length));

  // Paragraphs are prose around a list. They are the prompts only in a labelled section, or a file, that has none.
  const withLists = new Set(listed.flatMap(({ lists }) => lists));
  const labelled = loose.filter(({ lists }) => lists.some((list) => isLabel(list)));
  const unlisted = labelled.filter(({ lists }) => !withLists.has(lists.findLast(isLabel) ?? ''));
  const rows = listed.length + labelled.length === 0 ? loose : [...listed, ...unlisted];
  return { rows, ...(subject && { subject }) };
}
