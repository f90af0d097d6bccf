import { SvelteMap } from 'svelte/reactivity';
import type { RunEvent } from '../../../agent/events';
import type { Host } from '../../../agent/turn';
import type { Job } from '../../../experiments/engine/jobs';
import type { Watcher } from '../../../experiments/engine/run';
import type { Stop } from '../../../experiments/engine/stop';
import type { Analysis } from '../analysis/analysis.svelte';
import { Live } from '../live.svelte';

/** An answer that is being written. */
export interface Attempt {
  live: Live;
  events: readonly RunEvent[];
}

/** The answers that are being written, by their cells' ids. */
export class Attempts {
  readonly #uses: { analysis: Analysis };
  readonly #all = new SvelteMap<string, Attempt>();

  /** The first that waits for leave to run a script. */
  readonly asking: Live | undefined = $derived(
    [...this.#all.values()].find(({ live }) => live.approval)?.live,
  );

  constructor(uses: { analysis: Analysis }) {
    this.#uses = uses;
  }

  get(cell: string): Attempt | undefined {
    return this.#all.get(cell);
  }

  clear(): void {
    this.#all.clear();
  }

  /** For one run. Leave given for a whole chat covers all its answers, those already waiting too. */
  watch(stop: Stop): (job: Job) => Watcher {
    const allowed: string[] = [];
    const approver =
      ({ host }: Live): Host['approve'] =>
      async (request) => {
        const { id } = request.skill;
        const decision = allowed.includes(id) ? 'always' : ((await host.approve?.(request)) ?? 'refused');
        if (decision !== 'always') return decision;
        allowed.push(id);
        for (const { live } of this.#all.values())
          if (live.approval?.about.skill.id === id) live.approval.answer(decision);
        return decision;
      };

    return ({ id, stage }) => {
      const live = new Live(this.#uses, stage.model, stop.draining);
      return {
        // A column that overflows is not mended: it would no longer be that column.
        host: { ...live.host, approve: approver(live), chooseRemedy: undefined },
        onText: (text) => (live.text = text),
        onLog: (events) => {
          const type = events.at(-1)?.type;
          if (type === 'request') live.text = '';
          if (type === 'end') this.#all.delete(id);
          else this.#all.set(id, { live, events });
        },
      };
    };
  }
}
