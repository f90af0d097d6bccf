import m from '#messages/findings';
import type { Section } from '../skills/sections';
import type { SkillFile, SkillFolder } from '../skills/skill';
import { editOf, type Fix } from './fix';

export interface Move {
  /** The new file. */
  path: string;
  /** What stays in the body: the heading, and a line that says when to read the file. */
  pointer: string;
  /** The words of `pointer` that give the condition, for the author to sharpen. */
  condition: string;
}

function freePath({ files }: SkillFolder, title: string): string {
  const words = title
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['section'];
  const stem = `references/${[...words.slice(0, 6).join('-')].slice(0, 48).join('')}`;
  const taken = new Set(files.map(({ path }) => path.toLowerCase()));
  let path = `${stem}.md`;
  for (let copy = 2; taken.has(path); copy++) path = `${stem}-${copy}.md`;
  return path;
}

export function planMove(skill: SkillFolder, { title, text }: Section): Move {
  const path = freePath(skill, title);
  const [heading] = text.split('\n', 1);
  const topic = title.replace(/[*`]/g, '');
  const chinese = (text.match(/\p{sc=Han}/gu)?.length ?? 0) * 5 > text.length;
  const condition = chinese ? `任务涉及“${topic}”` : `the task involves "${topic}"`;
  const sentence = chinese
    ? `仅当${condition}时，才阅读 \`${path}\`。`
    : `Only when ${condition}, read \`${path}\`.`;
  return { path, condition, pointer: `${heading}\n\n${sentence}` };
}

/** Moves a section from layer 2 to layer 3. `section.start` is its offset in `entry`, the skill's SKILL.md. */
export function moveSection(entry: SkillFile, { start, text }: Section, { path, pointer }: Move): Fix {
  return {
    title: m.fix.move(),
    changes: [
      { type: 'add', file: path, text: `${text}\n` },
      editOf(entry, { start, end: start + text.length, text: pointer }),
    ],
  };
}
