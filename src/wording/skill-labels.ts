import { groupBy } from '../experiments/prompts/table';
import { namespaceOf } from '../skills/layout';
import type { Skill } from '../skills/skill';

type Named = Pick<Skill, 'id' | 'name' | 'path' | 'scope' | 'plugin'>;

const inPlugin = (skill: Named): string => [namespaceOf(skill), skill.name].filter(Boolean).join(':');

/** By id, what tells each skill from the others: its name or, where that is shared, its plugin or its folder too. */
export function skillLabels(skills: readonly Named[]): Map<string, string> {
  const byName = groupBy(skills, ({ name }) => [name]);
  const byLabel = groupBy(skills, (skill) => [inPlugin(skill)]);
  function labelOf(skill: Named): string {
    if (byName.get(skill.name)?.length === 1) return skill.name;
    return byLabel.get(inPlugin(skill))?.length === 1 ? inPlugin(skill) : `${skill.name} (${skill.path})`;
  }
  return new Map(skills.map((skill) => [skill.id, labelOf(skill)]));
}
