// Results know a skill by a name that it had, and the table by the one that it has.
import { relabelled } from '../../experiments/picks/naming';
import type { PromptResult } from '../../experiments/picks/score';
import type { Skill } from '../../skills/skill';

/**
 * Today's name for each of `then`, which go by id, that has changed. A name stays while a namesake keeps it. Empty if
 * two skills would become one.
 */
export function namesToday(
  then: ReadonlyMap<string, string>,
  skills: readonly Pick<Skill, 'id' | 'name'>[],
): Map<string, string> {
  const today = new Map([...then.values()].map((name) => [name, name]));
  const kept = new Set(skills.flatMap(({ id, name }) => (then.get(id) === name ? name : [])));
  for (const { id, name } of skills) {
    const old = then.get(id);
    if (old !== undefined && !kept.has(old)) today.set(old, name);
  }
  const isAmbiguous = new Set(today.values()).size < today.size;
  return new Map(isAmbiguous ? [] : [...today].filter(([old, name]) => old !== name));
}

export function renamedIn(results: PromptResult[], names: ReadonlyMap<string, string>): PromptResult[] {
  if (names.size === 0) return results;
  return results.map((result) => ({
    ...result,
    prompt: relabelled(result.prompt, names),
    trials: result.trials.map((repeats) =>
      repeats.map(
        (trial) => trial && { ...trial, loaded: trial.loaded.map((name) => names.get(name) ?? name) },
      ),
    ),
  }));
}
