// Chooses the parser. A file's extension decides; pasted text is a table only where it cannot be typed lines.
import { fileText } from '../../skills/file-text';
import type { SkillFile } from '../../skills/skill';
import { MOST_PROMPTS } from '../limits';
import { knownName } from './expectation';
import {
  documentTable,
  hasStrayBackslash,
  parseJson,
  parseJsonLines,
  twinKeys,
  yamlTable,
} from './formats/document';
import { delimitedRows, gridRows, gridTable, isHeader } from './formats/grid';
import {
  endsInLabel,
  isLabelLine,
  isPromptLine,
  markOf,
  opensWithLabel,
  pointsAtSkill,
} from './formats/item';
import { markdownTable } from './formats/markdown';
import { SKILL_CAPTION } from './formats/markdown/blocks';
import { labelTable, type Reading, type Setting } from './labels';
import { LARGEST_FILE } from './own-files';
import { asResult, bareRow, doubted, Refused, type Refusal, type Table } from './table';
import { isOnlyLabel, polarityOf, readYesNo } from './vocabulary';

/** An export of results repeats each prompt for every variant and repeat. */
const MOST_ROWS = 5 * MOST_PROMPTS;

const jsonTable = (value: unknown, text: string): Table => ({
  ...doubted(documentTable(value), 'backslash', hasStrayBackslash(text)),
  notes: [{ kind: 'twin-keys', names: twinKeys(text) }],
});
const jsonLines = (text: string): Table => jsonTable(parseJsonLines(text), text);
const json = (text: string): Table =>
  /^\s*\{.*\}[ \t]*\n\s*\{/.test(text) ? jsonLines(text) : jsonTable(parseJson(text), text);
const delimited = (text: string, names: readonly string[]): Table => gridTable(delimitedRows(text, names));

const PARSERS = new Map<string, (text: string, names: readonly string[]) => Table>([
  ['json', json],
  ['jsonc', json],
  ['json5', json],
  ['jsonl', jsonLines],
  ['ndjson', jsonLines],
  ['yaml', yamlTable],
  ['yml', yamlTable],
  ['csv', delimited],
  ['tsv', delimited],
  ['md', markdownTable],
  ['markdown', markdownTable],
]);

/** Text whose lines are not prompts. */
const OTHER_FORMAT = /^(?:toml|ini|cfg|xml|html?|rtf|xls|tex|sql|ipynb|py|[cm]?[jt]s|sh|rb|go|rs)$/;

export const EXTENSIONS = [...PARSERS.keys(), 'xlsx', 'txt'];

export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

const BULLET = /^\s*(?:[-*•]\s+|\d+(?:[.)]\s+|、))/;
/** A spreadsheet puts quotes around a cell of several lines. */
const CELL_OR_LINE = /^"([^"]*(?:""[^"]*)*)"$|^.*\S.*$/gm;

const QUOTED = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/g;
const COMMENT = /(?:^|\s)(?:#|\/[/*])/;
const OPENING_COMMENT = /^\s*(?:# .*\n+)+(?=[^\n])/;

function typed(text: string, names: readonly string[]): Table {
  const lines = text.trim().split('\n');
  const [first = ''] = lines;
  // One line that goes on after its JSON is a prompt about that JSON.
  const quotesJson = lines.length === 1 && !/[}\]],?$/.test(first);
  if (!quotesJson && /^\s*(\{\s*(["'}]|\w+\s*:)|\[\s*["'{\]])/.test(text)) return json(text);
  if (/^(- +["']?(query|prompt)["']?:\s|(should_(not_)?trigger\w*|prompts|evals):\s*$)/im.test(text))
    return yamlTable(text);
  const isHeading = (line: string): boolean =>
    (/^#+ |[:：]\**$|^\[.*\]$/.test(line) && line.length < 40 && polarityOf(line) !== undefined) ||
    knownName(/^#+ (.*)/.exec(line)?.[1] ?? '', names) !== undefined;
  const labelled = (): Table => markdownTable(text, names, { byLine: !/^#+ /m.test(text) });
  if (/^\|? *:?-{3,}:? *\|/m.test(text)) return markdownTable(text, names);
  if (lines.some(isHeading)) return labelled();
  if (lines.some((line) => /\S\t+\S/.test(line.replace(BULLET, ''))))
    return gridTable(delimitedRows(text, names, ['\t']));
  if (isHeader(first)) return delimited(text, names);
  const pointing = lines.filter((line) => pointsAtSkill(line, names));
  const several = (test: (line: string) => boolean): boolean =>
    lines.filter((line) => test(line.trim())).length > 1;
  const hasLabels =
    (several(isLabelLine) && several((line) => isPromptLine(line) || BULLET.test(line))) ||
    lines.some((line) => isOnlyLabel(line) || opensWithLabel(line) || endsInLabel(line.trim())) ||
    2 * pointing.length > lines.filter((line) => line.trim()).length;
  if (lines.length > 1 && (hasLabels || SKILL_CAPTION.test(first.trim()))) return labelled();
  // A dash is a no only beside a plus.
  const dash = /^\+ /m.test(text) ? '✗' : '';
  const marked = lines.map((line) =>
    markOf(
      line
        .replace(/^\+ /, '✓')
        .replace(/^- (?![✓✔✅✗✘❌])/u, dash)
        .replace(BULLET, ''),
    ),
  );
  if (new Set(marked.flatMap((pair) => (pair ? [readYesNo(pair[0])] : []))).size > 1) {
    const grid = lines.map((line, at) => marked[at] ?? ['', line]);
    return {
      rows: gridRows([['should_trigger', 'prompt'], ...grid]).map((row) => ({
        ...row,
        place: { unit: 'line', number: row.place.number - 1 },
      })),
      reasons: ['layout'],
    };
  }
  const [comment = ''] = OPENING_COMMENT.exec(text) ?? [];
  // "1、2月的账单" is about two months, unless it stands in a numbered list.
  const isNumbered = /^\s*\d+、\D/m.test(text);
  const bare = (line: string): string =>
    !isNumbered && /^\s*\d+、/.test(line) ? line : line.replace(BULLET, '');
  const rows = [...text.slice(comment.length).matchAll(CELL_OR_LINE)].map(([line, cell], index) =>
    bareRow(cell?.replaceAll('""', '"') ?? bare(line), { unit: 'line', number: index + 1 }),
  );
  return {
    rows: rows.length > 1 && /^(query|queries|prompts?|问题|提示词)$/i.test(first) ? rows.slice(1) : rows,
    notes: [{ kind: 'as-remarks', names: comment.match(/#.*/g) ?? [] }],
  };
}

/** Takes out what copying from a chat, a web page or a fixed-width export leaves behind. */
const tidy = (text: string): string =>
  text
    .replaceAll(/\r+\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replaceAll('\0', '')
    .replace(/^\s*```\w*(\n[^]*\n)```\s*$/, '$1');

function limited(table: Table): Table {
  if (table.rows.length > MOST_ROWS) throw new Refused({ kind: 'too-many' });
  return table;
}

/** With no extension, the text was typed or pasted. */
export function textTable(
  text: string,
  names: readonly string[],
  extension = '',
): Table | { error: Refusal } {
  try {
    if (text.length > LARGEST_FILE) return { error: { kind: 'too-large' } };
    if (OTHER_FORMAT.test(extension)) return { error: { kind: 'other-format' } };
    const tidied = tidy(text);
    const table = (PARSERS.get(extension) ?? typed)(tidied, names);
    return limited(doubted(table, 'comments', COMMENT.test(tidied.replaceAll(QUOTED, ''))));
  } catch (error) {
    return asResult(error);
  }
}

async function workbookTable(bytes: Uint8Array, names: readonly string[]): Promise<Table> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => {
    throw new Refused({ kind: 'not-workbook' });
  });
  // A sheet that is a chart comes with no data, whatever the types say.
  const filled = sheets.filter(({ data = [] }) => data.length > 0);
  const rows = filled.flatMap(({ sheet, data }) =>
    gridRows(
      data.map((cells) => cells.map((cell) => tidy(String(cell ?? '')))),
      { lists: filled.length > 1 || polarityOf(sheet) !== undefined ? [sheet] : [], names },
    ),
  );
  return limited({ ...gridTable(rows), titles: filled.length === 1 ? filled.map(({ sheet }) => sheet) : [] });
}

export async function fileTable(
  file: SkillFile,
  names: readonly string[],
): Promise<Table | { error: Refusal }> {
  const { path, bytes } = file;
  if (bytes.length > LARGEST_FILE) return { error: { kind: 'too-large' } };
  if (extensionOf(path) === 'xlsx') return workbookTable(bytes, names).catch(asResult);
  const text = fileText(file);
  return text === null ? { error: { kind: 'not-text' } } : textTable(text, names, extensionOf(path));
}

/** Text straight to prompts, where nobody is there to explain a field. */
export function readPromptText(text: string, setting: Setting, extension = ''): Reading {
  const table = textTable(text, setting.names, extension);
  return 'error' in table ? table : labelTable(table, setting);
}
