import { scanMarkdown } from '../../skills/markdown';
import { figure, type SkillRule } from '../rule';
import { SPEC } from '../spec';

export const BODY_RULES: SkillRule[] = [
  {
    id: 'body-too-long',
    severity: 'warning',
    why: 'Once the skill is picked, the whole body is sent with every later request. A section in a file is sent only when it is read.',
    *check({ skill: { body }, text, frontmatter: { bodyStart }, count }) {
      const lines = body.split('\n');
      const tokens = count(body);
      const excess = [
        lines.length > SPEC.bodyLines && `${figure(lines.length)} lines (${SPEC.bodyLines} advised)`,
        tokens > SPEC.bodyTokens && `${figure(tokens)} tokens (${figure(SPEC.bodyTokens)} advised)`,
      ].filter(Boolean);
      if (excess.length === 0) return;
      const start = text.length - text.slice(bodyStart).trimStart().length;
      const at = { start, end: start + (lines[0]?.length ?? 0) };
      yield { at, message: `The body has ${excess.join(' and ')}. Move a section to a reference file.` };
    },
  },
  {
    id: 'unclosed-fence',
    severity: 'warning',
    why: 'All that follows reads as an example, not as instructions.',
    *check({ text, frontmatter: { bodyStart } }) {
      const { unclosed } = scanMarkdown(text.slice(bodyStart));
      if (!unclosed) return;
      const start = bodyStart + unclosed.start;
      const message =
        'This code block never closes. If a block above holds another, give the outer one four backticks.';
      yield { at: { start, end: start + unclosed.text.length }, message };
    },
  },
];
