// What a run starts from: the skills, their prompts, and what to compare them with.
import { readFile, stat } from 'node:fs/promises';
import command from '#messages/command';
import m from '#messages/command-trials';
import { sendsNamesOnly } from '../../context/catalog';
import { DISCOVERY, unreadCopies } from '../../context/discovery';
import { PROFILES, type ProfileId } from '../../context/profiles';
import { DEFAULT_SETTINGS, type Settings } from '../../context/settings';
import { namingBetween } from '../../experiments/picks/naming';
import { listingOf } from '../../experiments/picks/variant';
import { knownName } from '../../experiments/prompts/expectation';
import { gatherPrompts, ownPrompts, type Sources } from '../../experiments/prompts/gather';
import { isKept } from '../../experiments/prompts/own-files';
import type { Prompt, PromptSet } from '../../experiments/prompts/prompt';
import { sentences } from '../../messages/format';
import { Refusal } from '../../skills/import/source';
import { withEncoding } from '../../skills/encoding';
import { LIMITS } from '../../skills/limits';
import { readSkill } from '../../skills/manifest';
import type { Skill, SkillFile } from '../../skills/skill';
import { namesOnlyText } from '../../wording/profile';
import { describeToCheck, describePromptNote, describeRefusal } from '../../wording/prompts';
import { unreadable } from '../disk';
import { readSkills, relativeTo, type Read } from '../read-path';
import { matchedTo, readBaseline } from './baseline';
import { leftBehind } from './left-behind';
import type { TrialsOptions } from './options';

/** The names of skills that changed since `--against`, and that no prompt expects. */
export type Unchecked = Record<'gone' | 'reworded' | 'hidden', string[]>;

export interface Inputs {
  read: Read;
  skills: Skill[];
  /** Those of `--against`. One that became a skill of PATH has its id. */
  baseline?: Skill[];
  /** `--skill`, as the skill spells it. */
  skill?: string;
  prompts: Prompt[];
  /** All the prompts, with the labels that their files gave. */
  asRead: Pick<PromptSet, 'prompts' | 'unconfirmed' | 'interpreted'>;
  /** The prompts that `skills` were shortened on. They are in no figure, but can show a ruined skill. */
  trainedOn?: string[];
  settings: Settings;
  /** What was assumed or left out. */
  notes: string[];
  unchecked: Unchecked;
}

async function promptFile(path: string): Promise<SkillFile> {
  try {
    if ((await stat(path)).size > LIMITS.textBytes) throw new Error(command.disk.cause.tooLarge());
    return await withEncoding({ path, bytes: await readFile(path) });
  } catch (cause) {
    throw unreadable(`--prompts ${path}`, cause);
  }
}

const losses = (read: Read, against?: string): string[] =>
  read.skipped
    .filter(({ lost }) => lost)
    .map(({ path, reason }) => ({ path: relativeTo(read, path), reason }))
    .map((loss) => (against ? m.inputs.skippedAt({ ...loss, against }) : m.inputs.skipped(loss)));

const readsAlike = (a: Skill, b: Skill): boolean =>
  a.description === b.description && a.whenToUse === b.whenToUse;

const expectedIn = (prompts: readonly Prompt[]): Set<string> =>
  new Set(prompts.flatMap(({ expect }) => (expect.kind === 'skill' ? expect.name : [])));

/** A change can take a skill's prompts away with it, and the gate must not seem to vouch for that skill. */
function uncheckedChanges(
  skills: Skill[],
  baseline: Skill[],
  prompts: readonly Prompt[],
  profile: ProfileId,
): Unchecked {
  const tested = expectedIn(prompts);
  const guarded = new Set(skills.filter(({ name }) => tested.has(name)).map(({ id }) => id));
  const [now, before] = [
    new Map(skills.map((skill) => [skill.id, skill])),
    new Set(baseline.map(({ id }) => id)),
  ];
  // A name that passed to another skill is asked of that one.
  const passed = new Set(
    baseline.flatMap(({ id, name }) => (now.get(id)?.name === name ? [] : (now.get(id)?.name ?? []))),
  );
  const untested = baseline.filter(
    ({ id, name }) => (!tested.has(name) || passed.has(name)) && !guarded.has(id),
  );
  /** Several skills may have one name, so only a copy or a newcomer can stand in for one whose folder has gone. */
  function heirsOf(old: Skill): Skill[] {
    const same = now.get(old.id);
    const heirs = same ? [same] : skills.filter((one) => !before.has(one.id) || readsAlike(one, old));
    return heirs.filter(({ name }) => name === old.name);
  }
  const changed = untested.filter((old) => !heirsOf(old).some((heir) => readsAlike(heir, old)));
  const gone = changed.filter((old) => heirsOf(old).length === 0);
  const reworded = changed.filter((old) => !gone.includes(old));
  const isHidden = (skill: Skill): boolean => listingOf(skill, { profile }).hidden;
  const hidden = untested.filter((old) => !isHidden(old) && heirsOf(old).some(isHidden));
  const names = (some: Skill[]): string[] => [...new Set(some.map(({ name }) => name))];
  return { gone: names(gone), reworded: names(reworded), hidden: names(hidden) };
}

/** An edit to a copy that the profile passes over is in no request. */
function unreadEdits(read: Read, skills: Skill[], baseline: Skill[], profile: ProfileId): string[] {
  const before = new Map(baseline.map((skill) => [skill.id, skill]));
  return [...unreadCopies(DISCOVERY[profile], skills)].flatMap(([copy, used]) => {
    const old = before.get(copy.id);
    if (!old || readsAlike(copy, old) || readsAlike(copy, used)) return [];
    return m.inputs.unreadCopy({ path: relativeTo(read, copy.path), used: relativeTo(read, used.path) });
  });
}

const sourcesOf = (read: Read, skills: Skill[]): Sources => ({
  skills: skills.map((one) => ({ ...one, path: relativeTo(read, one.path) || '.' })),
  others: read.others.map((file) => ({ ...file, path: relativeTo(read, file.path) })),
});

export async function readInputs(options: TrialsOptions): Promise<Inputs> {
  const { path, against, mapping, profile, window = null, descriptions } = options;
  const read = await readSkills(path, 'follow', { keep: isKept });
  const skills = read.skills.map(readSkill);
  if (skills.length === 0) throw new Refusal(m.inputs.noSkills({ path }));
  const notes = losses(read);

  const old = against === undefined ? undefined : await readBaseline(path, against);
  const before = old?.skills.map(readSkill) ?? [];
  const names = [...skills, ...before].map(({ name }) => name);
  const skill = options.skill && knownName(options.skill, names);
  if (options.skill && !skill) throw new Refusal(m.inputs.noSuchSkill({ name: options.skill, path }));
  const gathered = await gatherPrompts({
    files: await Promise.all(options.prompts.map(promptFile)),
    ...sourcesOf(read, skills),
    skill,
    mapping,
  });
  if ('error' in gathered) throw new Refusal(describeRefusal(gathered.error, 'command'));

  let baseline: Skill[] | undefined;
  if (old && against !== undefined) {
    const oldNames = before.map(({ name }) => name);
    const twins =
      options.prompts.length === 0 && (await leftBehind({ ...sourcesOf(read, skills), mapping }, oldNames));
    if (twins) throw new Refusal(m.inputs.leftBehind({ ...twins, against }));
    const moved = (one: Skill): string =>
      [read.root, relativeTo(old, one.path)].filter(Boolean).join('/') || one.path;
    // Both sides are read without `--prompts` and `--skill`, so that a skill's prompts can identify it.
    const promptsIn = async (sources: Sources): Promise<Prompt[]> =>
      (await ownPrompts({ ...sources, mapping })).prompts;
    // Under `--prompts`, a skill's own may have moved to a name that this run's labels do not follow.
    const expected = expectedIn(gathered.prompts);
    const own = (await promptsIn(sourcesOf(read, skills))).filter(
      ({ expect }) => expect.kind === 'skill' && expected.has(expect.name),
    );
    baseline = matchedTo(
      { skills, prompts: own },
      {
        skills: before.map((one) => ({ ...one, path: moved(one), id: moved(one) })),
        prompts: await promptsIn(sourcesOf(old, before)),
      },
    );
    notes.push(...losses(old, against), ...unreadEdits(read, skills, baseline, profile));
    if (baseline.length === 0) notes.push(m.inputs.allNew({ path, against }));
  }
  if (gathered.interpreted) notes.push(sentences(describeToCheck(gathered), m.inputs.asRead()));
  notes.push(...gathered.notes.map(describePromptNote));
  const { prompts } = namingBetween(baseline ?? [], skills, gathered.prompts);
  const unchecked = uncheckedChanges(skills, baseline ?? [], prompts, profile);

  const settings = { ...DEFAULT_SETTINGS, profile, window, descriptions };
  if (sendsNamesOnly(settings))
    notes.push(sentences(namesOnlyText(PROFILES[profile]), m.inputs.addDescriptions()));
  const asRead = {
    prompts: gathered.prompts,
    unconfirmed: gathered.assumed,
    interpreted: gathered.interpreted,
  };
  return { read, skills, baseline, skill, prompts, asRead, settings, notes, unchecked };
}
