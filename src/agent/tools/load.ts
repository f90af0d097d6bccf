import { nameIn } from '../../context/catalog';
import type { CallPart } from '../../context/context';
import type { Loader, Unload } from '../../context/conversation';
import { loadEntry } from '../../context/delivery';
import { LOADINGS } from '../../context/loading';
import { PROFILES } from '../../context/profiles';
import type { Profile } from '../../context/profiles/profile';
import { hasBody } from '../../context/segments';
import { isPinned } from '../../context/settings';
import type { Skill } from '../../skills/skill';
import { contextOf } from '../context-of';
import { answerOf, failureOf, promptsOf } from '../log';
import { choices, receipt, result, toolError } from '../results';
import type { Turn } from '../turn';
import { findSkill, textArgument } from './arguments';

interface Pick {
  id: string;
  by: Loader;
  args: string;
}

const isLoaded = (turn: Turn, skill: Skill): boolean => hasBody(contextOf(turn.events), skill.id);

/** Runs the body in a fresh context. Only its answer joins this one. */
export async function forkSkill(turn: Turn, skill: Skill, { id, args }: Pick, task = ''): Promise<void> {
  const name = nameIn(PROFILES[turn.agent.settings.profile], skill);
  const prompt = task || (promptsOf(turn.events).at(-1) ?? '');
  const events = turn.options.until === 'pick' ? [] : ((await turn.fork?.(skill, prompt, args)) ?? []);
  const failure = failureOf(events);
  const text = failure ? `${name} did not finish.` : answerOf(events) || `${name} wrote no answer.`;
  const event = result(id, `Result of ${name}`, text, { kind: 'fork', skill: skill.id, name, events });
  turn.emit(failure ? { ...event, failed: true } : event);
}

export async function pickSkill(turn: Turn, skill: Skill, pick: Pick): Promise<void> {
  const profile: Profile = PROFILES[turn.agent.settings.profile];
  if (skill.forks && profile.forks && turn.fork) return forkSkill(turn, skill, pick);
  // Arguments make it a new text. Otherwise a repeat would only be paid for twice.
  const fresh = pick.args !== '' && profile.fill?.(skill, pick.args, '') !== profile.fill?.(skill, '', '');
  if (fresh || !isLoaded(turn, skill)) turn.emit(loadEntry(profile, skill, pick));
  else if (pick.by === 'model')
    turn.emit(receipt(pick.id, `${nameIn(profile, skill)} is already loaded. Follow it.`));
}

/** The model can load only what it was offered. */
export async function loadByCall(
  turn: Turn,
  call: CallPart,
  skill: Skill | undefined,
  asked: string,
): Promise<void> {
  const cards = LOADINGS[turn.agent.settings.loading].picker === 'model' ? turn.catalog.cards : [];
  if (skill && (cards.some((card) => card.skill === skill.id) || isLoaded(turn, skill))) {
    return pickSkill(turn, skill, { id: call.id, by: 'model', args: textArgument(call, 'args') });
  }
  const names = cards.filter(({ fate }) => fate !== 'dropped').map(({ name }) => name);
  turn.emit(toolError(call, `There is no skill named "${asked}". The skills are: ${choices(names)}.`));
}

export const unloadEntry = (skill: string, name: string, by: Loader): Unload => ({
  type: 'unload',
  by,
  skill,
  name,
  text: `(${name} was unloaded.)`,
});

export function unloadSkill(turn: Turn, call: CallPart): void {
  const name = textArgument(call, 'name');
  const skill = findSkill(turn.agent, name);
  if (!skill || !isLoaded(turn, skill)) return turn.emit(toolError(call, `"${name}" is not loaded.`));
  if (isPinned(turn.agent.settings, skill.id)) return turn.emit(toolError(call, `${name} is pinned.`));
  turn.emit(receipt(call.id, `Unloaded ${name}.`));
  turn.emit(unloadEntry(skill.id, name, 'model'));
}
