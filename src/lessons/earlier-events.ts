import type { Run, RunEvent } from '../agent/events';

type Log = Pick<Run, 'id' | 'events'>;

/** The events that runs `then` held, with the copies of them in a run that another tab has saved since. */
export function earlierEvents(then: readonly Log[], now: readonly Log[]): RunEvent[] {
  const current = new Map(now.map(({ id, events }) => [id, events]));
  return then.flatMap(({ id, events }) => {
    const copies = current.get(id) ?? [];
    const parted = events.findIndex(({ type }, at) => copies[at]?.type !== type);
    // A run only grows, except that a failed turn is replaced whole, by one that may begin alike.
    const kept =
      parted < 0 ? events.length : events.slice(0, parted).findLastIndex(({ type }) => type === 'end') + 1;
    return [...events, ...copies.slice(0, kept)];
  });
}
