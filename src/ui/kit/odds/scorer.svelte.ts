import { lacksBody, type ScorableColumn } from '../../../experiments/odds/columns';
import {
  chanceAt,
  mostRaised,
  ownRows,
  rowsAt,
  type Row,
  type Sides,
} from '../../../experiments/odds/contrast';
import type { ScoredText } from '../../../experiments/odds/records';
import { isCutWhole, OPENING, scoreWords, typedStart, unscored } from '../../../experiments/odds/score';
import type { Failure, Peek } from '../../../models/model';
import { bytesOf } from '../../../models/odds/next-tokens';
import { leadingRow } from './headline';

export interface OddsColumn extends Pick<ScorableColumn, 'body' | 'answer'> {
  title: string;
  /** Absent when its model is not the one that is connected, or gives no odds. */
  peek?: (signal: AbortSignal) => Peek;
}

export interface Scorable {
  readonly columns: readonly OddsColumn[];
  readonly scored: readonly ScoredText[];
  keep(scored: ScoredText[]): void;
  /** Present where requests may be billed: what they would cost, given the column of each. */
  costOf?(requests: number[]): string;
}

/** A long answer is scored in stretches, so that something shows soon. */
const STRETCH = 120;

/** What is scored is saved this often, so that a reload loses little. */
const KEEP_EVERY = 10;

/** Until the text is cut, the number of its words is a guess: one for three letters, or for a Chinese character. */
const wordsIn = ({ text, words }: ScoredText): number =>
  words.length + Math.ceil(bytesOf(text.slice(words.join('').length)).length / 3);

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** Some words of a text, to be scored in some columns. */
type Task = [scored: ScoredText, columns: number[], words: number[]];

/** The column of each request that it has yet to send. */
function requestsOf([scored, columns, words]: Task): number[] {
  const guess = wordsIn(scored);
  return columns.flatMap((column) =>
    words.filter((at) => at < guess && !scored.places[column]?.[at]).map(() => column),
  );
}

function usualSides(columns: readonly OddsColumn[]): Sides {
  const first = (...tests: ((column: OddsColumn, at: number) => boolean)[]): number =>
    tests.map((test) => columns.findIndex(test)).find((at) => at >= 0) ?? 0;
  const after = first(
    ({ body }) => body === 'alone',
    (_, at) => at === columns.length - 1,
  );
  const without = first(
    ({ body }, at) => body === 'card' && at !== after,
    ({ body }, at) => body === 'none' && at !== after,
    (_, at) => at !== after,
  );
  return { with: after, without };
}

/** The text and the word whose odds are on show, and the work of scoring them. */
export class Scorer {
  readonly #source: Scorable;
  #sides: Sides | null = $state.raw(null);
  #chosen: number | null = $state(null);
  #stop = new AbortController();
  /** What is being scored, ahead of what has been kept. */
  #working: ScoredText | null = $state.raw(null);

  #again = (): Promise<void> => this.score();

  /** The start that the user typed, or null for the answer itself. */
  typed: string | null = $state(null);
  progress: { done: number; of: number } | null = $state.raw(null);
  failure: Failure | null = $state.raw(null);

  readonly sides: Sides = $derived.by(() => this.#sides ?? usualSides(this.#source.columns));
  readonly #answer: ScoredText = $derived.by(() =>
    this.#latest(unscored(this.#source.columns[this.sides.with]?.answer ?? '')),
  );
  readonly scored: ScoredText = $derived(
    this.typed === null ? this.#answer : this.#latest(typedStart(this.typed)),
  );
  readonly own: (Row | null)[] = $derived(this.scored.typed ? [] : ownRows(this.scored, this.sides));
  /** The index of the word on show. */
  readonly at: number = $derived(this.scored.typed ? 1 : (this.#chosen ?? mostRaised(this.own)));
  readonly rows: Row[] = $derived(rowsAt(this.scored, this.sides, this.at));
  readonly focus: Row | null = $derived(
    (this.scored.typed ? leadingRow(this.rows) : this.own[this.at]) ?? null,
  );
  readonly canAsk: boolean = $derived.by(() =>
    [this.sides.with, this.sides.without].every((column) => this.#source.columns[column]?.peek),
  );
  readonly finished: boolean = $derived(
    this.scored.typed ? this.rows.length > 0 : isCutWhole(this.scored) && this.own.every(Boolean),
  );

  readonly #stretch: number[] = $derived.by(() => {
    const ready = this.own.filter(Boolean).length;
    return upTo(ready - (ready % STRETCH) + STRETCH);
  });
  readonly #next: Task[] = $derived.by(() => {
    const { sides, scored } = this;
    const both: Task = [scored, [sides.with, sides.without], scored.typed ? [1] : this.#stretch];
    // Only its own answer can show that a server goes on from a start, and does not begin anew.
    return scored.typed && scored.text ? [[this.#answer, [sides.with], upTo(OPENING.words)], both] : [both];
  });
  readonly #everywhere: Task = $derived.by(() => [
    this.scored,
    this.#source.columns.flatMap(({ peek }, column) => (peek ? column : [])),
    [this.at],
  ]);
  /** Of `score` and of `scoreEverywhere`, where they may be billed. */
  readonly cost: string | undefined = $derived.by(() =>
    this.#source.costOf?.(this.#next.flatMap(requestsOf)),
  );
  readonly costEverywhere: string | undefined = $derived.by(() =>
    this.#source.costOf?.(requestsOf(this.#everywhere)),
  );

  constructor(source: Scorable) {
    this.#source = source;
    // What was scored before opens, even if it is only a start.
    if (this.scored.words.length === 0)
      this.typed = source.scored.findLast(({ typed }) => typed)?.text ?? null;
    this.#faceFarthest();
    this.#scoreUnasked();
  }

  select(at: number): void {
    this.#chosen = at;
  }

  /** A column cannot be both sides, so choosing the other side's swaps them. */
  setSide(side: keyof Sides, column: number): void {
    const other = side === 'with' ? 'without' : 'with';
    const swapped = this.sides[other] === column && { [other]: this.sides[side] };
    const before = this.scored.text;
    this.#sides = { ...this.sides, ...swapped, [side]: column };
    if (this.scored.text !== before) this.#chosen = null;
    this.#refresh();
  }

  show(typed: string | null): void {
    [this.typed, this.#chosen] = [typed, null];
    this.#refresh();
  }

  /** Scores a typed start, or the next stretch of the answer, on both sides. */
  async score(): Promise<void> {
    if (!this.canAsk) return;
    this.#again = () => this.score();
    for (const task of this.#next) if (!(await this.#run(task))) return;
  }

  /** Scores the word on show in every column. */
  async scoreEverywhere(): Promise<void> {
    this.#again = () => this.scoreEverywhere();
    await this.#run(this.#everywhere);
  }

  /** Only what failed, whose cost has been agreed to. */
  tryAgain(): Promise<void> {
    return this.#again();
  }

  stop(): void {
    this.#stop.abort();
    this.#keep();
    [this.#working, this.progress] = [null, null];
  }

  /** Where every column has some of the body, the one that gives the word the lowest odds is the one to see. */
  #faceFarthest(): void {
    const { columns } = this.#source;
    const { focus, sides, scored, at } = this;
    if (!focus || columns.some(lacksBody)) return;
    const odds = columns.map((_, column) =>
      column === sides.with ? Infinity : (chanceAt(scored, column, at, focus.word)?.odds ?? Infinity),
    );
    this.#sides = { ...sides, without: odds.indexOf(Math.min(...odds)) };
  }

  #refresh(): void {
    this.stop();
    this.failure = null;
    this.#scoreUnasked();
  }

  /** No cap covers these requests, so where they may be billed it waits to be asked. */
  #scoreUnasked(): void {
    if (!this.focus && !this.#source.costOf) void this.score();
  }

  #latest(fresh: ScoredText): ScoredText {
    return [this.#working, ...this.#source.scored].find((each) => each && isSame(each, fresh)) ?? fresh;
  }

  #keep(): void {
    const working = this.#working;
    if (working)
      this.#source.keep([...this.#source.scored.filter((each) => !isSame(each, working)), working]);
  }

  /** True if it got to the end. */
  async #run([scored, columns, words]: Task): Promise<boolean> {
    this.stop();
    const { signal } = (this.#stop = new AbortController());
    let added = 0;
    const measure = (): void => {
      const guess = wordsIn(scored);
      const wanted = words.filter((at) => at < guess);
      const done = columns.flatMap((column) => wanted.filter((at) => scored.places[column]?.[at])).length;
      this.progress = { done, of: columns.length * wanted.length };
    };
    const onScored = (next: ScoredText): void => {
      if (signal.aborted) return;
      this.#working = scored = next;
      measure();
      if (++added % KEEP_EVERY === 0) this.#keep();
    };

    this.failure = null;
    measure();
    let failed: Failure | null = null;
    // One column at a time, so that a model that keeps one prompt cached reads each only once.
    for (const column of columns) {
      const peek = this.#source.columns[column]?.peek?.(signal);
      const failure = peek && (await scoreWords({ scored, column, peek, words, onScored }));
      if (signal.aborted) return false;
      if (!failure) continue;
      failed = failure;
      if (failure.kind !== 'no-odds') break;
      // The server may never give odds at that place, and the words before it show only once both sides have them.
      words = words.filter((at) => scored.places[column]?.[at]);
    }
    this.failure = failed;
    this.stop();
    return !failed;
  }
}

const isSame = (a: ScoredText, b: ScoredText): boolean => a.text === b.text && !a.typed === !b.typed;
