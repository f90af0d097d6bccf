/** A unit that the matcher compares, and where it stands in the normalised text. */
export interface Term {
  key: string;
  start: number;
  end: number;
}

/** Grammar, politeness, and the words with which nearly every description opens. */
const STOP_WORDS = new Set(
  `a about after again all also am an and any anything are as at be because been before being between both but by
  can could did do does doing don done each either else etc even ever every few for from get gets getting give got
  had has have having he hello help helps her here hey hi him his how i if in into is it its just know let like ll
  me mention mentions might more most much must my need needs no not now of off on once one only or other our out
  over own please re really s said same say says she should skill skills so some someone something such t tell than
  thank thanks that the their them then there these they this those through to too up us use used user users uses
  using ve very via want wants was we were what when whenever where whether which while who why will with within
  without would you your ask asks asked d m e g`.split(/\s+/),
);

const UNSPACED_STOP_WORDS =
  /帮我|帮忙|麻烦|请问|一下|一[个份篇段些]|这[个份篇段些]|那个|[我你他]们|用户|使用|适用于|用于|需要|想要|可以|什么|怎么样?|如何|技能|提到|要求|时候|或者|以及|[的了吗呢吧啊请把我你和或]|してください|ください|します|[をはがのに]/g;

/** Words that turn up in requests of every kind, so that one of them alone is no reason to pick. */
const WEAK_WORDS =
  `add answer best better build change check come content create current day detail different file find first follow
  generate go good improve include information keep list long look make many new next people plan point provide
  question quick request right run see set short show simple specific start take task text thing think three time
  today tool try turn two type way well word work write year
  生成 内容 问题 进行 根据 今天 文件 处理 提供 支持 包括 一句`.split(/\s+/);

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー';
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+(?:\\+\\+|#)?`, 'gu');

const ANY_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');

export const isUnspaced = (text: string): boolean => ANY_UNSPACED.test(text);

/** Applied in order. The aim is that forms of one word meet, not that the result is a word. */
const SUFFIXES: [RegExp, string][] = [
  [/^(analy)[sz].*/, '$1s'],
  [/^writ(?:ten)$|^wrote$/, 'write'],
  [/(..)ie[sd]$/, '$1y'],
  [/([^sui])s$|(?<=^ap|^kp|^cl|^u)(i)s$/, '$1$2'],
  [/(.{4})ly$/, '$1'],
  [/([aeiouy].*[^e]|^.+[aeiouy])(?<=...)(?:ing|ed)$/, '$1'],
  [/(.{4})(?:i[sz]ation|i[sz]er?|iz|ment)$/, '$1'],
  [/(.{3}[st])(?:ion|or)$/, '$1'],
  [/(.{4})er$/, '$1'],
  [/(...)[ey]$/, '$1'],
  [/(..)([b-df-hj-np-tv-z])\2$/, '$1$2'],
];

function stem(word: string): string {
  // No English word is this long, and the patterns are quadratic.
  if (word.length > 30) return word;
  return SUFFIXES.reduce((rest, [suffix, ending]) => rest.replace(suffix, ending), word);
}

const WEAK_KEYS = new Set(WEAK_WORDS.map(stem));

export function isWeak(key: string): boolean {
  return WEAK_KEYS.has(key) || /^(\d+|.)$/u.test(key);
}

/** Folds width and Latin accents. In lower case, the result is normalised text of the same length. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/**
 * Stems for spaced scripts, overlapping pairs of characters for the others. Pairs need no dictionary, so they
 * find new words such as 周报 and give the same scores in every browser, which `Intl.Segmenter` does not.
 */
export function termsOf(normalised: string): Term[] {
  const terms: Term[] = [];
  const text = normalised.replace(UNSPACED_STOP_WORDS, (word) => ' '.repeat(word.length));
  for (const { 0: run, 1: unspaced, index: start } of text.matchAll(RUNS)) {
    if (unspaced && run.length > 1) {
      for (let at = start; at < start + run.length - 1; at++) {
        terms.push({ key: text.slice(at, at + 2), start: at, end: at + 2 });
      }
    } else if (!STOP_WORDS.has(run)) {
      terms.push({ key: stem(run), start, end: start + run.length });
    }
  }
  return terms;
}

/** The words behind some terms, for showing. Overlapping pairs are joined again. */
export function wordsOf(normalised: string, terms: readonly Term[]): string[] {
  const spans: [start: number, end: number][] = [];
  for (const { start, end } of terms) {
    const last = spans.at(-1);
    if (last && start < last[1]) last[1] = end;
    else spans.push([start, end]);
  }
  return spans.map((span) => normalised.slice(...span));
}
