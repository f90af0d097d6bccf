// What a file's path and titles say of the skill that its prompts are about.
import { basename } from 'path-browserify';
import type { Skill } from '../../skills/skill';
import { knownName } from './expectation';
import { subjectIn } from './labels';
import { stemOf } from './own-files';
import { groupBy, type Table } from './table';
import { withoutWrapping, wordsOf } from './vocabulary';

/** `evals/cases/NAME.json` and `tests/NAME/prompts.md` are about NAME. */
export const skillInPath = (path: string, names: readonly string[]): string | undefined =>
  path
    .split('/')
    .map((part) => knownName(stemOf(part), names))
    .findLast(Boolean);

/** The same, without the opening folders that are shared: a repository may have the name of one of its skills. */
export function ownerInPath(
  path: string,
  names: readonly string[],
  isShared: (folder: string) => boolean,
): string | undefined {
  const parts = path.split('/');
  const shared = parts.findLastIndex((_, at) => isShared(`${parts.slice(0, at + 1).join('/')}/`));
  return skillInPath(parts.slice(shared + 1).join('/'), names);
}

/** `evals/docx.json` and `skills/docx/evals/cases.json` may be about a skill that is not here. */
export const strangerIn = (path: string, table: Table, names: readonly string[]): string[] =>
  subjectIn(table, names)
    ? []
    : [withoutWrapping([...stemOf(path).split('/'), ...(table.titles ?? [])].join(' '))].filter(Boolean);

/** Chinese puts no space around a name. */
const split = (text: string): string[] => wordsOf(text).match(/\p{sc=Han}|[^\s\p{sc=Han}]+/gu) ?? [];

/** No name is longer than 64 characters. */
const MOST_WORDS = 64;

export type Mentions = (path: string, table: Table) => string[];

/** Finds the skills whose names or folders stand anywhere in a path or a title, as in `docx_eval_set.json`. */
export function mentionsOf(skills: readonly Pick<Skill, 'name' | 'path'>[]): Mentions {
  const spelt = groupBy(skills, ({ name, path }) =>
    [name, basename(path)].map((one) => split(one).join(' ')),
  );
  return (path, { subject, titles = [] }) => {
    const words = subject ? [] : split([path.replace(/\.\w+$/, ''), ...titles].join(' '));
    const found: string[] = [];
    for (let at = 0, length; at < words.length; at += length || 1) {
      const run = (count: number): string => words.slice(at, at + count).join(' ');
      // The longest counts, since `pdf-forms` is no mention of `pdf`.
      length = Math.min(words.length - at, MOST_WORDS);
      while (length > 0 && !spelt.has(run(length))) length--;
      if (length > 0) found.push(...(spelt.get(run(length)) ?? []).map(({ name }) => name));
    }
    return found;
  };
}
