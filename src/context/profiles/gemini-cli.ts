import type { Skill } from '../../skills/skill';
import { defineTool } from '../tool';
import type { Profile } from './profile';
import {
  byCodeUnit,
  folderOf,
  locationOf,
  misspelledEntry,
  personalLast,
  tagged,
  unnamed,
  xmlEntry,
  xmlFrame,
} from './shapes';

const TREE_ITEMS = 200;

const collator = new Intl.Collator('en');

/** A level at a time, and in each folder the files first. A folder's path ends in a slash. */
function treeItems({ files }: Skill): string[] {
  const children = new Map<string, Set<string>>();
  for (const { path } of files) {
    let parent = '';
    for (const step of path.split(/(?<=\/)/)) {
      children.set(parent, (children.get(parent) ?? new Set<string>()).add(parent + step));
      parent += step;
    }
  }
  const isFolder = (item: string): number => Number(item.endsWith('/'));
  const bare = (item: string): string => item.replace(/\/$/, '');
  const items = [''];
  for (const item of items) {
    if (items.length > TREE_ITEMS + 1) break;
    const inside = [...(children.get(item) ?? [])];
    inside.sort((a, b) => isFolder(a) - isFolder(b) || collator.compare(bare(a), bare(b)));
    for (const child of inside) items.push(child);
  }
  return items.slice(1);
}

function tree(skill: Skill, name: string): string {
  const items = treeItems(skill);
  const lines = items
    .slice(0, TREE_ITEMS)
    .sort()
    .map((item) => `  ${item.replace(/[^/]*\/(?!$)/g, '  ')}`);
  return [`${folderOf(name)}/`, ...lines, ...(items.length > TREE_ITEMS ? ['  ...'] : [])].join('\n');
}

export const geminiCli: Profile = {
  name: 'Gemini CLI',
  checked: { version: '0.72.0', ran: true },
  own: { promptAndTools: 7900, skills: 2, cards: 210 },
  place: 'system',
  // The order in which it finds the folders. Neighbours may change places from one start to the next.
  order: (a, b) => personalLast(b, a) || byCodeUnit(b.path, a.path),
  keepsFirstPlace: true,
  nameOf: ({ name }) => name.replace(/[:\\/<>*?"|]/g, '-'),
  hides: (skill) => misspelledEntry(skill) ?? unnamed(skill),
  entry: (name, description) => xmlEntry({ name, description, location: locationOf(name) }),
  frame: xmlFrame,
  loader: {
    tool: 'activate_skill',
    argument: 'name',
    define: (cards) => {
      const names = cards.map(({ name }) => name);
      return defineTool(
        'activate_skill',
        `Activate a skill and get its instructions. Skills: ${names.join(', ')}.`,
        {
          name: { type: 'string', enum: names },
        },
      );
    },
  },
  deliver: (skill, name) => ({ text: tagged(name, `${skill.body}\n\n${tree(skill, name)}`) }),
  files: 'by-path',
};
