import type { Skill } from '../skills/skill';
import type { Count } from '../tokens/counter';
import { bySeverity, type Finding } from './finding';
import { readEntry, toFinding, type SkillRule } from './rule';
import { ARGUMENT_RULES } from './rules/arguments';
import { BODY_RULES } from './rules/body';
import { CARD_RULES } from './rules/card';
import { CATALOG_RULES, type CatalogSize } from './rules/catalog';
import { FILE_RULES } from './rules/files';
import { FRONTMATTER_RULES } from './rules/frontmatter';
import { REFERENCE_RULES } from './rules/references';
import { UNKNOWN_FIELD } from './rules/unknown-field';
import { VALIDATOR_RULES } from './rules/validator';
import { WORDING_RULES } from './rules/wording';

export type { CatalogSize };

export const SKILL_RULES: readonly SkillRule[] = [
  ...FRONTMATTER_RULES,
  ...CARD_RULES,
  UNKNOWN_FIELD,
  ...VALIDATOR_RULES,
  ...WORDING_RULES,
  ...BODY_RULES,
  ...ARGUMENT_RULES,
  ...REFERENCE_RULES,
  ...FILE_RULES,
];

/** A command is one file that needs no frontmatter, and the specification does not cover it. */
const FOR_COMMANDS = new Set([
  'unclosed-frontmatter',
  'invalid-yaml',
  'unquoted-colon',
  'comment-in-value',
  'heavy-card',
  'body-too-long',
  'unclosed-fence',
  'overwritten-by-arguments',
  'runs-at-load',
  'encoding',
  'possible-secret',
  'hidden-characters',
]);

/** For one rule in one skill. More would only bury the other findings. */
const MOST_FINDINGS = 25;

/** What is wrong with one skill, gravest first. What concerns a single file is worked out once for its bytes. */
export function lintSkill(skill: Skill, count: Count): Finding[] {
  const input = { ...readEntry(skill), skill, count };
  const findings: Finding[] = [];
  for (const rule of SKILL_RULES) {
    if (skill.command && !FOR_COMMANDS.has(rule.id)) continue;
    const limit = findings.length + MOST_FINDINGS;
    for (const fault of rule.check(input))
      if (findings.push(toFinding(rule, { file: input.entry, ...fault })) === limit) break;
  }
  return findings.sort(bySeverity);
}

/** `lintCatalog` in short steps, for a caller that has keystrokes to answer meanwhile. */
export function* lintCatalogInSteps(
  skills: readonly Skill[],
  catalog: CatalogSize,
): Generator<void, Map<string, Finding[]>> {
  const listed = skills.filter(({ id }) => catalog.listed.has(id));
  const findings = new Map<string, Finding[]>();
  for (const rule of CATALOG_RULES) {
    for (const fault of rule.check({ skills, listed, catalog })) {
      yield;
      if (!fault) continue;
      const { skill, field: key, message } = fault;
      const { entry, field } = readEntry(skill);
      const finding = toFinding(rule, { message, file: entry, at: field(key)?.keySpan });
      findings.set(skill.id, [...(findings.get(skill.id) ?? []), finding]);
    }
  }
  return findings;
}

/** What is wrong between skills, by the id of the skill that shows it. */
export function lintCatalog(skills: readonly Skill[], catalog: CatalogSize): Map<string, Finding[]> {
  const steps = lintCatalogInSteps(skills, catalog);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
