import { costOf } from '../models/cost';
import type { RunEvent } from './events';
import { flatten } from './log';

/** In dollars, each request at its own model's price. Null when any price is unknown. */
export function costOfRun(events: readonly RunEvent[]): number | null {
  // A new chat may open with conclusions, which were paid for before its first request.
  let price = events.find((event) => event.type === 'request')?.model.price ?? null;
  let total = 0;
  for (const event of flatten(events)) {
    if (event.type === 'request') price = event.model.price;
    const cost = 'usage' in event && event.usage ? costOf(event.usage, price) : 0;
    if (cost === null) return null;
    total += cost;
  }
  return total;
}
