// Pieces of text that several agents have in common.
import { fileText } from '../../skills/file-text';
import { bundledFiles, type Skill } from '../../skills/skill';
import { attribute, escapeTags, seal } from '../markup';
import type { Draft, Hidden } from './profile';

/** Where a skill appears to live, for agents whose model reads files by path. */
export const folderOf = (name: string): string => `/skills/${name}`;

export const locationOf = (name: string): string => `${folderOf(name)}/SKILL.md`;

export function xmlEntry(fields: Record<string, string>): string {
  const lines = Object.entries(fields).map(([tag, value]) => `<${tag}>${escapeTags(value)}</${tag}>\n`);
  return `<skill>\n${lines.join('')}</skill>\n`;
}

export const xmlFrame = (instruction: string, entries: string): string =>
  `${instruction}\n<available_skills>\n${entries}</available_skills>\n`;

export const tagged = (name: string, text: string): string =>
  `<skill_content name="${attribute(name)}">\n${seal(text)}\n</skill_content>\n`;

/** A heading and up to `most` paths; nothing when the skill has no files. */
export function fileList(heading: string, skill: Skill, most: number): string {
  const paths = bundledFiles(skill).map(({ path }) => `- ${path}`);
  if (paths.length === 0) return '';
  const more = paths.length > most ? [`(and ${paths.length - most} more)`] : [];
  return ['\n', heading, ...paths.slice(0, most), ...more].join('\n');
}

/** SKILL.md with its frontmatter. */
export function wholeFile({ files, entry, body }: Skill): string {
  const file = files.find(({ path }) => path === entry);
  return (file && fileText(file)) ?? body;
}

export const hiddenByFlag = (skill: Skill): Hidden | null => (skill.modelInvocable ? null : 'by-flag');

/** The agents that were run find a skill only by this spelling. */
export const misspelledEntry = ({ entry }: Skill): Hidden | null =>
  entry === 'SKILL.md' ? null : 'entry-spelling';

export const unnamed = ({ fields: { name } }: Skill): Hidden | null =>
  typeof name === 'string' && name.trim() ? null : 'no-name';

export const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const personalLast = (a: Draft, b: Draft): number =>
  Number(a.scope === 'personal') - Number(b.scope === 'personal');

export const codePoints = (text: string): string[] => Array.from(text);
