import type { Run, RunEvent } from '../agent/events';

type Log = Pick<Run, 'id' | 'events'>;

const textOf = (event?: RunEvent): string | undefined => (event && 'text' in event ? event.text : undefined);

/** A branch keeps out what was unloaded in the part that it cut off, by unloads ahead of its own prompt. */
function carriedUnloads(rest: readonly RunEvent[], cutOff: readonly RunEvent[]): RunEvent[] {
  const prompt = rest.findIndex(({ type }) => type === 'prompt');
  return rest
    .slice(0, prompt < 0 ? undefined : prompt)
    .filter(
      (event) =>
        event.type === 'unload' && cutOff.some((old) => old.type === 'unload' && old.skill === event.skill),
    );
}

/** What a new run took over from the one that it branches off. Its last turn is its own, though it repeat an old one. */
function inherited({ events }: Log, then: readonly Log[]): RunEvent[] {
  const own = events.findLastIndex(
    (event) => event.type === 'prompt' || (event.type === 'reply' && event.edited),
  );
  const past = events.slice(0, Math.max(0, own));
  return then.flatMap(({ events: old }) => {
    const parted = past.findIndex(
      (event, at) => old[at]?.type !== event.type || textOf(old[at]) !== textOf(event),
    );
    const shared = parted < 0 ? past.length : parted;
    return [...past.slice(0, shared), ...carriedUnloads(events.slice(shared), old.slice(shared))];
  });
}

/** The events that runs `then` held, with the copies of them in a run that another tab has saved or branched since. */
export function earlierEvents(then: readonly Log[], now: readonly Log[]): RunEvent[] {
  const current = new Map(now.map(({ id, events }) => [id, events]));
  const known = new Set(then.map(({ id }) => id));
  const branched = now.flatMap((run) => (known.has(run.id) ? [] : inherited(run, then)));
  const held = then.flatMap(({ id, events }) => {
    const copies = current.get(id) ?? [];
    const parted = events.findIndex(({ type }, at) => copies[at]?.type !== type);
    // A run only grows, except that a failed turn is replaced whole, by one that may begin alike.
    const kept =
      parted < 0 ? events.length : events.slice(0, parted).findLastIndex(({ type }) => type === 'end') + 1;
    return [...events, ...copies.slice(0, kept)];
  });
  return [...held, ...branched];
}
