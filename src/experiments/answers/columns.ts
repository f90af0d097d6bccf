// How each kind of column sets the loop up.
import type { RunEvent } from '../../agent/events';
import { result } from '../../agent/results';
import { nameIn, skillsByName } from '../../context/catalog';
import { loadEntry } from '../../context/delivery';
import type { LoadingId } from '../../context/loading';
import { PROFILES } from '../../context/profiles';
import type { Agent, Settings } from '../../context/settings';
import { fileText, textFile } from '../../skills/file-text';
import type { Skill, SkillFile } from '../../skills/skill';
import type { StageTurn } from '../engine/jobs';
import type { Column } from './comparison';
import { fillerAround } from './filler';

/** The columns that load no body as a model would. */
const UNLOADED: Partial<Record<Column['kind'], LoadingId>> = {
  'no-skill': 'no-skills',
  description: 'cards-only',
  'up-front': 'up-front',
};

/** SKILL.md changes too, because some agents send the whole file. */
export function withBody(skill: Skill, body: string): Skill {
  const files = skill.files.map((file) => {
    const text = file.path === skill.entry && fileText(file);
    if (!text) return file;
    const at = text.lastIndexOf(skill.body);
    return textFile(file.path, text.slice(0, at) + body + text.slice(at + skill.body.length));
  });
  return { ...skill, body, files };
}

function asCompared(skill: Skill, column: Column): Skill {
  if (column.kind === 'before') return withBody(skill, column.body);
  if (column.kind !== 'without') return skill;
  const [head, tail] = [skill.body.slice(0, column.start), skill.body.slice(column.end)];
  return withBody(skill, (head + tail.trimStart()).trim());
}

/** The ids of the skills whose bodies the column loads, in order. */
export function bodiesOf(column: Column, skill: string, agent: Omit<Agent, 'window'>): string[] {
  if (column.kind === 'pair') return column.first === 'this' ? [skill, column.other] : [column.other, skill];
  if (column.kind === 'among')
    return [...new Set([skill, ...[...skillsByName(agent).values()].map(({ id }) => id)])];
  return UNLOADED[column.kind] ? [] : [skill];
}

/** The line that declares a winner gives its name, which says nothing where the agent calls both skills by it. */
export function isWinnerUnclear(column: Column, skill: string, { skills, settings }: Agent): boolean {
  if (column.kind !== 'pair' || !column.wins) return false;
  const [first, second] = skills
    .filter(({ id }) => id === skill || id === column.other)
    .map((one) => nameIn(PROFILES[settings.profile], one));
  return first === second;
}

function longHistory(column: Column & { kind: 'long' }, skill: Skill, { profile }: Settings): RunEvent[] {
  const filler = (id: string, text: string): RunEvent[] =>
    text ? [result(id, { kind: 'filler' }, text, { kind: 'receipt' })] : [];
  const { before, after } = fillerAround(column.at, column.filler);
  const body = loadEntry(PROFILES[profile], skill, { id: 'body', by: 'user' });
  return [...filler('filler_1', before), body, ...filler('filler_2', after)];
}

export const isEval = ({ path }: SkillFile): boolean => path.startsWith('evals/');

/**
 * Nothing but the column decides which bodies arrive: there is no tool to load one, `/name` does nothing, and the
 * other skills have no files to read. No column has a skill's `evals/`, which would give the checks away.
 */
export function turnFor(column: Column, compared: string, agent: Agent): StageTurn {
  const bodies = bodiesOf(column, compared, agent);
  const skills = agent.skills.map((skill): Skill => {
    const readable = column.kind === 'up-front' || bodies.includes(skill.id);
    const files = readable ? skill.files.filter((file) => !isEval(file)) : [];
    const sealed = { ...skill, files, userInvocable: false, forks: false };
    return skill.id === compared ? asCompared(sealed, column) : sealed;
  });
  const settings: Settings = {
    ...agent.settings,
    window: agent.window,
    loading: UNLOADED[column.kind] ?? 'cards-and-files',
    priority: column.kind === 'pair' && column.wins ? [column.wins === 'this' ? compared : column.other] : [],
    unloading: false,
    scratch: agent.settings.scratch && bodies.length > 0,
  };
  const own = skills.find(({ id }) => id === compared);
  return column.kind === 'long' && own
    ? { skills, settings, history: longHistory(column, own, settings) }
    : { skills, settings, preload: bodies };
}
