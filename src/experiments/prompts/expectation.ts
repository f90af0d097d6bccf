import type { Expectation } from './prompt';
import { fold, isGradedLabel, isNoSkill, objectOfLabel, pointsAway, polarityOf } from './vocabulary';

/** The words that the command's JSON and the exports write. `readExpectation` reads them back. */
export function describeExpectation(expect: Expectation): string {
  if (expect.kind === 'none') return 'no skill';
  return expect.kind === 'skill' ? expect.name : `not ${expect.name}`;
}

const ANYTHING_BUT = /^(?:not\s+|not(?:-skill-used)?:\s*|anything but\s+|!\s*)(.+)$/iu;

const keyOf = (name: string): string => fold(name).replaceAll(/[\s_]+/g, '-');
const indexes = new WeakMap<readonly string[], Map<string, string>>();

/** The workspace's spelling of a name typed in another case, with spaces, or as `plugin:name`, `/name` or `$name`. */
export function knownName(text: string, names: readonly string[]): string | undefined {
  const index =
    indexes.get(names) ??
    new Map([
      ...names.map((name) => [keyOf(name), name] as const),
      ...names.map((name) => [name, name] as const),
    ]);
  indexes.set(names, index);
  const bare =
    /^(?!not\b)[`$@]?(?:[\w.-]*[:/])*([^`]+)`?$/.exec(text.replace(/\/SKILL\.md$/i, ''))?.[1] ?? text;
  return index.get(text) ?? index.get(keyOf(text)) ?? index.get(keyOf(bare));
}

/** Where a word may be a topic, as in "Video" or "PDF", one word is a name only as the skill spells it. */
export function speltName(text: string, names: readonly string[]): string | undefined {
  const name = knownName(text, names);
  return name && (name.includes('-') || text.includes(name)) ? name : undefined;
}

/** "Loads the plant-care skill" */
export const mentionsSkill = (text: string, names: readonly string[]): boolean =>
  (text.match(/\w+(?:-\w+)*/g) ?? []).some((word) => speltName(word, names));

/** "Should not trigger pdf" */
export const skillInLabel = (label: string, names: readonly string[]): string | undefined =>
  knownName(objectOfLabel(label) ?? '', names);

/** Beside "Should trigger pdf", the last word of "Should trigger pptx" is a skill too, though it is not here. */
export function absentSkills(labels: readonly string[], names: readonly string[]): string[] {
  const yeses = labels.filter((label) => polarityOf(label) && !isGradedLabel(label) && !pointsAway(label));
  if (!yeses.some((label) => skillInLabel(label, names))) return [];
  return yeses.flatMap((label) => {
    const [, last] = /([a-z][a-z\d-]*)(?<!ly)`?(?: skill| ?技能| instead)?$/.exec(label) ?? [];
    return last && last === objectOfLabel(label) && !knownName(last, names) ? last : [];
  });
}

const REMARKED = /^(.+?)(?:\s*[(（](.*)[)）]|\s[-–—]\s(.*))$/s;

/** A label without its mark-up and its remark: `[pdf](pdf/SKILL.md)`, `_none_`, `pdf (not docx)`. */
function labelIn(text: string, names: readonly string[]): string | undefined {
  const isLabel = (label: string): boolean =>
    knownName(ANYTHING_BUT.exec(label)?.[1] ?? label, names) !== undefined || isNoSkill(label);
  const plain = text.replaceAll(/\*|^[_[]|_$|\]\(.*?\)/g, '');
  const [, head = '', ...remark] = REMARKED.exec(plain) ?? [];
  const isTakenBack = !isNoSkill(head) && polarityOf(remark.join('')) === false;
  return [text, plain, isTakenBack ? '' : head].find(isLabel);
}

/** Reads a skill's name, "not NAME", or one of the ways to write "no skill". */
export function readExpectation(cell: string, names: readonly string[]): Expectation {
  const text = labelIn(cell, names) ?? cell;
  const name = knownName(text, names);
  if (name !== undefined) return { kind: 'skill', name };
  if (isNoSkill(text)) return { kind: 'none' };
  const shunned = ANYTHING_BUT.exec(text)?.[1];
  return shunned
    ? { kind: 'not', name: knownName(shunned, names) ?? shunned }
    : { kind: 'skill', name: text };
}

/** Whether a cell can only be read as naming what is expected. */
export const namesSkill = (text: string, names: readonly string[]): boolean =>
  labelIn(text, names) !== undefined;

/** The one that says more, when both can hold. Null when no pick could meet both. */
export function reconcile(first: Expectation, second: Expectation): Expectation | null {
  if (first.kind === 'not')
    return second.kind === 'skill' && second.name === first.name
      ? null
      : second.kind === 'not'
        ? first
        : second;
  if (second.kind === 'not') return reconcile(second, first);
  return describeExpectation(first) === describeExpectation(second) ? first : null;
}

/** Both can hold, but one label cannot say both. */
export const forbidTwo = (first: Expectation, second: Expectation): boolean =>
  first.kind === 'not' && second.kind === 'not' && first.name !== second.name;

/** "pdf (not docx)", unlike "not docx" and "none". */
export const expectsSkill = (text: string, names: readonly string[]): boolean =>
  namesSkill(text, names) && readExpectation(text, names).kind === 'skill';
