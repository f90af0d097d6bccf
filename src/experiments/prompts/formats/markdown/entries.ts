// What each block is, given what stands above it. The readers only look at that: `advance` alone changes it.
import { expectsSkill, mentionsSkill } from '../../expectation';
import { BARE, type Doubt, type Place } from '../../table';
import {
  asksAboutPick,
  isAboutPicking,
  isRemark,
  knownHeading,
  pointsDown,
  polarityOf,
  readYesNo,
} from '../../vocabulary';
import {
  isDetail,
  isKeyed,
  isPromptLine,
  isQuoted,
  isRemarkLine,
  labelBeside,
  readItem,
  type Keyed,
} from '../item';
import { blocksOf, COLON, LEVEL, type Block, type Line, type Span, type Text, type Title } from './blocks';

/** By column, each value and the numbers of the lines that it came from. */
type Cells = Map<string, { value: string; lines: number[] }[]>;
type Heading = Title & { name: string; lines: number[]; yes?: boolean };
type Said = { text: string; doubts: Doubt[] };
/** A `bare` text or `code` may be prose, so it takes no fields. A `named` one calls itself a prompt. */
type Prompt = Said & { kind: 'prompt' | 'bare' | 'code'; place: Place; cells: Cells; named?: Text['kind'] };
/** A field has a `place` if it stands under a bare text: that text's. */
type Field = Said & { kind: 'field'; key: string; value: string; lines: number[]; place?: Place };
type LeadIn = { kind: 'lead-in'; lines: number[]; announces: boolean };
type Meaning = Heading | Prompt | Field | LeadIn | Exclude<Block, { text: string }>;
export type Entry = Meaning & { lists: string[] };

interface Above {
  names: readonly string[];
  byLine: boolean;
  /** Each line is a prompt, though one of them may open with "Question:". */
  promptToLine: boolean;
  headings: Heading[];
  /** For each open fold whose summary is a label, the headings that hold again after it. */
  folds: (Heading[] | undefined)[];
  /** The fields that come before a section's first prompt hold for all of it. */
  shared: { level: number; cells: Cells }[];
  /** The section's latest prompt, and the latest bare text after that. */
  last?: Prompt;
  bare?: Prompt;
  /** "Prompt:" stood alone, so the prompt comes next. */
  announced?: boolean;
  /** Captions are skills' names or labels. The kind that comes first under a heading holds the other. */
  skillsAreOuter?: boolean;
}

/** The column of a label that stands on its prompt's line. */
const BESIDE = 'expected';
export const REMARKS = 'notes';

const isPromptKey = (key: string): boolean => knownHeading(key)?.meaning === 'prompt';
/** "Prompt: …" outside a list leaves the rest of its section to remarks. */
const isHeaded = ({ last }: Above): boolean => last?.named === 'loose';
const letters = (text: string): string => text.replaceAll(/[^\p{L}\p{N}]/gu, '');

/** The numbers of a span's lines up to the end of `value`, and of its label's. */
function linesRead({ text, line }: Span, value = text, label = ''): number[] {
  let unread = Math.max(1, letters(text).indexOf(letters(value)) + letters(value).length);
  return Array.from(text.trimEnd().split('\n'), letters).flatMap((said, at) => {
    const isRead = unread > 0 || letters(label).includes(said);
    unread -= said.length;
    return isRead ? line + at : [];
  });
}

function readTitle({ text, line, level, isSkill, isItem }: Title, above: Above): Heading {
  const name = text.replaceAll(/[*`[\]【】]|[:：]\**$/g, '').trim();
  const lines = line === undefined ? [] : linesRead({ text, line });
  if (isSkill !== undefined && isSkill !== (above.skillsAreOuter ?? isSkill)) level++;
  const yes = polarityOf(name) ?? above.headings.findLast((outer) => outer.level < level)?.yes;
  return { kind: 'title', text, name, level, isSkill, isItem, lines, yes };
}

function readField({ kind, text, line }: Text, { key, value, answered }: Keyed, above: Above): Field {
  const { names, byLine, headings, shared, last, bare } = above;
  const isUnknown = kind === 'loose' && (byLine || !asksAboutPick(key)) && !knownHeading(key);
  // A field that may as well be a prompt never counts as read, so that a note names it.
  const mayBePrompt = (kind === 'listed' || isUnknown) && !last?.named && !answered;
  const yes = headings.at(-1)?.yes;
  const isProse =
    yes !== undefined && /\s/.test(value) && readYesNo(value) === undefined && !expectsSkill(value, names);
  const asRemark: Doubt[] = isProse && yes && mentionsSkill(value, names) ? ['as-remarks'] : [];
  if (isProse) key = REMARKS;
  const lines = mayBePrompt ? [] : linesRead({ text, line }, key === REMARKS ? '' : text);
  const held = shared.some(({ cells }) => cells.has(key)) && last?.cells.get(key)?.[0];
  const doubts: Doubt[] = bare ? ['unattached'] : held && held.value !== value ? ['overruled'] : [];
  return {
    kind: 'field',
    text,
    key,
    value,
    lines,
    doubts: isRemark(key) ? asRemark : doubts,
    place: bare?.place,
  };
}

function readText(block: Text, above: Above): Prompt | Field | undefined {
  const [{ kind, text, line }, around] = [block, { names: above.names, heading: above.headings.at(-1)?.yes }];
  const item = readItem(text.trim(), around);
  if ('key' in item) return readField(block, item, above);
  const named = item.named || above.announced ? kind : undefined;
  const isUnderPrompt = !named && above.last?.named;
  const standsAlone = kind !== 'aside' && above.promptToLine && !isKeyed(text);
  const mayBeRemark = isHeaded(above) || kind !== 'listed' || isDetail(text);
  if (isUnderPrompt && ((mayBeRemark && !standsAlone) || isRemarkLine(text)))
    return { kind: 'field', text, key: REMARKS, value: text.trim(), lines: [], doubts: [] };
  if (!named && kind === 'aside') return undefined;

  const label = labelBeside(item, around);
  const cells: Cells = new Map();
  for (const section of above.shared) for (const [key, values] of section.cells) cells.set(key, [...values]);
  cells.set(BARE, [{ value: item.text, lines: linesRead(block, item.text, label) }]);
  if (label) cells.set(BESIDE, [{ value: label, lines: [] }]);
  const doubts = item.doubt ? [item.doubt] : [];
  if (isUnderPrompt && kind === 'loose' && !above.bare && !isQuoted(text)) doubts.push('after-prompt');
  const place: Place = { unit: 'line', number: line + 1 };
  return { kind: named || kind === 'listed' ? 'prompt' : 'bare', text, place, cells, named, doubts };
}

function readLine(block: Line, above: Above): Meaning | undefined {
  const [text, { line, leadsList, caption }] = [block.text.trim(), block];
  // After a list that has a caption, the next caption ends it, whatever it says.
  const hasCaption = above.headings.some(({ level, name }) => level >= LEVEL.caption && name);
  const endsList = caption && hasCaption && (leadsList ? above.last : /[:：】]$/.test(text));
  const isSkill = caption === 'skill';
  const labelsList =
    leadsList && above.last && pointsDown(text) && isAboutPicking(text) && polarityOf(text) !== undefined;
  if (caption === 'label' || labelsList || (!above.last?.named && (isSkill || endsList)))
    return readTitle({ kind: 'title', text, line, level: LEVEL.caption, isSkill }, above);
  if (!COLON.test(text) || (!leadsList && isPromptLine(text)))
    return readText({ ...block, kind: 'loose' }, above);
  const isKey = isPromptKey(text);
  return { kind: 'lead-in', lines: isKey ? [line] : [], announces: isKey && !leadsList };
}

function read(block: Block, above: Above): Meaning | undefined {
  if (block.kind === 'title') {
    // Under "Prompt: …", the item "Should trigger" is one of that prompt's remarks, unless such items head the sections.
    const isOfCase = block.isItem && isHeaded(above) && !above.headings.some(({ isItem }) => isItem);
    return isOfCase ? readText({ line: 0, ...block, kind: 'listed' }, above) : readTitle(block, above);
  }
  if (block.kind === 'line') return readLine(block, above);
  if (block.kind !== 'code') return 'text' in block ? readText(block, above) : block;
  if (above.announced || isHeaded(above)) return readText({ ...block, kind: 'loose' }, above);
  const cells: Cells = new Map([[BARE, [{ value: block.text.trim(), lines: linesRead(block) }]]]);
  return block.inList
    ? undefined
    : { ...block, place: { unit: 'line', number: block.line }, cells, doubts: [] };
}

/** Ends the sections from that level down, and the fields that held for them. */
function close(above: Above, from: number): void {
  above.headings = above.headings.filter(({ level }) => level < from);
  above.shared = above.shared.filter(({ level }) => level < from);
}

function advance(above: Above, entry: Meaning): void {
  const { headings, folds, shared, last } = above;
  if (entry.kind === 'title') {
    close(above, entry.level);
    above.headings.push(entry);
    above.shared.push({ level: entry.level, cells: new Map() });
    above.skillsAreOuter = entry.level < LEVEL.caption ? undefined : (above.skillsAreOuter ?? entry.isSkill);
    above.last = above.bare = undefined;
  } else if (entry.kind === 'field') {
    const cells = (last ?? shared.at(-1))?.cells;
    if (!cells?.get(entry.key)?.push(entry)) cells?.set(entry.key, [entry]);
  } else if (entry.kind === 'bare' || entry.kind === 'code') {
    above.bare = entry;
    if (headings.length > 0) above.promptToLine = above.byLine;
  } else if (entry.kind === 'prompt') [above.last, above.bare, above.announced] = [entry, undefined, false];
  else if (entry.kind === 'lead-in') above.announced = entry.announces;
  else if (entry.kind === 'close') close(above, entry.level);
  else if (entry.kind === 'fold') folds.push(entry.isLabel ? headings : undefined);
  else if (entry.kind === 'unfold') above.headings = folds.pop() ?? headings;
}

export function* entriesOf(markdown: string, names: readonly string[], byLine: boolean): Generator<Entry> {
  const keys = markdown.match(/^[^:：\n]{1,30}(?=[:：])/gm) ?? [];
  const promptToLine = byLine && keys.filter(isPromptKey).length < 2;
  const shared: Above['shared'] = [{ level: 0, cells: new Map() }];
  const above: Above = { names, byLine, promptToLine, shared, headings: [], folds: [] };
  for (const block of blocksOf(markdown, names, byLine)) {
    const meaning = read(block, above);
    if (!meaning) continue;
    yield { ...meaning, lists: above.headings.map(({ name }) => name) };
    advance(above, meaning);
  }
}
