// Trials, their verdicts and their cautions, in words.
import type { Unanswered } from '../experiments/ask';
import type { Caution, Obstacle, Part } from '../experiments/picks/cautions';
import { testedName, type PickExperiment } from '../experiments/picks/experiment';
import { takersOf, type Outcome, type Share, type Trial } from '../experiments/picks/score';
import type { Variant } from '../experiments/picks/variant';
import { isShorterAndNoWorse, type Advice, type Contrast, type Verdict } from '../experiments/picks/verdict';
import type { Expectation } from '../experiments/prompts/prompt';
import { MARGIN } from '../experiments/statistics/paired';
import type { ModelInfo } from '../models/model';
import { failureText } from './failure';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** "11 of 20"; "11.3 of 20" when repeats disagree. */
export const fraction = ({ count, of }: Share): string =>
  `${count.toLocaleString('en', { maximumFractionDigits: 1 })} of ${of.toLocaleString('en')}`;

const list = (items: readonly string[]): string => new Intl.ListFormat('en').format(items);

/** A variant's letter. */
export const letter = (variant: number): string => String.fromCharCode(65 + variant);

export function variantName({ instruction, size }: Variant, index: number): string {
  if (size !== undefined) return counted(size, 'skill');
  return instruction ? `${letter(index)}, ${instruction === 'eager' ? '1% rule' : 'neutral'}` : letter(index);
}

export const modelName = ({ kind, id }: ModelInfo): string =>
  kind === 'matcher'
    ? 'Keyword matcher, not a language model'
    : kind === 'meaning'
      ? `Meaning matcher (${id}), not a language model`
      : id;

export const OUTCOME_NAMES: Record<Outcome, string> = {
  expected: 'as expected',
  wrong: 'wrong skill',
  missed: 'missed',
  failed: 'request failed',
};

export const EXPERIMENT_KINDS: Record<PickExperiment['kind'], { title: string; summary: string }> = {
  descriptions: { title: 'Descriptions', summary: 'Is another wording picked more reliably?' },
  catalog: {
    title: 'Who takes whose prompts',
    summary: 'Runs the workspace as it stands, and shows where each skill’s prompts go.',
  },
  growth: {
    title: 'As the catalog grows',
    summary: 'Lists the expected skill among more and more of the workspace’s others.',
  },
  instruction: {
    title: 'Neutral against the 1% rule',
    summary:
      'Tells the model to load a skill on even a 1% chance that it applies, which trades misses for false triggers.',
  },
};

export const titleOf = (experiment: PickExperiment): string =>
  experiment.kind === 'descriptions'
    ? `Descriptions of ${testedName(experiment) ?? 'a skill'}`
    : EXPERIMENT_KINDS[experiment.kind].title;

/** Why a prompt's repeats went astray: "polish-prose took it". Empty when none did. */
export function explainTrials(repeats: readonly (Trial | null)[], expect: Expectation): string {
  const takers = takersOf(repeats, expect);
  if (takers.length > 0) return `${takers.join(', ')} took it`;
  return repeats.some((trial) => trial?.outcome === 'missed') ? 'no skill' : '';
}

export function headline({ kind, winner, contrasts }: Verdict): string {
  const letters = (wanted: (one: Contrast) => boolean): string[] =>
    contrasts.filter(wanted).map(({ variant }) => letter(variant));
  if (kind === 'no-data') return 'No verdict';
  if (winner === null) {
    const shorter = letters(isShorterAndNoWorse);
    if (shorter.length === 0) {
      if (
        contrasts.some(({ finding, gained, lost }) => finding !== 'no-worse' || gained.length > lost.length)
      )
        return 'Too close to call';
      return contrasts.some(({ saved }) => saved === null) ? 'No worse' : 'No worse, and no shorter';
    }
    if (contrasts.length === 1) return 'Shorter, and no worse';
    return shorter.length > 1
      ? `${list(shorter)} are shorter, and no worse`
      : `${list(shorter)} is shorter, and no worse`;
  }
  // Variants are tested against A, never against each other.
  const better = letters(({ finding }) => finding === 'better');
  if (better.length > 1) return `${list(better)} are better than A`;
  return kind === 'b' && contrasts.length > 1
    ? `${letter(winner)} is better than A`
    : `${letter(winner)} is better`;
}

/** Percentage points, with a decimal where a whole number would hide which side of the margin they lie on. */
const points = (share: number): string =>
  (share * 100)
    .toLocaleString('en', { maximumFractionDigits: Math.abs(share) < 0.1 ? 1 : 0, signDisplay: 'exceptZero' })
    .replace('-', '−');

/** "With B, 8 prompts improved and none got worse." */
export function describeChanges({ variant, finding, gained, lost, pairs, plannedPairs }: Contrast): string {
  const name = letter(variant);
  if (finding === 'no-data')
    return `With ${name}, only ${pairs} of ${counted(plannedPairs, 'pair')} succeeded: too few to judge.`;
  if (gained.length + lost.length === 0) return `With ${name}, no prompt changed.`;
  const improved = gained.length > 0 ? counted(gained.length, 'prompt') : 'no prompt';
  return `With ${name}, ${improved} improved and ${lost.length || 'none'} got worse.`;
}

export function describeAccuracy({ finding, difference: { change, low, high } }: Contrast): string {
  if (finding === 'no-data') return '';
  const range = `${points(low)} and ${points(high)}`;
  if (Math.abs(change) < 1e-9)
    return `Accuracy is the same here; the true change is likely between ${range} points.`;
  const size = points(Math.abs(change)).replace('+', '');
  return `Accuracy is ${change > 0 ? 'up' : 'down'} ${size} ${size === '1' ? 'point' : 'points'}; the true change is likely between ${range}.`;
}

function describeSaving({ saved }: Contrast): string {
  if (saved === null) return '';
  if (saved === 0) return 'It saves no tokens.';
  const tokens = counted(Math.abs(saved), 'token');
  return saved > 0 ? `It saves ${tokens} in every request.` : `It costs ${tokens} more in every request.`;
}

/** What changed, by how much, and what it saved. */
export const describeContrast = (contrast: Contrast): string =>
  [
    describeChanges(contrast),
    describeSaving(contrast),
    describeAccuracy(contrast),
    contrast.finding === 'no-worse' && `That rules out a loss of ${MARGIN * 100} points or more.`,
    contrast.overfits &&
      'It gained on the prompts that it was written from, and not on the others. The skills may overlap in scope, which no wording can mend: decide which of them owns these requests.',
  ]
    .filter(Boolean)
    .join(' ');

export function describeAdvice(advice: Advice): string {
  switch (advice.kind) {
    case 'more-changes':
      return `${counted(advice.more, 'more prompt')} that ${letter(advice.way === 'better' ? advice.variant : 0)} alone gets right would settle it.`;
    case 'more-prompts':
      return `It takes at least ${advice.fewest} prompts to show that ${letter(advice.variant)} is no worse.`;
    case 'no-lead':
      return 'Neither leads. Add near misses, or try a bolder variant.';
  }
}

/** For "details": each p-value, and the method. */
export function describeTests({ contrasts }: Verdict): string {
  const values = contrasts.flatMap(({ variant, p }) =>
    p === null ? [] : `${letter(variant)} against A: ${p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`}.`,
  );
  const method = `“Better” is an exact two-sided sign test over prompts at 5%, with Holm’s correction. “Likely between” is Tango’s 95% interval, and “no worse” means that all of it lies above −${MARGIN * 100} points. Failed requests are in no rate.`;
  return [...values, method].join(' ');
}

export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'no-skills':
      return 'Switch on at least one skill in the Playground.';
    case 'no-prompts':
      return 'Add or import some prompts.';
    case 'no-description':
      return `Write a description for ${letter(obstacle.variant)}.`;
    case 'bad-name':
      return `${letter(obstacle.variant)}’s name must be one word, with no slash.`;
    case 'name-taken':
      return `Another skill is already called ${obstacle.name}.`;
  }
}

export function describeCaution(caution: Caution): string {
  switch (caution.kind) {
    case 'twins':
      return `The model would see no difference between ${letter(caution.of)} and ${letter(caution.variant)}.`;
    case 'no-card':
      return `${letter(caution.variant)} has no card under this agent.`;
    case 'cut':
      return `Under this agent’s catalog budget, ${letter(caution.variant)} is cut short.`;
    case 'name-only':
      return `Under this agent’s catalog budget, ${letter(caution.variant)} is listed by name only.`;
    case 'dropped':
      return `Under this agent’s catalog budget, ${letter(caution.variant)} is left out.`;
    case 'too-few':
      return `Too few prompts to show anything: at least ${caution.fewest} must change the same way.`;
    case 'small-set':
      return `A small set: ${caution.fewest} of these ${caution.prompts} prompts must change the same way to show anything.`;
    case 'no-near-misses':
      return 'With no near misses, a description that takes everything would win.';
    case 'no-own-prompts':
      return `No prompt expects ${caution.name}, so a missed trigger cannot show.`;
    case 'strays':
      return `${counted(caution.prompts, 'prompt')} left out, for naming a skill that is absent or off: ${caution.names.slice(0, 3).join(', ')}${caution.names.length > 3 ? '…' : '.'}`;
    case 'seen':
      return `${counted(caution.prompts, 'prompt')} left out of the verdict: the model saw them while writing its suggestion.`;
    case 'reads-no-instruction':
      return 'This picker reads no instructions. Connect a language model.';
    case 'no-room-to-grow':
      return 'Import more skills, so that the catalog has room to grow.';
    case 'over-quota':
      return `${caution.requests} requests pass this free model’s ${caution.quota} a day. You can resume tomorrow.`;
    case 'over-cap':
      return 'The estimate is over the spending cap, so the run may stop early.';
  }
}

export const describeEdits = (parts: readonly Part[]): string =>
  `Since this ran, ${list(parts.map((part) => `the ${part}`))} changed.`;

const PROBLEMS = {
  untrained: 'Some training trials have no answer. Run the rest, then ask again.',
  'no-mistakes':
    'A made no mistake over this skill on the training prompts. Add harder prompts, then ask again.',
  'no-description': 'The model’s reply was not a usable description. Ask again, or try another model.',
  'no-prompts': 'The model’s reply held no new labelled prompts. Ask again, or try another model.',
};

export const describeUnanswered = (why: Unanswered): string =>
  'failure' in why ? failureText(why.failure) : PROBLEMS[why.problem];
