import { untrack } from 'svelte';
import { failureOf } from '../../agent/log';
import { isAnswered, modelsOf } from '../../experiments/engine/experiment';
import type { Cell, CellStore, Experiment } from '../../experiments/engine/experiment';
import type { ModelInfo } from '../../models/model';
import type { Progress } from '../kit/running';
import type { OpenWorkspace } from './open-workspace.svelte';

/** Every cell is saved as it ends, but the screen is redrawn only this often. */
const REDRAW_MS = 200;

/** The workspace's cells, for a view that reads thousands of them, and how far an experiment has got in them. */
export class RunCells {
  /** For a run. Whatever reads through it is not woken by a change. */
  readonly store: CellStore;
  #drawn = $state(0);
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(workspace: OpenWorkspace) {
    this.store = {
      get: (id) => untrack(() => workspace.cells.get(id)),
      put: (cell) => workspace.cells.put(cell),
    };
    const unsubscribe = workspace.subscribe(({ kind }) => {
      if (kind === 'cells') this.#redraw ??= setTimeout(() => this.draw(), REDRAW_MS);
    });
    $effect(() => () => {
      unsubscribe();
      clearTimeout(this.#redraw);
    });
  }

  get(id: string): Cell | undefined {
    this.follow();
    return this.store.get(id);
  }

  /** Its caller is woken at each redraw. */
  follow(): void {
    void this.#drawn;
  }

  draw(): void {
    clearTimeout(this.#redraw);
    this.#redraw = undefined;
    this.#drawn++;
  }

  progressOf({ cells }: Experiment): Progress {
    const tried = cells.flatMap((id) => this.get(id) ?? []).map(({ events }) => failureOf(events));
    const failures = tried.flatMap((failure) => (failure && failure.kind !== 'stopped' ? failure : []));
    return {
      total: cells.filter(Boolean).length,
      answered: tried.filter((failure) => !failure).length,
      failures,
    };
  }

  /** The models that have cells left to answer. */
  neededBy({ arms, cells, repeats }: Experiment): ModelInfo[] {
    const open = new Set(
      cells.flatMap((id, at) =>
        id && !isAnswered(this.get(id)) ? Math.floor(at / repeats) % arms.length : [],
      ),
    );
    return modelsOf({ arms: cells.length > 0 ? arms.filter((_, arm) => open.has(arm)) : arms });
  }
}
