import { SvelteMap } from 'svelte/reactivity';
import type { Measured } from '../../context/measure';
import { windowOf } from '../../context/settings';
import { observationOf } from '../../context/size';
import { abilitiesOf } from '../../models/abilities';
import type { ModelInfo } from '../../models/model';
import { calibrate, type Observation } from '../../tokens/calibrate';
import { EXACT, scaleFor, type Scale } from '../../tokens/estimate';
import type { OpenWorkspace } from './open-workspace.svelte';
import type { Timeline } from './timeline.svelte';
import type { Connection } from './model/connection.svelte';

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  connection: Pick<Connection, 'model'>;
}

/** How our counts turn into each model's, corrected by what its provider has reported. */
export class Scales {
  readonly #uses: Uses;
  /** By model id, then by the request observed, so that seeing a run again adds nothing. */
  readonly #seen = new SvelteMap<string, ReadonlyMap<string, Observation>>();

  /** The model that figures are for: the connected one or, with none, the one that made the open run. */
  readonly model: ModelInfo = $derived.by(() => {
    const { info } = this.#uses.connection.model;
    return abilitiesOf(info).isLanguageModel ? info : (this.#uses.timeline.model ?? info);
  });
  readonly current: Scale = $derived(this.of(this.model));
  readonly window: number = $derived.by(() => windowOf(this.#uses.workspace.settings, this.model.window));

  constructor(uses: Uses) {
    this.#uses = uses;
  }

  of(model: ModelInfo): Scale {
    const { id } = model;
    if (!abilitiesOf(model).isLanguageModel) return EXACT;
    return calibrate(scaleFor(id), [...(this.#seen.get(id)?.values() ?? [])]);
  }

  observe({ id }: ModelInfo, segments: readonly Measured[], reported: number): void {
    const observation = observationOf(segments, reported);
    const key = JSON.stringify(observation);
    if (!this.#seen.get(id)?.has(key)) this.#seen.set(id, new Map(this.#seen.get(id)).set(key, observation));
  }
}
