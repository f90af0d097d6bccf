// Scores a text word by word: one request for each, which adds one token to what the model has cached.
import type { Chance, Failure, Peek, Token } from '../../models/model';
import { bytesOf, startsWith, textOf } from '../../models/odds/next-tokens';
import type { Place, ScoredText } from './records';

const WORDS_KEPT = 8;
/** Part of a character is followed to its end if it may be the text's own, or is at least this likely. */
const WORTH_FINISHING = 0.1;
/** Longer than any token. */
const LOOK_AHEAD = 256;
/** A server that goes on with an answer lists nearly every word that it wrote. Of the first few, this many may be missing. */
export const OPENING = { words: 5, mostMissing: 2 };

interface Candidates {
  whole: Map<string, number>;
  /** Parts of characters that were not, or could not be, followed to their end. */
  parts: Token[];
  /** The odds of the least likely token that was listed. */
  floor: number;
}

const rounded = (odds: number): number => Number(odds.toPrecision(3));

async function candidatesAfter(peek: Peek, start: string, ahead: number[]): Promise<Candidates | Failure> {
  const found: Candidates = { whole: new Map(), parts: [], floor: 0 };
  const open = [{ bytes: [] as number[], odds: 1, ids: [] as number[] }];
  for (let begun = open.pop(); begun; begun = open.pop()) {
    const next = await peek(start, begun.ids);
    if ('kind' in next) return next;
    found.floor = Math.max(found.floor, begun.odds * (next.tokens.at(-1)?.odds ?? 1));
    for (const token of next.tokens) {
      const [bytes, odds] = [[...begun.bytes, ...token.bytes], begun.odds * token.odds];
      const text = textOf(bytes);
      const wanted = startsWith(ahead, bytes) || odds >= WORTH_FINISHING;
      // No character has more than four bytes, so bytes that are still no text after four tokens never will be.
      const canGoOn = token.bytes.length > 0 && begun.ids.length < 3;
      if (text !== null) found.whole.set(text, (found.whole.get(text) ?? 0) + odds);
      else if (wanted && canGoOn && token.id !== undefined)
        open.push({ bytes, odds, ids: [...begun.ids, token.id] });
      else found.parts.push({ bytes, odds });
    }
  }
  return found;
}

const likeliest = ({ whole }: Candidates): [string, number][] => [...whole].sort((a, b) => b[1] - a[1]);

/** Some servers give this character in place of any part of one. */
const isUnnamed = ({ bytes }: Token): boolean => startsWith(bytes, bytesOf('\ufffd'));

const mayBegin = (text: string, part: Token): boolean =>
  isUnnamed(part) ? /\P{ASCII}/u.test(text.slice(0, 2)) : startsWith(bytesOf(text), part.bytes);

function chanceOf(word: string, { whole, parts, floor }: Candidates): Chance {
  const odds = whole.get(word);
  if (odds !== undefined) return { odds: rounded(Math.min(1, odds)) };
  const begins = parts.filter((part) => mayBegin(word, part));
  return { odds: rounded(Math.max(floor, ...begins.map((part) => part.odds))), atMost: true };
}

function placeOf(word: string, candidates: Candidates): Place {
  const all = likeliest(candidates);
  const others = [candidates.floor, all[WORDS_KEPT]?.[1] ?? 0, ...candidates.parts.map(({ odds }) => odds)];
  return {
    own: chanceOf(word, candidates),
    listed: all.slice(0, WORDS_KEPT).map(([text, odds]) => [text, rounded(Math.min(1, odds))]),
    rest: rounded(Math.max(...others)),
  };
}

/** The likeliest listed word that the text goes on with. Failing that, as much as is likely to be one token. */
function nextWord(ahead: string, candidates: Candidates): { word: string; listed: boolean } {
  const [word] = likeliest(candidates).find(([text]) => text && ahead.startsWith(text)) ?? [];
  if (word) return { word, listed: true };
  const listed = candidates.parts.some((part) => mayBegin(ahead, part));
  return { word: /^ ?(?:[a-z]+|.)/isu.exec(ahead)?.[0] ?? ahead, listed };
}

function withPlace(scored: ScoredText, column: number, at: number, place: Place): ScoredText {
  const places = Array.from({ length: Math.max(column + 1, scored.places.length) }, (_, each) => {
    const own = scored.places[each] ?? [];
    if (each !== column) return own;
    return Array.from({ length: Math.max(at + 1, own.length) }, (_, word) =>
      word === at ? place : (own[word] ?? null),
    );
  });
  return { ...scored, places };
}

export const unscored = (text: string): ScoredText => ({ text, words: [], places: [] });

/** Its last word is empty, and stands for whatever comes next. */
export const typedStart = (text: string): ScoredText => ({
  text,
  typed: true,
  words: [text, ''],
  places: [],
});

export const isCutWhole = ({ text, words }: ScoredText): boolean => words.join('').length === text.length;

export interface Scoring {
  scored: ScoredText;
  column: number;
  peek: Peek;
  /** The indexes of the words, in order. The column that wrote the text must be first to score a word, and cuts it. */
  words: readonly number[];
  /** Called after each word, so that nothing is lost to a stop or a failure. */
  onScored: (scored: ScoredText) => void;
}

/** Scores whichever of the words this column has not scored yet. */
export async function scoreWords({
  scored,
  column,
  peek,
  words,
  onScored,
}: Scoring): Promise<Failure | null> {
  let missing = 0;
  for (const at of words) {
    if (scored.places[column]?.[at]) continue;
    const start = scored.words.slice(0, at).join('');
    const ahead = scored.words[at] ?? scored.text.slice(start.length, start.length + LOOK_AHEAD);
    if (at >= scored.words.length && !ahead) break;
    const candidates = await candidatesAfter(peek, start, bytesOf(ahead));
    if ('kind' in candidates) return candidates;

    if (at === scored.words.length) {
      const { word, listed } = nextWord(ahead, candidates);
      scored = { ...scored, words: [...scored.words, word] };
      if (at > 0 && at < OPENING.words && !listed) missing++;
      if (missing > OPENING.mostMissing || (missing > 0 && missing === at && isCutWhole(scored))) {
        // Such a server began a new answer each time, so the odds that it gave are not of this text.
        onScored(unscored(scored.text));
        return { kind: 'no-continuation' };
      }
    }
    scored = withPlace(scored, column, at, placeOf(scored.words[at] ?? '', candidates));
    // While the server is in doubt nothing is kept, so that a stop cannot clear it.
    if (missing === 0 || at >= OPENING.words - 1 || isCutWhole(scored)) onScored(scored);
  }
  return null;
}
