// The figures on a front page, each with how it was come by. One that cannot be made is left out.
import m from '#messages/front';

import { sendsNamesOnly } from '../../../context/catalog';
import { PROFILES } from '../../../context/profiles';
import type { Profile } from '../../../context/profiles/profile';
import type { Settings } from '../../../context/settings';
import type { Match } from '../../../experiments/answers/checks';
import { answererOf, seatsOf, type Cells, type Comparison } from '../../../experiments/answers/comparison';
import { marksOf } from '../../../experiments/answers/marks';
import { gainOf, mostRaised, ownRows, type Sides } from '../../../experiments/odds/contrast';
import {
  firstModel,
  testedName,
  variantsOf,
  type PickExperiment,
} from '../../../experiments/picks/experiment';
import { namesOf } from '../../../experiments/picks/naming';
import { hasOutcome, heldOut, isFinished, scorePicks } from '../../../experiments/picks/score';
import { summarise, takersOf, type PromptResult } from '../../../experiments/picks/score';
import { listingOf, listingsIn, type Listing } from '../../../experiments/picks/variant';
import { number, sentences } from '../../../messages/format';
import type { RichText } from '../../../messages/callable';
import { abilitiesOf } from '../../../models/abilities';
import type { Skill } from '../../../skills/skill';
import { TOKENIZER } from '../../../tokens/counter';
import { chanceText, tokenText } from '../../../wording/odds';

import { profileName } from '../../../wording/profile';
import type { Workspace, WorkspaceSkill } from '../../../workspace/workspace';
import { recordedBy } from '../../kit/author';

import type { Survey } from '../../state/analysis/protocol';

export interface Evidence {
  /** With its figure in bold. */
  claim: RichText;
  /** From 0 to 1: how much of the cost is always paid. */
  share?: number;
  detail?: string;
  /** How the figure was come by. */
  label: string;
}

/** A word that rose by less is no evidence. */
const LEAST_GAIN = 0.05;
/** In characters: how much of the answer is quoted, up to a word and of the word. */
const QUOTED = 30;

/** Repeats are averaged, so a count of prompts may have a fraction. */
const mean = (count: number): string => number(count, { maximumFractionDigits: 1 });

/** A claim with no marks. */
export const textOf = ({ claim }: Evidence): string =>
  claim.map((part) => (typeof part === 'string' ? part : part.text)).join('');

/**
 * Of the whole card, once it is installed: though the sharer's budget cuts it, or they have switched it off, pinned it
 * or chosen an agent with no commands. Undefined until it is counted.
 */
export function cardCost(
  skill: WorkspaceSkill,
  { details }: Workspace,
  survey: Survey | null,
): number | undefined {
  const { card, manifest } = survey?.skills.get(skill.id) ?? {};
  if (!card || !manifest) return undefined;
  const { hides }: Profile = PROFILES[details.settings.profile];
  const isSetAside = ['off', 'pinned', 'command'].includes(card.unlisted?.kind ?? '');
  const wouldBeListed = isSetAside && manifest.description !== null && !hides?.({ ...skill, ...manifest });
  return !card.unlisted || wouldBeListed ? card.asked : 0;
}

export function cost(demo: Workspace, survey: Survey): Evidence | null {
  const { skills, details } = demo;
  if (skills.length === 0) return null;
  const facts = skills.flatMap(({ id }) => survey.skills.get(id) ?? []);
  const cards = skills.reduce((sum, skill) => sum + (cardCost(skill, demo, survey) ?? 0), 0);
  const body = Math.round(facts.reduce((sum, { body = 0 }) => sum + body, 0) / facts.length);
  const one = skills.length === 1;
  return {
    claim: one ? m.cost.one({ tokens: cards }) : m.cost.many({ tokens: cards, count: skills.length }),
    share: cards / (cards + body || 1),
    detail: one ? m.cost.body({ tokens: body }) : m.cost.bodies({ tokens: body }),
    label: m.cost.counted({ tokenizer: TOKENIZER, profile: profileName(details.settings.profile) }),
  };
}

/** By variant, how many of these skills it words otherwise. Infinity if it lacks one. */
function rewordedIn(trial: PickExperiment, skills: readonly Skill[]): number[] {
  const wording = ({ name, description, whenToUse, hidden }: Listing): string =>
    JSON.stringify([name, description ?? '', whenToUse ?? '', hidden]);
  return variantsOf(trial).map((variant) => {
    const held = new Map(listingsIn(trial.listings, variant).map((one) => [one.id, wording(one)]));
    if (skills.some(({ id }) => !held.has(id))) return Infinity;
    return skills.filter((skill) => held.get(skill.id) !== wording(listingOf(skill, trial.settings))).length;
  });
}

/** The cost beside the picks is of the shared settings' cards, which may not be those that the model picked from. */
function otherCards(tested: Settings, shared: Settings): string | false {
  const namesOnly = sendsNamesOnly(tested);
  return (
    (tested.profile !== shared.profile || namesOnly !== sendsNamesOnly(shared)) &&
    m.picks.otherCards({ profile: profileName(tested.profile), cards: namesOnly ? 'names' : 'whole' })
  );
}

/**
 * Of the variant that is nearest to the cards as they are shared, and on prompts that it was not written from. A prompt
 * about a skill that was left out is not counted, and is only mentioned if a shared skill took it.
 */
export function picks(trial: PickExperiment, cells: Cells, demo: Workspace, survey: Survey): Evidence | null {
  const names = namesOf(trial);
  const tested = demo.skills.flatMap((skill) => {
    const { manifest } = survey.skills.get(skill.id) ?? {};
    return manifest && names.has(skill.id) ? { ...skill, ...manifest } : [];
  });
  const untested = demo.skills.length - tested.length;
  if (untested > 0 && tested.length === 0) return null;
  const edits = rewordedIn(trial, tested);
  const instructions = variantsOf(trial).map(({ instruction }) => instruction ?? trial.settings.instruction);
  const variant =
    trial.kind === 'instruction'
      ? Math.max(instructions.indexOf(demo.details.settings.instruction), 0)
      : edits.indexOf(Math.min(...edits));
  const all = scorePicks(trial, cells);
  const shared = new Set(tested.map(({ id }) => names.get(id)));
  const isOwn = ({ prompt: { expect } }: PromptResult): boolean =>
    survey.skills.size === 0 || expect.kind === 'none' || shared.has(expect.name);
  const judging = variant > 0 ? heldOut(all) : all;
  const results = judging.filter(isOwn);
  const taken = judging.filter(
    (one) =>
      !isOwn(one) && takersOf(one.trials[variant] ?? [], one.prompt.expect).some((name) => shared.has(name)),
  ).length;
  const { right, failed } = summarise(results, variant, null);
  if (trial.kind === 'growth' || right.of === 0) return null;
  const nearMisses = results.filter(
    ({ prompt, trials }) => prompt.expect.kind !== 'skill' && trials[variant]?.some(hasOutcome),
  ).length;
  const unanswered = results.filter(({ trials }) => !trials[variant]?.some(Boolean)).length;
  const model = firstModel(trial);
  const subject = demo.skills.length > 1 && testedName(trial);
  const earlier = summarise(results, 0, null).right;
  const detail =
    variant > 0 && trial.kind !== 'instruction' && edits[0] !== Infinity && earlier.of > 0
      ? m.picks.earlier({ count: mean(earlier.count), of: earlier.of })
      : nearMisses > 0 && m.picks.nearMisses({ count: nearMisses });
  return {
    claim: m.picks.right({ count: mean(right.count), of: right.of }),
    detail: detail || undefined,
    label: sentences(
      subject ? m.picks.about({ skill: subject }) : false,
      recordedBy(trial, model),
      otherCards(trial.settings, demo.details.settings),
      instructions[variant] === 'eager' && abilitiesOf(model).isLanguageModel && m.picks.eager(),
      unanswered > 0
        ? m.picks.unfinished({ count: unanswered })
        : !isFinished(results) && m.picks.repeatsLeft(),
      taken > 0 && m.picks.taken({ count: taken }),
      untested > 0 && m.picks.untested({ count: untested }),
      edits[variant] !== 0 && m.picks.edited(),
      failed > 0 && m.picks.failed({ count: failed }),
      results.some(({ prompt }) => prompt.modelLabelled) && m.picks.modelLabelled(),
    ),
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
  const { repeats } = comparison;
  const uncounted = (side: keyof Sides, counted = repeats): string | false =>
    counted < repeats && m.checks.uncounted({ side, count: repeats - counted, of: repeats });
  return {
    claim: m.checks.pass(after),
    detail: before?.of ? m.checks.without(before) : undefined,
    label: sentences(
      recordedBy(comparison, model),
      uncounted('with', after.of),
      uncounted('without', before?.of),
      judged && m.checks.judged(),
    ),
  };
}

/** The end of a text, on one line, from the start of a word. */
function endOf(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const characters = [...line];
  if (characters.length <= QUOTED) return line;
  return `…${characters
    .slice(-QUOTED)
    .join('')
    .replace(/^\w* (?=.)/, '')}`;
}

/** Of the word that the body raised most, with the words that lead up to it. */
export function odds(comparison: Comparison, sides: Sides): Evidence | null {
  const places = (comparison.odds ?? [])
    .filter(({ typed }) => !typed)
    .flatMap((text) => ownRows(text, sides).map((row, at) => ({ row, at, words: text.words })));
  const place = places[mostRaised(places.map(({ row }) => row))];
  if (!place?.row || gainOf(place.row) < LEAST_GAIN) return null;
  const { row, at, words } = place;
  const before = endOf(words.slice(0, at).join(''));
  const values = { chance: chanceText(row.with), word: tokenText(row.word).slice(0, QUOTED) };
  return {
    claim: before ? m.odds.after({ ...values, before }) : m.odds.first(values),
    detail: m.odds.without({ chance: chanceText(row.without) }),
    label: recordedBy(comparison, answererOf(comparison)),
  };
}
