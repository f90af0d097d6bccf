import m from '#messages/findings';
import type { Field } from '../../skills/frontmatter';
import { FIELDS } from '../fields';
import { editFix } from '../fix';
import { listOf, type SkillRule } from '../rule';

const TRIGGER_FIELD = /^(?:trigger|keyword|activat|触发|关键词)/i;
const SYNONYMS = new Map([
  ['desc', 'description'],
  ['描述', 'description'],
  ['名称', 'name'],
  ['tools', 'allowed-tools'],
]);

/** Insertions, deletions and substitutions (Levenshtein). */
function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const [line, letter] of [...a].entries()) {
    const above = row;
    let left = line + 1;
    row = [left];
    for (const [column, other] of [...b].entries()) {
      left = Math.min(
        left + 1,
        (above[column + 1] ?? 0) + 1,
        (above[column] ?? 0) + Number(letter !== other),
      );
      row.push(left);
    }
  }
  return row.at(-1) ?? 0;
}

const squeeze = (key: string): string => key.slice(0, 40).toLowerCase().replace(/[-_ ]/g, '');
const sorted = (key: string): string => [...key].sort().join('');

function likelyKey(written: string): string | undefined {
  const typed = squeeze(written);
  const near = (key: string): boolean =>
    distance(typed, key) <= (key.length > 6 ? 2 : 1) || sorted(typed) === sorted(key);
  return SYNONYMS.get(typed) ?? FIELDS.find(({ key }) => near(squeeze(key)))?.key;
}

export const UNKNOWN_FIELD: SkillRule = {
  id: 'unknown-field',
  severity: 'hint',
  *check({ frontmatter, field, entry }) {
    if (!frontmatter.block?.closed) return;
    const others: Field[] = [];
    for (const unknown of frontmatter.fields.filter((each) => !FIELDS.some(({ key }) => key === each.key))) {
      const { key, keySpan: at } = unknown;
      const meant = likelyKey(key);
      if (TRIGGER_FIELD.test(key)) {
        yield { at, message: m.fields.trigger({ key }) };
      } else if (meant && !field(meant)) {
        const fix = editFix(m.fix.key({ key: meant }), entry, { ...at, text: meant });
        yield { at, message: m.fields.misspelled({ key, meant }), fix };
      } else {
        others.push(unknown);
      }
    }
    const [first] = others;
    if (!first) return;
    const keys = listOf(others.map(({ key }) => key));
    yield { at: first.keySpan, message: m.fields.unknown({ keys, count: others.length }) };
  },
};
