import { defineTool, stringParameter } from '../tool';
import type { Profile } from './profile';
import {
  fileList,
  folderOf,
  locationOf,
  misspelledEntry,
  tagged,
  unnamed,
  xmlEntry,
  xmlFrame,
} from './shapes';

const collator = new Intl.Collator('en');

export const openCode: Profile = {
  name: 'OpenCode',
  checked: { version: '1.19.5', ran: true },
  own: { promptAndTools: 6500, skills: 1, cards: 120 },
  place: 'system',
  order: (a, b) => collator.compare(a.name, b.name),
  hides: (skill) => misspelledEntry(skill) ?? unnamed(skill),
  entry: (name, description) => xmlEntry({ name, description, location: locationOf(name) }),
  frame: xmlFrame,
  loader: {
    tool: 'skill',
    argument: 'name',
    define: () =>
      defineTool('skill', 'Load one of the available skills, when it suits the task.', {
        name: stringParameter('The name of the skill.'),
      }),
  },
  deliver: (skill, name) => ({
    text: tagged(name, skill.body + fileList(`Files in ${folderOf(name)}:`, skill, 10)),
  }),
  files: 'by-path',
};
