// An experiment on picks: which skill is loaded for each prompt, as the catalog varies.
import * as z from 'zod/mini';
import { newId } from '../../agent/id';
import { skillsByName } from '../../context/catalog';
import { settingsSchema, type Settings } from '../../context/settings';
import { abilitiesOf } from '../../models/abilities';
import type { ModelInfo } from '../../models/model';
import { modelInfoSchema } from '../../models/model-schema';
import type { Skill } from '../../skills/skill';
import { experimentSchema, sameModel } from '../engine/experiment';
import { promptsSchema, type Prompt } from '../prompts/prompt';
import { listingOf, listingSchema, listingsIn, UNCHANGED, variantSchema } from './variant';
import type { Listing, Variant } from './variant';

/** A included. */
export const MOST_VARIANTS = 4;
const FIRST_SEED = 1;
const GROWTH_SIZES = [5, 10, 20, 50, 100, 200];

const armSchema = z.extend(variantSchema, {
  model: modelInfoSchema,
  /**
   * Stands in for cells where the model picks at once. By case, then by repeat: an index into the arm's
   * listings, or -1 for no skill.
   */
  picks: z.optional(z.array(z.int().check(z.gte(-1)))),
});

export const pickExperimentSchema = z.extend(experimentSchema, {
  /** What the variants vary. A `catalog` experiment may have only one. */
  kind: z.enum(['descriptions', 'instruction', 'catalog', 'growth']),
  /** The id of the skill under test, in `descriptions`. */
  skill: z.nullable(z.string()),
  /** The skills as they were in A, so that later edits change nothing. */
  listings: z.array(listingSchema),
  settings: settingsSchema,
  /** Each variant on the first model, A first; then the same on any other model. */
  arms: z.array(armSchema).check(z.minLength(1)),
  cases: promptsSchema,
  /** Decides each catalog's order. Experiments share it, and so their cells, until one asks afresh. */
  seed: z.int(),
});

export type PickExperiment = z.infer<typeof pickExperimentSchema>;
export type PickArm = z.infer<typeof armSchema>;

export interface PickSetup {
  kind: PickExperiment['kind'];
  /** A's. Their order decides the shuffle, so keep it steady from run to run. */
  skills: readonly Skill[];
  settings: Settings;
  model: ModelInfo;
  prompts: readonly Prompt[];
  repeats?: number;
  skill?: string;
  /** The variants after A, in `descriptions` and `catalog`. */
  challengers?: readonly Variant[];
  /** Those that have been run. */
  earlier?: readonly PickExperiment[];
}

/** Three is skill-creator's default. */
export const defaultRepeats = (model: ModelInfo): number => (abilitiesOf(model).repeatable ? 1 : 3);

/** In a growing catalog, a skill that gets no card, such as a copy for another agent, must take no place. */
function listingsFor({ kind, skills, settings }: PickSetup): Listing[] {
  const usable = new Set(kind === 'growth' ? skillsByName({ skills, settings }).values() : skills);
  return skills.map((skill) => ({
    ...listingOf(skill, settings),
    ...(!usable.has(skill) && { hidden: true }),
  }));
}

function variantsFor({ kind, challengers = [] }: PickSetup, listings: readonly Listing[]): Variant[] {
  if (kind === 'instruction')
    return (['neutral', 'eager'] as const).map((instruction) => ({ ...UNCHANGED, instruction }));
  if (kind !== 'growth') return [UNCHANGED, ...challengers];
  const most = listings.filter(({ hidden }) => !hidden).length;
  const sizes = new Set(GROWTH_SIZES.map((size) => Math.min(size, most)));
  return [...sizes].map((size) => ({ ...UNCHANGED, size }));
}

/** Once a model has been asked afresh, its older answers may be another model's, and must not be paired with new ones. */
function seedFor({ model, earlier = [] }: PickSetup): number {
  const [latest] = earlier
    .filter((one) => one.seed !== FIRST_SEED && !one.recorded && armsOn(one, model).length > 0)
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  return latest?.seed ?? FIRST_SEED;
}

/** The prompts that name a skill which no variant has. They could be neither right nor wrong. */
export function strayPrompts({ listings, arms }: PickExperiment, prompts: readonly Prompt[]): Prompt[] {
  const names = new Set(arms.flatMap((arm) => listingsIn(listings, arm).map(({ name }) => name)));
  return prompts.filter(({ expect }) => expect.kind !== 'none' && !names.has(expect.name));
}

/** Leaves out the `strayPrompts`, which the caller should name. */
export function newPickExperiment(setup: PickSetup): PickExperiment {
  const { kind, model, settings, prompts } = setup;
  const listings = listingsFor(setup);
  const experiment: PickExperiment = {
    id: newId(),
    startedAt: new Date().toISOString(),
    kind,
    skill: kind === 'descriptions' ? (setup.skill ?? null) : null,
    listings,
    // A trial measures the model's own pick, whichever way the playground loads skills.
    settings: {
      ...settings,
      loading: 'on-demand',
      pinned: [],
      priority: [],
      unloading: false,
      scratch: false,
    },
    arms: variantsFor(setup, listings).map((variant) => ({ ...variant, model })),
    cases: [],
    repeats: setup.repeats ?? defaultRepeats(model),
    seed: seedFor(setup),
    cells: [],
    cap: null,
    halt: null,
  };
  const strays = new Set(strayPrompts(experiment, prompts));
  return { ...experiment, cases: prompts.filter((prompt) => !strays.has(prompt)) };
}

export function firstModel({ arms: [arm] }: PickExperiment): ModelInfo {
  if (!arm) throw new Error('An experiment has no arms.');
  return arm.model;
}

/** The latest check of the whole catalog with a model. */
export const latestCheck = (experiments: readonly PickExperiment[]): PickExperiment | undefined =>
  experiments
    .filter((one) => one.kind === 'catalog' && !abilitiesOf(firstModel(one)).picksAtOnce)
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt))
    .at(-1);

/** The indexes of one model's arms, A first. */
export const armsOn = (experiment: PickExperiment, model = firstModel(experiment)): number[] =>
  experiment.arms.flatMap((arm, index) => (sameModel(arm.model, model) ? index : []));

export const variantsOf = (experiment: PickExperiment): Variant[] =>
  experiment.arms.slice(0, armsOn(experiment).length).map(({ model, picks, ...variant }) => variant);

/** With every variant on one more model. What was answered stays. */
export function withModel(experiment: PickExperiment, model: ModelInfo): PickExperiment {
  if (armsOn(experiment, model).length > 0) return experiment;
  const { arms, cases, cells, repeats } = experiment;
  const added = variantsOf(experiment).map((variant) => ({ ...variant, model }));
  const width = arms.length * repeats;
  const row = (index: number): string[] =>
    Array.from({ length: width + added.length * repeats }, (_, at) =>
      at < width ? (cells[index * width + at] ?? '') : '',
    );
  return {
    ...experiment,
    arms: [...arms, ...added],
    cells: cells.length ? cases.flatMap((_, at) => row(at)) : [],
  };
}

export const testedName = ({ listings, skill }: PickExperiment): string | null =>
  listings.find(({ id }) => id === skill)?.name ?? null;

/** The same set-up under another seed, so that every request is sent again. */
export const afresh = ({ recorded, ...experiment }: PickExperiment): PickExperiment => ({
  ...experiment,
  id: newId(),
  startedAt: new Date().toISOString(),
  seed: FIRST_SEED + 1 + Math.floor(Math.random() * 2 ** 31),
  arms: experiment.arms.map(({ picks, ...arm }) => arm),
  cells: [],
  halt: null,
});
