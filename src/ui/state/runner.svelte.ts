import common from '#messages/common';
import m from '#messages/runner';
import type { Context } from '../../context/context';
import { modelsOf } from '../../experiments/engine/experiment';
import type { Cap, Cell, CellStore, Experiment, Halt } from '../../experiments/engine/experiment';
import { openJobs, withCells, type Job } from '../../experiments/engine/jobs';
import { runExperiment, type Bench, type Watcher } from '../../experiments/engine/run';
import type { Forecast, Measure } from '../../experiments/engine/spending';
import { Stop } from '../../experiments/engine/stop';
import type { Handover } from '../../experiments/outside/rows';
import { sentences } from '../../messages/format';
import type { Failure, ModelInfo } from '../../models/model';
import { hashText } from '../../skills/hash';
import { cellsNamedBy, cellsNamedIn } from '../../workspace/cells';
import { capsAreRead } from '../kit/cap-fields';
import type { Progress, Quote, Running } from '../kit/running';
import type { Analysis } from './analysis/analysis.svelte';
import { isClaimedElsewhere, withClaim } from './claim';
import { modelAtHand } from './model/at-hand';
import type { Connection } from './model/connection.svelte';
import { messageOf, type Notices } from './notices.svelte';
import type { OpenWorkspace } from './open-workspace.svelte';
import { RunCells } from './run-cells.svelte';
import type { Scales } from './scales.svelte';
import { forecastsOf, keepCap, quoteOf, repriced } from './spending-cap';

export interface Uses {
  workspace: OpenWorkspace;
  analysis: Pick<Analysis, 'ask' | 'measure' | 'canCount'>;
  scales: Pick<Scales, 'observe'>;
  connection: Pick<Connection, 'model' | 'meaning' | 'choiceFor'>;
  notices: Notices;
}

/** What is particular to one sort of experiment. */
export interface Sort<E> {
  /** Only experiments of one sort can share a cell, so in a workspace one of each sort sends at a time. */
  name: 'picks' | 'answers';
  records: { get(id: string): E | undefined; put(record: E): void; delete(id: string): void };
  jobsOf: (experiment: E) => Promise<readonly Job[]>;
  /** Called once for each run. What it gives follows each try at a cell. */
  watch?: (stop: Stop) => (job: Job) => Watcher;
  /** More work under the same lock, cap and Stop, once every cell has been tried. */
  after?: (experiment: E, bench: Bench) => Promise<Halt | null>;
  /** What `after` would send, once so many more cells are answered. */
  forecastAfter?: (experiment: E, coming: number, measure: Measure) => Promise<Forecast>;
}

/** A function is called only if the run may start. */
type Planned<E> = E | (() => Promise<E>);

const claimOn = ({ id }: Experiment): string => `experiment:${id}`;
/** Two tabs that start the same set-up make two experiments, which name the same cells. */
const claimOnCells = ({ cells }: Experiment): string => `cells:${hashText(cells.join())}`;

/** Runs experiments of one sort, one at a time. Make it in a component, whose end also ends its work. */
export class Runner<E extends Experiment> implements Running<E> {
  readonly #uses: Uses;
  readonly #sort: Sort<E>;
  readonly #store: CellStore;
  readonly cells: RunCells;
  #stop: Stop | null = $state.raw(null);

  /** The id of the experiment that is running. Null while it is still being planned. */
  running: string | null = $state(null);
  /** Stop has been pressed once, and the replies on their way are awaited. */
  stopping: boolean = $state(false);
  /** The failure that is being waited out. */
  trouble: Failure | null = $state.raw(null);

  constructor(uses: Uses, sort: Sort<E>) {
    this.#uses = uses;
    this.#sort = sort;
    this.cells = new RunCells(uses.workspace);
    this.#store = this.cells.store;
    $effect(() => () => this.#stop?.abort());
  }

  get busy(): boolean {
    return this.#stop !== null;
  }

  /**
   * Of what `run` would send now, or what the cells left to these models would take. Those that are answered cost
   * nothing. It waits for the tokenizer, and fails without one, rather than name too low a cost.
   */
  async quote(planned: E, only = this.#reachable(planned)): Promise<Quote> {
    this.cells.follow();
    const experiment = repriced(planned, this.#uses.connection.model.info);
    const jobs = only.length > 0 ? await this.#sort.jobsOf(experiment) : [];
    const named = only.length > 0 ? withCells(experiment, jobs, this.#store) : experiment;
    return this.#quote(named, openJobs(named, jobs, this.#store, only), (context, model) =>
      this.#uses.analysis.measure(context, model),
    );
  }

  progressOf(experiment: E): Progress {
    return this.cells.progressOf(experiment);
  }

  async isInOtherTab(experiment: E): Promise<boolean> {
    return (await isClaimedElsewhere(claimOn(experiment))) || isClaimedElsewhere(claimOnCells(experiment));
  }

  /** The models that it still needs, and that cannot be reached until the user connects them. */
  unconnected(experiment: E): ModelInfo[] {
    return this.cells.neededBy(experiment).filter((info) => !modelAtHand(this.#uses.connection, info));
  }

  /** False when all that is left is for models that are not connected. */
  canGoOn(experiment: E): boolean {
    const needed = this.cells.neededBy(experiment);
    return needed.length === 0 || needed.some((info) => modelAtHand(this.#uses.connection, info));
  }

  setCap(cap: Cap): void {
    keepCap(this.#uses.workspace, cap);
  }

  /** Starts it or, given an earlier one, runs what is left of it: on every model that is connected, or `only` on these. */
  run(planned: Planned<E>, only?: readonly ModelInfo[]): Promise<void> {
    return this.#work(planned, (experiment, stop) => this.#carryOut(experiment, stop, only));
  }

  /** Does only the work that comes after its cells. */
  finish(planned: E): Promise<void> {
    return this.#work(planned, async (experiment, stop) => {
      const { cap, requests } = await this.#quote(experiment, [], this.#measure);
      const capped = { ...experiment, cap: cap ?? experiment.cap, halt: null };
      this.#sort.records.put(capped);
      await this.#alone(requests, () => this.#end(capped, this.#benchFor(experiment, stop)));
    });
  }

  /** Lends its cells to another runner, under a run's lock, and saves what `work` gives. */
  async lend(
    planned: E,
    work: (handover: Handover & { experiment: E }) => Promise<E | undefined>,
  ): Promise<E | undefined> {
    const { records, jobsOf } = this.#sort;
    let saved: E | undefined;
    await withClaim(claimOn(planned), async () => {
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
    }).finally(() => this.cells.draw());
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
    this.cells.draw();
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

  #reachable(experiment: E): readonly ModelInfo[] {
    return modelsOf(experiment).filter((info) => modelAtHand(this.#uses.connection, info));
  }

  async #quote(experiment: E, open: readonly Job[], measure: Measure): Promise<Quote> {
    const parts = await forecastsOf(experiment, open, measure, this.#sort.forecastAfter);
    return quoteOf(experiment, parts, this.#uses.workspace, this.#store);
  }

  async #work(planned: Planned<E>, work: (experiment: E, stop: Stop) => Promise<void>): Promise<void> {
    if (this.busy || !capsAreRead()) return;
    const { notices } = this.#uses;
    const stop = (this.#stop = new Stop());
    this.running = 'id' in planned && this.#sort.records.get(planned.id) ? planned.id : null;
    try {
      const made = typeof planned === 'function' ? await planned() : planned;
      const experiment = repriced(made, this.#uses.connection.model.info);
      if (!(await withClaim(claimOn(experiment), () => work(experiment, stop))))
        notices.show({ text: m.otherTab() });
    } catch (error) {
      stop.abort();
      notices.error(sentences(m.crashed(), messageOf(error)));
    } finally {
      this.cells.draw();
      this.#stop = this.running = this.trouble = null;
      this.stopping = false;
    }
  }

  async #carryOut(planned: E, stop: Stop, only = this.#reachable(planned)): Promise<void> {
    const { records, jobsOf, watch } = this.#sort;
    const jobs = await jobsOf(planned);
    const named = withCells(planned, jobs, this.#store);
    const { cap, requests } = await this.#quote(
      named,
      openJobs(named, jobs, this.#store, only),
      this.#measure,
    );
    const bench = this.#benchFor(planned, stop);
    const capped = { ...named, cap: cap ?? planned.cap };
    let ran = false;
    const send = async (): Promise<void> => {
      ran = true;
      const ended = await runExperiment(capped, jobs, { ...bench, only, watch: watch?.(stop) }, (started) => {
        records.put(started);
        this.running = started.id;
      });
      await this.#end(ended, bench);
    };
    await withClaim(claimOnCells(named), () => this.#alone(requests, send));
    // It fills up with the other run's answers, and can be resumed.
    if (!ran) records.put({ ...capped, halt: null });
  }

  /** Does work that would send so many requests, unless another run may be sending the same ones. */
  async #alone(requests: number, work: () => Promise<void>): Promise<void> {
    if (requests === 0) return work();
    const { workspace, notices } = this.#uses;
    if (!(await withClaim(`sending:${this.#sort.name}:${workspace.id}`, work)))
      notices.show({ text: m.otherRun() });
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
        ...modelsOf(experiment).flatMap((info) => modelAtHand(this.#uses.connection, info) ?? []),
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

  async #calibrate(model: ModelInfo, context: Context, reported: number): Promise<void> {
    const { analysis, scales } = this.#uses;
    // A dead worker is reported under the bar.
    const segments = await analysis.ask((analyser) => analyser.measure(context)).catch(() => null);
    if (segments) scales.observe(model, segments, reported);
  }
}
