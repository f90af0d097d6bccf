import { escapeTags } from '../markup';
import { defineTool, stringParameter } from '../tool';
import type { CatalogLimit, Profile } from './profile';
import {
  fileList,
  folderOf,
  hiddenByFlag,
  locationOf,
  tagged,
  wholeFile,
  xmlEntry,
  xmlFrame,
} from './shapes';

/** Both reported by users. */
const ENTRY_CHARACTERS = 15_000;
const NAME_CHARACTERS = 5000;

const entry = (name: string, description: string): string =>
  xmlEntry({ name, description, file: locationOf(name) });

const fit: CatalogLimit['fit'] = (drafts, limit) => {
  let entryRoom = limit;
  let nameRoom = NAME_CHARACTERS;
  const fitted = drafts.map(({ name, description }) => {
    const whole = entry(name, description);
    entryRoom -= whole.length;
    if (entryRoom >= 0) return { description, text: whole };
    const bare = `${escapeTags(name)}\n`;
    nameRoom -= bare.length;
    return { description: '', text: nameRoom >= 0 ? bare : '' };
  });
  const dropped = fitted.filter(({ text }) => text === '').length;
  return { fitted, tail: dropped > 0 ? `(and ${dropped} more)\n` : '' };
};

export const copilot: Profile = {
  name: 'VS Code Copilot',
  checked: { version: '1492f9fe', ran: false },
  place: 'system',
  hides: hiddenByFlag,
  entry,
  frame: xmlFrame,
  limit: {
    unit: 'characters',
    limit: () => ENTRY_CHARACTERS,
    size: (text) => text.length,
    fit,
  },
  loader: {
    tool: 'skill',
    argument: 'skill',
    define: () =>
      defineTool('skill', 'Use one of the available skills.', {
        skill: stringParameter('The name of the skill.'),
      }),
  },
  deliver: (skill, name) => {
    const files = fileList(`Files in ${folderOf(name)}:`, skill, 50).trim();
    return { text: tagged(name, `${files}\n\n${wholeFile(skill)}`.trim()) };
  },
  files: 'by-path',
};
