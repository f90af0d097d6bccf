import { folderOf } from '../skills/path';
import { seeded, shuffled } from './random';
import type { Batch, Card, Slot, Trial, Variant } from './records';

/** Keeps the seeded draws apart. */
const DRAW = { prompts: 1, order: 2, distractors: 3 };

const indexes = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const trialId = (batch: Pick<Batch, 'id'>, { prompt, variant, repeat }: Slot): string =>
  `${batch.id}.${prompt}.${variant}.${repeat}`;

export const trialCount = ({ prompts, variants, repeats }: Batch): number =>
  prompts.length * variants.length * repeats;

/**
 * Every trial, in the order to run them. A prompt's variants go one after another, taking turns to be
 * first, so a provider's bad minute falls on all of them alike.
 */
export function slotsOf({ prompts, variants, repeats, seed }: Batch): Slot[] {
  return indexes(repeats).flatMap((repeat) =>
    shuffled(indexes(prompts.length), seeded(seed, DRAW.prompts, repeat)).flatMap((prompt, turn) =>
      variants.map((_, index) => ({ prompt, repeat, variant: (index + turn) % variants.length })),
    ),
  );
}

/** What is still to run: trials never finished, and those whose request failed. */
export function pendingSlots(batch: Batch, trials: readonly Trial[]): Slot[] {
  const done = new Set(trials.filter(({ failure }) => !failure).map(({ id }) => id));
  return slotsOf(batch).filter((slot) => !done.has(trialId(batch, slot)));
}

/** Some agents list a skill by its folder's name, so a renamed card moves to a folder of that name. */
export function editedCard(card: Card, { edits }: Variant): Card {
  const edit = edits.find(({ skill }) => skill === card.path);
  if (!edit) return card;
  const { name = card.name, description = card.description } = edit;
  const path = name === card.name ? card.path : folderOf(card.path) + name;
  return { ...card, name, path, description: description?.trim() ?? null };
}

/**
 * The cards that a trial lists, as indexes in catalog order. The order depends on the repeat alone, so both
 * halves of a pair share it and a provider's cache can serve the whole repeat. A smaller catalog is part of
 * each larger one, and always holds the skill that the prompt names.
 */
export function catalogOrder({ cards, variants, prompts, seed }: Batch, slot: Slot): number[] {
  const order = shuffled(indexes(cards.length), seeded(seed, DRAW.order, slot.repeat));
  const size = variants[slot.variant]?.size;
  if (size === undefined) return order;
  const expect = prompts[slot.prompt]?.expect;
  const named = cards.findIndex(({ name }) => expect?.kind !== 'none' && name === expect?.name);
  const drawn = shuffled(order, seeded(seed, DRAW.distractors, slot.repeat, slot.prompt));
  const listed = new Set([...new Set(named < 0 ? drawn : [named, ...drawn])].slice(0, size));
  return order.filter((card) => listed.has(card));
}

/** The cards under test: each as it is in A, then as each other variant has it. */
export function wordingsOf({ cards, variants, skill }: Batch): (Card & { variant: number })[] {
  const touched = new Set([skill, ...variants.flatMap(({ edits }) => edits.map((edit) => edit.skill))]);
  const tested = cards.filter(({ path }) => touched.has(path));
  return variants.flatMap((one, variant) => tested.map((card) => ({ ...editedCard(card, one), variant })));
}
