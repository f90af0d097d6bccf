/** The first press starts nothing new, and keeps the replies that are on their way. The second aborts them. */
export class Stop {
  readonly #first = new AbortController();
  readonly #second = new AbortController();
  readonly draining: AbortSignal = this.#first.signal;
  readonly aborting: AbortSignal = this.#second.signal;

  press(): void {
    (this.draining.aborted ? this.#second : this.#first).abort();
  }

  abort(): void {
    this.#first.abort();
    this.#second.abort();
  }
}
