import type { Added } from '../../agent/added';
import { entriesOf, type Run, type RunEvent } from '../../agent/events';
import { modelOf, picksOf } from '../../agent/log';
import { copyRead, DISCOVERY } from '../../context/discovery';
import type { ModelInfo } from '../../models/model';
import type { Scene } from './analysis/protocol';
import type { OpenWorkspace } from './open-workspace.svelte';
import { stepsOf, stopsOf, type Step } from './steps';

const NO_EVENTS: readonly RunEvent[] = [];

/** Long enough to read one line, and see the bar move. */
const STEP_MS = 2800;

/** The open run, and where the user stands in it. */
export class Timeline {
  readonly #workspace: OpenWorkspace;

  /** How many of the run's events the bar shows, as they were sent. Null: all, rebuilt from the current text. */
  #upTo: number | null = $state(null);
  #previews: readonly Added[] = $state.raw([]);

  #playing: boolean = $state(false);

  /** A turn is being added to the run. */
  growing: boolean = $state(false);

  readonly run: Run | undefined = $derived.by(() => {
    const { runs, details } = this.#workspace;
    return runs.get(details.openRun ?? '');
  });
  readonly events: readonly RunEvent[] = $derived(this.run?.events ?? NO_EVENTS);
  readonly model: ModelInfo | null = $derived(modelOf(this.events));

  /** The steps that the arrows stop at, and which of them the bar shows, counted from 1. */
  readonly stops: Step[] = $derived(stopsOf(stepsOf(this.events)));
  readonly stepNumber: number = $derived(
    this.stops.filter(({ index }) => index < (this.#upTo ?? Infinity)).length,
  );

  readonly scene: Scene = $derived({
    entries: entriesOf(this.events.slice(0, this.#upTo ?? undefined)),
    live: this.#upTo === null && !(this.growing && this.events.length > 0),
    previews: this.#previews,
  });

  constructor(workspace: OpenWorkspace) {
    this.#workspace = workspace;
    if (this.run?.recorded) this.#upTo = this.events.length;
    // Whoever changes a skill or a setting, the bar shows the effect.
    $effect(() =>
      workspace.subscribe(({ kind, key }) => {
        const configured = kind === 'details' && key === 'settings';
        if (kind === 'skills' || configured) this.#upTo = null;
        if (configured && this.#previews.length > 0) {
          const read = this.#copyRead();
          this.#previews = this.#previews.map((one) =>
            read(one.skill) === one.skill ? one : { ...one, skill: read(one.skill) },
          );
        }
      }),
    );
    $effect(() => {
      const next = this.playing && this.stops[this.stepNumber];
      if (!next) return;
      const timer = setTimeout(() => (this.#upTo = next.index + 1), STEP_MS);
      return () => clearTimeout(timer);
    });
  }

  get upTo(): number | null {
    return this.#upTo;
  }

  /** The run is stepping on by itself, and has steps to go. */
  get playing(): boolean {
    return this.#playing && this.stepNumber < this.stops.length;
  }

  get previews(): readonly Added[] {
    return this.#previews;
  }

  /** The skill that the open recording is about. */
  get recordedPick(): string | undefined {
    return this.run?.recorded ? picksOf(this.events)[0]?.skill : undefined;
  }

  /** Shows the context as it stood after that many events, or with null as it would be sent now. */
  showUpTo(events: number | null): void {
    [this.#upTo, this.#previews, this.#playing] = [events, [], false];
  }

  rewind(): void {
    this.showUpTo((this.stops[0]?.index ?? 0) + 1);
  }

  /** Steps through the run from its start, until the user takes over. */
  play(): void {
    this.rewind();
    this.#playing = true;
  }

  pause(): void {
    this.#playing = false;
  }

  step(by: 1 | -1): void {
    const stop = this.stops[this.stepNumber - 1 + by];
    if (stop) this.showUpTo(stop.index + 1);
  }

  isPreviewed(skill: string, file: string | null): boolean {
    return this.#previews.some((preview) => preview.skill === skill && preview.file === file);
  }

  setPreviewed(id: string, files: readonly (string | null)[], on: boolean): void {
    const skill = this.#copyRead()(id);
    const others = this.#previews.filter(
      (preview) => preview.skill !== skill || !files.includes(preview.file),
    );
    this.#previews = on ? [...others, ...files.map((file) => ({ skill, file }))] : others;
    this.#upTo = null;
  }

  clearPreviews(): void {
    this.#previews = [];
  }

  /** A preview is the skill's, so it goes to the copy that the profile reads. */
  #copyRead(): (id: string) => string {
    const { settings, skills } = this.#workspace;
    return copyRead(DISCOVERY[settings.profile], skills.all);
  }
}
