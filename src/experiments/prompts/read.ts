import { decodeText } from '../../skills/decode';
import { MOST_PROMPTS } from '../limits';
import { readDocument } from './document';
import { labelRows, type Labelled, type Setting } from './labels';
import { findFields, PromptFileError, type Row } from './row';
import { readTable } from './table';

export type Reading = Labelled | { error: string };

const LARGEST_FILE = 5_000_000;

const JSON_START = /^(\s*\/\/.*\n)*\s*(\{\s*["'}\w/]|\[\s*["'{\]/])/;
const YAML_START = /^(- +["']?(query|prompt)["']?:\s|(should_(not_)?trigger\w*|prompts|evals):\s*$)/im;
const BULLET = /^\s*(?:[-*•]\s+|\d+(?:[.)]\s+|、))/;

/** Takes out what copying from a chat, a web page or a fixed-width export leaves behind. */
const tidy = (text: string): string =>
  text
    .replaceAll(/\r+\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replaceAll('\0', '')
    .replace(/^\s*```\w*(\n[^]*\n)```\s*$/, '$1');

const readLines = (text: string): Row[] =>
  text
    .split('\n')
    .map((line, index) => ({ place: `Line ${index + 1}`, prompt: line.replace(BULLET, '').trim() }))
    .filter(({ prompt }) => prompt !== '');

function readRows(text: string, fileName: string, setting: Setting): Row[] {
  if (JSON_START.test(text) || /\.(jsonl?|ndjson)$/i.test(fileName)) {
    return readDocument(text, 'JSON');
  }
  if (/\.ya?ml$/i.test(fileName) || YAML_START.test(text)) return readDocument(text, 'YAML');
  const table = readTable(text, setting.names);
  if (table) return table;
  if (/\.[ct]sv$/i.test(fileName) ? /[\t,;]/.test(text) : /\S\t+\S/.test(text)) {
    throw new PromptFileError(
      'It is not clear which column holds the prompts. Add a header row: “query”, then “should_trigger” or “expected_skill”.',
    );
  }
  const lines = readLines(text);
  const fields = findFields([lines[0]?.prompt ?? '']);
  if (fields.has('trigger') || fields.has('expected')) {
    throw new PromptFileError('It has labels, but no prompts. Add a “query” column.');
  }
  return lines;
}

/** Reads pasted or decoded text. It never throws: a fault comes back as a message that names the cause. */
export function readPromptText(text: string, setting: Setting, fileName = ''): Reading {
  try {
    const rows = readRows(tidy(text), fileName, setting);
    if (rows.length > MOST_PROMPTS) return { error: 'It holds more than 10,000 prompts. Split it.' };
    return labelRows(rows, setting);
  } catch (error) {
    if (error instanceof PromptFileError) return { error: error.message };
    throw error;
  }
}

export function readPromptFile(fileName: string, bytes: Uint8Array, setting: Setting): Reading {
  if (bytes.length > LARGEST_FILE) return { error: 'It is larger than 5 MB. Split it.' };
  const decoded = decodeText(bytes);
  if (!decoded) return { error: 'It is not text. From a spreadsheet, save as CSV, or paste the cells.' };
  return readPromptText(decoded.text, setting, fileName);
}
