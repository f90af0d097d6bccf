import { fileText } from '../skills/file-text';
import type { Frontmatter, Lines, Span } from '../skills/frontmatter';
import { isDocument, reachableFiles, referencesIn } from '../skills/references';
import { sectionsOf, type Section } from '../skills/sections';
import { bundledFiles, type Skill } from '../skills/skill';
import type { Count } from '../tokens/counter';
import type { Fix } from './fix';
import { moveSection, planMove } from './move-section';
import { readEntry } from './rule';
import { numberedArguments } from './rules/arguments';

export interface OutlineSection extends Lines {
  title: string;
  level: number;
  tokens: number;
  /** Moving it to a reference file, where that would make the body smaller. */
  move?: { fix: Fix; path: string; condition: string; saves: number };
}

/** What the editor draws on one file. Spans are offsets in its text. */
export interface Outline {
  /** For SKILL.md: where its layers are. */
  layers: { card: Lines[]; description: Span | null; bodyLine: number } | null;
  sections: OutlineSection[];
  links: (Span & { path: string })[];
  /** Every file of layer 3, nearest first. `depth` is null when nothing leads to it. */
  reach: { path: string; depth: number | null; via: string | null }[];
}

/** More than anyone reads. It bounds the work on a generated file. */
const MOST_MARKS = 500;

/** An agent fills in arguments, takes off their escapes and runs commands as it loads a body. In a file, all would stay as written. */
function actsAtLoad(skill: Skill, { start, text }: Section, numbered: readonly number[]): boolean {
  const takesWords = Boolean(skill.argumentHint ?? skill.fields.arguments);
  return (
    /\$(?:ARGUMENTS|\{CLAUDE_)|\\\$\d|(?<!\S)!`|```!/.test(text) ||
    (takesWords && /\$[\p{L}\d]/u.test(text)) ||
    numbered.some((at) => at >= start && at < start + text.length)
  );
}

const CARD_FIELDS = ['name', 'description', 'when_to_use'];

/** The frontmatter's lines, less those of fields that no card holds. */
function cardLines({ block, fields }: Frontmatter): Lines[] {
  if (!block) return [];
  const others = fields.filter(({ key }) => !CARD_FIELDS.includes(key));
  return [block.line, ...others.map(({ lastLine }) => lastLine + 1)]
    .map((line, index) => ({ line, lastLine: (others[index]?.line ?? block.lastLine + 1) - 1 }))
    .filter(({ line, lastLine }) => line <= lastLine);
}

function sectionsIn(skill: Skill, text: string, isEntry: boolean, count: Count): OutlineSection[] {
  const { entry, frontmatter } = readEntry(skill);
  const { bodyStart, bodyLine } = isEntry ? frontmatter : { bodyStart: 0, bodyLine: 1 };
  const body = text.slice(bodyStart).trimEnd();
  // A title over the whole text would only repeat the figure for the body.
  const sections = sectionsOf(body).filter((section) => section.text !== body.trimStart());
  const numbered = isEntry ? numberedArguments(skill, body) : [];
  return sections.slice(0, MOST_MARKS).map((section) => {
    const { title, level, firstLine, lastLine, start } = section;
    const counted = {
      title,
      level,
      line: firstLine + bodyLine - 1,
      lastLine: lastLine + bodyLine - 1,
      tokens: count(section.text),
    };
    if (!isEntry || skill.command || actsAtLoad(skill, section, numbered)) return counted;
    const move = planMove(skill, section);
    // The line ends after a section may share a token with its last characters.
    const after = /^\s*/.exec(body.slice(start + section.text.length))?.[0] ?? '';
    const saves = count(section.text + after) - count(move.pointer + after);
    const fix = moveSection(entry, { ...section, start: bodyStart + start }, move);
    return saves > 0
      ? { ...counted, move: { fix, path: move.path, condition: move.condition, saves } }
      : counted;
  });
}

export function outline(skill: Skill, filePath: string, count: Count): Outline {
  const file = skill.files.find(({ path }) => path === filePath);
  const text = (file && fileText(file)) ?? '';
  const isEntry = filePath === skill.entry;
  const { frontmatter, field } = readEntry(skill);
  const reached = reachableFiles(skill);
  const unreached = bundledFiles(skill).filter(({ path }) => !reached.has(path));
  return {
    layers: isEntry
      ? {
          card: cardLines(frontmatter),
          description: field('description')?.valueSpan ?? null,
          bodyLine: frontmatter.bodyLine,
        }
      : null,
    sections: isDocument(filePath) ? sectionsIn(skill, text, isEntry, count) : [],
    links: (file ? referencesIn(skill, file) : [])
      .flatMap(({ status, start, end, files: [path] }) =>
        path && path !== filePath && (status === 'file' || status === 'case') ? { start, end, path } : [],
      )
      .slice(0, MOST_MARKS),
    reach: [
      ...Array.from(reached, ([path, { depth, via }]) => ({ path, depth, via })),
      ...unreached.map(({ path }) => ({ path, depth: null, via: null })),
    ],
  };
}
