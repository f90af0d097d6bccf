// Models spell names and paths loosely. These read what was meant, where only one thing can have been.
import { skillsByName } from '../../context/catalog';
import type { CallPart } from '../../context/context';
import { LOADINGS } from '../../context/loading';
import { folderOf } from '../../context/profiles/shapes';
import type { Agent } from '../../context/settings';
import { stringParameter } from '../../context/tool';
import type { Skill, SkillFile } from '../../skills/skill';
import { choices } from '../results';

export const SKILL_NAME = stringParameter('The name of the skill.');
export const SKILL_PATH = stringParameter('The path within the skill.');

/** The skills whose files a call may name. */
export const skillsWithFiles = ({ skills, settings }: Agent): Skill[] =>
  LOADINGS[settings.loading].files ? skills.filter(({ description }) => description !== null) : [];

export function textArgument({ input }: CallPart, key: string): string {
  const value = input[key];
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function findSkill(agent: Agent, name: string): Skill | undefined {
  const named = skillsByName(agent);
  const bare = name.trim().replace(/^\//, '');
  return named.get(bare) ?? named.get(bare.toLowerCase());
}

export const plainPath = (path: string): string =>
  path
    .trim()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');

/** The file that a call names, by skill and path or by full path; else the error to send back. */
export function findFile(agent: Agent, call: CallPart): { skill: Skill; file: SkillFile } | string {
  const given = plainPath(textArgument(call, 'path'));
  const holder = [...skillsByName(agent).keys()].find((name) => given.startsWith(`${folderOf(name)}/`));
  const name = holder ?? textArgument(call, 'skill');
  const skill = findSkill(agent, name);
  if (!skill) {
    return name
      ? `There is no skill named "${name}".`
      : `There is no file "${given}". Say which skill's file you mean.`;
  }
  const path =
    holder === undefined
      ? given.replace(/^(\$\{?\w+\}?|\{\w+\})\//, '')
      : given.slice(folderOf(holder).length + 1);
  const file = skill.files.find((file) => file.path === (path === 'SKILL.md' ? skill.entry : path));
  if (file) return { skill, file };
  return `${name} has no file "${path}". Its files: ${choices(skill.files.map((file) => file.path))}.`;
}
