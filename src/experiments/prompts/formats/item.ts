// One line of a list, and the label that it may carry: `✅ …`, `"…" → plant-care`, `… (should not trigger)`.
import { namesSkill } from '../expectation';
import {
  isOnlyLabel,
  isRemark,
  knownHeading,
  polarityOf,
  promisesLabel,
  readVerdict,
  readYesNo,
} from '../vocabulary';

/** A quoted prompt, then maybe a remark: `"Draw a leaf" → art`. */
const QUOTED =
  /^(?:"(.+?)"|“(.+?)”|「(.+?)」|'(.+?)'|`([^`]+)`|\*\*?([^*]+)\*\*?|_(["“].+?["”])_)(?:$|\s*(?:[*_]?[(（].*[)）][*_]?[.。]?\s*)?(?:(?:[-–—→✓✅❌#]|=>).*)?$|\s*\n[^]*)/s;
/** The name of a case, before its quoted prompt. */
const CASE_NAME = /^\*\*[^*]+\*\*\s*[-–—:：]?\s*(?=["“「].*["”」]$)/;
/** "Prompt: …", as a test case's sections write it. */
const KEYED = /^\**([^:：*\n]{1,30})\**[:：]\**\s*(.+)$/s;
const EXPECTING = /^\**(?:expect|[预預]期|期望)/i;
const MARKED = /^(?:([✓✔✅✗✘❌])\uFE0F?|(YES|NO)[:：])\s*(.+)$/su;
const ARROW = /\s+(?:→|->|=>)\s(.*)$/s;
/** What an arrow points to when it is no part of the prompt: words about a skill. */
const ABOUT_SKILL = /^(?:not |use )?[a-z\d]+(?:-[a-z\d]+)+(?:\s*[(（].*)?$|`|\bskills?\b|技能/;
/** Maybe the name of a skill that is not here. */
const LIKE_NAME = /^(?:not )?[^\sA-Z]+(?:\s*[(（].*)?$|\b[a-z]+-[a-z]+\b/;
/** The end of a line, in brackets or after a dash or a quote. */
const TAIL = /\s*[(（]([^()（）]+)[)）]$|\s[-–—]\s([^–—]+)$|\s*([✓✅❌])$/u;

interface Line {
  text: string;
  /** It calls itself a prompt. */
  named: boolean;
  label?: string;
  /** What follows it, which may be a label or prose. */
  remark?: string;
}

interface Around {
  names: readonly string[];
  /** A heading says yes or no already, so a word after an arrow need not be a label. */
  hasLabel: boolean;
}

/** A prompt, or a line about the one beside it: "Expected: no". */
export type Item = Line | { key: string; value: string };

export function unwrap(text: string): string {
  const inner = QUOTED.exec(text.trim())?.slice(1).find(Boolean);
  return inner === undefined ? text.trim() : unwrap(inner);
}

/** It is in quotation marks, maybe with a remark after them. */
export const isQuoted = (line: string): boolean =>
  /^[\s*_]*["“「]/.test(line) && unwrap(line) !== line.trim();

/** The yes or no that a line opens with, and the rest of it. */
export function markOf(line: string): [mark: string, rest: string] | undefined {
  const [, sign, word, rest] = MARKED.exec(line) ?? [];
  return rest === undefined ? undefined : [sign ?? word ?? '', rest];
}

/** Null where the arrow is the prompt's own: "Convert CSV -> JSON for me". */
function arrowIn(line: string, { names, hasLabel }: Around): RegExpExecArray | null {
  const arrow = ARROW.exec(line);
  const [, target = ''] = arrow ?? [];
  const isWrapped = unwrap(line) !== line.trim();
  const isLabel = ABOUT_SKILL.test(target) || promisesLabel(target) || readYesNo(target) !== undefined;
  const isName =
    [target.replace(/\s*[(（].*/s, ''), ...(target.match(/\w+(?:-\w+)+/g) ?? [])].some((word) =>
      namesSkill(word, names),
    ) ||
    (!hasLabel && LIKE_NAME.test(target));
  return arrow && (isWrapped || isLabel || isName) ? arrow : null;
}

/** "… → plant-care" */
export const pointsAtSkill = (line: string, names: readonly string[]): boolean =>
  namesSkill(ARROW.exec(line)?.[1]?.trim() ?? '', names);

/** "… (should not trigger)" */
export const endsInLabel = (line: string): boolean => {
  const said = TAIL.exec(line)?.slice(1).find(Boolean) ?? ARROW.exec(line)?.[1] ?? '';
  return isOnlyLabel(said) && /\s|\p{sc=Han}/u.test(said);
};

export function readItem(line: string, around: Around): Item {
  const [, key = '', value = ''] = KEYED.exec(line) ?? [];
  const meaning = knownHeading(key)?.meaning;
  const isShort = /^\S+(?: \S+){0,2}$/.test(key);
  const isLabelled = isShort && polarityOf(key) !== undefined && readYesNo(unwrap(value)) === undefined;
  const isField =
    (meaning && !/\s/.test(value.trim())) ||
    (isShort && (polarityOf(key) !== undefined || EXPECTING.test(key)));
  if (meaning !== 'prompt' && !isLabelled && isField) return { key, value: unwrap(value) };

  const named = meaning === 'prompt';
  const [mark, rest] = isLabelled ? [key, value] : (markOf(line) ?? [undefined, named ? value : line]);
  const [pointed = '', target] = arrowIn(rest, around) ?? [];
  const whole = rest.slice(0, rest.length - pointed.length);
  const [tail = '', ...groups] = TAIL.exec(whole) ?? [];
  const said = groups.find(Boolean) ?? '';
  const verdict = readVerdict(said) !== undefined || /^[✓✅❌]$/u.test(said) ? said : undefined;
  const text = unwrap((verdict ? whole.slice(0, -tail.length) : whole).replace(CASE_NAME, '')).replaceAll(
    /\s*\n\s*/g,
    ' ',
  );
  const remark = target ?? (text.includes(said) ? undefined : said);
  return { text, named, label: mark ?? verdict, remark: remark && unwrap(remark) };
}

/** "Expected", "Why" */
export const isFieldName = (key: string): boolean =>
  EXPECTING.test(key) || isRemark(key) || (knownHeading(key)?.meaning ?? 'prompt') !== 'prompt';

/** "Reason: …" */
export const isRemarkLine = (line: string): boolean => isRemark(KEYED.exec(line)?.[1] ?? 'none');

/** Under a yes or a no, a tick may only mean that the test passed. A skill's name still says whom a yes is about. */
export function labelBeside({ label, remark = '' }: Line, heading: boolean | undefined): string | undefined {
  if (heading === undefined) return label ?? remark;
  if (label && polarityOf(label) !== undefined) return label;
  const isName = /^(?!pass|fail|ok$)[\w:/-]+$/i.test(remark) && readYesNo(remark) === undefined;
  return heading && isName ? remark : undefined;
}
