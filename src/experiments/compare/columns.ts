// What each kind of column is called, and how it sets the loop up.
import type { RunEvent } from '../../agent/events';
import { result } from '../../agent/results';
import type { TurnOptions } from '../../agent/turn';
import { loadEntry } from '../../context/delivery';
import type { LoadingId } from '../../context/loading';
import { PROFILES } from '../../context/profiles';
import type { Agent, Settings } from '../../context/settings';
import { fileText, textFile } from '../../skills/file-text';
import type { Skill, SkillFile } from '../../skills/skill';
import { fillerAround } from './filler';
import type { Column, Plan } from './records';

export const PLAIN_COLUMNS = {
  'no-skill': { title: 'No skill', hint: 'The system prompt alone.', loading: 'no-skills' },
  description: { title: 'Description only', hint: 'The catalog, with no tools.', loading: 'cards-only' },
  body: {
    title: 'Body loaded',
    hint: 'The catalog and this body. Its files can be read.',
    loading: 'cards-and-files',
  },
  'up-front': {
    title: 'Everything up front',
    hint: 'Every body and file, in the system prompt.',
    loading: 'up-front',
  },
} satisfies Record<string, { title: string; hint: string; loading: LoadingId }>;

export const DEFAULT_COLUMNS: Column[] = [{ kind: 'description' }, { kind: 'body' }];

/** Equal for equal columns, however their fields are ordered. */
export const columnKey = (column: Column): string => JSON.stringify(column, Object.keys(column).sort());

/** `name` is the compared skill's. */
export function titleOf(column: Column, name: string): string {
  if (column.kind === 'before') return 'Body before the edit';
  if (column.kind === 'long') return `Body ${column.at === 'middle' ? 'in' : 'at'} the ${column.at}`;
  if (column.kind === 'without') return `Without “${column.title}”`;
  if (column.kind !== 'pair') return PLAIN_COLUMNS[column.kind].title;
  const names = { this: name, other: column.name };
  const order = column.first === 'this' ? [name, column.name] : [column.name, name];
  return order.join(', then ') + (column.wins ? `; ${names[column.wins]} wins` : '');
}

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

/** The paths of the skills whose bodies the column loads, in order. */
export function bodiesOf(column: Column, skill: string): string[] {
  if (column.kind === 'pair') return column.first === 'this' ? [skill, column.other] : [column.other, skill];
  return ['no-skill', 'description', 'up-front'].includes(column.kind) ? [] : [skill];
}

function longHistory(column: Column & { kind: 'long' }, skill: Skill, { profile }: Settings): RunEvent[] {
  const filler = (id: string, text: string): RunEvent[] =>
    text ? [result(id, 'Filler', text, { kind: 'receipt' })] : [];
  const { before, after } = fillerAround(column.at, column.filler);
  const body = loadEntry(PROFILES[profile], skill, { id: 'body', by: 'user' });
  return [...filler('filler_1', before), body, ...filler('filler_2', after)];
}

export const isEval = ({ path }: SkillFile): boolean => path.startsWith('evals/');

export type ColumnTurn = Pick<TurnOptions, 'skills' | 'settings' | 'prompt' | 'preload' | 'history'>;

/**
 * Nothing but the column decides which bodies arrive: there is no tool to load one, `/name` does nothing, and the
 * other skills have no files to read. No column has a skill's `evals/`, which would give the checks away.
 */
export function turnFor(column: Column, plan: Pick<Plan, 'prompt' | 'skill'>, agent: Agent): ColumnTurn {
  const bodies = bodiesOf(column, plan.skill);
  const skills = agent.skills.map((skill): Skill => {
    const readable = column.kind === 'up-front' || bodies.includes(skill.path);
    const files = readable ? skill.files.filter((file) => !isEval(file)) : [];
    const sealed = { ...skill, files, userInvocable: false, forks: false };
    return skill.path === plan.skill ? asCompared(sealed, column) : sealed;
  });
  const plain = Object.entries(PLAIN_COLUMNS).find(([kind]) => kind === column.kind)?.[1];
  const settings: Settings = {
    ...agent.settings,
    window: agent.window,
    loading: (plain ?? PLAIN_COLUMNS.body).loading,
    priority:
      column.kind === 'pair' && column.wins ? [column.wins === 'this' ? plan.skill : column.other] : [],
    unloading: false,
    scratch: agent.settings.scratch && bodies.length > 0,
  };
  const turn = { skills, settings, prompt: plan.prompt };
  const compared = skills.find(({ path }) => path === plan.skill);
  return column.kind === 'long' && compared
    ? { ...turn, history: longHistory(column, compared, settings) }
    : { ...turn, preload: bodies };
}
