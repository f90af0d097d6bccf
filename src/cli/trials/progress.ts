// What a run says while it lasts. All of it goes to standard error, which leaves standard output to the result.
import common from '#messages/common';
import m from '#messages/command-trials';
import type { Cap } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import { money, sentences } from '../../messages/format';
import type { Failure } from '../../models/model';
import { describeFailure } from '../../wording/failure';
import { CLEAR_LINE, tell } from '../terminal';

/** A log gets a line this often. A terminal has one line, which is redrawn. */
const LOG_EVERY_MS = 10_000;

const { isTTY } = process.stderr;

export const capText = ({ unit, amount }: Cap): string =>
  unit === 'dollars' ? money(amount) : common.tokens({ count: amount });

export function forecastText({ requests, tokens, dollars }: Forecast, reused: number): string {
  const sending =
    dollars === null
      ? m.run.toSendUnpriced({ requests, tokens })
      : m.run.toSend({ requests, tokens, cost: money(dollars) });
  return sentences(
    requests === 0 ? m.run.nothingToSend() : sending,
    reused > 0 && m.run.reused({ count: reused }),
  );
}

export class Progress {
  readonly #total: number;
  #done = 0;
  #loggedAt = Date.now();
  #troubles = new Set<Failure['kind']>();

  constructor(total: number) {
    this.#total = total;
  }

  step(): void {
    const line = m.run.progress({ done: ++this.#done, total: this.#total });
    if (isTTY) process.stderr.write(CLEAR_LINE + line);
    else if (this.#done === this.#total || Date.now() - this.#loggedAt >= LOG_EVERY_MS) {
      this.#loggedAt = Date.now();
      tell(line);
    }
  }

  /** Once for each kind. */
  trouble(failure: Failure | null): void {
    if (!failure || this.#troubles.has(failure.kind)) return;
    this.#troubles.add(failure.kind);
    tell(sentences(describeFailure(failure).message, m.run.retrying()));
  }

  end(): void {
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}
