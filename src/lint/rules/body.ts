import m from '#messages/findings';
import { scanMarkdown } from '../../skills/markdown';
import type { SkillRule } from '../rule';
import { SPEC } from '../spec';

export const BODY_RULES: SkillRule[] = [
  {
    id: 'body-too-long',
    severity: 'warning',
    *check({ skill: { body }, text, frontmatter: { bodyStart }, count }) {
      const lines = body.split('\n');
      const tokens = count(body);
      const [manyLines, manyTokens] = [lines.length > SPEC.bodyLines, tokens > SPEC.bodyTokens];
      if (!manyLines && !manyTokens) return;
      const say = !manyTokens ? m.body.manyLines : !manyLines ? m.body.manyTokens : m.body.manyOfBoth;
      const size = { lines: lines.length, tokens, mostLines: SPEC.bodyLines, mostTokens: SPEC.bodyTokens };
      const start = text.length - text.slice(bodyStart).trimStart().length;
      const at = { start, end: start + (lines[0]?.length ?? 0) };
      yield { at, message: say(size) };
    },
  },
  {
    id: 'unclosed-fence',
    severity: 'warning',
    *check({ text, frontmatter: { bodyStart } }) {
      const { unclosed } = scanMarkdown(text.slice(bodyStart));
      if (!unclosed) return;
      const start = bodyStart + unclosed.start;
      yield { at: { start, end: start + unclosed.text.length }, message: m.body.unclosedFence() };
    },
  },
];
