import { SvelteMap } from 'svelte/reactivity';
import { copyRead, DISCOVERY } from '../../context/discovery';
import type { Settings } from '../../context/settings';
import { KIND_NAMES, type Unit } from '../../workspace/fields';
import type { Subject } from '../../workspace/storage/saver';
import { keyOf, type Details, type Kind, type Records, type Workspace } from '../../workspace/workspace';

export class Collection<K extends Kind> {
  readonly #records = new SvelteMap<string, Records[K]>();
  readonly #changed: (key: string) => void;

  readonly all: Records[K][] = $derived([...this.#records.values()]);

  constructor(records: readonly Records[K][], changed: (key: string) => void) {
    for (const record of records) this.#records.set(keyOf(record), record);
    this.#changed = changed;
  }

  get size(): number {
    return this.#records.size;
  }

  get(key: string): Records[K] | undefined {
    return this.#records.get(key);
  }

  put(record: Records[K]): void {
    this.#records.set(keyOf(record), record);
    this.#changed(keyOf(record));
  }

  delete(key: string): void {
    if (this.#records.delete(key)) this.#changed(key);
  }
}

/** The workspace on screen. Whatever changes it tells its subscribers: storage and analysis. */
export class OpenWorkspace implements Subject {
  /** It changes once, if this is a demo and an edit turns it into the visitor's own copy. */
  id: string;
  readonly skills: Collection<'skills'>;
  readonly runs: Collection<'runs'>;
  readonly cells: Collection<'cells'>;
  readonly comparisons: Collection<'comparisons'>;
  readonly promptSets: Collection<'promptSets'>;
  readonly pickExperiments: Collection<'pickExperiments'>;
  readonly trialDrafts: Collection<'trialDrafts'>;
  readonly lessons: Collection<'lessons'>;

  #details: Details;
  readonly #subscribers = new Set<(change: Unit) => void>();

  /** Apart from the details, so that typing a prompt does not wake what reads only the settings. */
  readonly settings: Settings = $derived(this.details.settings);

  /** The settings that each one's last choice in this tab made. Choosing the same value again does a lesson's task. */
  chosen: Partial<Record<keyof Settings, Settings>> = $state.raw({});

  /** In list order. An edit to a file leaves it as it is, and so wakes nothing that reads it. */
  readonly skillIds: readonly string[] = $derived.by(() => {
    const ids = this.skills.all.toSorted((a, b) => a.position - b.position).map(({ id }) => id);
    const same =
      ids.length === this.#skillIds.length && ids.every((id, index) => id === this.#skillIds[index]);
    return same ? this.#skillIds : (this.#skillIds = ids);
  });
  #skillIds: readonly string[] = [];

  readonly hasSamples: boolean = $derived.by(() => this.skills.all.some(({ sample }) => sample));

  constructor(workspace: Workspace) {
    const collect = <K extends Kind>(kind: K, records: Records[K][]): Collection<K> =>
      new Collection<K>(records, (key) => this.#announce({ kind, key }));
    this.id = $state(workspace.id);
    this.#details = $state.raw(workspace.details);
    this.skills = collect('skills', workspace.skills);
    this.runs = collect('runs', workspace.runs);
    this.cells = collect('cells', workspace.cells);
    this.comparisons = collect('comparisons', workspace.comparisons);
    this.promptSets = collect('promptSets', workspace.promptSets);
    this.pickExperiments = collect('pickExperiments', workspace.pickExperiments);
    this.trialDrafts = collect('trialDrafts', workspace.trialDrafts);
    this.lessons = collect('lessons', workspace.lessons);
  }

  get details(): Details {
    return this.#details;
  }

  update(details: Partial<Details>): void {
    const before = this.#details;
    this.#details = { ...before, ...details };
    for (const key of Object.keys(details) as (keyof Details)[])
      if (details[key] !== before[key]) this.#announce({ kind: 'details', key });
  }

  /** A pin or a rank is the skill's, so it goes to the copy that the profile reads. */
  configure(changes: Partial<Settings>): void {
    const settings = { ...this.settings, ...changes };
    const read = copyRead(DISCOVERY[settings.profile], this.skills.all);
    for (const list of ['pinned', 'priority', 'mostUsed'] as const)
      settings[list] = [...new Set(settings[list].map(read))];
    for (const key of Object.keys(changes) as (keyof Settings)[])
      this.chosen = { ...this.chosen, [key]: settings };
    this.update({ settings });
  }

  subscribe(subscriber: (change: Unit) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  units(): Unit[] {
    const fields = Object.keys(this.#details) as (keyof Details)[];
    return [
      ...fields.map((key): Unit => ({ kind: 'details', key })),
      ...KIND_NAMES.flatMap((kind) => this[kind].all.map((record): Unit => ({ kind, key: keyOf(record) }))),
    ];
  }

  read({ kind, key }: Unit): unknown {
    return kind === 'details' ? this.#details[key] : this[kind].get(key);
  }

  write({ kind, key }: Unit, value: unknown): void {
    if (value === undefined) return kind === 'details' ? undefined : this[kind].delete(key);
    if (kind === 'details') this.update({ [key]: value });
    else (this[kind] as Collection<Kind>).put(value as Records[Kind]);
  }

  snapshot(): Workspace {
    return {
      id: this.id,
      details: this.#details,
      skills: this.skills.all,
      runs: this.runs.all,
      cells: this.cells.all,
      comparisons: this.comparisons.all,
      promptSets: this.promptSets.all,
      pickExperiments: this.pickExperiments.all,
      trialDrafts: this.trialDrafts.all,
      lessons: this.lessons.all,
    };
  }

  #announce(change: Unit): void {
    for (const subscriber of this.#subscribers) subscriber(change);
  }
}
