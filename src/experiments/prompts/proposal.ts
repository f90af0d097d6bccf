// Evals are written to test answers, and some of those answers are "this is another skill's job".
import { knownName } from './expectation';
import type { Expectation } from './prompt';

/** Handing the whole request over. A "cross-reference", or "defer the statistics to", leaves it where it is. */
const DEFERRAL = new RegExp(
  [
    String.raw`(?<!\b(?:not|never|then|n['’]t) )\b(?:defer|redirect|route|delegate|hand (?:it |this )?(?:off|over))s?(?: (?:it|this|the (?:user|request|task)))? to(?: or [\w-]+)?(?: the)? [\x60'"/$*]*([\w:-]+)`,
    String.raw`(?<![\w:-])([\w:-]+)[\x60'"*]*(?: skill)? is the (?:right|correct|primary|better) skill`,
    String.raw`\b(?:use|trigger|load|invoke)(?: the)? [\x60'"/$*]*([\w:-]+)[\x60'"*]*(?: skill)? instead\b(?! of)`,
    String.raw`(?<!不应?该?|不要|再|然后)(?:转交给?|交给|交由|转给|改用|路由到)\s*[\x60「“]?([\w:-]+)`,
  ].join('|'),
  'gi',
);

/** "Should not trigger this skill", and not "should not trigger a popup". */
export const DENIAL =
  /\bskill (?:should|must|does|is) ?(?:not|n['’]t) (?:be )?(?:trigger|activat|invok|load|fire)|(?:^|\b(?:should|must|does) ?)(?:not|n['’]t) (?:be )?(?:trigger|activat|invok|fire)\w*(?: (?:this|the) (?:[\w-]+ )?skill|\s*(?:[.;,:—(]|$))|(?:not|n['’]t) (?:use|load) (?:this|the) (?:[\w-]+ )?skill|\bskill (?:should )?(?:stays?|remains?) (?:silent|inactive)|不(?:应该?|要|会)?(?:触发|激活)/i;

/** What an expected answer says of the pick, if it says that the eval's own skill is the wrong one. */
export function proposeLabel(answer: string, own: string, names: readonly string[]): Expectation | undefined {
  for (const match of answer.matchAll(DEFERRAL)) {
    const name = knownName(match.slice(1).find(Boolean) ?? '', names);
    if (name !== undefined && name !== own) return { kind: 'skill', name };
  }
  return DENIAL.test(answer) ? { kind: 'not', name: own } : undefined;
}
