import type { Expectation } from './prompt';

/** The words that the interface shows and the exports write. `readExpectation` reads them back. */
export function describeExpectation(expect: Expectation): string {
  if (expect.kind === 'none') return 'no skill';
  return expect.kind === 'skill' ? expect.name : `not ${expect.name}`;
}

/** Spreadsheets write their booleans in the user's language. */
const YES =
  /^(y|yes|t|true|1([.,]0+)?|on|(should[ _-])?trigger|positive|ja|wahr|waar|oui|vrai|s[ií]|sim|verdadero|verdadeiro|vero|да|истина|是|对|真|触发|觸發|应触发|はい|[✓✔✅√☑])$/u;
const NO =
  /^(n|no|f|false|0([.,]0+)?|off|(should[ _-]not|no)[ _-]trigger|negative|nein|nee|falsch|onwaar|non|faux|não|falso|нет|ложь|否|不|不是|错|假|不触发|不觸發|不应触发|いいえ|[✗✘❌×☐])$/u;
const NO_SKILL = /^(|none|null|nil|nothing|no[ _-]?skills?|\(none\)|n\/a|[-–—~]|无|無|没有|无技能)$/u;
const ANYTHING_BUT = /^(?:not\s+|anything but\s+|!\s*)(.+)$/iu;

const fold = (text: string): string => text.normalize('NFKC').replaceAll('\uFE0F', '').trim().toLowerCase();

/** Null when the text is neither a yes nor a no. */
export function readYesNo(text: string): boolean | null {
  if (YES.test(fold(text))) return true;
  return NO.test(fold(text)) ? false : null;
}

/** The workspace's spelling of a name typed in another case, or with spaces or underscores. */
export function knownName(text: string, names: readonly string[]): string | undefined {
  const key = (name: string): string => fold(name).replaceAll(/[\s_]+/g, '-');
  return names.includes(text) ? text : names.find((name) => key(name) === key(text));
}

/** Reads a skill's name, "not NAME", or one of the ways to write "no skill". */
export function readExpectation(text: string, names: readonly string[]): Expectation {
  const name = knownName(text, names);
  if (name !== undefined) return { kind: 'skill', name };
  if (NO_SKILL.test(fold(text))) return { kind: 'none' };
  const shunned = ANYTHING_BUT.exec(text)?.[1];
  return shunned
    ? { kind: 'not', name: knownName(shunned, names) ?? shunned }
    : { kind: 'skill', name: text };
}
