import type { ScorableColumn } from '../../../experiments/odds/columns';
import {
  chanceAt,
  mostRaised,
  ownRows,
  rowsAt,
  type Row,
  type Sides,
} from '../../../experiments/odds/contrast';
import type { ScoredText } from '../../../experiments/odds/records';
import { isCutWhole, scoreWords, typedStart, unscored } from '../../../experiments/odds/score';
import type { Failure, Peek } from '../../../models/model';

export interface OddsColumn extends Pick<ScorableColumn, 'body' | 'answer'> {
  title: string;
  /** Absent when its model is not the one that is connected, or gives no odds. */
  peek?: (signal: AbortSignal) => Peek;
}

export interface Scorable {
  readonly columns: readonly OddsColumn[];
  readonly scored: readonly ScoredText[];
  keep(scored: ScoredText[]): void;
}

/** A long answer is scored in stretches, so that something shows soon. */
const STRETCH = 120;

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

function usualSides(columns: readonly OddsColumn[]): Sides {
  const first = (...tests: ((column: OddsColumn, at: number) => boolean)[]): number =>
    tests.map((test) => columns.findIndex(test)).find((at) => at >= 0) ?? 0;
  const after = first(
    ({ body }) => body === 'alone',
    (_, at) => at === columns.length - 1,
  );
  const without = first(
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
  /** What is being scored. It is kept when the work ends, and not after each word. */
  #working: ScoredText | null = $state.raw(null);

  /** The start that the user typed, or null for the answer itself. */
  typed: string | null = $state(null);
  progress: { done: number; of: number } | null = $state.raw(null);
  failure: Failure | null = $state.raw(null);

  readonly sides: Sides = $derived.by(() => this.#sides ?? usualSides(this.#source.columns));
  readonly scored: ScoredText = $derived.by(() => {
    const fresh =
      this.typed === null
        ? unscored(this.#source.columns[this.sides.with]?.answer ?? '')
        : typedStart(this.typed);
    return [this.#working, ...this.#source.scored].find((each) => each && isSame(each, fresh)) ?? fresh;
  });
  readonly own: (Row | null)[] = $derived(this.scored.typed ? [] : ownRows(this.scored, this.sides));
  /** The index of the word on show. */
  readonly at: number = $derived(this.scored.typed ? 1 : (this.#chosen ?? mostRaised(this.own)));
  readonly rows: Row[] = $derived(rowsAt(this.scored, this.sides, this.at));
  readonly focus: Row | null = $derived(
    (this.scored.typed ? this.rows[mostRaised(this.rows)] : this.own[this.at]) ?? null,
  );
  readonly canAsk: boolean = $derived.by(() =>
    [this.sides.with, this.sides.without].every((column) => this.#source.columns[column]?.peek),
  );
  readonly finished: boolean = $derived(
    this.scored.typed ? this.rows.length > 0 : isCutWhole(this.scored) && this.own.every(Boolean),
  );

  constructor(source: Scorable) {
    this.#source = source;
    // What was scored before opens, even if it is only a start.
    if (this.scored.words.length === 0)
      this.typed = source.scored.findLast(({ typed }) => typed)?.text ?? null;
    this.#faceFarthest();
    if (!this.focus) void this.score();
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
  score(): Promise<void> {
    if (!this.canAsk) return Promise.resolve();
    const ready = this.own.filter(Boolean).length;
    const words = this.scored.typed ? [1] : upTo(ready - (ready % STRETCH) + STRETCH);
    return this.#run([this.sides.with, this.sides.without], words);
  }

  /** Scores the word on show in every column. */
  scoreEverywhere(): Promise<void> {
    return this.#run([...this.#source.columns.keys()], [this.at]);
  }

  stop(): void {
    this.#stop.abort();
    const working = this.#working;
    if (working)
      this.#source.keep([...this.#source.scored.filter((each) => !isSame(each, working)), working]);
    [this.#working, this.progress] = [null, null];
  }

  /** Where every column has some of the body, the one that gives the word the lowest odds is the one to see. */
  #faceFarthest(): void {
    const { columns } = this.#source;
    const { focus, sides, scored, at } = this;
    if (!focus || columns[sides.without]?.body === 'none') return;
    const odds = columns.map((_, column) =>
      column === sides.with ? Infinity : (chanceAt(scored, column, at, focus.word)?.odds ?? Infinity),
    );
    this.#sides = { ...sides, without: odds.indexOf(Math.min(...odds)) };
  }

  #refresh(): void {
    this.stop();
    this.failure = null;
    if (!this.focus) void this.score();
  }

  async #run(columns: number[], words: number[]): Promise<void> {
    this.stop();
    const { signal } = (this.#stop = new AbortController());
    let { scored } = this;
    const measure = (): void => {
      // Until the text is cut, the number of its words is a guess.
      const guess = scored.words.length + Math.ceil((scored.text.length - scored.words.join('').length) / 3);
      const wanted = words.filter((at) => at < guess);
      const done = columns.flatMap((column) => wanted.filter((at) => scored.places[column]?.[at])).length;
      this.progress = { done, of: columns.length * wanted.length };
    };
    const onScored = (next: ScoredText): void => {
      if (signal.aborted) return;
      this.#working = scored = next;
      measure();
    };

    this.failure = null;
    measure();
    // One column at a time, so that a model that keeps one prompt cached reads each only once.
    for (const column of columns) {
      const peek = this.#source.columns[column]?.peek?.(signal);
      const failure = peek && (await scoreWords({ scored, column, peek, words, onScored }));
      if (signal.aborted) return;
      this.failure = failure ?? null;
      if (failure) break;
    }
    this.stop();
  }
}

const isSame = (a: ScoredText, b: ScoredText): boolean => a.text === b.text && !a.typed === !b.typed;
