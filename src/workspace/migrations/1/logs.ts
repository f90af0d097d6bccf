import { convertEach, withLists, type Lose, type Written } from '../written';

interface Logged<Event> {
  events: Event[];
}

/** Converts every event of version 1, in runs, in the answers of comparisons, and in the forks inside either. */
export function convertEvents<Event extends object>(
  written: Written,
  lose: Lose,
  convert: (event: Event) => object,
): Written {
  const inEvent = (event: Event): object => {
    const { detail } = event as { detail?: { kind: string } & Logged<Event> };
    return convert(detail?.kind === 'fork' ? { ...event, detail: inLog(detail) } : event);
  };
  const inLog = (holder: Logged<Event>): object => ({ ...holder, events: holder.events.map(inEvent) });
  return withLists(written, {
    runs: convertEach(written, 'runs', lose, inLog),
    comparisons: convertEach(written, 'comparisons', lose, (old: { answers: Logged<Event>[] }) => ({
      ...old,
      answers: old.answers.map(inLog),
    })),
  });
}
