import { skillsByName } from '../context/catalog';
import type { Agent } from '../context/settings';
import type { Skill } from '../skills/skill';

/** `/name arguments`. Null for any other prompt, such as one that starts with a path. */
export function parseCommand(prompt: string, agent: Agent): { skill: Skill; args: string } | null {
  const [, name = '', args = ''] = /^\/(\S+)\s*([^]*)$/.exec(prompt.trim()) ?? [];
  const skill = skillsByName(agent).get(name);
  return skill?.userInvocable ? { skill, args } : null;
}

export interface CommandProblem {
  kind: 'unknown' | 'model-only';
  name: string;
}

/** Why a prompt that looks like a command is not one, so that the user can be told before it is sent. */
export function commandProblem(prompt: string, agent: Agent): CommandProblem | null {
  const name = /^\/([\p{L}\p{N}_:-]+)(\s|$)/u.exec(prompt.trim())?.[1];
  if (name === undefined || parseCommand(prompt, agent)) return null;
  return { kind: skillsByName(agent).has(name) ? 'model-only' : 'unknown', name };
}
