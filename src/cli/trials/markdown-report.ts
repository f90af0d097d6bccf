import m from '#messages/command-result';
import { literal } from '../../wording/trial-report';
import type { Result } from './result';
import { figureLines, outcomeOf, promptLine, sectionsOf, type Section } from './summary';
import { excerpt } from './terminal-report';

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST = 60_000;
const PROMPTS_SHOWN = 50;

const MARKS = { passed: '✅', unset: '✅', partly: '⚠️', failed: '❌', 'no-data': '⚠️' };

const folded = (title: string, items: string[]): string =>
  `<details><summary>${title}</summary>\n\n${items.join('\n')}\n\n</details>`;

function bullets(lines: string[]): string[] {
  const more = lines.length - PROMPTS_SHOWN;
  return [...lines.slice(0, PROMPTS_SHOWN), ...(more > 0 ? [m.andMore({ count: more })] : [])].map(
    (line) => `- ${line}`,
  );
}

function sectionText({ title, failed, prompts }: Section): string {
  const items = bullets(prompts.map((prompt) => promptLine(prompt, literal(excerpt(prompt)), literal)));
  return failed ? [`### ${title}`, items.join('\n')].join('\n\n').trim() : folded(title, items);
}

/** For a pull request. Every name and prompt is a code span, so none can mention, link or embed. */
export function markdownReport(result: Result): string {
  const outcome = outcomeOf(result);
  const blocks = [
    `## ${MARKS[outcome]} ${m.heading[outcome]()}`,
    bullets(figureLines(result, literal)).join('\n'),
    ...sectionsOf(result, literal).map(sectionText),
    ...(result.notes.length > 0 ? [folded(m.notes(), bullets(result.notes.map(literal)))] : []),
  ];
  let length = 0;
  const fitting = blocks.filter((block) => (length += block.length + 2) <= LONGEST);
  const cut = fitting.length < blocks.length ? [m.cutToFit()] : [];
  return `${[...fitting, ...cut].join('\n\n')}\n`;
}
