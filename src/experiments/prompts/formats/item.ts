// One line of a list, and the label that it may carry: `✅ …`, `"…" → plant-care`, `… (should not trigger)`.
import { expectsSkill, mentionsSkill, namesSkill, skillInLabel, speltName } from '../expectation';
import type { Doubt } from '../table';
import {
  asksAboutPick,
  isAboutPicking,
  isEverydayLabel,
  isGradedLabel,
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
  /^(?:"(.+?)"|“((?:[^“”]|“[^“”]*”)+)”|「((?:[^「」]|「[^「」]*」)+)」|'(.+?)'|`([^`]+)`|\*\*?([^*]+)\*\*?|_(["“].+?["”])_)(?:$|\s*(?:[*_]?[(（].*[)）][*_]?[.。]?\s*)?(?:(?:[-–—→✓✅❌#]|=>).*)?$|\s*\n[^]*)/s;
/** The first mark closes before the line ends, and another opens: `"a" to "b"`. */
const TWO_QUOTES = /^"[^"]*[^"\s\d(:：，]"(?:[,;]?\s|<br|[、，；])[^"]*"[^"]+"/;
/** The name of a case, before its quoted prompt. */
const CASE_NAME = /^\*\*([^*]+?)[:：]?\*\*\s*[-–—:：]?\s*(?=["“「].*["”」]$)/;
/** Bold words or code before a dash may be the prompt, its title, or only how it opens. */
const SET_OFF = /^(?:`(?!["“「])[^`]+`|\*\*?(?!["“「])[^*]+\*\*?)\s*(?:[-–—→]+>?|=>)\s*(.+)$/s;
/** "Prompt: …", as a test case's sections write it. A colon inside quotation marks is the prompt's own. */
const KEYED = /^(?!\**["“「][^"”」]*[:：])\**([^:：*\n]{1,30})\**[:：]\**\s*(.+)$/s;
const EXPECTING = /^\**(?:expect|[预預]期|期望)/i;
const MARKED = /^(?:([✓✔✅✗✘❌])\uFE0F?|(YES|NO)[:：])\s*(.+)$/su;
const ARROW = /\s+(?:→|->|=>)\s(.*)$/s;
/** Chinese is typed with no spaces around it. */
const TIGHT_ARROW = /(?<=[\p{sc=Han}\p{P}])\s*(?:→|->|=>)\s*(.+)$/su;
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
  doubt?: Doubt;
}

interface Around {
  names: readonly string[];
  /** The yes or no that a heading says already, so that a word on the line need not be a label. */
  heading?: boolean;
}

/** A line about the prompt beside it: "Expected: no". */
export type Keyed = { key: string; value: string; answered: boolean };

export function unwrap(text: string): string {
  const inner = QUOTED.exec(text.trim())?.slice(1).find(Boolean);
  return inner === undefined || (TWO_QUOTES.test(text.trim()) && inner.includes('"'))
    ? text.trim()
    : unwrap(inner);
}

/** It is in quotation marks, maybe with a remark after them. */
export const isQuoted = (line: string): boolean =>
  /^[\s*_]*["“「]/.test(line) && unwrap(line) !== line.trim();

/** Whether `unwrap` drops words that may be the prompt: `**Direct** — Merge these`. */
export function losesWords(text: string, names: readonly string[]): boolean {
  const [, after] = SET_OFF.exec(text) ?? [];
  return after !== undefined && !namesSkill(after, names) && readYesNo(after) === undefined;
}

/** The yes or no that a line opens with, and the rest of it. */
export function markOf(line: string): [mark: string, rest: string] | undefined {
  const [, sign, word, rest] = MARKED.exec(line) ?? [];
  return rest === undefined ? undefined : [sign ?? word ?? '', rest];
}

function arrowOf(line: string, { names, heading }: Around): RegExpExecArray | null {
  const tight = TIGHT_ARROW.exec(line);
  const [, target = ''] = tight ?? [];
  const isName = heading === undefined ? namesSkill(target, names) : speltName(target, names);
  return ARROW.exec(line) ?? (isName || isOnlyLabel(target) ? tight : null);
}

/** Null where the arrow is the prompt's own: "Convert CSV -> JSON for me". */
function arrowIn(line: string, { names, heading }: Around): RegExpExecArray | null {
  const arrow = arrowOf(line, { names, heading });
  const [, target = ''] = arrow ?? [];
  const isWrapped = unwrap(line) !== line.trim();
  const isLabel = ABOUT_SKILL.test(target) || promisesLabel(target) || readYesNo(target) !== undefined;
  const isName =
    [target.replace(/\s*[(（].*/s, ''), ...(target.match(/\w+(?:-\w+)+/g) ?? [])].some((word) =>
      namesSkill(word, names),
    ) ||
    (heading === undefined && LIKE_NAME.test(target));
  return arrow && (isWrapped || isLabel || isName) ? arrow : null;
}

/** "… → plant-care" */
export const pointsAtSkill = (line: string, names: readonly string[]): boolean =>
  namesSkill(arrowOf(line, { names })?.[1]?.trim() ?? '', names);

/** "… (should not trigger)" */
export const endsInLabel = (line: string): boolean => {
  const said = TAIL.exec(line)?.slice(1).find(Boolean) ?? ARROW.exec(line)?.[1] ?? '';
  return isOnlyLabel(said) && /\s|\p{sc=Han}/u.test(said);
};

/** "Should not trigger: …" */
export const opensWithLabel = (line: string): boolean => {
  const [, key = ''] = KEYED.exec(line) ?? [];
  return isOnlyLabel(key) && isAboutPicking(key) && !isEverydayLabel(key);
};

/**
 * Whether words on a prompt's line are its label. A prompt has such words of its own: "(do not use emoji)",
 * "Negative review: …". Only words of picking go against the heading.
 */
function isLabelOfLine(words: string, { names, heading }: Around): boolean {
  const [first = ''] = words.split(/[,;:，；：—]| [-–] /);
  const isLabel =
    isGradedLabel(first) ||
    skillInLabel(words, names) !== undefined ||
    (heading === undefined && /trigger|activat|触发/i.test(words));
  return isLabel && (heading === undefined || heading === polarityOf(words) || isAboutPicking(words));
}

export function readItem(line: string, around: Around): Line | Keyed {
  const [, key = '', value = ''] = KEYED.exec(line) ?? [];
  const meaning = knownHeading(key)?.meaning;
  const isShort = /^\S+(?: \S+){0,2}$/.test(key);
  const isYesOrNo = isShort && polarityOf(key) !== undefined;
  const isAnswered = readYesNo(unwrap(value)) !== undefined || namesSkill(value, around.names);
  const isLabelled = isYesOrNo && !isAnswered && (isOnlyLabel(key) || isLabelOfLine(key, around));
  const isField =
    (meaning && !/\s/.test(value.trim())) || (isYesOrNo && isAnswered) || (isShort && EXPECTING.test(key));
  if (meaning !== 'prompt' && !isLabelled && isField)
    return { key, value: unwrap(value), answered: isAnswered };

  const named = meaning === 'prompt';
  const [mark, rest] = isLabelled ? [key, value] : (markOf(line) ?? [undefined, named ? value : line]);
  const [pointed = '', target] = arrowIn(rest, around) ?? [];
  const whole = rest.slice(0, rest.length - pointed.length);
  const [tail = '', ...groups] = TAIL.exec(whole) ?? [];
  const said = groups.find(Boolean) ?? '';
  const isVerdict =
    readVerdict(said) !== undefined && (polarityOf(said) === undefined || isLabelOfLine(said, around));
  const verdict = isVerdict || /^[✓✅❌]$/u.test(said) ? said : undefined;
  const text = unwrap((verdict ? whole.slice(0, -tail.length) : whole).replace(CASE_NAME, '')).replaceAll(
    /\s*\n\s*/g,
    ' ',
  );
  const caseSkill = speltName(CASE_NAME.exec(whole)?.[1] ?? '', around.names);
  const remark = target ?? caseSkill ?? (text.includes(said.replace(/["”」]$/, '')) ? undefined : said);
  const wouldTurn = (yes: boolean | undefined): boolean => yes === !(around.heading ?? true);
  const keepsLabel =
    !mark &&
    !verdict &&
    ((isYesOrNo && wouldTurn(polarityOf(key))) || (!remark && wouldTurn(readVerdict(said))));
  const takesWords = isLabelled && (isEverydayLabel(key) || !isLabelOfLine(key, around));
  const item = { text, named, label: mark ?? verdict, remark: remark && unwrap(remark) };
  const mayLabel = around.heading && !!remark && mentionsSkill(remark, around.names);
  const dropsWords =
    (!verdict && !CASE_NAME.test(whole) && losesWords(rest, around.names)) ||
    ((mayLabel || wouldTurn(polarityOf(target ?? ''))) && !labelBeside(item, around));
  const doubt = takesWords ? 'as-labels' : keepsLabel ? 'as-prompts' : dropsWords ? 'as-remarks' : undefined;
  return { ...item, doubt };
}

/** "Expected", "Why" */
export const isFieldName = (key: string): boolean =>
  EXPECTING.test(key) || isRemark(key) || (knownHeading(key)?.meaning ?? 'prompt') !== 'prompt';

/** "Prompt: …", and not "**Prompt:**" alone. */
export function isPromptLine(line: string): boolean {
  const [, key = '', value = ''] = KEYED.exec(line) ?? [];
  return knownHeading(key)?.meaning === 'prompt' && /\p{L}/u.test(value);
}

/** "Expected: no", and not "Expected delivery: Friday". */
export function isLabelLine(line: string): boolean {
  const [, key = ''] = KEYED.exec(line) ?? [];
  return isFieldName(key) && !isRemark(key) && asksAboutPick(key);
}

/** "Level: easy" */
export const isKeyed = (line: string): boolean => KEYED.test(line);

/** "Priority: high", as it stands beside a case's "Prompt: …". */
export const isDetail = (line: string): boolean =>
  /^(?!.*\p{sc=Han}{7})\S+(?: \S+){0,2}$/u.test(KEYED.exec(line)?.[1] ?? '') &&
  !isPromptLine(line) &&
  !opensWithLabel(line);

/** "Reason: …" */
export const isRemarkLine = (line: string): boolean => isRemark(KEYED.exec(line)?.[1] ?? 'none');

/** Under a yes or a no, a tick may only mean that the test passed. A skill's name still says whom a yes is about. */
export function labelBeside({ label, remark = '' }: Line, { names, heading }: Around): string | undefined {
  if (heading === undefined) return label ?? remark;
  if (label && polarityOf(label) !== undefined) return label;
  if (heading && polarityOf(remark) && skillInLabel(remark, names)) return skillInLabel(remark, names);
  const isName = /^(?!pass|fail|ok$)[\w:/-]+$/i.test(remark) && readYesNo(remark) === undefined;
  return heading && (isName || expectsSkill(remark, names)) ? remark : undefined;
}
