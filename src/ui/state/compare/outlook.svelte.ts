import type { Measured } from '../../../context/measure';
import { totalOf } from '../../../context/size';
import { keyOf, type Column } from '../../../experiments/answers/comparison';
import { jobsOf } from '../../../experiments/answers/run';
import type { Cap } from '../../../experiments/engine/experiment';
import { firstRequest } from '../../../experiments/engine/jobs';
import { awaited } from '../../kit/awaited.svelte';
import type { Quote } from '../../kit/running';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Scales } from '../scales.svelte';
import type { Comparer } from './comparer.svelte';

interface Uses {
  analysis: Analysis;
  scales: Scales;
  comparer: Comparer;
}

/** Building a column reads every skill, so it waits for a pause in typing. */
const PAUSE_MS = 120;

/** What the plan would send, kept up to date for as long as the component that makes it is mounted. */
export class Outlook {
  readonly #uses: Uses;
  readonly #judging: { readonly value: Quote | null };
  #requests: Record<string, Measured[]> = $state.raw({});

  /** Null until it is counted. It leaves out what has been answered already, and what would overflow. */
  forecast: Quote | null = $state.raw(null);

  /** Null where nothing is paid for. */
  readonly cap: Cap | null = $derived.by(() => this.forecast?.cap ?? this.judging?.cap ?? null);

  constructor(uses: Uses) {
    const { comparer } = (this.#uses = uses);
    this.#judging = awaited(async () => {
      const { shown, model, runner } = comparer;
      void model;
      return shown && !runner.busy ? runner.quote(shown, []) : null;
    });
    $effect(() => {
      void [comparer.plan, comparer.agent, comparer.model, comparer.history, comparer.runner.busy];
      let latest = true;
      const timer = setTimeout(async () => {
        // A dead worker is reported under the bar.
        const counted = await this.#count().catch(() => null);
        if (latest) [this.#requests, this.forecast] = counted ?? [{}, null];
      }, PAUSE_MS);
      return () => {
        latest = false;
        clearTimeout(timer);
      };
    });
  }

  /** Of the verdicts that the answers on screen lack. */
  get judging(): Quote | null {
    return this.#judging.value;
  }

  segmentsOf(column: Column): Measured[] | undefined {
    return this.#requests[keyOf(column)];
  }

  tokensOf(column: Column): number | undefined {
    const segments = this.segmentsOf(column);
    return segments && totalOf(segments, this.#uses.scales.of(this.#uses.comparer.model));
  }

  async #count(): Promise<[Record<string, Measured[]>, Quote]> {
    const { comparer, analysis } = this.#uses;
    const { plan, agent } = comparer;
    const planned = await comparer.planned(agent);
    const jobs = await jobsOf(planned, agent);
    const requests: Record<string, Measured[]> = {};
    for (const job of jobs.filter(({ slot }) => slot.repeat === 0)) {
      const column = keyOf(plan.columns[job.slot.arm] ?? {});
      requests[column] = await analysis.ask((analyser) => analyser.measure(firstRequest(job)));
    }
    return [requests, await comparer.runner.quote(planned)];
  }
}
