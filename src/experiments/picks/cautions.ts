// What an author should know before paying for an experiment, and when its results have gone out of date.
import { buildCatalog, sendsNamesOnly } from '../../context/catalog';
import { abilitiesOf } from '../../models/abilities';
import { dailyQuota } from '../../models/presets';
import { isPlaceTaken } from '../../skills/layout';
import type { Forecast } from '../engine/spending';
import type { Prompt } from '../prompts/prompt';
import { firstModel, testedName, variantsOf, type PickExperiment } from './experiment';
import { askedIn } from './naming';
import { agentAt, skillsIn } from './plan';
import { same } from './variant';
import { fewestChanges } from './verdict';

export type Obstacle =
  | { kind: 'no-skills' | 'no-prompts' }
  | { kind: 'no-description' | 'bad-name'; variant: number }
  | { kind: 'name-taken'; name: string };

export type Caution =
  | { kind: 'no-near-misses' | 'reads-no-instruction' | 'no-room-to-grow' | 'over-cap' }
  | { kind: 'twins'; variant: number; of: number }
  | { kind: 'no-card' | 'cut' | 'name-only' | 'dropped'; variant: number }
  | { kind: 'too-few' | 'small-set'; prompts: number; fewest: number }
  | { kind: 'no-own-prompts'; name: string }
  | { kind: 'shared-name'; names: string[] }
  | { kind: 'strays'; prompts: number; names: string[] }
  | { kind: 'seen'; prompts: number }
  | { kind: 'over-quota'; requests: number; quota: number };

/** Why it cannot run at all. Null when it can. */
export function obstacleTo({ listings, cases, arms }: PickExperiment): Obstacle | null {
  if (listings.length === 0) return { kind: 'no-skills' };
  if (cases.length === 0) return { kind: 'no-prompts' };
  for (const [variant, { edits }] of arms.entries()) {
    for (const { skill, name, description } of edits) {
      const own = listings.find(({ id }) => id === skill);
      if (!own) continue;
      if (description?.trim() === '') return { kind: 'no-description', variant };
      if (name === undefined) continue;
      if (!/^[^\s/]+$/.test(name)) return { kind: 'bad-name', variant };
      if (name === own.name) continue;
      if (isPlaceTaken(own, name, listings) || listings.some((other) => other.name === name))
        return { kind: 'name-taken', name };
    }
  }
  return null;
}

/** What would keep the model from seeing the difference under test. */
function catalogCautions(experiment: PickExperiment): Caution[] {
  if (experiment.skill === null) return [];
  const catalogs = variantsOf(experiment).map((_, arm) =>
    buildCatalog(agentAt(experiment, { arm, case: 0, repeat: 0 })),
  );
  return catalogs.flatMap(({ cards, text }, variant): Caution[] => {
    const twin = catalogs.findIndex((other) => other.text === text);
    if (twin < variant) return [{ kind: 'twins', variant, of: twin }];
    const fate = cards.find(({ skill }) => skill === experiment.skill)?.fate ?? 'no-card';
    const isAsAsked = fate === 'whole' || (fate === 'name-only' && sendsNamesOnly(experiment.settings));
    return isAsAsked ? [] : [{ kind: fate, variant }];
  });
}

/**
 * The names that several skills have in one variant's catalog, so that their picks are scored as one skill's. Only
 * the tested skill's or, where none is tested, those that a prompt uses.
 */
export function sharedNames(experiment: PickExperiment): string[] {
  const { kind, arms, cases } = experiment;
  const tested = testedName(experiment);
  const variants = arms.slice(0, variantsOf(experiment).length);
  const shared = new Set(
    // A catalog is scored by today's names.
    (kind === 'catalog' ? variants.slice(-1) : variants).flatMap((arm) => {
      const names = skillsIn(experiment, arm).map(({ name }) => name);
      const last = new Map(names.map((name, at) => [name, at]));
      return names.filter((name, at) => last.get(name) !== at);
    }),
  );
  return (tested === null ? [...askedIn(cases)] : [tested]).filter((name) => shared.has(name));
}

/** `strays` are the prompts that were left out for naming no skill of it. */
export function cautionsAbout(
  experiment: PickExperiment,
  strays: readonly Prompt[],
  forecast?: Forecast | null,
): Caution[] {
  const { kind, cases, arms, cap } = experiment;
  const [model, name, variants] = [
    firstModel(experiment),
    testedName(experiment),
    variantsOf(experiment).length,
  ];
  const seen = new Set(arms.flatMap(({ trainedOn = [] }) => trainedOn));
  const prompts = cases.filter(({ text }) => !seen.has(text)).length;
  const own = cases.filter(({ expect }) => expect.kind === 'skill' && expect.name === name).length;
  const names = [...askedIn(strays)];
  const [fewest, quota, requests] = [fewestChanges(variants), dailyQuota(model), forecast?.requests ?? 0];
  const shared = sharedNames(experiment);
  const found: (Caution | false)[] = [
    ...catalogCautions(experiment),
    kind !== 'growth' &&
      variants > 1 &&
      prompts < 2 * fewest && { kind: prompts < fewest ? 'too-few' : 'small-set', prompts, fewest },
    own === cases.length && { kind: 'no-near-misses' },
    name !== null && own === 0 && { kind: 'no-own-prompts', name },
    shared.length > 0 && { kind: 'shared-name', names: shared },
    strays.length > 0 && { kind: 'strays', prompts: strays.length, names },
    prompts < cases.length && { kind: 'seen', prompts: cases.length - prompts },
    kind === 'instruction' && !abilitiesOf(model).isLanguageModel && { kind: 'reads-no-instruction' },
    kind === 'growth' && variants < 3 && { kind: 'no-room-to-grow' },
    quota !== null && requests > quota && { kind: 'over-quota', requests, quota },
    !!cap && (forecast?.[cap.unit] ?? 0) > cap.amount && { kind: 'over-cap' },
  ];
  return found.filter((caution) => caution !== false);
}

const PARTS = {
  skills: ({ listings }) => listings.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
  variants: variantsOf,
  prompts: ({ cases }) => cases.map(({ text, expect }) => [text, expect]),
  agent: ({ settings }) => settings,
} satisfies Record<string, (experiment: PickExperiment) => unknown>;

export type Part = keyof typeof PARTS;

/** What has been edited since it ran, given the experiment that the same set-up would make now. */
export function editsSince(then: PickExperiment, now: PickExperiment): Part[] {
  // The Catalog view's A is an earlier state of the skills, which no set-up here can make.
  if (then.kind === 'catalog' && variantsOf(then).length > 1) return [];
  // A recording had prompts and an agent of its own, but its verdict must not be taken for another B's.
  const parts = then.recorded ? (['skills', 'variants'] as const) : (Object.keys(PARTS) as Part[]);
  return parts.filter((part) => !same(PARTS[part](then), PARTS[part](now)));
}
