import common from '#messages/common';
import m from '#messages/runner';
import { untrack } from 'svelte';
import { failureOf } from '../../agent/log';
import type { Context } from '../../context/context';
import { isAnswered, modelsOf, sameModel } from '../../experiments/engine/experiment';
import type { Cap, Cell, CellStore, Experiment, Halt } from '../../experiments/engine/experiment';
import { openJobs, withCells, type Job } from '../../experiments/engine/jobs';
import { runExperiment, type Bench, type Watcher } from '../../experiments/engine/run';
import {
  forecastOf,
  spentBy,
  suggestedCap,
  type Forecast,
  type Measure,
} from '../../experiments/engine/spending';
import { Stop } from '../../experiments/engine/stop';
import type { Handover } from '../../experiments/outside/rows';
import { sentences } from '../../messages/format';
import { abilitiesOf } from '../../models/abilities';
import { matcher } from '../../models/matcher';
import type { Failure, Model, ModelInfo } from '../../models/model';
import { presetOf } from '../../models/presets';
import { remoteModel } from '../../models/remote';
import { cellsNamedBy, cellsNamedIn } from '../../workspace/cells';
import type { Progress, Running } from '../kit/running';
import type { Analysis } from './analysis/analysis.svelte';
import { withClaim } from './claim';
import type { Connection } from './model/connection.svelte';
import { messageOf, type Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import type { Scales } from './scales.svelte';

export interface Uses {
  workspace: OpenWorkspace;
  analysis: Pick<Analysis, 'ask' | 'measure' | 'canCount'>;
  scales: Pick<Scales, 'observe'>;
  connection: Pick<Connection, 'model' | 'meaning' | 'choiceFor'>;
  notices: Notices;
}

/** What is particular to one sort of experiment. */
export interface Sort<E> {
  records: { get(id: string): E | undefined; put(record: E): void; delete(id: string): void };
  jobsOf: (experiment: E) => Promise<readonly Job[]>;
  /** Called once for each run. What it gives follows each try at a cell. */
  watch?: (stop: Stop) => (job: Job) => Watcher;
  /** More work under the same lock, cap and Stop, once every cell has been tried. */
  after?: (experiment: E, bench: Bench) => Promise<Halt | null>;
}

/** Every cell is saved as it ends, but the screen is redrawn only this often. */
const REDRAW_MS = 200;

/** Runs experiments of one sort, one at a time. Make it in a component, whose end also ends its work. */
export class Runner<E extends Experiment> implements Running<E> {
  readonly #uses: Uses;
  readonly #sort: Sort<E>;
  readonly #store: CellStore;
  #stop: Stop | null = $state.raw(null);
  #drawn = $state(0);
  #redraw?: ReturnType<typeof setTimeout>;

  /** The id of the experiment that is running. Null while it is still being planned. */
  running: string | null = $state(null);
  /** Stop has been pressed once, and the replies on their way are awaited. */
  stopping: boolean = $state(false);
  /** The failure that is being waited out. */
  trouble: Failure | null = $state.raw(null);

  /** The workspace's cells, for a view that reads thousands of them. */
  readonly cells: Pick<CellStore, 'get'> = {
    get: (id) => {
      void this.#drawn;
      return this.#store.get(id);
    },
  };

  constructor(uses: Uses, sort: Sort<E>) {
    const { workspace } = (this.#uses = uses);
    this.#sort = sort;
    this.#store = {
      get: (id) => untrack(() => workspace.cells.get(id)),
      put: (cell) => workspace.cells.put(cell),
    };
    const unsubscribe = workspace.subscribe(({ kind }) => {
      if (kind === 'cells') this.#redraw ??= setTimeout(() => this.#draw(), REDRAW_MS);
    });
    $effect(() => () => {
      unsubscribe();
      clearTimeout(this.#redraw);
      this.#stop?.abort();
    });
  }

  get busy(): boolean {
    return this.#stop !== null;
  }

  /**
   * Of the requests that running it would send now. Cells that are answered already cost nothing.
   * It waits for the tokenizer, and fails without one, rather than name too low a cost.
   */
  async forecast(experiment: E, only?: ModelInfo): Promise<Forecast> {
    void this.#drawn;
    const open = openJobs(experiment, await this.#sort.jobsOf(experiment), this.#store, only && [only]);
    return forecastOf(open, (context, model) => this.#uses.analysis.measure(context, model));
  }

  progressOf({ cells }: E): Progress {
    const tried = cells.flatMap((id) => this.cells.get(id) ?? []).map(({ events }) => failureOf(events));
    const failures = tried.flatMap((failure) => (failure && failure.kind !== 'stopped' ? failure : []));
    return {
      total: cells.filter(Boolean).length,
      answered: tried.filter((failure) => !failure).length,
      failures,
    };
  }

  /** The models that it still needs, and that cannot be reached until the user connects them. */
  unconnected(experiment: E): ModelInfo[] {
    return this.#needed(experiment).filter((info) => !this.#modelFor(info));
  }

  /** False when all that is left is for models that are not connected. */
  canGoOn(experiment: E): boolean {
    const needed = this.#needed(experiment);
    return needed.length === 0 || needed.some((info) => this.#modelFor(info));
  }

  /** A cap that is typed after a run holds for its Resume and Retry. One that was reached is raised where that is said. */
  setCap(experiment: E | undefined, cap: Cap): void {
    if (experiment?.cap?.unit === cap.unit && experiment.halt?.kind !== 'cap' && !experiment.recorded)
      this.#sort.records.put({ ...experiment, cap });
  }

  /**
   * Starts it or, given an earlier one, runs what is left of it: on every model that is connected, or `only` on one.
   * With no cap, it gets the suggested one.
   */
  run(planned: E | Promise<E>, only?: ModelInfo): Promise<void> {
    return this.#work(planned, (experiment, stop) => this.#carryOut(experiment, stop, only));
  }

  /** Does only the work that comes after its cells. */
  finish(planned: E): Promise<void> {
    return this.#work(planned, (experiment, stop) => {
      this.#sort.records.put({ ...experiment, halt: null });
      return this.#end({ ...experiment, halt: null }, this.#benchFor(experiment, stop));
    });
  }

  /** Lends its cells to another runner, under a run's lock, and saves what `work` gives. */
  async lend(
    planned: E,
    work: (handover: Handover & { experiment: E }) => Promise<E | undefined>,
  ): Promise<E | undefined> {
    const { records, jobsOf } = this.#sort;
    let saved: E | undefined;
    await withClaim(`experiment:${planned.id}`, async () => {
      const latest = records.get(planned.id) ?? planned;
      const [jobs, store] = [await jobsOf(latest), this.#store];
      const given = await work({
        experiment: withCells(latest, jobs, store),
        jobs,
        store,
        measure: this.#measure,
      });
      if (!given) return;
      const { answered, total } = this.progressOf(given);
      records.put((saved = { ...given, halt: answered < total ? { kind: 'elsewhere' } : null }));
    }).finally(() => this.#draw());
    return saved;
  }

  /** The first press starts nothing new. The second aborts the replies that are on their way. */
  stop(): void {
    this.#stop?.press();
    this.stopping = this.busy;
  }

  /** Saves one that needs no request: a recording, one that was deleted, or one that keywords have joined. */
  add(experiment: E, cells: readonly Cell[]): void {
    for (const cell of cells) if (!this.#store.get(cell.id)) this.#store.put(cell);
    this.#sort.records.put(experiment);
    this.#draw();
  }

  /** Its cells go too, but for those that another experiment names. */
  remove(experiment: E): void {
    const { workspace, notices } = this.#uses;
    if (this.running === experiment.id) return notices.show({ text: m.stopFirst() });
    const cells = cellsNamedBy(experiment).flatMap((id) => this.#store.get(id) ?? []);
    this.#sort.records.delete(experiment.id);
    const named = cellsNamedIn(workspace.snapshot());
    for (const { id } of cells) if (!named.has(id)) workspace.cells.delete(id);
    const run = (): void => this.add(experiment, cells);
    notices.show({ text: m.deleted(), action: { label: common.undo(), run } });
  }

  #needed({ arms, cells, repeats }: E): ModelInfo[] {
    const open = new Set(
      cells.flatMap((id, at) =>
        id && !isAnswered(this.cells.get(id)) ? Math.floor(at / repeats) % arms.length : [],
      ),
    );
    return modelsOf({ arms: cells.length > 0 ? arms.filter((_, arm) => open.has(arm)) : arms });
  }

  async #work(planned: E | Promise<E>, work: (experiment: E, stop: Stop) => Promise<void>): Promise<void> {
    if (this.busy) return;
    const { notices } = this.#uses;
    const stop = (this.#stop = new Stop());
    this.running = 'id' in planned && this.#sort.records.get(planned.id) ? planned.id : null;
    try {
      const experiment = await planned;
      if (!(await withClaim(`experiment:${experiment.id}`, () => work(experiment, stop))))
        notices.show({ text: m.otherTab() });
    } catch (error) {
      stop.abort();
      notices.error(sentences(m.crashed(), messageOf(error)));
    } finally {
      this.#draw();
      this.#stop = this.running = this.trouble = null;
      this.stopping = false;
    }
  }

  async #carryOut(planned: E, stop: Stop, only?: ModelInfo): Promise<void> {
    const { records, jobsOf, watch } = this.#sort;
    const jobs = await jobsOf(planned);
    const cap =
      planned.cap ??
      suggestedCap(await forecastOf(openJobs(planned, jobs, this.#store), this.#measure), (unit) =>
        spentBy(planned, this.#store, unit),
      );
    const bench = this.#benchFor(planned, stop);
    const ended = await runExperiment(
      { ...planned, cap },
      jobs,
      { ...bench, only: only ? [only] : bench.models.map(({ info }) => info), watch: watch?.(stop) },
      (named) => {
        records.put(named);
        this.running = named.id;
      },
    );
    await this.#end(ended, bench);
  }

  async #end(ended: E, bench: Bench): Promise<void> {
    const { records, after } = this.#sort;
    const halt = ended.halt ?? (await after?.(ended, bench)) ?? null;
    // It may have been changed meanwhile, or deleted by another tab.
    const latest = records.get(ended.id);
    if (latest && halt) records.put({ ...latest, halt });
  }

  /** The model in use comes first. */
  #benchFor(experiment: E, stop: Stop): Bench {
    return {
      models: [
        this.#uses.connection.model,
        ...modelsOf(experiment).flatMap((info) => this.#modelFor(info) ?? []),
      ],
      store: this.#store,
      stop,
      measure: this.#measure,
      onReport: (model, context, reported) => void this.#calibrate(model, context, reported),
      onTrouble: (failure) => (this.trouble = failure),
    };
  }

  /** With no tokenizer it still runs, and it is the provider that says if a request does not fit. */
  readonly #measure: Measure = async (context, model) => {
    const { analysis } = this.#uses;
    return analysis.canCount ? analysis.measure(context, model).catch(() => 0) : 0;
  };

  /** The model in use, a matcher, or another of a provider whose key is at hand. */
  #modelFor(info: ModelInfo): Model | undefined {
    const { connection } = this.#uses;
    const ready = [connection.model, connection.meaning.model ?? matcher, matcher].find((model) =>
      sameModel(model.info, info),
    );
    const choice = connection.choiceFor(info.provider);
    if (ready || !choice || choice.lacksKey || !abilitiesOf(info).writesAnswers) return ready;
    // A server of one's own may have gone over to another model, which llama.cpp lets answer to any id.
    if (choice.id !== info.id && !presetOf(info.provider).keyPage) return undefined;
    return remoteModel({ ...choice, id: info.id, window: info.window, price: info.price });
  }

  async #calibrate(model: ModelInfo, context: Context, reported: number): Promise<void> {
    const { analysis, scales } = this.#uses;
    // A dead worker is reported under the bar.
    const segments = await analysis.ask((analyser) => analyser.measure(context)).catch(() => null);
    if (segments) scales.observe(model, segments, reported);
  }

  #draw(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.#drawn++;
  }
}
