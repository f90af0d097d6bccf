// A prompt has one label. Where a rename leaves a copy with the same prompts, that copy could answer for the renamed skill.
import { ownPrompts, type Sources } from '../../experiments/prompts/gather';
import { skillInPath } from '../../experiments/prompts/place';
import { groupBy } from '../../experiments/prompts/table';

/** A skill with a new name, most of whose prompts other files give to a skill with one of the `oldNames`. */
export async function leftBehind(
  { skills, others = [], mapping }: Sources,
  oldNames: readonly string[],
): Promise<{ name: string; old: string } | undefined> {
  const names = [...new Set(skills.map(({ name }) => name))];
  const [kept, added] = [
    new Set(names.filter((name) => oldNames.includes(name))),
    names.filter((name) => !oldNames.includes(name)),
  ];
  if (kept.size === 0 || added.length === 0) return undefined;

  /** By text, the skill that is expected in the files of some skills. A file of no skill's has the name ''. */
  async function expectedBy(isRead: (name: string) => boolean): Promise<Map<string, string>> {
    const { prompts } = await ownPrompts({
      skills: skills.map((skill) => (isRead(skill.name) ? skill : { ...skill, files: [] })),
      others: others.filter(({ path }) => isRead(skillInPath(path, names) ?? '')),
      mapping,
    });
    return new Map(
      prompts.flatMap(({ text, expect }) => (expect.kind === 'skill' ? [[text, expect.name]] : [])),
    );
  }

  const elsewhere = await expectedBy((name) => !added.includes(name));
  for (const name of added) {
    const held = await expectedBy((one) => one === name);
    const own = [...held.keys()].filter((text) => held.get(text) === name);
    // Its files may still have the old name in them.
    const texts = own.length > 0 ? own : [...held.keys()];
    for (const [old, shared] of groupBy(texts, (text) => [elsewhere.get(text) ?? '']))
      if (kept.has(old) && shared.length * 2 > texts.length) return { name, old };
  }
  return undefined;
}
