// Setting a batch up from the workspace, and telling when the workspace has moved on.
import type { Settings } from '../context/settings';
import { isScript } from '../context/toolbox';
import type { ModelInfo } from '../models/model';
import { bundledFiles, type Skill } from '../skills/skill';
import { GROWTH_SIZES } from './limits';
import type { Prompt } from './prompts/prompt';
import type { Batch, Card, Variant } from './records';

export interface BatchSetup extends Pick<Batch, 'kind' | 'repeats'> {
  /** Those switched on. */
  skills: readonly Skill[];
  settings: Settings;
  model: ModelInfo;
  prompts: readonly Prompt[];
  /** For `descriptions`: the path of the skill under test, and the variants after A. */
  skill?: string;
  challengers?: readonly Variant[];
}

function cardOf(skill: Skill): Card {
  const { path, name, description, whenToUse, modelInvocable, implicitlyInvocable } = skill;
  const hasScripts = bundledFiles(skill).some((file) => isScript(file.path));
  return { path, name, description, whenToUse, modelInvocable, implicitlyInvocable, hasScripts };
}

/** A trial measures the model's own pick, whichever way the playground loads skills. */
const settingsFor = (settings: Settings): Settings => ({
  ...settings,
  loading: 'on-demand',
  pinned: [],
  priority: [],
  unloading: false,
  scratch: false,
});

function variantsFor({ kind, challengers = [] }: BatchSetup, cards: number): Variant[] {
  switch (kind) {
    case 'descriptions':
      return [{ edits: [] }, ...challengers];
    case 'instruction':
      return [
        { edits: [], instruction: 'neutral' },
        { edits: [], instruction: 'eager' },
      ];
    case 'confusion':
      return [{ edits: [] }];
    case 'growth':
      return [...new Set(GROWTH_SIZES.map((size) => Math.min(size, cards)))].map((size) => ({
        edits: [],
        size,
      }));
  }
}

/** Why some prompts of the set are not in the batch. */
export interface LeftOut {
  /** They name a skill that is not there, so no variant could get them right or wrong. */
  unknown: Prompt[];
  /** A model saw them while it wrote one of the variants. */
  seen: Prompt[];
}

export function sortPrompts({
  prompts,
  skills,
  challengers = [],
  kind,
}: BatchSetup): LeftOut & { kept: Prompt[] } {
  const names = new Set(skills.map(({ name }) => name));
  const seen = new Set(kind === 'descriptions' ? challengers.flatMap(({ trainedOn = [] }) => trainedOn) : []);
  const sorted = { kept: [] as Prompt[], unknown: [] as Prompt[], seen: [] as Prompt[] };
  for (const prompt of prompts) {
    if (prompt.expect.kind !== 'none' && !names.has(prompt.expect.name)) sorted.unknown.push(prompt);
    else sorted[seen.has(prompt.text) ? 'seen' : 'kept'].push(prompt);
  }
  return sorted;
}

export function newBatch(setup: BatchSetup, seed = Math.floor(Math.random() * 2 ** 32)): Batch {
  const { kind, repeats, model } = setup;
  const now = new Date();
  const cards = setup.skills.map(cardOf);
  return {
    id: `${now.getTime().toString(36)}-${seed.toString(36)}`,
    kind,
    startedAt: now.toISOString(),
    skill: kind === 'descriptions' ? (setup.skill ?? null) : null,
    cards,
    variants: variantsFor(setup, cards.length),
    prompts: sortPrompts(setup).kept,
    repeats,
    seed,
    settings: settingsFor(setup.settings),
    model,
    cap: null,
  };
}

/** Equal as data, in whatever order the keys were stored. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...left, ...right }).every((key) => same(left[key], right[key]));
}

const byPath = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => (a.path < b.path ? -1 : 1));

/** What has been edited since a batch ran, given the batch that the same set-up would make now. */
export function editsSince(batch: Batch, now: Batch): string[] {
  const asked = ({ prompts }: Batch): unknown => prompts.map(({ text, expect }) => [text, expect]);
  const compared: [string, unknown, unknown][] = [
    ['the skills', byPath(batch.cards), byPath(now.cards)],
    ['the variants', batch.variants, now.variants],
    ['the prompts', asked(batch), asked(now)],
    ['the agent', batch.settings, now.settings],
  ];
  // A recording was made from a set-up that its reader never had.
  return compared
    .slice(0, batch.recorded ? 1 : undefined)
    .filter(([, before, after]) => !same(before, after))
    .map(([name]) => name);
}

export const sameModel = (a: ModelInfo, b: ModelInfo): boolean => a.provider === b.provider && a.id === b.id;
