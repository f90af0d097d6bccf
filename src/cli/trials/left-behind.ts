// A prompt has one label. Where a rename leaves a copy with the same prompts, that copy could answer for the renamed skill.
import { knownIn, ownFiles, ownPrompts, type OwnFile, type Sources } from '../../experiments/prompts/gather';
import { groupBy } from '../../experiments/prompts/table';

/** A skill with a new name, most of whose prompts other files give to a skill with one of the `oldNames`. */
export async function leftBehind(
  sources: Sources,
  oldNames: readonly string[],
): Promise<{ name: string; old: string } | undefined> {
  const [known, before] = [knownIn(sources), new Set(oldNames)];
  const kept = new Set(known.names.filter((name) => before.has(name)));
  if (kept.size === 0 || known.names.every((name) => kept.has(name))) return undefined;

  /** By text, the skill that these files expect. */
  async function expectedBy(files: OwnFile[]): Promise<Map<string, string>> {
    const { prompts } = await ownPrompts(sources, files, known);
    return new Map(
      prompts.flatMap(({ text, expect }) => (expect.kind === 'skill' ? [[text, expect.name]] : [])),
    );
  }

  // Each file is read once: with its new skill's, or with all the rest.
  const byNewName = groupBy(ownFiles(sources), ({ skill = '' }) => [kept.has(skill) ? '' : skill]);
  const elsewhere = await expectedBy(byNewName.get('') ?? []);
  byNewName.delete('');
  for (const [name, files] of byNewName) {
    const held = await expectedBy(files);
    const own = [...held.keys()].filter((text) => held.get(text) === name);
    // Its files may still have the old name in them.
    const texts = own.length > 0 ? own : [...held.keys()];
    for (const [old, shared] of groupBy(texts, (text) => [elsewhere.get(text) ?? '']))
      if (kept.has(old) && shared.length * 2 > texts.length) return { name, old };
  }
  return undefined;
}
