// From a plan to a comparison, and from that to the engine's jobs.
import { newId } from '../../agent/id';
import { nameIn, sendsNamesOnly } from '../../context/catalog';
import { PROFILES } from '../../context/profiles';
import type { Profile } from '../../context/profiles/profile';
import type { Agent } from '../../context/settings';
import type { ModelInfo } from '../../models/model';
import { hashFiles, hashText } from '../../skills/hash';
import type { Skill, SkillFile } from '../../skills/skill';
import { planJobs, stageOf, type Job } from '../engine/jobs';
import { runExperiment, type Bench } from '../engine/run';
import { bodiesOf, turnFor } from './columns';
import { answererOf, type Comparison, type Plan } from './comparison';
import { judgeAnswers } from './judge';

/** A guess. */
export const ANSWER_TOKENS = 300;

const hashes = new WeakMap<SkillFile, string>();

const contentOf = ({ files }: Skill): string[] =>
  files.map((file) => {
    const hash = hashes.get(file) ?? hashFiles([file]);
    hashes.set(file, hash);
    return hash;
  });

/** What decides a card besides its name and description. Empty for most, whose stored hashes so still hold. */
function cardExtras(skill: Skill, profile: Profile, rank: number): string[] {
  const describe = (whenToUse: string | null): string | undefined =>
    profile.describe?.({ ...skill, whenToUse }, '');
  const [name, when] = [nameIn(profile, skill), describe(skill.whenToUse)];
  return [
    name !== skill.name && `name ${name}`,
    when !== describe(null) && `when ${when}`,
    !!profile.hides?.(skill) && 'hidden',
    rank >= 0 && `rank ${rank}`,
  ].filter((extra) => extra !== false);
}

/** Covers only what the columns send, so that an edit to another skill's body outdates nothing. Nor does the skills' order. */
export function basisOf(plan: Pick<Plan, 'skill' | 'columns'>, agent: Omit<Agent, 'window'>): string {
  const everything = plan.columns.some(({ kind }) => kind === 'up-front');
  const loaded = new Set(plan.columns.flatMap((column) => bodiesOf(column, plan.skill, agent)));
  const { profile, systemPrompt, catalogBudget, window } = agent.settings;
  const namesOnly = sendsNamesOnly({ ...agent.settings, loading: 'cards-only' });
  const mostUsed = agent.settings.mostUsed.filter((id) => agent.skills.some((one) => one.id === id));
  const texts = agent.skills.map((one) => [
    ...(everything || loaded.has(one.id) ? contentOf(one).sort() : [one.name, one.description]),
    ...cardExtras(one, PROFILES[profile], mostUsed.indexOf(one.id)),
  ]);
  return hashText(JSON.stringify([profile, systemPrompt, catalogBudget, window, namesOnly, texts.sort()]));
}

export function newComparison(plan: Plan, agent: Agent, model: ModelInfo): Comparison {
  const { prompt, skill, columns, repeats, checks } = plan;
  const { name = '', body = '' } = agent.skills.find(({ id }) => id === skill) ?? {};
  return {
    id: newId(),
    startedAt: new Date().toISOString(),
    arms: columns.map((column) => ({ model, column })),
    cases: [{ text: prompt.trim() }],
    repeats,
    cells: [],
    cap: null,
    halt: null,
    skill,
    name,
    body,
    basis: basisOf(plan, agent),
    checks,
    verdicts: [],
  };
}

export async function jobsOf(comparison: Comparison, agent: Agent): Promise<Job[]> {
  const { arms, skill, round } = comparison;
  const stages = await Promise.all(
    arms.map(({ model, column }) => {
      const turn = turnFor(column, skill, agent);
      const readable = turn.skills.flatMap(contentOf).sort();
      return stageOf(model, turn, [readable, round]);
    }),
  );
  return planJobs(
    comparison,
    ({ arm }) => stages[arm] ?? null,
    () => ANSWER_TOKENS,
  );
}

/** Outside a page: gets the answers that are missing or failed, and has the same model judge them. */
export async function runComparison(planned: Comparison, agent: Agent, bench: Bench): Promise<Comparison> {
  const ended = await runExperiment(planned, await jobsOf(planned, agent), bench);
  let { verdicts } = ended;
  const halt =
    ended.halt ?? (await judgeAnswers(ended, answererOf(ended), bench, (named) => (verdicts = named)));
  return { ...ended, verdicts, halt };
}
