import { hashText } from '../../../skills/hash';
import type { Counter, Tally } from '../../../tokens/counter';
import { incremental } from '../../../tokens/incremental';
import { loadCounter } from '../../../tokens/load-counter';

/** Counts in o200k_base, each under `hashText` of its text. Whoever made them, they hold wherever that text turns up. */
export type Counts = Record<string, [tokens: number, cjk: number]>;

/** Counts that this page has had no use for are kept for other workspaces, up to this many. */
const MOST_UNUSED = 20_000;

class TokenizerNeeded extends Error {}

const wellFormed = (counts: Counts): [string, Counts[string]][] =>
  Object.entries(counts).filter(
    ([, count]) =>
      Array.isArray(count) && count.length === 2 && count.every((n) => Number.isSafeInteger(n) && n >= 0),
  );

/** Counts each text once, and does without the tokenizer until it meets a text that is new. */
export class CountBook {
  readonly #load: () => Promise<Counter>;
  readonly #supplied = new Map<string, Counts[string]>();
  readonly #used = new Map<string, Counts[string]>();
  readonly #borrowed = new Map<string, Counts[string]>();
  /** The texts whose count was borrowed, and is not yet checked. */
  readonly #onTrust = new Map<string, string>();
  #tokenizer: Counter | null = null;

  /** How many texts the tokenizer has had to count. */
  made = 0;

  /** Whole texts that were met lately are not even hashed. */
  readonly #tally = incremental((text) => this.#lookUp(text), {
    shortestBlock: Infinity,
    generationSize: 500_000,
  });
  readonly #counter: Counter = {
    tally: this.#tally,
    count: (text) => this.#tally(text).tokens,
    split: (text) => this.#loaded().split(text),
  };

  constructor(load = loadCounter) {
    this.#load = load;
  }

  get hasTokenizer(): boolean {
    return this.#tokenizer !== null;
  }

  /** Takes counts that this browser made earlier. */
  learn(counts: Counts): void {
    for (const [hash, count] of wellFormed(counts)) this.#supplied.set(hash, count);
  }

  /** Takes someone else's counts, which serve only until the tokenizer arrives. */
  borrow(counts: Counts): void {
    for (const [hash, count] of wellFormed(counts)) this.#borrowed.set(hash, count);
  }

  /** Loads the tokenizer, and says whether every borrowed count that has been used was right. */
  async audit(): Promise<boolean> {
    this.#tokenizer ??= await this.#load();
    const texts = [...this.#onTrust];
    this.#onTrust.clear();
    return texts.every(([hash, text]) => {
      const { tokens, cjk } = this.#lookUp(text);
      return String([tokens, cjk]) === String(this.#borrowed.get(hash));
    });
  }

  /** The counts of the texts that have been asked about. */
  used(): Counts {
    return Object.fromEntries(this.#used);
  }

  worthKeeping(): Counts {
    const unused = [...this.#supplied].filter(([hash]) => !this.#used.has(hash));
    return Object.fromEntries([...unused.slice(-MOST_UNUSED), ...this.#used]);
  }

  /** `work` is cut short and run again if the tokenizer must first be loaded, so it must bear repeating. */
  async count<T>(work: (counter: Counter) => T): Promise<T> {
    try {
      return work(this.#counter);
    } catch (error) {
      if (!(error instanceof TokenizerNeeded)) throw error;
      this.#tokenizer = await this.#load();
      return work(this.#counter);
    }
  }

  #loaded(): Counter {
    if (!this.#tokenizer) throw new TokenizerNeeded();
    return this.#tokenizer;
  }

  #lookUp(text: string): Tally {
    const hash = hashText(text);
    let count = this.#used.get(hash) ?? this.#supplied.get(hash);
    const borrowed = !count && !this.#tokenizer && this.#borrowed.get(hash);
    if (borrowed) {
      this.#onTrust.set(hash, text);
      return { tokens: borrowed[0], cjk: borrowed[1] };
    }
    if (!count) {
      const { tokens, cjk } = this.#loaded().tally(text);
      count = [tokens, cjk];
      this.made++;
    }
    this.#used.set(hash, count);
    return { tokens: count[0], cjk: count[1] };
  }
}
