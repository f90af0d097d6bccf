import { SvelteMap } from 'svelte/reactivity';
import { contextOf } from '../../agent/context-of';
import type { RunEvent } from '../../agent/events';
import type { Host } from '../../agent/turn';
import type { Failure, Model } from '../../models/model';
import { openSlots, withMark, type Slot } from '../../experiments/compare/comparison';
import { applyChecks, judgeAnswers, type Judging, type OnMark } from '../../experiments/compare/marking';
import type { Comparison } from '../../experiments/compare/records';
import { runComparison, type ComparisonRun } from '../../experiments/compare/run-comparison';
import type { Halt } from '../../experiments/queue/queue';
import { Live } from '../state/live.svelte';
import type { Desk } from '../state/desk.svelte';
import { messageOf } from '../state/notices.svelte';
import { Patterns } from './patterns';

/** An answer that is being written. */
export interface Attempt {
  live: Live;
  events: RunEvent[];
}

const keyOf = ({ column, repeat }: Slot): string => `${column}.${repeat}`;

/** The work on one comparison at a time. Each answer and each mark is saved as it arrives. */
export class Runner {
  readonly #desk: Desk;
  readonly #patterns = new Patterns();
  readonly #attempts = new SvelteMap<string, Attempt>();
  #abort: AbortController | null = $state.raw(null);

  /** A failure that is being tried again. */
  trouble: Failure | null = $state.raw(null);

  readonly busy: boolean = $derived(this.#abort !== null);
  /** The first answer that waits for leave to run a script. */
  readonly asking: Live | undefined = $derived(
    [...this.#attempts.values()].find(({ live }) => live.approval)?.live,
  );

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  attemptAt(slot: Slot): Attempt | undefined {
    return this.#attempts.get(keyOf(slot));
  }

  /** Gets the answers that it lacks. */
  run(comparison: Comparison): Promise<void> {
    const { workspace } = this.#desk;
    return this.#work(async (judging) => {
      const ended = await runComparison({
        ...judging,
        comparison,
        agent: await this.#desk.agent(),
        match: this.#patterns.match,
        watch: this.#watcher(judging.model, judging.signal),
        onChange: (next) => workspace.comparisons.put(next),
      });
      // An answer that failed says why in its own column.
      if (openSlots(ended.comparison).length === 0) this.#explain(ended.halt);
    });
  }

  judge(comparison: Comparison): Promise<void> {
    return this.#work(async (judging) =>
      this.#explain(await judgeAnswers(comparison, judging, this.#marker(comparison))),
    );
  }

  /** Makes the checks that are free. */
  async check(comparison: Comparison): Promise<void> {
    await applyChecks(comparison, this.#patterns.match, this.#marker(comparison)).catch((error: unknown) =>
      this.#desk.app.notices.error(messageOf(error)),
    );
  }

  stop(): void {
    this.#abort?.abort();
  }

  dispose(): void {
    this.stop();
    this.#patterns.close();
  }

  async #work(job: (judging: Judging) => Promise<void>): Promise<void> {
    if (this.busy) return;
    const { connection, notices } = this.#desk.app;
    const { signal } = (this.#abort = new AbortController());
    try {
      await job({ model: connection.model, signal, onTrouble: (failure) => (this.trouble = failure) });
    } catch (error) {
      this.stop();
      notices.error(`The comparison could not go on. Its answers so far are kept. ${messageOf(error)}`);
    }
    this.#attempts.clear();
    [this.#abort, this.trouble] = [null, null];
  }

  #explain(halt: Halt | null): void {
    if (halt?.kind === 'failure')
      this.#desk.app.notices.error(`Judging stopped. ${halt.failure.message} ${halt.failure.nextStep}`);
  }

  /** Corrects our estimates for the model by what its provider reported for the request after these events. */
  async #calibrate(model: Model, events: readonly RunEvent[], reported: number): Promise<void> {
    const { analysis, scales } = this.#desk;
    // A dead worker is reported under the bar.
    const segments = await analysis.ask((analyser) => analyser.measure(contextOf(events))).catch(() => null);
    if (segments) scales.observe(model.info, segments, reported);
  }

  #marker({ id }: Comparison): OnMark {
    const { comparisons } = this.#desk.workspace;
    return (slot, mark) => {
      const latest = comparisons.get(id);
      if (latest) comparisons.put(withMark(latest, slot, mark));
    };
  }

  #watcher(model: Model, signal: AbortSignal): NonNullable<ComparisonRun['watch']> {
    const allowed: string[] = [];
    // Leave given for a whole chat covers every answer of this comparison, those already waiting too.
    const approver =
      ({ host }: Live): Host['approve'] =>
      async (request) => {
        const { path } = request.skill;
        const decision = allowed.includes(path) ? 'always' : ((await host.approve?.(request)) ?? 'refused');
        if (decision !== 'always') return decision;
        allowed.push(path);
        for (const { live } of this.#attempts.values())
          if (live.approval?.about.skill.path === path) live.approval.answer(decision);
        return decision;
      };

    return (slot) => {
      const live = new Live(this.#desk, model.info, signal);
      let events: RunEvent[] = [];
      this.#attempts.set(keyOf(slot), { live, events });
      return {
        host: { ...live.host, approve: approver(live) },
        onText: (text) => (live.text = text),
        onEvent: (event) => {
          if (event.type === 'reply' && event.usage && slot.repeat === 0)
            void this.#calibrate(model, events, event.usage.input);
          events = [...events, event];
          if (event.type === 'request') live.text = '';
          if (event.type === 'end') this.#attempts.delete(keyOf(slot));
          else this.#attempts.set(keyOf(slot), { live, events });
        },
      };
    };
  }
}
