import type { Measured } from '../../context/measure';
import { totalOf } from '../../context/size';
import { bodiesOf, columnKey } from '../../experiments/compare/columns';
import { firstRequest, forecastOf, type Forecast } from '../../experiments/compare/forecast';
import type { Column } from '../../experiments/compare/records';
import type { Desk } from '../state/desk.svelte';
import type { Comparer } from './comparer.svelte';

/** Building a column reads every skill, so it waits for a pause in typing. */
const PAUSE_MS = 120;

/** What the set-up would send, kept up to date for as long as the component that makes it is mounted. */
export class Outlook {
  readonly #desk: Desk;
  readonly #comparer: Comparer;
  #requests: Record<string, Measured[]> = $state.raw({});

  readonly promptTokens: number = $derived(
    Object.values(this.#requests)[0]?.find(({ label }) => label === 'You')?.text.tokens ?? 0,
  );

  /** Null until every column has been measured. Those that overflow are left out, as they will be. */
  readonly forecast: Forecast | null = $derived.by(() => {
    const { plan, agent } = this.#comparer;
    const sizes = plan.columns.flatMap((column) => this.tokensOf(column) ?? []);
    if (sizes.length < plan.columns.length) return null;
    const sent = sizes.filter((size) => size <= agent.window);
    return forecastOf(Array.from({ length: plan.repeats }, () => sent).flat(), plan, this.promptTokens);
  });

  /** Why it cannot be run, and what to do about that. */
  readonly obstacle: string | null = $derived.by(() => {
    const { plan, skills, studying } = this.#comparer;
    const needed = [plan.skill, ...plan.columns.flatMap((column) => bodiesOf(column, plan.skill))];
    const missing = needed.find((path) => !skills.some((skill) => skill.path === path));
    if (missing === '') return 'Choose a skill to compare.';
    if (missing) return `${missing} is switched off or gone. Switch it on, or choose another.`;
    if (!plan.prompt.trim()) return 'Type a prompt to compare the answers to.';
    if (studying && plan.checks.length === 0)
      return 'Add a check first: a section earns its tokens when a check breaks without it.';
    return null;
  });

  constructor(desk: Desk, comparer: Comparer) {
    this.#desk = desk;
    this.#comparer = comparer;
    $effect(() => {
      const { plan, agent } = comparer;
      let latest = true;
      const measure = async (column: Column): Promise<[string, Measured[]]> => {
        const context = await firstRequest(column, plan, agent);
        return [columnKey(column), await desk.analysis.ask((analyser) => analyser.measure(context))];
      };
      const timer = setTimeout(async () => {
        // A dead worker is reported under the bar.
        const measured = await Promise.all(plan.columns.map(measure)).catch(() => []);
        if (latest) this.#requests = Object.fromEntries(measured);
      }, PAUSE_MS);
      return () => {
        latest = false;
        clearTimeout(timer);
      };
    });
  }

  segmentsOf(column: Column): Measured[] | undefined {
    return this.#requests[columnKey(column)];
  }

  tokensOf(column: Column): number | undefined {
    const segments = this.segmentsOf(column);
    return segments && totalOf(segments, this.#desk.scales.of(this.#comparer.model));
  }
}
