import m from '#messages/command-result';
import { number } from '../../messages/format';
import { flushLeft, flushRight, paint, printable, widest, type Style } from '../terminal';
import type { PromptReport, Result } from './result';
import { figureLines, outcomeOf, promptLine, sectionsOf, type Outcome, type Section } from './summary';

/** A failure's prompts are what its reader came for, so more of them are shown. */
const PROMPTS_SHOWN = { failed: 50, other: 15 };
const SKILLS_SHOWN = 10;
const PROMPT_LENGTH = 200;
const NOTES_SHOWN = 8;
const COLUMNS = ['tokens', 'prompts', 'lost', 'taken'] as const;
const COLUMN_WIDTH = 2 + widest(COLUMNS.map((column) => m.columns[column]()));

const STYLES: Record<Exclude<Outcome, 'unset'>, Style> = {
  passed: 'green',
  partly: 'yellow',
  failed: 'red',
  'no-data': 'yellow',
};

/** One line of a prompt, cut short. */
export function excerpt({ text }: PromptReport): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  return characters.slice(0, PROMPT_LENGTH).join('') + (characters.length > PROMPT_LENGTH ? '…' : '');
}

const more = (count: number): string[] => (count > 0 ? [paint('dim', `  ${m.more({ count })}`)] : []);

function sectionLines({ title, failed, prompts }: Section): string[] {
  const most = PROMPTS_SHOWN[failed ? 'failed' : 'other'];
  return [
    paint('bold', failed ? paint('red', `✗ ${title}`) : title),
    ...prompts
      .slice(0, most)
      .map(
        (prompt) => `  - ${promptLine(prompt, paint('dim', `“${printable(excerpt(prompt))}”`), printable)}`,
      ),
    ...more(prompts.length - most),
  ];
}

function worstSkills({ skills }: Result): string[] {
  const troubled = skills
    .filter(({ lost, taken }) => lost + taken > 0)
    .sort((a, b) => b.lost + b.taken - a.lost - a.taken);
  const shown = troubled.slice(0, SKILLS_SHOWN);
  const width = widest([m.columns.skill(), ...shown.map(({ name }) => name)]);
  const row = (name: string, cell: (column: (typeof COLUMNS)[number]) => string): string =>
    flushLeft(printable(name), width) +
    COLUMNS.map((column) => flushRight(cell(column), COLUMN_WIDTH)).join('');
  if (shown.length === 0) return [];
  return [
    paint(
      'bold',
      row(m.columns.skill(), (column) => m.columns[column]()),
    ),
    ...shown.map((skill) => row(skill.name, (column) => number(skill[column]))),
    ...more(troubled.length - shown.length),
  ];
}

const noteLines = (notes: readonly string[]): string[] => [
  ...notes.slice(0, NOTES_SHOWN).map((note) => paint('dim', printable(m.note({ note })))),
  ...(notes.length > NOTES_SHOWN ? [paint('dim', m.moreNotes({ count: notes.length - NOTES_SHOWN }))] : []),
];

/** For a run that prints no report. */
export const terminalNotes = ({ notes }: Result): string =>
  noteLines(notes)
    .map((line) => `${line}\n`)
    .join('');

/** The verdict comes last, where a terminal leaves it in view. */
export function terminalReport(result: Result): string {
  const outcome = outcomeOf(result);
  const headline = m.headline[outcome]();
  const hint = result.against ? [] : [paint('dim', headline)];
  const ending = outcome === 'unset' ? hint : [paint('bold', paint(STYLES[outcome], headline))];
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
