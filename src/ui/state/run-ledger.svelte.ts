import type { RunEvent } from '../../agent/events';
import type { Ledger, RequestSize } from '../../agent/ledger';
import { totalOf } from '../../context/size';
import type { Timeline } from './timeline.svelte';
import type { Scales } from './scales.svelte';
import type { Analysis } from './analysis/analysis.svelte';

interface Uses {
  timeline: Timeline;
  scales: Scales;
  analysis: Analysis;
}

/** The open run's ledger, kept up to date. Each reported usage in it corrects our estimates for that model. */
export class RunLedger {
  readonly #uses: Uses;

  #counted: { events: readonly RunEvent[]; ledger: Ledger } | null = $state.raw(null);
  #counting = false;

  /** While a run grows, this lags it by a moment. It is never another run's. */
  readonly current: Ledger | null = $derived.by(() => {
    const last = (this.#counted?.events.length ?? 0) - 1;
    return this.#counted && this.#counted.events[last] === this.#uses.timeline.events[last]
      ? this.#counted.ledger
      : null;
  });

  /** The last request at or before the step that the bar shows. */
  readonly shownRequest: RequestSize | undefined = $derived.by(() =>
    this.current?.requests.findLast(({ event }) => event <= (this.#uses.timeline.upTo ?? Infinity)),
  );

  readonly requestTokens: number = $derived.by(() =>
    this.shownRequest
      ? totalOf(this.shownRequest.segments, this.#uses.scales.of(this.shownRequest.model))
      : 0,
  );

  constructor(uses: Uses) {
    this.#uses = uses;
    $effect(() => {
      if (uses.timeline.events.length > 0 && !uses.analysis.fault) queueMicrotask(() => void this.#count());
    });
  }

  async #count(): Promise<void> {
    const { timeline, analysis, scales } = this.#uses;
    if (this.#counting) return;
    this.#counting = true;
    while (this.#counted?.events !== timeline.events) {
      const { events } = timeline;
      const { events: known = [], ledger: old } = this.#counted ?? {};
      const differs = known.findIndex((event, index) => event !== events[index]);
      const same = differs < 0 ? known.length : differs;
      // A request is measured again with the reply that reports its usage.
      const from = events[same - 1]?.type === 'request' ? same - 1 : same;
      // A dead worker is reported under the bar, and restarting it counts again.
      const tail = await analysis.ask((analyser) => analyser.ledger(events, from)).catch(() => null);
      if (!tail) break;
      for (const { event, model, segments, usage } of tail.requests) {
        const reply = events[event + 1];
        // A server that cut the request short reports only what was left of it.
        const whole = reply?.type !== 'reply' || reply.note?.kind !== 'truncated';
        if (usage && whole) scales.observe(model, segments, usage.input);
      }
      const sizes = [...(old?.sizes.slice(0, from) ?? []), ...tail.sizes];
      const requests = [...(old?.requests.filter(({ event }) => event < from) ?? []), ...tail.requests];
      this.#counted = { events, ledger: { sizes, requests } };
    }
    this.#counting = false;
  }
}
