// Cells in rows and columns: CSV, pasted cells, a workbook's sheet, a Markdown table.
import Papa from 'papaparse';
import { knownName } from '../expectation';
import { isPhrase } from '../fields';
import { bareRow, doubted, Refused, type Row, type Table } from '../table';
import {
  isNoSkill,
  isOnlyLabel,
  isRemark,
  knownHeading,
  polarityOf,
  promisesLabel,
  readVerdict,
  readYesNo,
  withoutWrapping,
  wordsOf,
} from '../vocabulary';
import { isQuoted, unwrap } from './item';

type Grid = readonly (readonly string[])[];

/** How far down a header is looked for, under titles and notes. */
const HEADER_DEPTH = 12;
const LONGEST_HEADING = 30;
const SKILL_KEY = /^(?:skill|(?:被测|所属)?技能)(?: name|名称?)? *[:：] */i;
const BULLET = /^(?:[-*•] +|\d+(?:[.．](?!\d)|[)）、]) *)/;

const width = (cells: readonly string[]): number => cells.findLastIndex((cell) => cell.trim() !== '') + 1;

const headings = (cells: readonly string[]): number =>
  cells.filter(
    (cell) =>
      knownHeading(cell) ||
      (cell.length <= LONGEST_HEADING &&
        promisesLabel(cell) &&
        (readYesNo(cell) === undefined || cells.some((other) => knownHeading(other)?.meaning === 'prompt'))),
  ).length;

/** The index of the row with the most headings, or -1. A title that looks like one heading does not count. */
function headerIn(grid: Grid): number {
  const top = grid.slice(0, HEADER_DEPTH);
  const wide = top.some((cells) => width(cells) > 1);
  const first = top.findIndex((cells) => width(cells) > (wide ? 1 : 0));
  const opening = top[first]?.filter((cell) => cell.trim()) ?? [];
  const isPair = opening.every(isOnlyLabel) && new Set(opening.map(polarityOf)).size > 1;
  const scores = top.map((cells, index) => {
    const prompts = cells.some((cell) => knownHeading(cell)?.meaning === 'prompt');
    // Under the first full row, only a prompt's heading marks a header: the others may be labels.
    if (!prompts && (index !== first || cells.some((cell) => cell.length > LONGEST_HEADING))) return 0;
    const isKnown = cells.some((cell) => knownHeading(cell) && readYesNo(cell) === undefined);
    return isKnown || cells.every((cell) => !/\s.*\s/.test(cell.trim())) ? headings(cells) : 0;
  });
  const best = scores.indexOf(Math.max(1, ...scores));
  // "Should be triggered" reads as a label, but not over a column of plain yes and no.
  const asks = (cell: string, column: number): boolean =>
    /^should\b/.test(wordsOf(cell)) &&
    top.length > first + 1 &&
    top
      .slice(first + 1)
      .every(
        (cells) => cells.join() === top[first]?.join() || readVerdict(cells[column] ?? '') === undefined,
      );
  const isAsked = top[first]?.some((cell, column) => polarityOf(cell) !== undefined && asks(cell, column));
  return best < 0 && (isPair || isAsked) ? first : best;
}

interface Source {
  lists?: readonly string[];
  /** Where the header is known to be. */
  header?: number;
  /** Of text in which a stray one would have shifted the cells. */
  separator?: string;
  /** The skills that a row may name, for the rows under it. */
  names?: readonly string[];
}

const isSkillHeading = (name: string): boolean => knownHeading(name)?.meaning === 'skill';

/** The skill that a row names, and says nothing else of: "Skill: plant-care", "plant-care trigger tests". */
function skillOfRow(cells: readonly string[], names: readonly string[]): string | undefined {
  const parts = cells.flatMap((cell) => cell.split(/[:：]/)).map((part) => part.trim());
  const [only = '', ...more] = parts.filter((part) => part && !isSkillHeading(part));
  return more.length > 0 ? undefined : (knownName(only, names) ?? knownName(withoutWrapping(only), names));
}

/** A column's cell in a list of prompts: none for a dash, and several where each is numbered or quoted. */
function promptsIn(cell: string): string[] {
  if (!cell || isNoSkill(cell)) return [];
  const parts = cell
    .split(/\s*(?:\n|<br ?\/?>)\s*|(?<=["”」])(?:[,;] ?| \/ |[、，；])(?=["“「])/)
    .filter(Boolean);
  const isList = parts.length > 1 && parts.every((part) => BULLET.test(part) || isQuoted(part));
  return isList ? parts.map((part) => unwrap(part.replace(BULLET, ''))) : [cell];
}

type Column = { name: string; column: number };

/** "Should trigger" beside "Should not trigger": each such column is a list, about its row's skill if it has one. */
function sidesOf(grid: Grid, header: number): Column[] | undefined {
  const head = grid[header]?.map((name, column) => ({ name: name.trim(), column })) ?? [];
  const sides = head.filter(({ name }) => !isRemark(name) && !isSkillHeading(name));
  const answers = sides.map(({ name }) => polarityOf(name));
  const holdsPrompts = ({ column }: Column): boolean =>
    grid
      .slice(header + 1)
      .some(
        ({ [column]: text = '' }) =>
          isPhrase(text.replaceAll(/[^\p{L}\s]/gu, '')) && readYesNo(text) === undefined,
      );
  const isPair =
    !head.some(({ name }) => isSkillHeading(name)) && answers.length === 2 && answers.includes(true);
  const areLists = answers.includes(false) && !answers.includes(undefined);
  return areLists && (isPair || sides.some(holdsPrompts)) ? sides : undefined;
}

function sideRows(
  grid: Grid,
  header: number,
  sides: readonly Column[],
  { lists = [], names = [] }: Source,
): Row[] {
  const head = grid[header]?.map((name) => name.trim()) ?? [];
  let about: string[] = [];
  const body = grid.flatMap((raw, index) => {
    const cells = raw.map((cell) => cell.trim());
    const [only = '', ...more] = cells.filter(Boolean);
    const skill = skillOfRow(cells, names);
    // Words that only hold a name, as "/pdf" does, may be a prompt.
    const isName = SKILL_KEY.test(only) || (more.length === 0 && /^[a-z][a-z\d-]*$/.test(cells[0] ?? ''));
    const isTitle = skill ? index < header || isName : isName && index > header && about.length > 0;
    if (isTitle) about = skill ? [skill] : [...about.slice(0, 1), more[0] ?? only.replace(SKILL_KEY, '')];
    return index <= header || isTitle || cells.join() === head.join() ? [] : { cells, index, about };
  });
  return sides.flatMap(({ name: list, column }) =>
    body.flatMap(({ cells, index, about }) =>
      promptsIn(cells[column] ?? '').map((text) => {
        const row = bareRow(text, { unit: 'row', number: index + 1, list }, [...lists, ...about, list]);
        const skills = head.flatMap((name, at) =>
          isSkillHeading(name) ? [[name, [cells[at] ?? '']] as const] : [],
        );
        return { ...row, mayBeSkill: about[1], cells: new Map([...row.cells, ...skills]) };
      }),
    ),
  );
}

/** With no header, the columns are called by their numbers. */
export function gridRows(
  grid: Grid,
  { lists = [], header = headerIn(grid), separator, names = [] }: Source = {},
): Row[] {
  const head = grid[header]?.map((cell) => cell.trim());
  const sides = sidesOf(grid, header);
  if (sides) return sideRows(grid, header, sides, { lists, names });
  const keys = head?.map(wordsOf) ?? [];
  const twin = head?.find(
    (name, index) => knownHeading(name) && keys.lastIndexOf(keys[index] ?? '') !== index,
  );
  if (twin) throw new Refused({ kind: 'twin-columns', name: twin });

  // With no column for labels, a row may say "Should not trigger" of those under it.
  const mayHaveSections = !head?.some(promisesLabel);
  const promptColumn = head?.findIndex((name) => knownHeading(name)?.meaning === 'prompt') ?? -1;
  // With no column for skills, a row may name the skill of those under it.
  const mayNameSkills =
    (head?.length ?? 0) > 1 &&
    !head?.some((name) => isSkillHeading(name) || knownHeading(name)?.meaning === 'expected');
  let [about, section]: [string[], string[]] = [[], []];
  // Of a skill's row and a label's, the kind that comes first holds the other.
  let skillsAreOuter: boolean | undefined;
  // A title in the form of a skill's row may name a skill that is not here, or a group of the same skill's prompts.
  let skillForm: string | undefined;
  return grid.flatMap((raw, index) => {
    const cells = raw.map((cell) => cell.trim());
    const isComment = cells.length === 1 && (head?.length ?? 0) > 1 && cells[0]?.startsWith('#');
    const [only = '', ...more] = cells.filter(Boolean);
    const isTitle =
      index < header ||
      isComment ||
      (more.length === 0 && (names.includes(only) || cells.indexOf(only) < promptColumn));
    const skill = mayNameSkills && isTitle && skillOfRow(cells, names);
    const form = SKILL_KEY.test(only) ? 'key' : index < header ? 'title' : isComment ? 'comment' : 'row';
    const isLikeSkill =
      isTitle &&
      index > header &&
      form === skillForm &&
      /\p{L}\P{N}*$/u.test(only) &&
      polarityOf(only) === undefined;
    if (skill || isLikeSkill) {
      skillsAreOuter ??= section.length === 0;
      skillForm = form;
      about = skill ? [skill] : [...about.slice(0, 1), only.replace(/^#+ */, '').replace(SKILL_KEY, '')];
      if (skillsAreOuter) section = [];
      return [];
    }
    // Words before the prompts' column end such a section too, whatever they say.
    const endsSection =
      section.length > 0 && !isComment && cells.indexOf(only) < promptColumn && /^\D+$/.test(only);
    if (mayHaveSections && index !== header && more.length === 0 && (endsSection || isOnlyLabel(only))) {
      [about, section] = [skillsAreOuter ? about : [], [only]];
      return [];
    }
    if (index <= header || width(cells) === 0 || isComment || cells.join() === head?.join()) return [];
    const under = [...lists, ...about, ...section];
    const place = { unit: 'row', number: index + 1, list: under.at(-1) } as const;
    if (head && separator && width(cells) > head.length)
      throw new Refused({ kind: 'wide-row', place, separator });
    const named = new Map<string, string[]>();
    cells.forEach((cell, column) => {
      const name = head?.[column] || String(column + 1);
      if (head?.[column] || cell) named.set(named.has(name) ? `${name} ${column + 1}` : name, [cell]);
    });
    return { place, lists: under, mayBeSkill: about[1], cells: named };
  });
}

export function gridTable(rows: Row[]): Table {
  if (rows.some(({ lists }) => lists.length > 0)) return { rows, reasons: ['layout'] };
  return doubted({ rows }, 'comments', (rows[0]?.place.number ?? 0) > 2);
}

function split(text: string, separator: string): { grid: string[][]; separator: string; openQuote?: number } {
  // Typed files put a space after the separator, which would turn an opening quote into text.
  const spaced = !text.includes(`${separator}"`) && !text.includes(`${separator} ""`);
  const tight = spaced ? text.replaceAll(`${separator} "`, `${separator}"`) : text;
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(tight, { delimiter: separator, newline: '\n', quoteChar });
  let { data, errors } = parse('"');
  // Tab-separated text is often written with no quoting at all, so a quote in it is only a quote.
  if (errors.length > 0 && separator === '\t') ({ data, errors } = parse('\0'));
  return { grid: data, separator, openQuote: errors[0] && (errors[0].row ?? 0) + 1 };
}

const SEPARATORS = ['\t', ',', ';', '|', '，'];

/** Whether a line is a header with a column of prompts, and another that is known. */
export const isHeader = (line: string): boolean =>
  SEPARATORS.map((separator) => line.split(separator)).some(
    (cells) => headings(cells) > 1 && cells.some((cell) => knownHeading(cell)?.meaning === 'prompt'),
  );

/** The separator is the one that shows the most headings; with no header, the one that splits the most rows. */
export function delimitedRows(
  text: string,
  names: readonly string[],
  separators: readonly string[] = SEPARATORS,
): Row[] {
  const [best] = separators
    .map((separator) => {
      const table = split(text, separator);
      const head = table.grid[headerIn(table.grid)] ?? [];
      const splits = table.grid.filter((cells) => cells.length > 1).length;
      const known = head.filter((cell) => knownHeading(cell)).length;
      return { ...table, known, columns: head.length, splits };
    })
    .sort((a, b) => b.known - a.known || b.columns - a.columns || (a.columns ? 0 : b.splits - a.splits));
  if (!best) return [];
  if (best.openQuote)
    throw new Refused({ kind: 'open-quote', place: { unit: 'row', number: best.openQuote } });
  // Our own CSV export guards a cell against being run as a formula.
  const grid = best.grid.map((cells) => cells.map((cell) => cell.replace(/^'(?=[=+\-@])/, '')));
  return gridRows(grid, { separator: best.separator, names });
}
