// Proposes cuts that cost no pick on one part of the prompts, and keeps another part to report on.
import { keywordPicker } from '../../models/keywords/picker';
import { breather } from '../engine/breather';
import { describeExpectation } from '../prompts/expectation';
import type { Expectation, Prompt } from '../prompts/prompt';
import { seeded, shuffled } from '../random';
import type { Cut } from './cuts';
import { Draft, type Card } from './draft';
import { keysOf, tally } from './worth';

export interface Job {
  /** The whole catalog, since every card competes for the prompts. */
  cards: readonly Card[];
  prompts: readonly Prompt[];
  /** The ids of the skills to shorten. By default, all. */
  only?: readonly string[];
  count: (text: string) => number;
  seed?: number;
  /** The share of the descriptions' tokens at which cutting stops. */
  goal?: number;
}

export interface Shortening {
  /** `description` is as it was, and is what the cuts point into. */
  shortened: (Card & { cuts: Cut[] })[];
  leftAlone: { id: string; name: string; reason: 'few-prompts' | 'nothing-to-cut'; prompts: number }[];
  /** The prompts that played no role, and alone may judge the result. */
  heldOut: Prompt[];
  chosenOn: number;
  /** It was stopped early. The cuts so far are sound. */
  stopped: boolean;
}

/** With names and tags, which stay, this takes about two fifths off a catalog of long descriptions. */
export const GOAL = 0.48;
/** Of a skill's own: two to choose on and two to report on. */
export const FEWEST_PROMPTS = 4;
const CHOOSING_SHARE = 0.6;
/** For a lost prompt: its own skill, and the two that now score highest. */
const SUSPECTS = 3;

export const isMet = (expect: Expectation, picked: string | undefined): boolean =>
  expect.kind === 'none' ? picked === undefined : (picked === expect.name) === (expect.kind === 'skill');

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

const labelOf = ({ expect }: Prompt): string => describeExpectation(expect);

/** Each label's prompts are split in the same proportion. */
function choosingPart(prompts: readonly Prompt[], seed: number): Prompt[] {
  const random = seeded(seed);
  return [...groupBy(prompts, labelOf).values()].flatMap((group) =>
    shuffled(group, random).slice(0, Math.round(group.length * CHOOSING_SHARE)),
  );
}

/** Prompts about a skill that is not in the catalog are in neither part. */
export function splitPrompts({ cards, prompts: all, seed = 0 }: Pick<Job, 'cards' | 'prompts' | 'seed'>): {
  choosing: Set<Prompt>;
  heldOut: Prompt[];
  /** Each skill's own prompts, in both parts, by its name. */
  own: Map<string, Prompt[]>;
} {
  const names = new Set(cards.map(({ name }) => name));
  const prompts = all.filter(({ expect }) => expect.kind === 'none' || names.has(expect.name));
  const choosing = new Set(choosingPart(prompts, seed));
  return {
    choosing,
    heldOut: prompts.filter((prompt) => !choosing.has(prompt)),
    own: groupBy(prompts, ({ expect }) => (expect.kind === 'skill' ? expect.name : '')),
  };
}

export interface Watch {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

export async function shorten(
  { cards, prompts, only, count, seed, goal = GOAL }: Job,
  { signal, onProgress }: Watch = {},
): Promise<Shortening> {
  const { choosing, heldOut, own } = splitPrompts({ cards, prompts, seed });
  const keys = new Map([...choosing].map((prompt) => [prompt, new Set(keysOf(prompt.text))]));
  const termsIn = (some: Iterable<Prompt>): Map<string, number> =>
    tally([...some].flatMap((prompt) => [...(keys.get(prompt) ?? [])]));
  const ownCount = ({ name }: Card): number => own.get(name)?.length ?? 0;

  const catalog = cards.map((card) => ({ ...card }));
  const asked = catalog.filter(({ id }) => !only || only.includes(id));
  const everywhere = termsIn(choosing);
  const drafts = asked
    .filter((card) => ownCount(card) >= FEWEST_PROMPTS)
    .map((card) => new Draft(card, { own: termsIn(own.get(card.name) ?? []), all: everywhere }, count));

  const wrongOf = (some: readonly Prompt[]): Prompt[] => {
    const picker = keywordPicker(catalog);
    return some.filter(({ text, expect }) => !isMet(expect, picker.pick(text)?.name));
  };
  const wrongAtFirst = new Set(wrongOf([...choosing]));
  const guarded = [...choosing].filter((prompt) => !wrongAtFirst.has(prompt));
  const guardedBy = groupBy(guarded, labelOf);
  const breathe = breather();

  /** Makes the cheapest cut, unless it loses one of its own skill's prompts. False when none is left. */
  function cutOne(): boolean {
    const price = (draft?: Draft): number => draft?.next?.price ?? Infinity;
    const draft = drafts.reduce<Draft | undefined>(
      (best, other) => (price(other) < price(best) ? other : best),
      undefined,
    );
    if (!draft?.next) return false;
    const { piece } = draft.next;
    const mine = guardedBy.get(draft.card.name) ?? [];
    const wrongBefore = wrongOf(mine).length;
    draft.cut(piece);
    if (wrongOf(mine).length > wrongBefore) draft.keep();
    return true;
  }

  /** A shorter card scores higher on the words that it keeps, so a cut can also take another skill's prompt. */
  function winBack(lost: Prompt): void {
    const isMended = (): boolean => wrongOf([lost]).length === 0;
    const scores = keywordPicker(catalog).totals(lost.text);
    const scoreOf = new Map(catalog.map((card, at) => [card, scores[at] ?? 0]));
    const cut = drafts.filter(({ card, original }) => card.description !== original.description);
    const nearest = cut.toSorted((a, b) => (scoreOf.get(b.card) ?? 0) - (scoreOf.get(a.card) ?? 0));
    const suspects = [...new Set([...cut.filter(({ card }) => card.name === labelOf(lost)), ...nearest])];
    if (isMended() || suspects.slice(0, SUSPECTS).some((draft) => draft.keepSoThat(isMended))) return;
    // No one card is at fault, so each gives a cut back. With none left, every pick is as it was.
    for (const draft of suspects) if (!isMended()) draft.keep();
  }

  for (const draft of drafts) {
    if (signal?.aborted) break;
    draft.plan();
    await breathe();
  }
  const wanted = goal * drafts.reduce((sum, { original }) => sum + count(original.description), 0);
  const saved = (): number => drafts.reduce((sum, draft) => sum + draft.saved, 0);
  let done = 0;
  let lost: Prompt[];
  do {
    while (saved() < wanted && !signal?.aborted && cutOne()) {
      onProgress?.((done = Math.max(done, Math.min(1, saved() / wanted))));
      await breathe();
    }
    lost = wrongOf(guarded);
    for (const prompt of lost) {
      winBack(prompt);
      await breathe();
    }
  } while (lost.length > 0);

  const shortened = drafts
    .map(({ original, cuts }) => ({ ...original, cuts }))
    .filter(({ cuts }) => cuts.length > 0);
  const changed = new Set(shortened.map(({ id }) => id));
  return {
    shortened,
    leftAlone: asked
      .filter(({ id }) => !changed.has(id))
      .map((card) => ({
        id: card.id,
        name: card.name,
        reason: ownCount(card) < FEWEST_PROMPTS ? 'few-prompts' : 'nothing-to-cut',
        prompts: ownCount(card),
      })),
    heldOut,
    chosenOn: choosing.size,
    stopped: signal?.aborted ?? false,
  };
}
