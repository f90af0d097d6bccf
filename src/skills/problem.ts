import type m from '#messages/frontmatter';
import type { Span, YamlError } from './yaml-block';

/** Replaces a span of a text. */
export interface TextEdit extends Span {
  text: string;
}

/** A fault met while reading frontmatter. Its kind is the id of the lint rule that reports it. */
export interface Problem extends Span {
  kind:
    | 'no-frontmatter'
    | 'unclosed-frontmatter'
    | 'probable-symlink'
    | 'text-before-frontmatter'
    | 'invalid-yaml'
    | 'unquoted-colon'
    | 'comment-in-value';
  /** Which sentence says it, with the text that it quotes and the parser's cause. See `problemText`. */
  fault: keyof typeof m.fault;
  text?: string;
  cause?: YamlError['cause'];
  /** The key of the field that it is in. */
  field?: string;
  /** Present only where the mend is certain. */
  fix?: { kind: keyof typeof m.fix; edit: TextEdit };
  /** Past the limit on YAML aliases: an import refuses the skill. */
  aliasesMultiply?: boolean;
}

export const applyEdit = (text: string, { start, end, text: replacement }: TextEdit): string =>
  text.slice(0, start) + replacement + text.slice(end);
