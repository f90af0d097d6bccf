import { fillArguments } from '../arguments';
import { defineTool } from '../tool';
import type { Profile } from './profile';
import { fileList, hiddenByFlag, tagged, xmlEntry, xmlFrame } from './shapes';

export const standard: Profile = {
  name: 'Standard',
  checked: { version: '69ef37e9', ran: false },
  place: 'system',
  hides: hiddenByFlag,
  entry: (name, description) => xmlEntry({ name, description }),
  frame: xmlFrame,
  loader: {
    tool: 'load_skill',
    argument: 'name',
    define: (cards) =>
      defineTool('load_skill', 'Load the instructions of one of the available skills.', {
        name: { type: 'string', enum: cards.map(({ name }) => name) },
      }),
  },
  deliver: (skill, name) => ({
    text: tagged(name, skill.body + fileList('Files of this skill, not loaded yet:', skill, 200)),
  }),
  // The guide has no placeholders. `$1` is left alone, since it is more often a price or awk's than an argument.
  fill: ({ body }, args) => fillArguments(body, args, { none: "the user's request" }).text,
  files: 'by-skill',
  forks: true,
};
