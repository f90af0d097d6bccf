import stringWidth from 'string-width';
import { counted } from '../../wording/trials';
import { padded, paint, printable, type Style } from '../terminal';
import type { PromptReport, Result } from './result';
import { fateOf, figureLines, headlineOf, sectionsOf, type Section } from './summary';

/** A failure's prompts are what its reader came for, so more of them are shown. */
const PROMPTS_SHOWN = { failed: 50, other: 15 };
const SKILLS_SHOWN = 10;
const PROMPT_LENGTH = 200;
const NOTES_SHOWN = 8;

const STYLES: Record<Result['gate']['outcome'], Style> = {
  passed: 'green',
  failed: 'red',
  'no-data': 'yellow',
};

/** One line of a prompt, cut short. */
export function excerpt({ text }: PromptReport): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  return characters.slice(0, PROMPT_LENGTH).join('') + (characters.length > PROMPT_LENGTH ? '…' : '');
}

const more = (count: number): string[] =>
  count > 0 ? [paint('dim', `  ${count.toLocaleString('en')} more. --json lists them.`)] : [];

function sectionLines({ title, failed, prompts }: Section): string[] {
  const most = PROMPTS_SHOWN[failed ? 'failed' : 'other'];
  return [
    paint('bold', failed ? paint('red', `✗ ${title}`) : title),
    ...prompts
      .slice(0, most)
      .map(
        (prompt) => `  - ${fateOf(prompt, printable)}: ${paint('dim', `“${printable(excerpt(prompt))}”`)}`,
      ),
    ...more(prompts.length - most),
  ];
}

function worstSkills({ skills }: Result): string[] {
  const troubled = skills
    .filter(({ lost, taken }) => lost + taken > 0)
    .sort((a, b) => b.lost + b.taken - a.lost - a.taken);
  const shown = troubled.slice(0, SKILLS_SHOWN);
  const width = Math.max(5, ...shown.map(({ name }) => stringWidth(name)));
  const row = (name: string, ...cells: (string | number)[]): string =>
    padded(printable(name), width) + cells.map((cell) => cell.toLocaleString('en').padStart(9)).join('');
  if (shown.length === 0) return [];
  return [
    paint('bold', row('Skill', 'Tokens', 'Prompts', 'Lost', 'Taken')),
    ...shown.map(({ name, tokens, prompts, lost, taken }) => row(name, tokens, prompts, lost, taken)),
    ...more(troubled.length - shown.length),
  ];
}

export const noteLines = (notes: readonly string[]): string[] => [
  ...notes.slice(0, NOTES_SHOWN).map((note) => paint('dim', printable(`Note: ${note}`))),
  ...(notes.length > NOTES_SHOWN
    ? [paint('dim', `${counted(notes.length - NOTES_SHOWN, 'more note')}. --json lists them.`)]
    : []),
];

/** The verdict comes last, where a terminal leaves it in view. */
export function terminalReport(result: Result): string {
  const { outcome, checks } = result.gate;
  const hint = result.against ? [] : [paint('dim', 'To fail when picks get worse, add --against main.')];
  const isGated = outcome !== 'passed' || checks.length > 0;
  const ending = isGated ? [paint('bold', paint(STYLES[outcome], `${headlineOf(result)}.`))] : hint;
  return [
    noteLines(result.notes),
    result.against ? [] : worstSkills(result),
    ...sectionsOf(result, printable).map(sectionLines),
    [...figureLines(result, printable), ...ending],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
