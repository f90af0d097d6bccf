// Checks on an answer that need no model.
import type { Check, Mark } from './records';

export type Outcome = Omit<Mark, 'check'>;

/** Tests a pattern somewhere that can be ended, since one may never finish. Null when it had to be. */
export type Match = (pattern: RegExp, text: string) => Promise<boolean | null>;

export const checkKey = (check: Check): string =>
  'text' in check ? `${check.kind}:${check.text}` : `${check.kind}:${check.count} ${check.unit}`;

export const uniqueChecks = (checks: readonly Check[]): Check[] => [
  ...new Map(checks.map((check) => [checkKey(check), check])).values(),
];

/** A bare pattern, where `^` and `$` match at every line, or `/pattern/flags`. A string says why it is neither. */
export function patternOf(text: string): RegExp | string {
  const [, source = text, flags = 'm'] = /^\/([^]+)\/([dgimsuv]*)$/.exec(text) ?? [];
  try {
    return new RegExp(source, flags);
  } catch (error) {
    return `That is not a regular expression: ${String(error).split(': ').at(-1)}.`;
  }
}

/** Words are found as the browser finds them, so Chinese has words too, and Markdown's marks are none. */
export function lengthOf(text: string, unit: 'words' | 'characters'): number {
  const granularity = unit === 'words' ? 'word' : 'grapheme';
  const segments = [...new Intl.Segmenter('zh', { granularity }).segment(text.trim())];
  return unit === 'words' ? segments.filter(({ isWordLike }) => isWordLike).length : segments.length;
}

async function matches(text: string, answer: string, match: Match): Promise<Outcome> {
  const pattern = patternOf(text);
  if (typeof pattern === 'string') return { passed: null, note: pattern };
  const passed = await match(pattern, answer);
  return passed === null
    ? { passed, note: 'The pattern took too long, and was ended. Simplify it.' }
    : { passed };
}

/** For any check but a judged one. */
export async function applyCheck(check: Check, answer: string, match: Match): Promise<Outcome> {
  if ('count' in check) {
    const length = lengthOf(answer, check.unit);
    const passed = check.kind === 'at-most' ? length <= check.count : length >= check.count;
    return { passed, note: `${length} ${check.unit}` };
  }
  if (check.kind === 'matches') return matches(check.text, answer, match);
  return { passed: answer.includes(check.text) === (check.kind === 'contains') };
}
