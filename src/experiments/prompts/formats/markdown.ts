// Lists and tables of prompts under headings. The headings are the lists' names, and never prompts.
// Text becomes blocks, blocks become entries, and the rows are chosen from those. The notes tell what is left.
import { BARE, bareRow, groupBy, valuesOf, type Row, type Table } from '../table';
import { polarityOf } from '../vocabulary';
import { gridRows } from './grid';
import { isDetail, isQuoted, unwrap } from './item';
import { blank, isLabel } from './markdown/blocks';
import { entriesOf, type Entry } from './markdown/entries';
import { notesOn } from './markdown/notes';

/** Bullets and headings as they are typed in Chinese, or pasted from a document. A fenced block is left as it is. */
const AS_TYPED =
  /^```[^]*?^```|^( *)(?:[•·－①-⑳] *|(?:\d+(?:、|．(?!\d))|（?\d+）) *|-(?=\p{sc=Han})|\d+\.(?=[\p{L}"“「])|\d+\.(?=\d)(?<=^\d+\.\S.*\n\d+\.))|^(#{2,6}(?=[^\s#])|#(?=\p{sc=Han}))/gmu;
/** Frontmatter that holds settings alone, unlike a text that opens with a rule. */
const SETTINGS = /^---\n(?:#.*\n)*[a-z][\w-]*:.*\n(?:(?:\w[\w-]*:.*|[ #-].*)?\n)*$/;
/** "Test 3" is one prompt, however many lines it has. */
const ONE_CASE = /(?:test|case|scenario|example|用例|测试|场景) ?#?\d/i;

const respelled = (markdown: string): string =>
  markdown.replace(AS_TYPED, (fence, indent?: string, marks?: string) =>
    marks ? `${marks} ` : indent === undefined ? fence : `${indent}- `,
  );

const sectionOf = (lists: readonly string[]): string => lists.join('\n');
const isWritten = (line: string): boolean => /^(?!#+ )\s*\S/.test(line);
const linesOf = (code: string): string[] => code.trim().split('\n').filter(isWritten);

function rowsOf(entry: Entry, names?: readonly string[]): Row[] {
  if (entry.kind === 'table')
    return gridRows(
      entry.grid.map((cells) => cells.map(unwrap)),
      { lists: entry.lists, header: 0, names },
    );
  if (!('cells' in entry)) return [];
  const cells = new Map([...entry.cells].map(([key, values]) => [key, values.map(({ value }) => value)]));
  return [{ place: entry.place, lists: entry.lists, cells }];
}

/** Items such as "Author: Li" are no prompts where a section has only those, beside "Prompt: …" or over labelled sections. */
function listedRows(entries: readonly Entry[], names: readonly string[]): Row[] {
  const listed = entries.filter(({ kind }) => kind === 'prompt' || kind === 'table');
  const isOverLabels = new Set(
    listed.flatMap(({ lists }) =>
      lists.some(isLabel)
        ? lists.slice(0, lists.findIndex(isLabel) + 1).map((_, at) => sectionOf(lists.slice(0, at)))
        : [],
    ),
  );
  const details = new Set(
    [...groupBy(listed, ({ lists }) => [sectionOf(lists)])].flatMap(([name, section]) => {
      const others = section.filter((entry) => entry.kind === 'prompt' && !entry.named);
      const areDetails = others.every((entry) => 'text' in entry && isDetail(entry.text));
      const hasNamed = section.some((entry) => 'named' in entry && entry.named);
      return areDetails && (hasNamed || isOverLabels.has(name)) ? others : [];
    }),
  );
  return listed.filter((entry) => !details.has(entry)).flatMap((entry) => rowsOf(entry, names));
}

/** A labelled section's only block of code is its list, unless the section has quotes, or more lines outside it. */
function isListInCode(section: readonly Entry[]): boolean {
  const [code, ...more] = section.flatMap((entry) => (entry.kind === 'code' ? entry : []));
  const heading = code?.lists.at(-1) ?? '';
  const isAlone = code && more.length === 0 && !section.some(({ kind }) => kind === 'quote');
  const outside = section.filter(({ kind }) => kind === 'bare').length;
  return !!isAlone && linesOf(code.text).length >= outside && isLabel(heading) && !ONE_CASE.test(heading);
}

/** Paragraphs' lines, quotes and code. A block of quoted lines is a list too, and any other is one prompt. */
function looseRows(entries: readonly Entry[]): Row[] {
  const sections = groupBy(entries, ({ lists }) => [sectionOf(lists)]);
  const inCode = new Set([...sections.values()].filter(isListInCode).flat());
  return entries.flatMap((entry) => {
    if (entry.kind !== 'code') return entry.kind === 'bare' && !inCode.has(entry) ? rowsOf(entry) : [];
    const lines = linesOf(entry.text);
    if (!inCode.has(entry) && !lines.every(isQuoted)) return rowsOf(entry);
    return lines.map((line) => bareRow(unwrap(line), entry.place, entry.lists));
  });
}

/** Paragraphs are prose around a list. They are the prompts only in a labelled section, or a file, that has none. */
function withoutProse(loose: readonly Row[], listed: readonly Row[], byLine: boolean): Row[] {
  const start = listed[0]?.place.number;
  // In plain text, only those that open the file are prose.
  if (start && byLine) return loose.filter(({ lists, place }) => lists.length > 0 || place.number > start);
  const labelled = loose.filter(({ lists }) => lists.some(isLabel));
  const withLists = new Set(listed.flatMap(({ lists }) => lists));
  if (start) return labelled.filter(({ lists }) => !withLists.has(lists.findLast(isLabel) ?? ''));
  // In a file of paragraphs, those above the labelled sections are prose. Those that open a file of negatives are not.
  const above = new Set(labelled.flatMap(({ lists }) => lists.map((_, at) => sectionOf(lists.slice(0, at)))));
  if (!labelled.some(({ lists }) => lists.some(polarityOf))) above.delete('');
  return loose.filter(({ lists }) => lists.some(isLabel) || !above.has(sectionOf(lists)));
}

/** The first line of each block of code that is one prompt, though each of its lines may be one. */
function joinedCode(entries: readonly Entry[], rows: readonly Row[]): string[] {
  const inCode = new Set(entries.flatMap((entry) => (entry.kind === 'code' ? entry.place : [])));
  return rows.flatMap((row) => {
    const lines = linesOf(valuesOf(row, BARE).join());
    const isJoined = inCode.has(row.place) && lines.length > 1 && !ONE_CASE.test(row.lists.at(-1) ?? '');
    return isJoined ? lines.slice(0, 1) : [];
  });
}

export function markdownTable(source: string, names: readonly string[], { byLine = false } = {}): Table {
  const frontmatter = /^---\n[^]*?\n---\n/.exec(source)?.[0] ?? '';
  const subject = /^skill(?:_name)?:\s*["']?([^"'\n]+)/m.exec(frontmatter)?.[1];
  const body = respelled(source.slice(frontmatter.length));
  const entries = [...entriesOf(blank(frontmatter) + body, names, byLine)];
  const listed = listedRows(entries, names);
  const rows = [...listed, ...withoutProse(looseRows(entries), listed, byLine)];
  if (byLine) rows.sort((a, b) => a.place.number - b.place.number);
  const opening = SETTINGS.test(frontmatter) ? blank(frontmatter) : frontmatter;
  const notes = notesOn(opening + body, entries, rows, names);
  const joined = joinedCode(entries, rows);
  if (joined.length > 0) notes.push({ kind: 'as-one', names: joined });
  return { rows, notes, reasons: ['layout'], ...(subject && { subject }) };
}
