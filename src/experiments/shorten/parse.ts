// Finds the pieces of a description, in English and Chinese. Where the grammar is in doubt, a piece stays whole.
import { splitClauses } from '../../models/keywords/clauses';
import type { List, Part, Piece } from './pieces';

/** A stretch of the description. In `mask`, what is quoted or bracketed is blanked, so its commas split nothing. */
interface Span {
  text: string;
  mask: string;
  start: number;
}

const QUOTE = String.raw`"[^"\n]+"|“[^“”\n]+”|「[^「」\n]+」|‘[^‘’\n]+’|\x60[^\x60\n]+\x60|(?<![\p{L}\p{N}])'(?:[^'\n]|'(?=\p{L})){1,80}'(?!\p{L})`;
const CONJUNCTION = String.raw`(?:or|and|或者?|和|以?及)`;
const QUOTES = new RegExp(`(?:${QUOTE})(?:[,，、]? ?(?:${CONJUNCTION} ?)?(?:${QUOTE}))*`, 'gu');
const BRACKET = /[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]/g;

const blank = (text: string): string => '_'.repeat(text.length);

const spanOf = (text: string, start: number): Span => ({
  text,
  start,
  mask: text.replace(QUOTES, blank).replace(BRACKET, (inside) => `(${blank(inside).slice(2)})`),
});

const slice = ({ text, mask, start }: Span, from: number, to = text.length): Span => ({
  text: text.slice(from, to),
  mask: mask.slice(from, to),
  start: start + from,
});

function split(span: Span, separator: RegExp): { spans: Span[]; gaps: string[] } {
  const marks = [...span.mask.matchAll(separator)];
  const starts = [0, ...marks.map((mark) => mark.index + mark[0].length)];
  return {
    spans: starts.map((from, at) => slice(span, from, marks[at]?.index)),
    gaps: marks.map(([gap]) => gap),
  };
}

const piece = ({ start, text }: Span, parts: Part[], fixed = false): Piece => ({
  type: 'piece',
  start,
  end: start + text.length,
  parts,
  fixed,
});

const wordCount = ({ mask }: Span): number => mask.trim().split(/\s+/).length;

/** One item alone reads as all that the skill does, where two read as examples. */
function listOf(items: Piece[], gaps: string[], fewest = 2): List {
  const conjunction = new RegExp(CONJUNCTION).exec(gaps.at(-1) ?? '')?.[0];
  const comma = /[、，]/.exec(gaps.join(''))?.[0] ?? (gaps[0] === '' ? '' : ', ');
  const last = (count: number): string => {
    if (!conjunction) return comma;
    return /\w/.test(conjunction) ? `${count > 2 ? ',' : ''} ${conjunction} ` : conjunction;
  };
  const gapsFor = (count: number): string[] =>
    Array.from({ length: count - 1 }, (_, at) => (at === count - 2 ? last(count) : comma));
  return { type: 'list', items, fewest, gaps, gapsFor };
}

/** `"a", "b" or "c"`, and the American `"a," "b," or "c."`, whose marks stand inside the quotes. */
function quotedList(run: Span): Part[] {
  const quotes = [...run.text.matchAll(new RegExp(QUOTE, 'gu'))];
  if (quotes.length < 2) return [run.text];
  const inside = quotes[0]?.[0].at(-2) === ',';
  const close = run.text.slice(-1);
  if (inside && quotes.some(([quote]) => !quote.endsWith(close))) return [run.text];
  const ends = quotes.map(
    ({ 0: quote, index }) => index + quote.length - (!inside ? 0 : /[,.]/.test(quote.at(-2) ?? '') ? 2 : 1),
  );
  const items = quotes
    .map(({ index }, at) => slice(run, index, ends[at]))
    .map((item) => piece(item, [item.text]));
  const list = listOf(
    items,
    quotes.slice(1).map(({ index }, at) => run.text.slice(ends[at], index)),
  );
  if (!inside) return [list];
  const gapsFor = (count: number): string[] =>
    list.gapsFor(count).map((gap) => gap.replace(/^,?/, `$&${close}`));
  return [{ ...list, gapsFor }, run.text.slice(ends.at(-1))];
}

/** A full-width bracket has no space around it, so one that goes may leave two words touching. */
function scarOf({ text }: Span, from: number, to: number): string {
  const sides = (text[from - 1] ?? '') + (text[to] ?? '');
  const isSpaced = /\w \p{sc=Han}|\p{sc=Han} \w/u.test(text);
  return /^\w\w$/.test(sides) || (isSpaced && /\w\p{sc=Han}|\p{sc=Han}\w/u.test(sides)) ? ' ' : '';
}

/** Words, with the brackets and quoted lists among them. `(1)`, `file(s)` and `load()` are no asides. */
function inline(span: Span): Part[] {
  const parts: Part[] = [];
  let done = 0;
  for (const { 0: found, index } of span.mask.matchAll(/ ?\(_*\)|_{3,}/g)) {
    const whole = slice(span, index, index + found.length);
    parts.push(span.text.slice(done, index));
    done = index + found.length;
    if (!found.endsWith(')')) parts.push(...(isQuotes(whole.text) ? quotedList(whole) : [whole.text]));
    else if (!/^(?: \(|（).{3,}/s.test(whole.text) || index === 0) parts.push(whole.text);
    // A bracket goes whole or stays whole: it often spells out a closed set.
    else parts.push({ ...piece(whole, [whole.text]), scar: scarOf(span, index, done) });
  }
  return [...parts, span.text.slice(done)];
}

const isQuotes = (text: string): boolean => text.replace(QUOTES, '') === '';

/** After a comma, these go on with the sentence and start no item. */
const NO_ITEM =
  /^(?:which|that|who|with|without|including|but|not|so|such|like|e\.g|i\.e|etc|especially|even|then|while|use|see|it|this|you|more|plus|from|in|for|as|or|and)\b/i;
const LEAD =
  /^(?:(?:also )?use (?:this |it )?(?:skill )?for|(?:also )?(?:covers|supports|includes|handles)|(?:triggers?|keywords)(?: on| include)?:?) (?!both|either)/i;
const CHINESE_VERB =
  '(?:创建|编辑|生成|修改|读取|分析|撰写|翻译|转换|处理|优化|查看|删除|管理|检查|审查|设计)';

function chineseList(span: Span): Part[] {
  const { spans, gaps } = split(span, /、 ?(?:或者?|以及)?/g);
  // Bare keywords end with their last item. Any other list's last item carries the end of the sentence.
  const isKeywords = /^[^，、]*(?:触发词|关键词|关键字)[：:][^，；;]*$/.test(span.mask);
  // In 创建、编辑文档、表格 the middle item ends one list and starts another.
  const joinsTwo = (at: number): boolean =>
    new RegExp(`${CHINESE_VERB}$`).test(spans[at - 1]?.text ?? '') &&
    new RegExp(`^${CHINESE_VERB}.`).test(spans[at]?.text ?? '');
  const isFixed = ({ mask }: Span, at: number): boolean =>
    at === 0 ||
    (at === spans.length - 1 && !isKeywords) ||
    /[，：；,:;或和及与等的时]/.test(mask) ||
    joinsTwo(at);
  return [
    listOf(
      spans.map((item, at) => piece(item, inline(item), isFixed(item, at))),
      gaps,
    ),
  ];
}

/** `lead` is where the first item starts. That item always stays: authors put the main one first. */
function plainList(whole: Span, lead?: number): Part[] {
  if (whole.mask.includes('、')) return chineseList(whole);
  const { spans, gaps } = split(slice(whole, lead ?? 0), /, (?:(?:and|or) )?/g);
  const [first, last] = [spans[0], spans.at(-1)];
  const closed = gaps.at(-1) !== ', ';
  const isList =
    spans.length > 2 &&
    gaps.slice(0, -1).every((gap) => gap === ', ') &&
    (closed || (lead !== undefined && !/ (?:and|or) /.test(last?.mask ?? ''))) &&
    !spans.slice(1).some(({ text }) => NO_ITEM.test(text) || /^\(?\d\)/.test(text));
  if (!isList || !first || !last) return inline(whole);

  // In "create, edit, or merge files", the last item carries words that belong to them all.
  const longest = Math.max(...spans.slice(1, -1).map(wordCount));
  const carries = wordCount(last) > longest + (longest > 1 ? 2 : 0);
  const endsClause =
    lead === undefined && !/\b(?:\w+ing|wants?|asks?|asked|needs?|mentions?)\b/.test(first.mask);
  const isFixed = (item: Span): boolean => item === first || (item === last && (carries || endsClause));
  return [
    whole.text.slice(0, lead ?? 0),
    listOf(
      spans.map((item) => piece(item, inline(item), isFixed(item))),
      gaps,
    ),
  ];
}

const WHEN = '(?:when|whenever|before|after|if) ';
const USE_WHEN = new RegExp(`^(?:also )?(?:use|invoke|trigger|activate)s?(?: [a-z]+){0,3}? (?=${WHEN})`, 'i');

/** "Use when a, when b, or before c" is a list of clauses, each of which may hold a list. */
function clauses(span: Span): Part[] {
  const lead = USE_WHEN.exec(span.mask)?.[0];
  if (!lead) {
    const opens = LEAD.exec(span.mask)?.[0].length;
    return opens || /^(?:also |use |[A-Z][a-z]+s )|\p{sc=Han}/iu.test(span.mask)
      ? plainList(span, opens)
      : inline(span);
  }
  const { spans, gaps } = split(
    slice(span, lead.length),
    new RegExp(`(?:,|,? or) (?=${WHEN})|, or (?=to )`, 'gi'),
  );
  return [
    lead,
    listOf(
      spans.map((clause, at) => piece(clause, plainList(clause), at === 0)),
      gaps,
      1,
    ),
  ];
}

/** What opens an elaboration: a dash, a colon, "including". */
const TAIL =
  /(?: [-–—] |—+|(?<!\b(?:on|for|to|when|includes?|following|like|as|triggers?)): )(?:including )?|, including |; |；|，(?=支持|包括|涵盖|例如|比如)/g;
const SHORTEST_HEAD = 3;

/** "Three modes", 四种主题: with an item fewer, the sentence would be false. */
const COUNTED =
  /\b(?:two|three|four|five|six|seven|eight|nine|ten) (?:[a-z-]+ )?[a-z]+s\b|[两三四五六七八九十2-9] ?[种个类大项步款套]/i;
const NUMBERED = /[(（]1[)）]|①|(?:^|[\s：:])1[.、)）]\D/;
/** 当 opens a clause that only 时 closes. */
const OPEN_WHEN = /^当[^时]*$/;

/** In the sentence that says what the skill does, the main clause loses its brackets at most. */
function sentenceParts(sentence: Span, isGist: boolean): Part[] {
  const [, before = '', body = ''] = /^(\s*(?:[-*•] )?)([^]*?)[.!。！]?$/.exec(sentence.mask) ?? [];
  const core = slice(sentence, before.length, before.length + body.length);
  const {
    spans: [head = core, ...tails],
    gaps,
  } = split(core, TAIL);
  const stop = sentence.text.slice(before.length + body.length);
  if (COUNTED.test(core.mask)) return [before, ...inline(core), stop];
  // Two dashes enclose an aside, numbered parts belong together, and a full stop inside a closing quote would go with the tail.
  const isWhole =
    tails.length > 0 &&
    (gaps.filter((gap) => /[-–—]/.test(gap)).length > 1 ||
      OPEN_WHEN.test(head.mask) ||
      NUMBERED.test(core.text) ||
      (!stop && /\.\W$/.test(core.text)));
  if (isWhole) return [before, ...inline(core), stop];

  const isBare = wordCount(head) < SHORTEST_HEAD && !/\p{sc=Han}{4}/u.test(head.text);
  const elaborations = tails.map((tail, at) => {
    const gap = gaps[at] ?? '';
    const parts = /[;；]/.test(gap) ? clauses(tail) : plainList(tail, 0);
    const span = { ...tail, start: tail.start - gap.length, text: gap + tail.text };
    // A later colon or dash may lean on the clause before it.
    const leanedOn = at < tails.length - 1 && !/[;；]/.test(gaps[at + 1] ?? '');
    return piece(
      span,
      [gap, ...parts],
      (at === 0 && isBare) || leanedOn || (isGist && SAYS_WHEN.test(tail.text)),
    );
  });
  const isMainClause = isGist && !USE_WHEN.test(head.mask);
  return [before, ...(isMainClause ? inline(head) : clauses(head)), ...elaborations, stop];
}

/** A sentence that starts so leans on the one before, and goes or stays with it. */
const LEANS =
  /^\s+(?:Otherwise|Then|That|These|Those|Instead|If so|If not|In that case|But|And|Or)\b|^\s*(?:否则|然后|随后|之后|最后|但|这些|这样|其中)/;

function sentences(all: Span): Span[] {
  const ends = [
    ...all.text.matchAll(
      /(?<!\b(?:e\.g|i\.e|vs|etc))[.!?]['"”’)]?(?=\s+[^\sa-z])|[。！？][”」）]?|\S(?=[ \t]*\n\s*(?:\n|[-*•] ))/g,
    ),
  ]
    .map(({ 0: mark, index }) => index + mark.length)
    // Inside a quote or a bracket, the mask is still blank after the mark.
    .filter((end) => !/[_)]/.test(all.mask[end] ?? '') || all.mask[end - 1] === all.text[end - 1])
    .filter((end) => !LEANS.test(all.text.slice(end, end + 20)));
  return [0, ...ends].map((from, at) => slice(all, from, ends[at])).filter(({ text }) => text !== '');
}

const SAYS_WHEN =
  /^\s*(?:also )?(?:when\b|(?:use|invoke|triggers?|activates?)\b|automatically)|\bshould (?:be used|use this)\b|时，?(?:应|请|自动)?(?:使用|触发|调用|激活)|(?<!不)适用于|(?<!不)(?:适用|使用|触发)场景|场景下?(?:使用|触发)|触发词|^\s*当/i;

/** Fixed are the first sentence that says what the skill does, and the first that says when to use it. */
export function parseDescription(description: string): Piece[] {
  const all = sentences(spanOf(description, 0));
  const wanted = all.filter(
    ({ text }) => splitClauses(text).wanted.replaceAll(/\P{L}/gu, '') && !/^\s*[(（]/.test(text),
  );
  const when = wanted.find(({ text }) => SAYS_WHEN.test(text));
  const others = wanted.filter(({ text }) => !SAYS_WHEN.test(text));
  // An exclamation is a slogan.
  const what = others.find(({ text }) => !/[!！]$/.test(text)) ?? others[0] ?? when;
  return all.map((sentence, at) => {
    const isGist = at === 0 || sentence === what;
    const opensList = [sentence, all[at - 1]].some((span) => span && /[:：]$/.test(span.text));
    const parts = wanted.includes(sentence) ? sentenceParts(sentence, isGist) : [sentence.text];
    return piece(sentence, parts, isGist || sentence === when || opensList);
  });
}
