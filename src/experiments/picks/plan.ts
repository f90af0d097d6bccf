// From an experiment on picks to each slot's catalog, and to the jobs that fill the slots.
import { buildCatalog, nameIn, skillsByName } from '../../context/catalog';
import { PROFILES } from '../../context/profiles';
import { windowOf, type Agent } from '../../context/settings';
import { isScript, offersOf } from '../../context/toolbox';
import { abilitiesOf } from '../../models/abilities';
import { keywordPicker, type KeywordPicker } from '../../models/keywords/picker';
import type { Offer } from '../../context/context';
import { textFile } from '../../skills/file-text';
import { hashText } from '../../skills/hash';
import { mirrorKey } from '../../skills/layout';
import { bundledFiles, type Skill } from '../../skills/skill';
import { breather } from '../engine/breather';
import type { Slot } from '../engine/experiment';
import { planJobs, stageOf, type Job, type Stage } from '../engine/jobs';
import { runExperiment, type Bench } from '../engine/run';
import { seeded, shuffled } from '../random';
import { armsOn, variantsOf, type PickArm, type PickExperiment } from './experiment';
import { editOf, listingsIn, type Listing, type Variant } from './variant';

/** Keeps the seeded draws apart. */
const DRAW = { order: 2, distractors: 3 };
/** Guesses: a reply that loads a skill is one short call, and any other is a whole answer. */
const OUTPUT_TOKENS = { pick: 60, answer: 300 };
const CATALOGS_SAMPLED = 20;

/** The provider of Claude Code and Codex themselves. */
export const REAL_AGENTS = 'promptfoo';

const ENTRY = textFile('SKILL.md', '');
/** Keeps the script tool in the request when the skill's own script is not at hand. */
const SOME_SCRIPT = textFile('deleted.py', '');

/** A trial ends at the pick, so no body is ever sent. The files are there for a model that reads one first. */
function skillOf({ hasScripts, hidden, ...listing }: Listing, live?: Skill): Skill {
  const files = (live ? bundledFiles(live) : []).filter(({ path }) => hasScripts || !isScript(path));
  if (hasScripts && !files.some(({ path }) => isScript(path))) files.push(SOME_SCRIPT);
  return {
    ...listing,
    entry: ENTRY.path,
    files: [ENTRY, ...files],
    fields: { name: listing.name },
    body: '',
    argumentHint: null,
    allowedTools: [],
    forks: false,
    modelInvocable: true,
    implicitlyInvocable: true,
    // A prompt that starts with /name must still be left to the model.
    userInvocable: false,
  };
}

function armAt({ arms }: PickExperiment, index: number): PickArm {
  const arm = arms[index];
  if (!arm) throw new RangeError(`There is no arm ${index}.`);
  return arm;
}

/** Without the hidden ones, and without any copy or namesake that loses to one, which would else take its place. */
function shownOf({ kind, settings }: PickExperiment, listings: Listing[]): Listing[] {
  const shown = listings.filter(({ hidden }) => !hidden);
  // A growing catalog has hidden every loser already.
  if (kind === 'growth' || shown.length === listings.length) return shown;
  const skills = listings.map((listing) => skillOf(listing));
  const usable = new Set(skillsByName({ skills, settings }).values());
  const claimsOf = (skill: Skill): string[] => [
    `at ${mirrorKey(skill)}`,
    nameIn(PROFILES[settings.profile], skill),
  ];
  const held = new Set(skills.filter((_, at) => listings[at]?.hidden).flatMap(claimsOf));
  const losers = skills.filter((one) => !usable.has(one) && claimsOf(one).some((claim) => held.has(claim)));
  return shown.filter(({ id }) => !losers.some((loser) => loser.id === id));
}

/**
 * The order depends on the repeat alone, so both halves of a pair share it and a provider's cache can serve the
 * whole repeat. What a variant adds or drops moves no other skill. A smaller catalog is part of each larger one,
 * and always holds the skill that the prompt names.
 */
function listedAt(experiment: PickExperiment, slot: Slot): Listing[] {
  const { listings, cases, seed } = experiment;
  const arm = armAt(experiment, slot.arm);
  const gone = new Set(arm.gone);
  const all = shuffled(listingsIn(listings, { ...arm, gone: [] }), seeded(seed, DRAW.order, slot.repeat));
  const order = shownOf(
    experiment,
    all.filter(({ id }) => !gone.has(id)),
  );
  const prompt = cases[slot.case];
  if (arm.size === undefined || !prompt) return order;
  const { text, expect } = prompt;
  const named = order.filter(({ name }) => expect.kind !== 'none' && name === expect.name);
  const key = Number.parseInt(hashText(text).slice(0, 7), 16);
  const drawn = shuffled(order, seeded(seed, DRAW.distractors, slot.repeat, key));
  const listed = new Set([...new Set([...named, ...drawn])].slice(0, arm.size));
  return order.filter((listing) => listed.has(listing));
}

/** The agent that a slot runs. `live` is the skills as they are now, by id. */
export function agentAt(experiment: PickExperiment, slot: Slot, live?: ReadonlyMap<string, Skill>): Agent {
  const { instruction = experiment.settings.instruction, model } = armAt(experiment, slot.arm);
  const settings = { ...experiment.settings, instruction };
  const skills = listedAt(experiment, slot).map((listing) => skillOf(listing, live?.get(listing.id)));
  return { skills, settings, window: windowOf(settings, model.window) };
}

/** Every skill that an arm may list, whichever the slot: no copy or namesake that the profile passes over. */
export function skillsIn(experiment: PickExperiment, arm: Variant): Skill[] {
  const skills = shownOf(experiment, listingsIn(experiment.listings, arm)).map((listing) => skillOf(listing));
  const usable = new Set(skillsByName({ skills, settings: experiment.settings }).values());
  return skills.filter((skill) => usable.has(skill));
}

/** The skills under test: each as it is in A, then as each other variant has it. Not a rival that no trial lists. */
export function wordingsOf(
  experiment: PickExperiment,
): { variant: number; name: string; description: string }[] {
  const variants = variantsOf(experiment);
  const touched = new Set([
    experiment.skill,
    ...variants.flatMap((one) => skillsIn(experiment, one).flatMap(({ id }) => editOf(one, id)?.skill ?? [])),
  ]);
  return variants.flatMap((one, variant) =>
    listingsIn(experiment.listings, one)
      .filter(({ id }) => touched.has(id))
      .map(({ name, description }) => ({ variant, name, description: description ?? '' })),
  );
}

/** Keywords, over the cards as that slot's profile and budget leave them. */
export function keywordsAt(experiment: PickExperiment, slot: Slot): KeywordPicker<Offer> {
  const agent = agentAt(experiment, slot);
  return keywordPicker(offersOf(agent, buildCatalog(agent)));
}

/** The catalog that an arm sends or, where each prompt has its own, an even sample of them. */
function catalogsOf(experiment: PickExperiment, arm: number): string[] {
  const { length } = experiment.cases;
  const count = armAt(experiment, arm).size === undefined ? 1 : Math.min(CATALOGS_SAMPLED, length);
  return Array.from({ length: count }, (_, index) => {
    const slot = { arm, case: Math.floor((index * length) / count), repeat: 0 };
    return buildCatalog(agentAt(experiment, slot)).text;
  });
}

/** Makes a thing once for all the slots that share a catalog. */
function perCatalog<T>(experiment: PickExperiment, make: (slot: Slot) => T): (slot: Slot) => T {
  const made = new Map<number, T>();
  return (slot) => {
    if (armAt(experiment, slot.arm).size !== undefined) return make(slot);
    const key = slot.arm * experiment.repeats + slot.repeat;
    const thing = made.get(key) ?? make(slot);
    made.set(key, thing);
    return thing;
  };
}

/** Fills in the arms whose model picks at once. They need no job, and keep one number for each slot. */
export async function withKeywordPicks(experiment: PickExperiment): Promise<PickExperiment> {
  const { listings, cases, repeats } = experiment;
  const pickerAt = perCatalog(experiment, (slot) => keywordsAt(experiment, slot));
  const breathe = breather();
  const arms = [...experiment.arms];
  for (const [index, arm] of arms.entries()) {
    if (arm.picks || !abilitiesOf(arm.model).picksAtOnce) continue;
    const places = new Map(listingsIn(listings, arm).map(({ id }, place) => [id, place]));
    const picks: number[] = [];
    for (const [at, { text }] of cases.entries()) {
      await breathe();
      for (let repeat = 0; repeat < repeats; repeat++) {
        const picked = pickerAt({ arm: index, case: at, repeat }).pick(text);
        picks.push((picked ? places.get(picked.skill) : undefined) ?? -1);
      }
    }
    arms[index] = { ...arm, picks };
  }
  return { ...experiment, arms };
}

/** What the profile keeps from its catalog. A real agent is given it all the same, so it tells that agent's cells apart. */
function leftOutOf(agent: Agent): string[][] {
  const sent = new Map(buildCatalog(agent).cards.map(({ skill, description }) => [skill, description]));
  return agent.skills
    .map(({ id, name, description, whenToUse }) => ({
      id,
      name,
      texts: [description ?? '', whenToUse ?? ''],
    }))
    .filter(({ id, texts }) => texts.some((text) => !(sent.get(id) ?? '').includes(text)))
    .map(({ name, texts }) => [name, ...texts]);
}

/** The jobs of every other arm. `skills` are as they are now, for a model that reads a file before it picks. */
export function pickJobs(experiment: PickExperiment, skills: readonly Skill[] = []): Promise<Job[]> {
  const live = new Map(skills.map((skill) => [skill.id, skill]));
  const stageAt = perCatalog(experiment, (slot): Promise<Stage> => {
    const [agent, { model }] = [agentAt(experiment, slot, live), armAt(experiment, slot.arm)];
    const unsent = model.provider === REAL_AGENTS ? leftOutOf(agent) : [];
    // Another seed asks afresh, even where it leaves the order as it was.
    const decisive = unsent.length > 0 ? [experiment.seed, unsent] : experiment.seed;
    return stageOf(model, { skills: agent.skills, settings: agent.settings, until: 'pick' }, decisive);
  });
  // Keyword trials of format 1 have cells, and go on as they began.
  const isSent = experiment.arms.map(
    ({ model, picks }) => !picks && (!abilitiesOf(model).picksAtOnce || experiment.cells.length > 0),
  );
  return planJobs(
    experiment,
    (slot) => (isSent[slot.arm] ? stageAt(slot) : null),
    (slot) => OUTPUT_TOKENS[experiment.cases[slot.case]?.expect.kind === 'skill' ? 'pick' : 'answer'],
  );
}

/** Runs what is left of it, on whichever models it has. */
export async function runPicks(
  experiment: PickExperiment,
  bench: Bench,
  skills: readonly Skill[] = [],
): Promise<PickExperiment> {
  const picked = await withKeywordPicks(experiment);
  return runExperiment(picked, await pickJobs(picked, skills), bench);
}

/** The tokens of each variant's catalog. `count` gives those of each text. */
export function catalogTokens(
  experiment: PickExperiment,
  count: (texts: string[]) => number[] | Promise<number[]>,
): Promise<number[]> {
  return Promise.all(
    armsOn(experiment).map(async (arm) => {
      const counts = await count(catalogsOf(experiment, arm));
      return Math.round(counts.reduce((sum, tokens) => sum + tokens, 0) / (counts.length || 1));
    }),
  );
}
