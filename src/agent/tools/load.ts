import { nameIn } from '../../context/catalog';
import type { CallPart } from '../../context/context';
import type { Loader, Unload } from '../../context/conversation';
import { loadEntry } from '../../context/delivery';
import { LOADINGS } from '../../context/loading';
import { PROFILES } from '../../context/profiles';
import type { Profile } from '../../context/profiles/profile';
import { hasBody } from '../../context/segments';
import { isPinned } from '../../context/settings';
import { defineTool, stringParameter } from '../../context/tool';
import { offersOf } from '../../context/toolbox';
import type { Skill } from '../../skills/skill';
import { contextOf } from '../context-of';
import { answerOf, failureOf, promptsOf } from '../log';
import { choices, receipt, result, toolError } from '../results';
import type { AgentTool, Turn } from '../turn';
import { findSkill, SKILL_NAME, skillsWithFiles, textArgument } from './arguments';

interface Pick {
  id: string;
  by: Loader;
  args: string;
}

const isLoaded = (turn: Turn, skill: Skill): boolean => hasBody(contextOf(turn.events), skill.id);

/** Runs the body in a fresh context. Only its answer joins this one. */
async function forkSkill(turn: Turn, skill: Skill, { id, args }: Pick, task = ''): Promise<void> {
  const name = nameIn(PROFILES[turn.agent.settings.profile], skill);
  const prompt = task || (promptsOf(turn.events).at(-1) ?? '');
  const events = turn.options.until === 'pick' ? [] : ((await turn.fork?.(skill, prompt, args)) ?? []);
  const failure = failureOf(events);
  const text = failure ? `${name} did not finish.` : answerOf(events) || `${name} wrote no answer.`;
  const event = result(id, { kind: 'fork', name }, text, { kind: 'fork', skill: skill.id, name, events });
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

/** The profile's own tool, if it has one. */
export const loadSkill: AgentTool = {
  define: ({ settings }, { cards, text }) =>
    (LOADINGS[settings.loading].picker === 'model' &&
      text !== '' &&
      PROFILES[settings.profile].loader?.define(cards)) ??
    false,
  run(turn, call) {
    const name = textArgument(call, PROFILES[turn.agent.settings.profile].loader?.argument ?? '');
    return loadByCall(turn, call, findSkill(turn.agent, name), name);
  },
};

const TASK = { task: stringParameter('The whole task, with all that is needed to do it.') };

/** One tool for each card. */
export const skillsAsTools: AgentTool = {
  define: (agent, catalog) =>
    LOADINGS[agent.settings.loading].picker === 'model-by-tool' &&
    offersOf(agent, catalog).map(({ call, description }) => ({
      ...defineTool(call.tool, description, TASK),
      layer: 'catalog',
    })),
  run(turn, call) {
    const offer = offersOf(turn.agent, turn.catalog).find((offer) => offer.call.tool === call.tool);
    const skill = turn.agent.skills.find(({ id }) => id === offer?.skill);
    return (
      skill && forkSkill(turn, skill, { id: call.id, by: 'model', args: '' }, textArgument(call, 'task'))
    );
  },
};

export const unloadEntry = (skill: string, name: string, by: Loader): Unload => ({
  type: 'unload',
  by,
  skill,
  name,
  text: `(${name} was unloaded.)`,
});

export const unloadSkill: AgentTool = {
  define: (agent) =>
    agent.settings.unloading &&
    skillsWithFiles(agent).length > 0 &&
    defineTool('unload_skill', 'Remove a skill that you are done with, to make room.', { name: SKILL_NAME }),
  run(turn, call) {
    const name = textArgument(call, 'name');
    const skill = findSkill(turn.agent, name);
    if (!skill || !isLoaded(turn, skill)) return turn.emit(toolError(call, `"${name}" is not loaded.`));
    if (isPinned(turn.agent.settings, skill.id)) return turn.emit(toolError(call, `${name} is pinned.`));
    turn.emit(receipt(call.id, `Unloaded ${name}.`));
    turn.emit(unloadEntry(skill.id, name, 'model'));
  },
};
