import type { Problem } from '../../skills/frontmatter';
import { fixTitle, problemText } from '../../skills/problem-text';
import type { Severity } from '../finding';
import { editFix } from '../fix';
import type { SkillRule } from '../rule';

/** The reader of frontmatter meets these faults as it recovers from them, so a rule only passes them on. */
const reported = (id: Problem['kind'], severity: Severity): SkillRule => ({
  id,
  severity,
  check: ({ frontmatter, entry }) =>
    frontmatter.problems
      .filter(({ kind }) => kind === id)
      .map((problem) => ({
        message: problemText(problem),
        at: { start: problem.start, end: problem.end },
        fix: problem.fix && editFix(fixTitle(problem.fix, problem.field), entry, problem.fix.edit),
      })),
});

export const FRONTMATTER_RULES: SkillRule[] = [
  reported('no-frontmatter', 'error'),
  reported('unclosed-frontmatter', 'error'),
  reported('probable-symlink', 'error'),
  reported('invalid-yaml', 'error'),
  reported('unquoted-colon', 'warning'),
  reported('comment-in-value', 'warning'),
  reported('text-before-frontmatter', 'warning'),
];
