// Frontmatter that agents read, but that the specification's validator (skills-ref) or an upload to claude.ai refuses.
import { stringify } from 'yaml';
import m from '#messages/findings';
import type { Field } from '../../skills/frontmatter';
import type { Json } from '../../skills/json';
import { FIELDS } from '../fields';
import { editFix, type Fix } from '../fix';
import { listOf, type SkillRule } from '../rule';

const isStandard = ({ key }: Field): boolean | undefined => {
  const known = FIELDS.find((field) => field.key === key);
  return known && known.standard === true;
};

/** At the start of a value: brackets, braces, an anchor, an alias or a tag. */
const SHORTHAND = /^[ \t]*(?:[\w"'.-]+:[ \t]+|- +)(?:[[{]|[&*!]\S)/m;

function inWords(value: Json): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (typeof value !== 'object' || !value) return String(value);
  return Object.entries(value)
    .map(([key, each]) => `${key} ${inWords(each)}`)
    .join('; ');
}

export const VALIDATOR_RULES: SkillRule[] = [
  {
    id: 'refused-by-validator',
    severity: 'warning',
    *check({ entry, text, frontmatter: { block, fields, problems } }) {
      if (!block?.closed) return;
      for (const field of fields.filter(isStandard)) {
        const { key, value, style, keySpan: at, valueSpan } = field;
        if (problems.some((problem) => problem.field === key)) continue;
        const source = text.slice(at.start, valueSpan.end);
        const rewrite = (title: string, to: Json): Fix | undefined => {
          const spelled = stringify(
            { [key]: to },
            { schema: 'failsafe', aliasDuplicateObjects: false, lineWidth: 0 },
          ).trimEnd();
          // Spelling it out would drop a comment, or an anchor that another field uses.
          if (/\s[#&]/.test(source) || SHORTHAND.test(spelled)) return undefined;
          return editFix(title, entry, { start: at.start, end: valueSpan.end, text: spelled });
        };
        if (key === 'compatibility' && typeof value !== 'string') {
          const message = m.fields.notText();
          yield { at, message, fix: rewrite(m.fix.oneLine(), inWords(value)) };
        } else if (SHORTHAND.test(style === 'collection' ? source : (source.split('\n')[0] ?? ''))) {
          const message = m.fields.shorthand({ key });
          yield { at, message, fix: rewrite(m.fix.plainLines(), value) };
        }
      }
    },
  },
  {
    id: 'refused-by-upload',
    severity: 'hint',
    *check({ frontmatter: { block, fields } }) {
      const extra = block?.closed ? fields.filter((field) => isStandard(field) === false) : [];
      const message = m.fields.notUploaded({ keys: listOf(extra.map(({ key }) => key)) });
      if (extra[0]) yield { at: extra[0].keySpan, message };
    },
  },
];
