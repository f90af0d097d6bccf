import type { Failure } from '../../models/model';
import type { Halt } from '../../experiments/queue/queue';
import type { Batch, Trial } from '../../experiments/records';
import { runBatch } from '../../experiments/run-batch';
import { estimateTrial } from '../../experiments/spending';
import { newestFirst } from '../kit/newest-first';
import type { Desk } from '../state/desk.svelte';
import { messageOf } from '../state/notices.svelte';
import { withClaim } from './claim';

/** Every trial is saved as it ends, but the screen is redrawn only this often. */
const REDRAW_MS = 200;

/** Runs one batch at a time, whichever tab is open, and knows which batch is on screen. */
export class Runner {
  readonly #desk: Desk;
  readonly #unsubscribe: () => void;
  #trials: readonly Trial[] = $state.raw([]);
  #redraw?: ReturnType<typeof setTimeout>;
  #stop: AbortController | null = $state.raw(null);
  #shown: string | null = $state(null);

  /** The id of the batch that is running. */
  running: string | null = $state(null);
  /** Why each batch last ended early, by id. */
  halts: Record<string, Halt | null> = $state.raw({});
  /** The failure that is being waited out. */
  trouble: Failure | null = $state.raw(null);
  /** The prompts are on screen, in the place of the results. */
  editing: boolean = $state(false);

  readonly batches: Batch[] = $derived.by(() => newestFirst(this.#desk.workspace.batches.all));

  /** None while a new batch is being set up, so that an old verdict is never taken for the new one. */
  readonly shown: Batch | undefined = $derived(
    this.busy && !this.running
      ? undefined
      : (this.batches.find(({ id }) => id === this.#shown) ?? this.batches[0]),
  );

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#flush();
    this.#unsubscribe = desk.workspace.subscribe(({ kind }) => {
      if (kind === 'trials') this.#redraw ??= setTimeout(() => this.#flush(), REDRAW_MS);
    });
  }

  get busy(): boolean {
    return this.#stop !== null;
  }

  trialsOf({ id }: Batch): Trial[] {
    return this.#trials.filter(({ batch }) => batch === id);
  }

  show({ id }: Batch): void {
    this.#shown = id;
    this.editing = false;
  }

  /** Starts a batch or, given an earlier one, runs what is left of it. */
  async run(planned: Batch | Promise<Batch>): Promise<void> {
    if (this.busy) return;
    const { app } = this.#desk;
    const { signal } = (this.#stop = new AbortController());
    this.editing = false;
    this.running = 'id' in planned ? planned.id : null;
    try {
      const batch = await planned;
      if (!(await withClaim(`batch:${batch.id}`, () => this.#carryOut(batch, signal)))) {
        app.notices.show({
          text: 'Another tab is running these trials. Its results appear here as they arrive.',
        });
      }
    } catch (error) {
      app.notices.error(`The trials stopped: ${messageOf(error)} Those that had finished are kept.`);
    } finally {
      this.#flush();
      this.#stop = this.running = this.trouble = null;
    }
  }

  stop(): void {
    this.#stop?.abort();
  }

  add(batch: Batch, trials: readonly Trial[]): void {
    const { workspace } = this.#desk;
    for (const trial of trials) workspace.trials.put(trial);
    workspace.batches.put(batch);
    this.#flush();
    this.show(batch);
  }

  remove(batch: Batch): void {
    const { workspace, app } = this.#desk;
    const trials = this.trialsOf(batch);
    workspace.batches.delete(batch.id);
    for (const { id } of trials) workspace.trials.delete(id);
    const run = (): void => this.add(batch, trials);
    app.notices.show({ text: 'Deleted these results.', action: { label: 'Undo', run } });
  }

  dispose(): void {
    this.stop();
    this.#unsubscribe();
    clearTimeout(this.#redraw);
  }

  async #carryOut(batch: Batch, signal: AbortSignal): Promise<void> {
    const { workspace, app, analysis } = this.#desk;
    workspace.batches.put(batch);
    this.running = this.#shown = batch.id;
    const halt = await runBatch({
      batch,
      signal,
      model: app.connection.model,
      trials: workspace.trials.all.filter((trial) => trial.batch === batch.id),
      skills: analysis.skills,
      perTrial: await estimateTrial(batch, (context) => analysis.measure(context, batch.model)),
      onTrial: (trial) => workspace.trials.put(trial),
      onTrouble: (failure) => (this.trouble = failure),
    });
    this.halts = { ...this.halts, [batch.id]: halt };
  }

  #flush(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.#trials = this.#desk.workspace.trials.all;
  }
}
