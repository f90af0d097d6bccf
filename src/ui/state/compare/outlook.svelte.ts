import type { Measured } from '../../../context/measure';
import { totalOf } from '../../../context/size';
import { keyOf, type Column } from '../../../experiments/answers/comparison';
import { JUDGE_TOKENS, planJudging } from '../../../experiments/answers/judge';
import { ANSWER_TOKENS, jobsOf } from '../../../experiments/answers/run';
import type { Cap } from '../../../experiments/engine/experiment';
import { firstRequest, openJobs, withCells } from '../../../experiments/engine/jobs';
import {
  addForecasts,
  forecastFor,
  forecastOf,
  NOTHING,
  spentBy,
  suggestedCap,
} from '../../../experiments/engine/spending';
import type { Forecast, Measure } from '../../../experiments/engine/spending';
import { coldUsage } from '../../../models/cost';
import { awaited } from '../../kit/awaited.svelte';
import type { Analysis } from '../analysis/analysis.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Scales } from '../scales.svelte';
import type { Comparer } from './comparer.svelte';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
  scales: Scales;
  comparer: Comparer;
}

/** Building a column reads every skill, so it waits for a pause in typing. */
const PAUSE_MS = 120;

/** What the plan would send, kept up to date for as long as the component that makes it is mounted. */
export class Outlook {
  readonly #uses: Uses;
  readonly #judging: { readonly value: Forecast | null };
  #requests: Record<string, Measured[]> = $state.raw({});

  /** Null until it is counted. It leaves out what has been answered already, and what would overflow. */
  forecast: Forecast | null = $state.raw(null);

  /** Null where nothing is paid for. */
  readonly cap: Cap | null = $derived.by(() => {
    const { comparer } = this.#uses;
    const { shown, runner } = comparer;
    const paid = (unit: Cap['unit']): number => (shown ? spentBy(shown, runner.cells, unit) : 0);
    return comparer.capOr(suggestedCap(addForecasts(this.forecast ?? NOTHING, this.judging), paid));
  });

  constructor(uses: Uses) {
    const { comparer, workspace } = (this.#uses = uses);
    this.#judging = awaited(async () => {
      const { shown, model, runner } = comparer;
      if (!shown || runner.busy) return null;
      return forecastOf((await planJudging(shown, model, workspace.cells)).jobs, this.#measure);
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
  get judging(): Forecast {
    return this.#judging.value ?? NOTHING;
  }

  segmentsOf(column: Column): Measured[] | undefined {
    return this.#requests[keyOf(column)];
  }

  tokensOf(column: Column): number | undefined {
    const segments = this.segmentsOf(column);
    return segments && totalOf(segments, this.#uses.scales.of(this.#uses.comparer.model));
  }

  readonly #measure: Measure = (context, model) => this.#uses.analysis.measure(context, model);

  async #count(): Promise<[Record<string, Measured[]>, Forecast]> {
    const { comparer, analysis, workspace } = this.#uses;
    const { plan, agent, model } = comparer;
    const planned = comparer.planned(agent);
    const jobs = await jobsOf(planned, agent);
    const requests: Record<string, Measured[]> = {};
    for (const job of jobs.filter(({ slot }) => slot.repeat === 0)) {
      const column = keyOf(plan.columns[job.slot.arm] ?? {});
      requests[column] = await analysis.ask((analyser) => analyser.measure(firstRequest(job)));
    }

    const named = withCells(planned, jobs, workspace.cells);
    const answers = await forecastOf(openJobs(named, jobs, workspace.cells), this.#measure);
    const ofOld = await forecastOf((await planJudging(named, model, workspace.cells)).jobs, this.#measure);
    const prompt = Object.values(requests)[0]?.find(({ kind }) => kind === 'prompt')?.text.tokens ?? 0;
    const each = coldUsage(model, JUDGE_TOKENS.brief + prompt + ANSWER_TOKENS, JUDGE_TOKENS.verdict);
    const criteria = plan.checks.filter(({ kind }) => kind === 'judged').length;
    return [
      requests,
      [ofOld, forecastFor(answers.requests * criteria, each, model)].reduce(addForecasts, answers),
    ];
  }
}
