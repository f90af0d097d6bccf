// Fills an experiment's cells: from the cache where it can, and from the model under a cap where it must.
import m from '#messages/command-trials';
import { measureSegments } from '../../context/measure';
import { segmentsOf } from '../../context/segments';
import type { CellStore, Halt } from '../../experiments/engine/experiment';
import { openJobs, withCells, type Job } from '../../experiments/engine/jobs';
import { runJobs } from '../../experiments/engine/run';
import {
  addUsage,
  forecastOf,
  suggestedCap,
  type Forecast,
  type Measure,
} from '../../experiments/engine/spending';
import { Stop } from '../../experiments/engine/stop';
import { atBatchPrice } from '../../experiments/outside/batch-api';
import type { PickExperiment } from '../../experiments/picks/experiment';
import { pickJobs, withKeywordPicks } from '../../experiments/picks/plan';
import { sentences } from '../../messages/format';
import type { Model, Usage } from '../../models/model';
import { Refusal } from '../../skills/import/source';
import type { Skill } from '../../skills/skill';
import { estimate, scaleFor } from '../../tokens/estimate';
import { loadCounter } from '../../tokens/load-counter';
import { tell } from '../terminal';
import type { Cache } from './cache';
import type { TrialsOptions } from './options';
import { capText, forecastText, Progress } from './progress';

/** An experiment whose cells are named, and nothing of which is sent yet. */
export interface Plan {
  experiment: PickExperiment;
  model: Model;
  store: CellStore;
  jobs: Job[];
  /** The jobs that no cell answers. */
  open: Job[];
  /** The slots that need no request of their own. */
  reused: number;
  forecast: Forecast;
}

export interface Meter {
  /** Retries included. */
  sent: number;
  /** As the provider reported it. */
  usage: Usage | null;
}

export interface Run extends Meter, Pick<Plan, 'experiment' | 'store' | 'reused'> {
  /** Present when they went by batch: the requests that the provider still has. */
  pending?: number;
}

export const measure: Measure = async (context, { id }) =>
  measureSegments(segmentsOf(context), await loadCounter()).reduce(
    (sum, { text, tools }) =>
      sum + estimate(text, scaleFor(id), 'text') + estimate(tools, scaleFor(id), 'tool'),
    0,
  );

const embeddingText = (open: number, reused: number): string =>
  open === 0
    ? sentences(m.run.nothingToSend(), m.run.reusedPicks({ count: reused }))
    : m.run.toEmbed({ count: open });

/** `handedIn`: the cells that are in a batch, and so are open but will not be sent. */
export async function planRun(
  planned: PickExperiment,
  model: Model,
  skills: readonly Skill[],
  store: CellStore & Partial<Cache>,
  options: TrialsOptions,
  handedIn: ReadonlySet<string>,
): Promise<Plan> {
  const jobs = await pickJobs(planned, skills);
  const named = withCells(await withKeywordPicks(planned), jobs, store);
  const open = openJobs(named, jobs, store);
  const priced = async (some: Job[]): Promise<Forecast> => {
    const live = await forecastOf(some, measure);
    return options.batch ? { ...live, dollars: atBatchPrice(live.dollars) } : live;
  };
  const whole = await priced(open);
  const forecast = handedIn.size > 0 ? await priced(open.filter(({ id }) => !handedIn.has(id))) : whole;
  const cap = options.cap ?? suggestedCap(whole);
  if (cap?.unit === 'dollars' && whole.dollars === null)
    throw new Refusal(m.run.unpriced({ model: model.info.id }));

  const reused = jobs.length - open.length;
  if (store.damaged?.size) tell(m.run.damaged({ count: store.damaged.size }));
  if (options.dryRun || (jobs.length > 0 && options.imports.length === 0))
    tell(
      options.model?.embeds
        ? embeddingText(open.length, reused)
        : sentences(
            forecastText(forecast, reused),
            cap && forecast.requests > 0 && !options.promptfoo && m.run.stopsAt({ cap: capText(cap) }),
          ),
    );
  return { experiment: { ...named, cap }, model, store, jobs, open, reused, forecast };
}

/** After a run. Slots that were to share an answer have reused nothing if it never came. */
export function reusedIn({ experiment, jobs, store, reused }: Plan): number {
  const unanswered = new Set(openJobs(experiment, jobs, store).map(({ id }) => id));
  return reused - (jobs.filter(({ id }) => unanswered.has(id)).length - unanswered.size);
}

/** The first Ctrl+C waits for the replies that are on their way, which are paid for. The second does not. */
async function untilInterrupted(work: (stop: Stop) => Promise<Halt | null>): Promise<Halt | null> {
  const stop = new Stop();
  const listeners = Object.entries({
    SIGINT() {
      if (!stop.draining.aborted) tell(m.run.draining());
      stop.press();
    },
    SIGTERM: () => stop.abort(),
  });
  for (const [signal, listener] of listeners) process.on(signal, listener);
  return work(stop).finally(() => listeners.forEach(([signal, listener]) => process.off(signal, listener)));
}

export const metered = (model: Model, meter: Meter): Model => ({
  ...model,
  async reply(request, options) {
    meter.sent++;
    const reply = await model.reply(request, options);
    meter.usage = addUsage(meter.usage, reply.usage);
    return reply;
  },
});

/** Sends the open jobs to the model, now. */
export async function answer({ experiment, model, store, open, reused }: Plan): Promise<Run> {
  const run: Run = { experiment, store, reused, sent: 0, usage: null };
  if (open.length === 0) return run;
  const progress = new Progress(open.length);
  const watched: CellStore = {
    get: (id) => store.get(id),
    put(cell) {
      store.put(cell);
      progress.step();
    },
  };
  const halt = await untilInterrupted((stop) =>
    runJobs(experiment, open, {
      models: [metered(model, run)],
      store: watched,
      stop,
      measure,
      onTrouble: (failure) => progress.trouble(failure),
    }),
  ).finally(() => progress.end());
  return { ...run, experiment: { ...experiment, halt } };
}
