import Papa from 'papaparse';
import { knownName, readExpectation, readYesNo } from './expectation';
import { findFields, makeRow, PromptFileError, type Field, type Row } from './row';

const SEPARATORS = ['\t', ',', ';', '|', '，'];
/** How far down a header is looked for, under titles and notes. */
const HEADER_DEPTH = 12;
/** The line under a Markdown table's header. */
const RULE = /^:?-{3,}:?$/;

interface Line {
  number: number;
  cells: string[];
}

interface Table {
  separator: string;
  lines: Line[];
  /** The number of the row where a quote opens and never closes. */
  openQuote: number | null;
}

function split(text: string, separator: string): Table {
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter: separator, newline: '\n', quoteChar });
  // Typed files put a space after the separator, which would turn an opening quote into text.
  if (
    text.includes(`${separator} "`) &&
    !text.includes(`${separator}"`) &&
    !text.includes(`${separator} ""`)
  ) {
    text = text.replaceAll(`${separator} "`, `${separator}"`);
  }
  let { data, errors } = parse('"');
  // Tab-separated text is often written with no quoting at all, so a quote in it is only a quote.
  if (errors.length > 0 && separator === '\t') ({ data, errors } = parse('\0'));
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some((cell) => cell !== '' && !RULE.test(cell)));
  return { separator, lines, openQuote: errors[0] ? (errors[0].row ?? 0) + 1 : null };
}

const filled = ({ cells }: Line): number => cells.findLastIndex((cell) => cell !== '') + 1;

interface Layout {
  table: Table;
  fields: Map<Field, number>;
  header: Line | null;
}

function withHeader(table: Table): Layout[] {
  return table.lines.slice(0, HEADER_DEPTH).flatMap((header) => {
    const fields = findFields(header.cells);
    return fields.has('prompt') ? [{ table, fields, header }] : [];
  });
}

/** With no header, two columns can be told apart when one holds only labels. */
function withoutHeader(table: Table, names: readonly string[]): Layout[] {
  const isLabel = (cell = ''): boolean =>
    readYesNo(cell) !== null ||
    knownName(cell, names) !== undefined ||
    readExpectation(cell, names).kind !== 'skill';
  if (Math.max(0, ...new Set(table.lines.map(filled))) !== 2) return [];
  const labels = [1, 0].find((column) =>
    table.lines.every(({ cells }) => cells.length > 1 && isLabel(cells[column])),
  );
  if (labels === undefined) return [];
  return [
    {
      table,
      header: null,
      fields: new Map<Field, number>().set('prompt', 1 - labels).set('expected', labels),
    },
  ];
}

function rowsOf({ table, fields, header }: Layout): Row[] {
  if (table.openQuote !== null) {
    throw new PromptFileError(
      `Row ${table.openQuote} has a quote that does not close. Close it, or write it twice ("").`,
    );
  }
  const width = header?.cells.length ?? Infinity;
  return table.lines
    .filter(({ number, cells }) => number > (header?.number ?? 0) && cells.join() !== header?.cells.join())
    .filter(({ cells }) => !(cells.length === 1 && width > 1 && cells[0]?.startsWith('#')))
    .map((line) => {
      if (filled(line) > width) {
        throw new PromptFileError(
          `Row ${line.number} has more cells than the header. Put quotes around a prompt that contains “${table.separator}”.`,
        );
      }
      const row = makeRow(`Row ${line.number}`, fields, (index) => line.cells[index]);
      // Our own CSV export guards a cell against being run as a formula.
      return { ...row, prompt: row.prompt?.replace(/^'(?=[=+\-@])/, '') };
    });
}

/** The rows of CSV, TSV or spreadsheet cells. Null when the text shows no sign of being a table. */
export function readTable(text: string, names: readonly string[]): Row[] | null {
  const tables = SEPARATORS.map((separator) => split(text, separator));
  const [headed] = tables
    .flatMap(withHeader)
    .sort(
      (a, b) =>
        b.fields.size - a.fields.size || (b.header?.cells.length ?? 0) - (a.header?.cells.length ?? 0),
    );
  if (headed && headed.fields.size > 1) return rowsOf(headed);
  const [bare] = tables.flatMap((table) => withoutHeader(table, names));
  if (!bare && headed?.header && filled(headed.header) > 1) {
    throw new PromptFileError(
      `None of its columns holds labels: ${headed.header.cells.join(', ')}. Call one “should_trigger” or “expected_skill”.`,
    );
  }
  const layout = bare ?? headed;
  return layout ? rowsOf(layout) : null;
}
