import { parseAllDocuments } from 'yaml';
import { findFields, headingKey, makeRow, PromptFileError, type Row } from './row';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseJsonLines(text: string): unknown[] | null {
  const lines = text.split('\n').map((line) =>
    line
      .trim()
      .replace(/^(#|\/\/).*|,$/, '')
      .replace(/,\s*\}$/, '}'),
  );
  if (!isRecord(tryJson(lines.find((line) => line !== '') ?? ''))) return null;
  return lines.flatMap((line, index) => {
    if (line === '') return [];
    const value = tryJson(line);
    if (value === undefined)
      throw new PromptFileError(`Line ${index + 1} is not valid JSON. Mend or remove it.`);
    return [value];
  });
}

/** YAML also reads JSON as people type it: with trailing commas, single quotes or bare keys. */
function parseYaml(text: string, format: string): unknown[] {
  return parseAllDocuments(text, { merge: true }).map((document) => {
    const [error] = document.errors;
    if (error) {
      const cause = error.message.split(' at line ')[0];
      throw new PromptFileError(`Line ${error.linePos?.[0].line ?? 1} is not valid ${format}: ${cause}.`);
    }
    try {
      return document.toJS() as unknown;
    } catch {
      throw new PromptFileError(
        'Its YAML aliases are missing or multiply too far. Write the prompts out in full.',
      );
    }
  });
}

function scalar(value: unknown, place: string): string {
  const only: unknown = Array.isArray(value) && value.length <= 1 ? value[0] : value;
  if (only === null || only === undefined) return '';
  if (typeof only !== 'object') return String(only);
  throw new PromptFileError(`${place} holds a list or an object where one prompt or one label belongs.`);
}

/** Lists whose name is their label, as in waza's files. */
const LABELLED_LISTS = new Map([
  ['shouldtriggerprompts', 'yes'],
  ['shouldtrigger', 'yes'],
  ['shouldnottriggerprompts', 'no'],
  ['shouldnottrigger', 'no'],
]);
const DEEPEST = 4;

function itemRow(item: unknown, place: string): Row {
  if (!isRecord(item)) return { place, prompt: scalar(item, place).trim() };
  const values = Object.values(item);
  const fields = findFields(Object.keys(item));
  const row = makeRow(place, fields, (index) => scalar(values[index], place));
  if (values[fields.get('expected') ?? -1] === null && !row.trigger) row.expected = 'none';
  if (row.prompt === undefined && values.length > 0) {
    throw new PromptFileError(
      `${place} has no “query” or “prompt”. Its fields are: ${Object.keys(item).join(', ')}.`,
    );
  }
  return row;
}

function holdsPrompt(value: unknown): boolean {
  if (!isRecord(value)) return false;
  return typeof Object.values(value)[findFields(Object.keys(value)).get('prompt') ?? -1] === 'string';
}

/** Finds the lists of prompts, under whatever keys wrap them. */
function rowsIn(value: unknown, depth = 0): Row[] {
  if (Array.isArray(value)) return value.map((item, index) => itemRow(item, `Item ${index + 1}`));
  if (!isRecord(value) || depth > DEEPEST) return [];
  if (holdsPrompt(value)) return [itemRow(value, 'The item')];
  const about = value.skill_name ?? value.skill;
  return Object.entries(value).flatMap(([key, inner]) => {
    const trigger = LABELLED_LISTS.get(headingKey(key));
    const named = trigger !== undefined || findFields([key]).has('prompt');
    if (typeof inner !== 'object' || (Array.isArray(inner) && !named && !inner.some(holdsPrompt))) return [];
    return rowsIn(inner, depth + 1).map((row) => ({
      ...(typeof about === 'string' && { subject: about }),
      ...row,
      ...(trigger && { trigger, place: `${row.place} of ${key}` }),
    }));
  });
}

/** The rows of JSON, JSON Lines or YAML. */
export function readDocument(text: string, format: 'JSON' | 'YAML'): Row[] {
  const whole = tryJson(text);
  if (whole !== undefined) return rowsIn(whole);
  const values =
    parseJsonLines(text) ??
    parseYaml(format === 'JSON' ? text.replaceAll(/^[ \t]*\/\/.*$/gm, '') : text, format);
  return values.every(holdsPrompt) ? rowsIn(values) : values.flatMap((value) => rowsIn(value));
}
