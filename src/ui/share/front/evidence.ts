// The figures on a front page, each with how it was come by. One that cannot be made is left out.
import { PROFILES } from '../../../context/profiles';
import type { Match } from '../../../experiments/answers/checks';
import { answererOf, seatsOf, type Cells, type Comparison } from '../../../experiments/answers/comparison';
import { marksOf } from '../../../experiments/answers/marks';
import { mostRaised, ownRows, type Sides } from '../../../experiments/odds/contrast';
import { firstModel, variantsOf, type PickExperiment } from '../../../experiments/picks/experiment';
import { heldOut, scorePicks, summarise } from '../../../experiments/picks/score';
import { listingsIn } from '../../../experiments/picks/variant';
import { abilitiesOf } from '../../../models/abilities';
import { TOKENIZER } from '../../../tokens/counter';
import { chanceText, tokenText } from '../../../wording/odds';
import { fraction } from '../../../wording/trials';
import type { Workspace } from '../../../workspace/workspace';
import { recordedBy } from '../../kit/author';
import { number, plural } from '../../../messages/format';
import type { Survey } from '../../state/analysis/protocol';

export interface Evidence {
  figure: string;
  /** Reads on from the figure. */
  claim: string;
  /** From 0 to 1: how much of the cost is always paid. */
  share?: number;
  detail?: string;
  /** How the figure was come by. */
  label: string;
}

export function cost({ skills, details }: Workspace, survey: Survey): Evidence | null {
  if (skills.length === 0) return null;
  const facts = skills.flatMap(({ id }) => survey.skills.get(id) ?? []);
  const cards = facts.reduce((sum, { card }) => sum + (card?.tokens ?? 0), 0);
  const body = Math.round(facts.reduce((sum, { body = 0 }) => sum + body, 0) / facts.length);
  const one = skills.length === 1;
  return {
    figure: number(cards),
    claim: one ? 'tokens until it is needed' : `tokens for the cards of ${plural(skills.length, 'skill')}`,
    share: cards / (cards + body || 1),
    detail: one ? `${number(body)} more once it is picked` : `${number(body)} more for a pick, on average`,
    label: `Counted in ${TOKENIZER}, with the ${PROFILES[details.settings.profile].name} profile.`,
  };
}

/** Of the variant that has the cards as they are shared, and on prompts that it was not written from. */
export function picks(trial: PickExperiment, cells: Cells, survey: Survey): Evidence | null {
  const current = variantsOf(trial).findIndex((variant) =>
    listingsIn(trial.listings, variant).every(({ id, name, description }) => {
      const { manifest } = survey.skills.get(id) ?? {};
      return !manifest || (manifest.name === name && (manifest.description ?? '') === (description ?? ''));
    }),
  );
  const all = scorePicks(trial, cells);
  const results = current > 0 ? heldOut(all) : all;
  const { right, failed } = summarise(results, Math.max(current, 0), null);
  if (trial.kind === 'growth' || right.of === 0) return null;
  const nearMisses = results.filter(({ prompt }) => prompt.expect.kind !== 'skill').length;
  const detail =
    current > 0
      ? `${fraction(summarise(results, 0, null).right)} with the earlier wording`
      : nearMisses > 0 && `${number(nearMisses)} of them should be passed over`;
  const label = [
    recordedBy(trial, firstModel(trial)),
    current < 0 && 'A description has been edited since.',
    failed > 0 && `${plural(failed, 'failed request')} left out.`,
    results.some(({ prompt }) => prompt.modelLabelled) && 'Some prompts are model-labelled.',
  ];
  return {
    figure: right.count.toLocaleString('en', { maximumFractionDigits: 1 }),
    claim: `of ${plural(right.of, 'prompt')} picked right`,
    detail: detail || undefined,
    label: label.filter(Boolean).join(' '),
  };
}

export function checks(comparison: Comparison, sides: Sides, cells: Cells, match: Match): Evidence | null {
  const model = answererOf(comparison);
  if (comparison.checks.length === 0 || !abilitiesOf(model).isLanguageModel) return null;
  const marks = marksOf(comparison, cells, match);
  /** Only an answer on which every check could be made is counted. */
  const passes = (arm: number): { count: number; of: number } => {
    const marked = seatsOf(comparison, arm)
      .map((seat) => comparison.checks.map((check) => marks.at(seat, check)?.passed))
      .filter((results) => results.every((passed) => typeof passed === 'boolean'));
    return { count: marked.filter((results) => results.every(Boolean)).length, of: marked.length };
  };
  const [after, before] = [passes(sides.with), sides.without < 0 ? null : passes(sides.without)];
  if (after.of === 0) return null;
  const judged = comparison.checks.some(({ kind }) => kind === 'judged');
  return {
    figure: number(after.count),
    claim: `of ${plural(after.of, 'answer passes', 'answers pass')} its checks`,
    detail: before?.of ? `${fraction(before)} without the skill` : undefined,
    label: `${recordedBy(comparison, model)}${judged ? ' Some checks were judged by a model.' : ''}`,
  };
}

/** Of the word that the body raised most. */
export function odds(comparison: Comparison, sides: Sides): Evidence | null {
  const rows = (comparison.odds ?? []).filter(({ typed }) => !typed).flatMap((text) => ownRows(text, sides));
  const row = rows[mostRaised(rows)];
  if (!row) return null;
  return {
    figure: chanceText(row.with),
    claim: `odds of writing “${tokenText(row.word)}” with the skill`,
    detail: `${chanceText(row.without)} without it. No word rose more.`,
    label: recordedBy(comparison, answererOf(comparison)),
  };
}
