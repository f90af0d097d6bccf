// Frontmatter that agents read, but that the specification's validator (skills-ref) or an upload to claude.ai refuses.
import { parseDocument, stringify, visit } from 'yaml';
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

/** A field without its brackets and braces. Each value keeps its quotes, since `"1.10"` and `1.10` differ to an agent. */
function inLines(source: string): string | undefined {
  const field = parseDocument(source, { schema: 'failsafe' });
  if (field.errors.length > 0) return undefined;
  visit(field, { Collection: (_, node) => void (node.flow = node.items.length === 0) });
  try {
    return field.toString({ lineWidth: 0 });
  } catch {
    // It uses another field's anchor, or has a key with no value.
    return undefined;
  }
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
        const rewrite = (title: string, spelled?: string): Fix | undefined => {
          // Spelling it out would drop a comment, or an anchor that another field uses.
          if (!spelled || /\s[#&]/.test(source) || SHORTHAND.test(spelled)) return undefined;
          // Under an indented key, the new lines would be fields of their own.
          if (text[at.start - 1] !== '\n') return undefined;
          return editFix(title, entry, { start: at.start, end: valueSpan.end, text: spelled.trimEnd() });
        };
        if (key === 'compatibility' && typeof value !== 'string') {
          const message = m.fields.notText();
          const line = stringify({ [key]: inWords(value) }, { schema: 'failsafe', lineWidth: 0 });
          yield { at, message, fix: rewrite(m.fix.oneLine(), line) };
        } else if (SHORTHAND.test(style === 'collection' ? source : (source.split('\n')[0] ?? ''))) {
          const message = m.fields.shorthand({ key });
          yield { at, message, fix: rewrite(m.fix.plainLines(), inLines(source)) };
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
