// JSON, JSON Lines and YAML: lists of prompts under whatever keys wrap them.
import JSON5 from 'json5';
import { isPair, isSeq, parseAllDocuments, visit } from 'yaml';
import { isPhrase } from '../fields';
import { bareRow, doubted, Refused, type Row, type Table } from '../table';
import { knownHeading, polarityOf } from '../vocabulary';
import { gridRows, gridTable } from './grid';
import { isRecord, promptfooTests, type Data } from './promptfoo';

const DEEPEST = 8;
/** A key that is a prompt, with its label for a value. */
const SENTENCE = /\s.*\s|\p{sc=Han}{5}/u;
const TITLE =
  /^(?:(?:meta|metadata|config)\.)?(?:name|id|title|suite|target|subject|for|\w*skill(?:[._]?(?:name|path|id))?)$/i;

export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber = 1 } = error as SyntaxError & { lineNumber?: number };
    const said = message.replaceAll(/^JSON5: | at \d+:\d+$/g, '');
    throw new Refused({ kind: 'syntax', format: 'JSON', line: firstLine + lineNumber - 1, said });
  }
}

/** A comment, or a string with the colon that makes it a key. */
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|'[^'\\]*(?:\\[^][^'\\]*)*'|("[^"\\]*(?:\\[^][^"\\]*)*")(\s*:)?|[{}]/g;

/** The keys that stand twice in one object of valid JSON. A parser keeps only the last of each. */
export function twinKeys(text: string): string[] {
  const open: Set<string>[] = [];
  const twins = new Set<string>();
  for (const [token, key = '', colon] of text.matchAll(TOKEN)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon && open.at(-1)?.has(key)) twins.add(key.slice(1, -1));
    else if (colon) open.at(-1)?.add(key);
  }
  return [...twins];
}

/** Whether a backslash begins none of JSON's escapes, as in `C:\Users`. The parser drops such a one. */
export const hasStrayBackslash = (text: string): boolean =>
  text.replaceAll(/\\["'\\/bfnrtu]/g, '').includes('\\');

export const parseJsonLines = (text: string): unknown[] =>
  text
    .split('\n')
    .flatMap((line, index) =>
      /^\s*(#|\/\/|$)/.test(line) ? [] : [parseJson(line.replace(/,\s*$/, ''), index + 1)],
    );

export function yamlTable(text: string): Table {
  // YAML takes the rest of an unquoted `Review PR #482` for a comment.
  const cut: string[] = [];
  let maySlip = false;
  const values = parseAllDocuments(text, { merge: true, logLevel: 'error' }).map((document) => {
    const [error] = document.errors;
    if (error) {
      const [said = ''] = error.message.split(' at line ');
      throw new Refused({ kind: 'syntax', format: 'YAML', line: error.linePos?.[0].line ?? 1, said });
    }
    visit(document, {
      Scalar(_, { type, value, comment, range, tag, anchor }, path) {
        const parent = path.at(-1);
        // Unquoted, a comma in brackets splits a prompt, a Chinese one or an indented dash joins two, and a blank is a null.
        const written = text.slice(range?.[0], range?.[1]);
        const isInBrackets = isSeq(parent) && parent.flow;
        const mayBeSplit = isInBrackets && parent.items.length > 1 && isPhrase(written);
        const mayBeJoined = /\n\s*-/.test(written) || (isInBrackets && /[，、；]/.test(written));
        const isBlank = isPair(parent) && written === '';
        // The first word of `!important, fix it` is a tag, and that of `&more please` an anchor.
        if (
          type === 'PLAIN' &&
          (mayBeSplit || mayBeJoined || isBlank || tag || (anchor && isPhrase(written)))
        )
          maySlip = true;
        if (isPair(parent) && !isPromptKey(String(parent.key))) return;
        const [rest] = /^[^\s#].*/.exec(comment ?? '') ?? [];
        if (type === 'PLAIN' && typeof value === 'string' && rest && text.includes(`${value} #${rest}`))
          cut.push(`${value} #${rest}`);
      },
    });
    try {
      return document.toJS() as unknown;
    } catch {
      throw new Refused({ kind: 'aliases' });
    }
  });
  const filled = values.filter((value) => value !== null);
  const table = documentTable(filled.length === 1 ? filled[0] : filled.flat());
  return { ...doubted(table, 'yaml', maySlip), notes: [{ kind: 'as-remarks', names: cut }] };
}

type Cells = Map<string, string[]>;

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Nested keys become columns with dotted names, so that nothing in an item goes unseen. */
function flatten(value: unknown, name = '', cells: Cells = new Map(), depth = 0): Cells {
  if (depth > DEEPEST) return cells;
  if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value))
      flatten(inner, name ? `${name}.${key}` : key, cells, depth + 1);
  } else if (Array.isArray(value) && value.length > 0) {
    for (const inner of value) flatten(inner, name, cells, depth + 1);
  } else {
    const values = cells.get(name) ?? [];
    if (value !== null && value !== undefined && !Array.isArray(value)) values.push(String(value).trim());
    cells.set(name, values);
  }
  return cells;
}

const isPromptKey = (key: string): boolean => knownHeading(key)?.meaning === 'prompt';
const holdsPrompt = (value: unknown): boolean =>
  isRecord(value) && Object.entries(value).some(([key, inner]) => isPromptKey(key) && isScalar(inner));

/** Whether an object gathers prompts, where another would be one. */
function isGroup(value: Data, depth: number): boolean {
  if (depth > DEEPEST || holdsPrompt(value)) return false;
  return Object.entries(value).some(([key, inner]) => {
    if (isRecord(inner)) return isGroup(inner, depth + 1);
    if (!Array.isArray(inner) || inner.some((item) => isRecord(item) && 'role' in item)) return false;
    const named =
      isPromptKey(key) || polarityOf(key) !== undefined || /^(examples|cases|tests|triggers)$/i.test(key);
    return named || inner.some((item) => holdsPrompt(item) || (isRecord(item) && isGroup(item, depth + 1)));
  });
}

/** YAML reads an unquoted `- Help: my basil wilts` as a key and its value. */
function rejoined(item: unknown): unknown {
  const [only, ...more] = isRecord(item) ? Object.entries(item) : [];
  const isText = only && more.length === 0 && typeof only[1] === 'string' && !knownHeading(only[0]);
  return isText ? only.join(': ') : item;
}

/** `shared` holds what the groups around a list say of all its items, such as their skill. */
function rowsIn(value: unknown, lists: readonly string[], shared: Cells, depth: number): Row[] {
  if (depth > DEEPEST) throw new Refused({ kind: 'no-prompts' });
  const row = (item: unknown, number: number): Row => {
    const place = { unit: 'item', number, list: lists.at(-1) } as const;
    const own = isRecord(item) ? flatten(item) : bareRow(String(item ?? ''), place).cells;
    return { place, lists, cells: new Map([...shared, ...own]) };
  };
  if (Array.isArray(value)) {
    if (value.length > 0 && value.every(Array.isArray)) {
      return gridRows(
        value.map((cells) => cells.map((cell) => String(cell ?? ''))),
        { lists },
      );
    }
    const isOfTexts = value.some((item) => typeof item === 'string');
    return (isOfTexts ? value.map(rejoined) : value).flatMap((item, index) =>
      Array.isArray(item) || (isRecord(item) && isGroup(item, depth))
        ? rowsIn(item, lists, shared, depth + 1)
        : row(item, index + 1),
    );
  }
  if (!isRecord(value)) return [];
  const entries = Object.entries(value);
  if (holdsPrompt(value) && !entries.some(([, inner]) => Array.isArray(inner) && inner.some(holdsPrompt))) {
    return [row(value, 1)];
  }
  if (entries.length > 0 && entries.every(([key, inner]) => isScalar(inner) && SENTENCE.test(key)))
    return entries.map(([prompt, expected], index) =>
      row({ prompt, expected: expected ?? 'none' }, index + 1),
    );
  // A list of skills' names at the top is an index, and other words there are about the file, not its prompts.
  const isShared = ([key, inner]: [string, unknown]): boolean => {
    const meaning = knownHeading(key)?.meaning;
    if (depth === 0)
      return isScalar(inner) && (meaning === 'trigger' || (meaning === 'expected' && key !== 'owner'));
    return isScalar(inner) ? meaning !== 'prompt' : meaning === 'expected' || meaning === 'forbidden';
  };
  const inherited = new Map([...shared, ...flatten(Object.fromEntries(entries.filter(isShared)))]);
  const keyedById =
    entries.length > 1 && entries.every(([key, inner]) => holdsPrompt(inner) && /\d/.test(key));
  if (keyedById) return rowsIn(Object.values(value), lists, shared, depth + 1);
  return entries
    .filter((entry) => !isShared(entry))
    .filter(([key, inner]) => !(knownHeading(key)?.meaning === 'skill' && [inner].flat().every(isScalar)))
    .flatMap(([key, inner]) => rowsIn(inner, [...lists, key], inherited, depth + 1));
}

function textsIn(value: unknown, keys: string[] = []): NonNullable<Table['unplaced']> {
  const isEmpty = value === undefined || (value === null && !SENTENCE.test(keys.at(-1) ?? ''));
  if (isScalar(value)) return isEmpty ? [] : [{ keys, text: String(value).trim() }];
  if (keys.length > DEEPEST) return [];
  return Object.entries(value as Data).flatMap(([key, inner]) => textsIn(inner, [...keys, key]));
}

export function documentTable(value: unknown): Table {
  const about =
    isRecord(value) && Object.entries(value).find(([key]) => knownHeading(key)?.meaning === 'skill');
  const [subject, ...more] = about ? [about[1]].flat() : [];
  const head = Object.entries(isRecord(value) ? value : {}).filter(([, inner]) => !Array.isArray(inner));
  const rows = rowsIn(promptfooTests(value) ?? value, [], new Map(), 0);
  const placed = new Set(rows.flatMap(({ cells }) => [...cells.values()].flat()));
  const columns = new Set(
    rows.flatMap(({ cells }) => [...cells.keys()]).flatMap((name) => [name, ...name.split('.')]),
  );
  // That some row holds a `true` or a `pdf` does not show that this one was read, so its key must be in a row too.
  const isPlaced = (key: string, text: string): boolean =>
    /^\d+$/.test(key) || columns.has(key)
      ? placed.has(text)
      : placed.has(key.trim()) || placed.has(`${key}: ${text}`);
  return {
    ...gridTable(rows.filter(({ place }) => place.unit === 'row')),
    titles: [...flatten(Object.fromEntries(head))].flatMap(([key, values]) =>
      TITLE.test(key) ? values : [],
    ),
    rows,
    unplaced: textsIn(value).filter(({ keys, text }) => !isPlaced(keys.at(-1) ?? '', text)),
    ...(typeof subject === 'string' && more.length === 0 && { subject }),
  };
}
