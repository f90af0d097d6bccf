import { namespaceOf, pathPatterns, placeName } from '../../skills/layout';
import { argumentNames, fillArguments } from '../arguments';
import { oneLine, seal } from '../markup';
import { defineTool, stringParameter } from '../tool';
import type { CatalogLimit, Profile } from './profile';
import { codePoints, folderOf, hiddenByFlag } from './shapes';

/** Claude Code's docs, August 2026. */
const ENTRY_CHARACTERS = 1536;

const entry = (name: string, description: string): string =>
  seal(oneLine(description ? `- ${name}: ${description}` : `- ${name}`)) + '\n';

const capped = (text: string): string =>
  text.length <= ENTRY_CHARACTERS ? text : codePoints(text).slice(0, ENTRY_CHARACTERS).join('');

const fit: CatalogLimit['fit'] = (drafts, limit, { mostUsed }) => {
  const cards = drafts.map(({ skill, name, description }) => {
    const kept = capped(description);
    return { skill, name, description: kept, text: entry(name, kept) };
  });
  const ranks = new Map(mostUsed.map((skill, rank) => [skill, rank]));
  const rank = ({ skill }: { skill: string }): number => ranks.get(skill) ?? ranks.size;
  let size = cards.reduce((sum, { text }) => sum + text.length, 0);
  for (const card of cards.toSorted((a, b) => rank(a) - rank(b)).reverse()) {
    if (size <= limit) break;
    const text = entry(card.name, '');
    size -= card.text.length - text.length;
    Object.assign(card, { description: '', text });
  }
  return { fitted: cards };
};

const fill: Profile['fill'] = (skill, args, name) => {
  const { text, used } = fillArguments(skill.body, args, { names: argumentNames(skill), digits: true });
  const filled = text.replaceAll('${CLAUDE_SKILL_DIR}', () => folderOf(name));
  return used || !args ? filled : `${filled}\n\nARGUMENTS: ${args}`;
};

export const claudeCode: Profile = {
  name: 'Claude Code',
  checked: { version: '2026-08', ran: false },
  place: 'reminder',
  nameOf: (skill) => [namespaceOf(skill), placeName(skill)].filter(Boolean).join(':'),
  describe: ({ whenToUse }, description) => (whenToUse ? `${description} - ${whenToUse}` : description),
  hides: (skill) => hiddenByFlag(skill) ?? (pathPatterns(skill).length > 0 ? 'by-paths' : null),
  entry,
  frame: (instruction, entries) => `<system-reminder>\n${instruction}\n\n${entries}</system-reminder>\n`,
  limit: {
    unit: 'characters',
    // 1% of the window, at four characters a token.
    limit: (window) => Math.floor((window * 4) / 100),
    size: (text) => text.length,
    ranksByUse: true,
    fit,
  },
  loader: {
    tool: 'Skill',
    argument: 'skill',
    define: () =>
      defineTool(
        'Skill',
        'Start one of the listed skills in this conversation.',
        { skill: stringParameter('The name of the skill.'), args: stringParameter('Its arguments, if any.') },
        ['args'],
      ),
  },
  deliver: ({ body }, name) => ({
    receipt: `Starting the skill ${name}.`,
    text: `This skill's folder is ${folderOf(name)}\n\n${seal(body)}\n`,
  }),
  fill,
  files: 'by-path',
  forks: true,
  reattach: { each: 5000, total: 25_000 },
};
