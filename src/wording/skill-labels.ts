import { namespaceOf } from '../skills/layout';
import type { Skill } from '../skills/skill';

type Named = Pick<Skill, 'id' | 'name' | 'path' | 'scope' | 'plugin'>;

const inPlugin = (skill: Named): string => [namespaceOf(skill), skill.name].filter(Boolean).join(':');

/** By id, what tells each skill from the others: its name or, where that is shared, its plugin or its folder too. */
export function skillLabels(skills: readonly Named[]): Map<string, string> {
  const namesakes = new Map<string, Named[]>();
  for (const skill of skills) if (!namesakes.get(skill.name)?.push(skill)) namesakes.set(skill.name, [skill]);
  return new Map(
    skills.map((skill) => {
      const others = namesakes.get(skill.name)?.filter((other) => other !== skill) ?? [];
      if (others.length === 0) return [skill.id, skill.name];
      const label = inPlugin(skill);
      const isShared = others.some((other) => inPlugin(other) === label);
      return [skill.id, isShared ? `${skill.name} (${skill.path})` : label];
    }),
  );
}
