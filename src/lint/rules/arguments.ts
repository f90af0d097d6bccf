// Text in a body that Claude Code acts on as it loads the skill, in code blocks too.
import m from '#messages/findings';
import { scanMarkdown, type MarkdownLine } from '../../skills/markdown';
import type { Skill } from '../../skills/skill';
import { insertionFix } from '../fix';
import { listOf, type SkillRule } from '../rule';

const PLACEHOLDER = /(?<!\\)\$(\d+)(?!\w)(?:[.,]\d+)*/g;

const PRICE_BEFORE =
  /(?:\b(?:costs?|priced?|prices|pay|fee|charges?|budget|spend|save|worth|under|over|US)\b[\s:]*(?:is |of |at |about |only )?|[价费付花][格用]?[为是：:]?\s*)$/i;
const PRICE_AFTER =
  /^(?:\+|[-–]\$?\d|\/(?:mo|month|yr|year|day|hr|hour|user|seat|[kM])\b|\s?(?:each|per|off|a (?:day|week|month|year)|million|billion|USD)\b|\s?(?:美元|元))/;
/** Where `$1` has a meaning of its own. */
const OTHER_LANGUAGE =
  /\b(?:[gm]?awk|sed|perl|local|replace(?:All)?|rewrite|WHERE|VALUES)\b|\{\s*print|\w="?\$\d/;

interface Placeholder {
  written: string;
  start: number;
}

/** Those that do not stand for an argument: a price, another language's variable, or a number that nothing leads up to. */
function unmeant({ argumentHint, fields, body, command }: Skill, lines: MarkdownLine[]): Placeholder[] {
  const takesArguments = Boolean(command || argumentHint || fields.arguments || body.includes('$ARGUMENTS'));
  const found = lines.flatMap(({ text, start, fenced }) => {
    const matches = text.includes('$') ? [...text.matchAll(PLACEHOLDER)] : [];
    const priced = matches.some(([written]) => written.length > 2);
    const foreign =
      matches.length > 0 && (OTHER_LANGUAGE.test(text) || (!takesArguments && (fenced || priced)));
    return matches.map(({ 0: written, 1: digits, index }) => ({
      written,
      start: start + index,
      position: Number(digits),
      foreign:
        foreign ||
        written.length > 2 ||
        PRICE_BEFORE.test(text.slice(Math.max(0, index - 30), index)) ||
        PRICE_AFTER.test(text.slice(index + written.length, index + 30)),
    }));
  });
  const used = new Set(found.filter(({ foreign }) => !foreign).map(({ position }) => position));
  let last = Math.max(1, (argumentHint?.match(/\[[^\]]*\]|<[^>]*>|\S+/g)?.length ?? 0) - 1);
  if (used.has(last)) while (used.has(last + 1)) last++;
  return found.filter(({ foreign, position }) => foreign || position > last);
}

/** Where in `body` a `$0` or the like does stand for an argument. */
export function numberedArguments(skill: Skill, body: string): number[] {
  const starts = Array.from(body.matchAll(PLACEHOLDER), ({ index }) => index);
  if (starts.length === 0) return [];
  const others = new Set(unmeant(skill, scanMarkdown(body).lines).map(({ start }) => start));
  return starts.filter((start) => !others.has(start));
}

/** A `!` that starts a word before a code span, or that follows the backticks of a fence. */
const COMMAND = /(?<!\S)!(?=`([^`\n]+)`)|(?<=^[ \t]{0,40}```)!(?=[ \t]*\n(.*))/gm;

export const ARGUMENT_RULES: SkillRule[] = [
  {
    id: 'overwritten-by-arguments',
    severity: 'warning',
    *check({ skill, entry, text, frontmatter: { bodyStart } }) {
      if (!/\$\d/.test(skill.body)) return;
      const found = unmeant(skill, scanMarkdown(text.slice(bodyStart)).lines);
      const [first] = found;
      if (!first) return;
      const start = bodyStart + first.start;
      const offsets = found.map((each) => bodyStart + each.start);
      yield {
        at: { start, end: start + first.written.length },
        message: m.body.overwritten({
          placeholders: listOf([...new Set(found.map(({ written }) => written))]),
        }),
        fix: insertionFix(m.fix.escape(), entry, offsets, '\\'),
      };
    },
  },
  {
    id: 'runs-at-load',
    severity: 'warning',
    *check({ entry, text, frontmatter: { bodyStart } }) {
      for (const { 1: inline, 2: block = '', index } of text.slice(bodyStart).matchAll(COMMAND)) {
        const start = bodyStart + index;
        yield {
          at: { start, end: start + (inline ? inline.length + '!``'.length : 1) },
          message: m.body.runs({ command: (inline ?? block).trim().slice(0, 60) }),
          fix: inline
            ? insertionFix(m.fix.disarm(), entry, [start + 1], ' ')
            : insertionFix(m.fix.disarm(), entry, [start], 'sh '),
        };
      }
    },
  },
];
