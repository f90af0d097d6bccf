// What a run says while it lasts. All of it goes to standard error, which leaves standard output to the result.
import type { Cap } from '../../experiments/engine/experiment';
import type { Forecast } from '../../experiments/engine/spending';
import type { Failure } from '../../models/model';
import { describeFailure } from '../../wording/failure';
import { counted } from '../../wording/trials';
import { CLEAR_LINE, tell } from '../terminal';

/** A log gets a line this often. A terminal has one line, which is redrawn. */
const LOG_EVERY_MS = 10_000;

const { isTTY } = process.stderr;

export const money = (dollars: number): string =>
  `$${dollars.toLocaleString('en', dollars > 0 && dollars < 0.01 ? { maximumSignificantDigits: 2 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;

export const capText = ({ unit, amount }: Cap): string =>
  unit === 'dollars' ? money(amount) : counted(amount, 'token');

export function forecastText({ requests, tokens, dollars }: Forecast, reused: number): string {
  const cost = dollars === null ? 'price unknown (give it with --price)' : `about ${money(dollars)}`;
  const sending =
    requests === 0
      ? 'Nothing to send.'
      : `To send: ${counted(requests, 'request')}, about ${counted(tokens, 'token')}, ${cost}.`;
  return reused > 0 ? `${sending} Reused: ${counted(reused, 'answer')}.` : sending;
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
    const line = `${(++this.#done).toLocaleString('en')} of ${this.#total.toLocaleString('en')} done`;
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
    tell(`${describeFailure(failure).message} Trying again.`);
  }

  end(): void {
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}
