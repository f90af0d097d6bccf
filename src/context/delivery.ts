// The text that a body or a file arrives as.
import { fileText } from '../skills/file-text';
import type { Skill, SkillFile } from '../skills/skill';
import { nameIn } from './catalog';
import type { Source } from './context';
import type { Load, Loader, Read } from './conversation';
import { attribute, seal } from './markup';
import type { Profile } from './profiles/profile';

export const bodySource = (skill: string, name: string): Source => ({
  layer: 'body',
  kind: 'body',
  skill,
  name,
});

export const fileSource = (skill: string, file: string): Source => ({
  layer: 'file',
  kind: 'file',
  skill,
  file,
});

export function loadEntry(
  profile: Profile,
  skill: Skill,
  how: { id: string; by: Loader; args?: string },
): Load {
  const { id, by, args = '' } = how;
  const name = nameIn(profile, skill);
  const body = profile.fill?.(skill, args, name) ?? skill.body;
  const { text, receipt } = profile.deliver({ ...skill, body }, name);
  // Without a call before it, the model needs telling what this text is.
  const lead = by === 'model' ? '' : `The skill ${attribute(name)} is loaded. Follow it.\n`;
  const load: Load = { type: 'load', id, by, args, skill: skill.id, name, text: lead + text };
  return by === 'model' && receipt ? { ...load, receipt } : load;
}

export const taggedFile = (name: string, path: string, text: string): string =>
  `<skill_file skill="${attribute(name)}" path="${attribute(path)}">\n${seal(text)}\n</skill_file>\n`;

/** Null for a file that is not text. */
export function readEntry(
  skill: Skill,
  file: SkillFile,
  { id, by }: { id: string; by: Loader },
): Read | null {
  const text = fileText(file);
  if (text === null) return null;
  const sent = by === 'model' ? text || '(This file is empty.)' : taggedFile(skill.name, file.path, text);
  return { type: 'read', id, by, skill: skill.id, file: file.path, text: sent };
}
