/** Where a deleted step would go back in. */
interface Gap {
  at: number;
}

/** Follows the places of deleted steps while others go, come back or are added, so that undos may come in any order. */
export class DeletedSteps {
  /** In the lesson's order, which tells apart the gaps at one place. */
  #gaps: Gap[] = [];

  deleted(at: number): Gap {
    const gap = { at };
    const later = this.#gaps.filter((other) => other.at > at);
    for (const other of later) other.at--;
    this.#gaps.splice(this.#gaps.length - later.length, 0, gap);
    return gap;
  }

  added(at: number): void {
    for (const gap of this.#gaps) if (gap.at >= at) gap.at++;
  }

  /** Gives the step's place. */
  restored(gap: Gap): number {
    const index = this.#gaps.indexOf(gap);
    this.#gaps.splice(index, 1);
    for (const later of this.#gaps.slice(index)) later.at++;
    return gap.at;
  }
}
