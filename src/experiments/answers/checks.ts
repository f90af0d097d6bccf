// Checks on an answer that need no model.
import type { Failure } from '../../models/model';
import type { Check } from './comparison';

/** How one answer did on one check. With `passed` null the check could not be made, and is in no count. */
export interface Mark {
  passed: boolean | null;
  note?:
    | { kind: 'length'; count: number; unit: 'words' | 'characters' }
    | { kind: 'bad-pattern' | 'reason' | 'unclear'; said: string }
    | { kind: 'slow-pattern' }
    | { kind: 'not-judged'; failure: Failure };
  /** The id of the model that judged. */
  judge?: string;
}

/** Tests a pattern. A page does so where it can be ended: null when it had to be, undefined until it is known. */
export type Match = (pattern: RegExp, text: string) => boolean | null | undefined;

/** A bare pattern, where `^` and `$` match at every line, or `/pattern/flags`. */
export function patternOf(text: string): RegExp | { kind: 'bad-pattern'; said: string } {
  const [, source = text, flags = 'm'] = /^\/([^]+)\/([dgimsuv]*)$/.exec(text) ?? [];
  try {
    return new RegExp(source, flags);
  } catch (error) {
    return { kind: 'bad-pattern', said: String(error).split(': ').at(-1) ?? '' };
  }
}

/** Words are found as the browser finds them, so Chinese has words too, and Markdown's marks are none. */
export function lengthOf(text: string, unit: 'words' | 'characters'): number {
  const granularity = unit === 'words' ? 'word' : 'grapheme';
  let count = 0;
  for (const { isWordLike = true } of new Intl.Segmenter('zh', { granularity }).segment(text.trim()))
    if (isWordLike) count++;
  return count;
}

/** For any check but a judged one. */
export function applyCheck(check: Check, answer: string, match: Match): Mark | undefined {
  if ('count' in check) {
    const count = lengthOf(answer, check.unit);
    const passed = check.kind === 'at-most' ? count <= check.count : count >= check.count;
    return { passed, note: { kind: 'length', count, unit: check.unit } };
  }
  if (check.kind !== 'matches')
    return { passed: answer.includes(check.text) === (check.kind === 'contains') };
  const pattern = patternOf(check.text);
  if (!(pattern instanceof RegExp)) return { passed: null, note: pattern };
  const passed = match(pattern, answer);
  if (passed === null) return { passed, note: { kind: 'slow-pattern' } };
  return passed === undefined ? undefined : { passed };
}
