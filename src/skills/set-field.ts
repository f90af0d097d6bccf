import { readFrontmatter, type Field } from './frontmatter';
import { applyEdit, type TextEdit } from './problem';

/** Text that YAML 1.1 or 1.2 would read as something else, or not at all, without quotes. */
const NEEDS_QUOTES =
  /^$|^[\s\-?:,[\]{}#&*!|>'"%@`]|\s$|:(\s|$)|\s#|[\n\t]|^(true|false|yes|no|on|off|null|~|[+.\d][\w.:+-]*)$/i;

/** JSON's strings are YAML's double-quoted ones. */
const doubleQuoted = (value: string): string => JSON.stringify(value);

const inline = (value: string): string => (NEEDS_QUOTES.test(value) ? doubleQuoted(value) : value);

/** Breaks at single spaces, which folding turns back into spaces. */
const wrap = (line: string, width: number): string[] =>
  line.match(new RegExp(`\\S.{0,${width - 1}}(?<=\\S)(?= \\S|$)|\\S.*?(?<=\\S)(?= \\S|$)`, 'g')) ?? [];

/** The value in the style that the field already has. */
function restyled(source: string, { style }: Field, value: string): string {
  if (style === 'single') return `'${value.replaceAll("'", "''")}'`;
  if (style === 'double') return doubleQuoted(value);

  const [first = '', ...rest] = source.split('\n');
  const indent = /^ +(?=\S)/m.exec(rest.join('\n'))?.[0] ?? '  ';
  const width =
    rest.length > 1 || style === 'plain'
      ? Math.max(72, ...rest.slice(0, 100).map(({ length }) => length - indent.length))
      : 10_000;
  const indented = (lines: string[]): string => lines.map((line) => `\n${line && indent + line}`).join('');
  if (style === 'block') {
    const lines = value.split('\n');
    return (
      first +
      indented(
        first.startsWith('|')
          ? lines
          : lines.flatMap((line, at) => [...(at ? [''] : []), ...wrap(line, width)]),
      )
    );
  }
  if (style === 'plain' && rest.length > 0 && inline(value) === value)
    return wrap(value, width).join(`\n${indent}`);
  return inline(value);
}

function replaceValue(
  text: string,
  field: Field,
  span: { start: number; end: number },
  source: string,
): string {
  const before = /[:：]/.test(text.charAt(span.start - 1)) && span.start === span.end ? ' ' : '';
  const after = text[span.end] === '#' ? ' ' : '';
  // A list may start in the first column, where a scalar may not.
  const indent = text[span.start - 1] === '\n' && field.style !== 'block' ? '  ' : '';
  return applyEdit(text, { start: span.start, end: span.end, text: before + indent + source + after });
}

function insertion(text: string, key: string, value: string): TextEdit {
  const { block, fields, problems } = readFrontmatter(text);
  const line = `${key}: ${inline(value)}`;
  if (!block) return { start: 0, end: 0, text: `---\n${line}\n---\n\n` };
  // The name goes first, and any other field last: below a stray line too, which would join its value.
  const last = block.closed
    ? text.slice(0, text.lastIndexOf('\n', block.end - 1)).trimEnd().length
    : fields.at(-1)?.valueSpan.end;
  const anchor = key === 'name' ? block.start : (last ?? block.start);
  // YAML lets a whole block be indented.
  const first = problems.some(({ fault }) => fault === 'badKey') ? undefined : fields[0]?.keySpan.start;
  const indent = /^ */.exec(text.slice(text.lastIndexOf('\n', first) + 1, first ?? 0))?.[0] ?? '';
  const lineEnd = text.indexOf('\n', anchor);
  const at = lineEnd < 0 ? text.length : lineEnd;
  return { start: at, end: at, text: `\n${indent}${line}` };
}

/**
 * Sets one frontmatter field of a SKILL.md (with LF line ends), adding the field or the frontmatter if it is missing.
 * Nothing else changes, and the value keeps its style of quoting wherever that can hold it.
 */
export function setField(text: string, key: string, value: string): string {
  const { fields, problems } = readFrontmatter(text);
  const field = fields.find((candidate) => candidate.key === key);
  if (!field) return applyEdit(text, insertion(text, key, value));
  if (field.value === value || (field.style === 'block' && String(field.value).trim() === value)) return text;

  // In "Posts to #garden", what YAML takes for a comment is the rest of the old value.
  const cut = problems.find((problem) => problem.kind === 'comment-in-value' && problem.field === key);
  const span =
    cut && /#\S/.test(text.slice(field.valueSpan.end, cut.end).trim().slice(0, 2)) ? cut : field.valueSpan;
  const styled = replaceValue(text, field, span, restyled(text.slice(span.start, span.end), field, value));
  const reread = readFrontmatter(styled);
  const written = reread.fields.find((candidate) => candidate.key === key);
  const holds =
    (written?.style === 'block' ? String(written.value).trimEnd() : written?.value) === value &&
    reread.problems.length <= problems.length;
  return holds ? styled : replaceValue(text, field, span, doubleQuoted(value));
}
