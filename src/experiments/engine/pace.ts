const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 30_000;

/** Doubles with each try. Jittered, so that requests which failed together do not return together. */
export const backoffMs = (tries: number): number =>
  Math.round(Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (tries - 1)) * (0.75 + Math.random() / 2));

/** How many requests may be out at once. As in TCP, it halves at a rate limit and creeps back up. */
export class Pace {
  readonly #most: number;
  #limit: number;
  /** Goes up with each slowing. Requests that were already out tell nothing new when they are refused too. */
  round = 0;
  /** Slowings since the last success. */
  streak = 0;
  pausedUntil = 0;

  constructor(most: number) {
    this.#most = this.#limit = most;
  }

  get limit(): number {
    return Math.floor(this.#limit);
  }

  succeeded(): void {
    this.streak = 0;
    this.#limit = Math.min(this.#most, this.#limit + 1 / this.limit);
  }

  limited(roundAtStart: number, retryAfterMs?: number): void {
    const isNews = roundAtStart === this.round;
    if (isNews) {
      this.round++;
      this.streak++;
      this.#limit = Math.max(1, this.#limit / 2);
    }
    const wait = retryAfterMs ?? (isNews ? backoffMs(this.streak) : 0);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + wait);
  }
}
