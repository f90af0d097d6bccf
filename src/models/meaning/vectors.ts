// Embeddings, kept by text so that none is asked for twice.
import type { Failure } from '../model';

/** One vector for each text, in order. It never throws: a failure or a stop is its result. */
export type Embed = (texts: string[], signal: AbortSignal) => Promise<number[][] | Failure>;

/** The lowest limit of the providers that we know: Qwen's. */
const BATCH = 10;
/** 200 MB of numbers. Past it, the cache starts afresh. */
const MOST_NUMBERS = 50_000_000;

function unit(values: readonly number[]): Float32Array {
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0)) || 1;
  return Float32Array.from(values, (value) => value / length);
}

/** The cosine of two texts that were fetched. */
export type Likeness = (a: string, b: string) => number;

export class Vectors {
  readonly #embed: Embed;
  #known = new Map<string, Float32Array>();
  #width = 0;
  #upcoming: string[] = [];

  constructor(embed: Embed) {
    this.#embed = embed;
  }

  /** Texts that will be wanted soon, in that order. They fill up batches that are sent anyway. */
  expect(texts: readonly string[]): void {
    this.#upcoming = [...new Set(texts)].reverse();
  }

  /** What arrived before a failure is kept. */
  async fetch(texts: readonly string[], signal: AbortSignal): Promise<Likeness | Failure> {
    if (this.#known.size * this.#width > MOST_NUMBERS) this.#known = new Map();
    const known = this.#known;
    const missing = new Set(texts.filter((text) => !known.has(text)));
    while (missing.size % BATCH > 0 && this.#upcoming.length > 0) {
      const text = this.#upcoming.pop();
      if (text && !known.has(text)) missing.add(text);
    }
    for (const queue = [...missing]; queue.length > 0;) {
      if (signal.aborted) return { kind: 'stopped' };
      const batch = queue.splice(0, BATCH);
      const vectors = await this.#embed(batch, signal);
      if (!Array.isArray(vectors)) return vectors;
      const width = this.#width || vectors[0]?.length;
      if (!width || vectors.length !== batch.length || vectors.some(({ length }) => length !== width))
        return { kind: 'no-embeddings' };
      this.#width = width;
      batch.forEach((text, at) => known.set(text, unit(vectors[at] ?? [])));
    }
    return (a, b) => {
      const [first, second] = [known.get(a), known.get(b)];
      if (!first || !second) return 0;
      let sum = 0;
      for (let at = 0; at < first.length; at++) sum += (first[at] as number) * (second[at] as number);
      return sum;
    };
  }
}
