// Trials, their verdicts and their cautions, in words.
import common from '#messages/common';
import spending from '#messages/spending';
import m from '#messages/trials-verdict';
import type { Unanswered } from '../experiments/ask';
import type { Caution, Obstacle, Part } from '../experiments/picks/cautions';
import { testedName, type PickExperiment } from '../experiments/picks/experiment';
import { takersOf, type Outcome, type Share, type Trial } from '../experiments/picks/score';
import type { Variant } from '../experiments/picks/variant';
import { isShorterAndNoWorse, type Advice, type Contrast, type Verdict } from '../experiments/picks/verdict';
import type { Expectation } from '../experiments/prompts/prompt';
import { MARGIN } from '../experiments/statistics/paired';
import type { ModelInfo } from '../models/model';
import { list, number, sentences, series } from '../messages/format';
import { failureText } from './failure';

/** "11 of 20"; "11.3 of 20" when repeats disagree. */
export const fraction = ({ count, of }: Share): string =>
  m.fraction({ count: number(count, { maximumFractionDigits: 1 }), of });

/** A variant's letter. */
export const letter = (variant: number): string => String.fromCharCode(65 + variant);

export function variantName({ instruction, size }: Variant, index: number): string {
  if (size !== undefined) return common.skills({ count: size });
  return instruction ? m.variant[instruction]({ letter: letter(index) }) : letter(index);
}

export const modelName = ({ kind, id }: ModelInfo): string =>
  kind === 'matcher' ? m.keywordMatcher() : kind === 'meaning' ? m.meaningMatcher({ id }) : id;

export const outcomeName = (outcome: Outcome): string => m.outcome[outcome]();

export function expectationName(expect: Expectation): string {
  if (expect.kind === 'none') return m.noSkill();
  return expect.kind === 'skill' ? expect.name : m.notSkill({ name: expect.name });
}

export function titleOf(experiment: PickExperiment): string {
  const name = testedName(experiment);
  return name === null ? m.kind[experiment.kind].title() : m.descriptionsOf({ name });
}

/** Why a prompt's repeats went astray: "polish-prose took it". Empty when none did. */
export function explainTrials(repeats: readonly (Trial | null)[], expect: Expectation): string {
  const takers = takersOf(repeats, expect);
  if (takers.length > 0) return m.tookIt({ names: series(takers) });
  return repeats.some((trial) => trial?.outcome === 'missed') ? m.nonePicked() : '';
}

const isLevel = ({ finding, gained, lost }: Contrast): boolean =>
  finding === 'no-worse' && gained.length <= lost.length;

export function headline({ kind, winner, contrasts }: Verdict): string {
  const letters = (wanted: (one: Contrast) => boolean): string[] =>
    contrasts.filter(wanted).map(({ variant }) => letter(variant));
  if (kind === 'no-data') return m.headline.none();
  if (winner === null) {
    const shorter = letters(isShorterAndNoWorse);
    if (shorter.length === 0) {
      if (contrasts.every(({ harmed }) => harmed.length > 0)) {
        const [name = '', ...others] = new Set(contrasts.flatMap(({ harmed }) => harmed));
        return m.headline.worseFor({ name, others: others.length });
      }
      if (!contrasts.every(isLevel)) return m.headline.close();
      return contrasts.some(({ saved }) => saved === null) ? m.headline.noWorse() : m.headline.noShorter();
    }
    if (contrasts.length === 1) return m.headline.shorter();
    return m.headline.theseShorter({ letters: list(shorter), count: shorter.length });
  }
  // Variants are tested against A, never against each other.
  const better = letters(({ finding }) => finding === 'better');
  return kind === 'b' && contrasts.length > 1
    ? m.headline.betterThanA({ letters: list(better), count: better.length })
    : m.headline.better({ letter: letter(winner) });
}

/** Percentage points, with a decimal where a whole number would hide which side of the margin they lie on. */
const points = (share: number): number => Number((share * 100).toFixed(Math.abs(share) < 0.1 ? 1 : 0));

const signed = (share: number): string =>
  number(points(share), { signDisplay: 'exceptZero' }).replace('-', '−');

/** "With B, 8 prompts improved and none got worse." */
function describeChanges({ variant, finding, gained, lost, pairs, plannedPairs }: Contrast): string {
  const values = { letter: letter(variant), gained: gained.length, lost: lost.length };
  if (finding === 'no-data') return m.changes.tooFew({ ...values, pairs, planned: plannedPairs });
  return gained.length + lost.length === 0 ? m.changes.none(values) : m.changes.some(values);
}

export function describeAccuracy({ finding, difference: { change, low, high } }: Contrast): string {
  if (finding === 'no-data') return '';
  const range = { low: signed(low), high: signed(high) };
  if (Math.abs(change) < 1e-9) return m.accuracy.same(range);
  return m.accuracy[change > 0 ? 'up' : 'down']({ ...range, size: points(Math.abs(change)) });
}

function describeSaving({ saved }: Contrast): string {
  if (saved === null) return '';
  if (saved === 0) return m.savesNothing();
  return saved > 0 ? m.saves({ count: saved }) : m.costs({ count: -saved });
}

const HARMED_NAMED = 5;

/** "ads lost most of its own prompts." */
export function describeHarm({ harmed }: Pick<Contrast, 'harmed'>): string {
  if (harmed.length === 0) return '';
  const [named, more] = [harmed.slice(0, HARMED_NAMED), harmed.slice(HARMED_NAMED).length];
  return m.harmed({ count: harmed.length, names: (more > 0 ? series : list)(named), more });
}

export const describeUncompared = (count = 0): string => (count > 0 ? m.uncompared({ count }) : '');

/** What changed, by how much, and what it saved. */
export const describeContrast = (contrast: Contrast): string =>
  sentences(
    describeChanges(contrast),
    describeHarm(contrast),
    describeSaving(contrast),
    describeAccuracy(contrast),
    contrast.finding === 'no-worse' && m.rulesOut({ margin: MARGIN * 100 }),
    contrast.overfits && m.overfits(),
    describeUncompared(contrast.uncompared),
  );

export function describeAdvice(advice: Advice): string {
  switch (advice.kind) {
    case 'more-changes':
      return m.advice.moreChanges({
        count: advice.more,
        letter: letter(advice.way === 'better' ? advice.variant : 0),
      });
    case 'more-prompts':
      return m.advice.morePrompts({ count: advice.fewest, letter: letter(advice.variant) });
    case 'no-lead':
      return m.advice.noLead();
  }
}

/** For "details": each p-value, and the method. */
export function describeTests({ contrasts }: Verdict): string {
  const values = contrasts.flatMap(({ variant, p }) =>
    p === null
      ? []
      : m.againstA({ letter: letter(variant), p: p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}` }),
  );
  return sentences(...values, m.method({ margin: MARGIN * 100 }));
}

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'no-skills':
      return m.obstacle.noSkills();
    case 'no-prompts':
      return m.obstacle.noPrompts();
    case 'no-description':
      return m.obstacle.noDescription({ letter: letter(obstacle.variant) });
    case 'bad-name':
      return m.obstacle.badName({ letter: letter(obstacle.variant) });
    case 'name-taken':
      return m.obstacle.nameTaken(obstacle);
  }
}

const MOST_NAMED = 3;

const firstNames = (names: readonly string[]): { names: string; more: number } => ({
  names: series(names.slice(0, MOST_NAMED)),
  more: names.slice(MOST_NAMED).length,
});

export function describeCaution(caution: Caution): string {
  switch (caution.kind) {
    case 'twins':
      return m.caution.twins({ first: letter(caution.of), second: letter(caution.variant) });
    case 'no-card':
      return m.caution.noCard({ letter: letter(caution.variant) });
    case 'cut':
      return m.caution.cut({ letter: letter(caution.variant) });
    case 'name-only':
      return m.caution.nameOnly({ letter: letter(caution.variant) });
    case 'dropped':
      return m.caution.dropped({ letter: letter(caution.variant) });
    case 'too-few':
      return m.caution.tooFew(caution);
    case 'small-set':
      return m.caution.smallSet(caution);
    case 'no-near-misses':
      return m.caution.noNearMisses();
    case 'no-own-prompts':
      return m.caution.noOwnPrompts(caution);
    case 'shared-name':
      return m.caution.sharedName(firstNames(caution.names));
    case 'strays':
      return m.caution.strays({ count: caution.prompts, ...firstNames(caution.names) });
    case 'seen':
      return m.caution.seen({ count: caution.prompts });
    case 'reads-no-instruction':
      return m.caution.readsNoInstruction();
    case 'no-room-to-grow':
      return m.caution.noRoomToGrow();
    case 'over-quota':
      return m.caution.overQuota(caution);
    case 'over-cap':
      return spending.overCap();
  }
}

export const describeEdits = (parts: readonly Part[]): string =>
  sentences(...parts.map((part) => m.edited[part]()));

export const describeUnanswered = (why: Unanswered): string =>
  'failure' in why ? failureText(why.failure) : m.problem[why.problem]();
