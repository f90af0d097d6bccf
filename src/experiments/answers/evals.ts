// Prompts and checks from skill-creator's evals.json, whose expectations are sentences.
import { parse, YAMLParseError } from 'yaml';
import { fileText } from '../../skills/file-text';
import { LIMITS } from '../../skills/limits';
import type { SkillFile } from '../../skills/skill';
import { patternOf } from './checks';
import { unique, type Check } from './comparison';

export interface Eval {
  prompt: string;
  checks: Check[];
}

const QUOTED = String.raw`\s*:?\s*(?:["“「]([^"“”「」]+)["”」]|'([^']+)'|\x60([^\x60]+)\x60)[.。]?$`;
const SUBJECT = String.raw`^(?:(?:the )?(?:answer|output|response) )?`;
const phrase = (words: string, rest: string): RegExp => new RegExp(`${SUBJECT}(?:${words})${rest}`, 'i');
const AMOUNT = String.raw`\s*(\d[\d,]{0,8})\s*(words|characters|个?字)[.。]?$`;

const TEXT_FORMS = [
  ['contains', phrase('contains|includes|包含', QUOTED)],
  ['lacks', phrase("(?:does not|doesn't) (?:contain|include)|lacks|不包含|不含", QUOTED)],
  ['matches', phrase('matches', String.raw`\s*:?\s*(/.+/[a-z]*)$`)],
] as const;

/** The last figure turns a strict bound into an inclusive one. */
const LENGTH_FORMS = [
  ['at-most', phrase('(?:is )?(?:under|fewer than|less than)|少于', AMOUNT), -1],
  ['at-most', phrase('(?:is )?(?:at most|no more than)|不超过', AMOUNT), 0],
  ['at-least', phrase('(?:is )?(?:at least)|至少|不少于', AMOUNT), 0],
  ['at-least', phrase('(?:is )?(?:over|more than)|超过', AMOUNT), 1],
] as const;

/** A sentence that says no more than a program can check becomes that check. Any other is judged. */
export function checkFrom(sentence: string): Check {
  for (const [kind, form] of TEXT_FORMS) {
    const text = form.exec(sentence)?.slice(1).find(Boolean);
    if (text && (kind !== 'matches' || patternOf(text) instanceof RegExp)) return { kind, text };
  }
  for (const [kind, form, shift] of LENGTH_FORMS) {
    const [, digits, unit = ''] = form.exec(sentence) ?? [];
    if (!digits) continue;
    const count = Math.max(0, Number(digits.replaceAll(',', '')) + shift);
    return { kind, count, unit: /words/i.test(unit) ? 'words' : 'characters' };
  }
  return { kind: 'judged', text: sentence };
}

/** The first of these fields that is there, however its name is cased. */
function field(value: unknown, ...names: string[]): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  const fields = new Map(Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inner]));
  return names.map((name) => fields.get(name)).find((inner) => inner !== undefined && inner !== null);
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

const TYPED = new Map<string, 'contains' | 'lacks' | 'matches'>([
  ['contains', 'contains'],
  ['not_contains', 'lacks'],
  ['regex', 'matches'],
]);

/** An assertion is a sentence, or an object: a typed check, or one with a sentence in it. */
function assertion(item: unknown): Check[] {
  const type = textOf(field(item, 'type'));
  const values = [field(item, 'value', 'pattern')]
    .flat()
    .flatMap((value) => (typeof value === 'number' || textOf(value) ? String(value) : []));
  const kind = TYPED.get(type.toLowerCase().replaceAll('-', '_'));
  if (kind && values.length > 0) return values.map((text) => ({ kind, text }));
  // A value without its type may say the opposite, as that of `not-icontains` does.
  const typed = values.length > 0 ? [type, values.join(', ')].filter(Boolean).join(': ') : '';
  const sentence =
    textOf(item) ||
    textOf(field(item, 'text', 'description', 'assertion', 'check')) ||
    typed.trim() ||
    textOf(field(item, 'name'));
  return sentence ? [checkFrom(sentence)] : [];
}

function evalFrom(item: unknown): Eval {
  const listed = ['expectations', 'assertions'].flatMap((name) => field(item, name) ?? []).flatMap(assertion);
  const expected = textOf(field(item, 'expected_output'));
  const checks: Check[] = listed.length === 0 && expected ? [{ kind: 'judged', text: expected }] : listed;
  return { prompt: textOf(field(item, 'prompt', 'query')), checks: unique(checks) };
}

/** YAML also reads JSON as people type it, with trailing commas or single quotes. Comments and fences go first. */
function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text.replaceAll(/^[ \t]*(\/\/|```).*$/gm, ''), { logLevel: 'error' });
  }
}

export type EvalsFault = { kind: 'too-large' | 'binary' | 'no-checks' } | { kind: 'syntax'; line?: number };

export function readEvals(file: SkillFile): { evals: Eval[] } | { fault: EvalsFault } {
  if (file.bytes.length > LIMITS.textBytes) return { fault: { kind: 'too-large' } };
  const text = fileText(file);
  if (text === null) return { fault: { kind: 'binary' } };
  let document: unknown;
  try {
    document = parseLoosely(text.replace(/^\ufeff/, '').replaceAll(/\r\n?/g, '\n'));
  } catch (error) {
    const line = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    return { fault: { kind: 'syntax', line } };
  }
  const evals = [field(document, 'evals') ?? document]
    .flat()
    .map(evalFrom)
    .filter(({ checks }) => checks.length > 0);
  return evals.length > 0 ? { evals } : { fault: { kind: 'no-checks' } };
}
