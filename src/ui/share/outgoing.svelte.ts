import type { Topic } from '../../workspace/fields';
import { demoOf } from '../../workspace/formats/demo';
import { toFragment } from '../../workspace/formats/link';
import { writeWorkspace } from '../../workspace/formats/write';
import { keyOf, type Workspace } from '../../workspace/workspace';
import { newestFirst } from '../kit/newest-first';

/** The kinds whose records are ticked one by one. */
export type Pickable = 'skills' | 'runs' | 'comparisons' | 'promptSets' | 'pickExperiments';

const keysOf = (records: Workspace[Pickable]): Set<string> => new Set(records.map(keyOf));

/** A demo is packed once typing pauses. One that is slow to pack waits until the typing is surely over. */
const PAUSE_MS = { small: 200, large: 2000 };
const LARGE_BYTES = 500_000;

interface Packed {
  bytes: number;
  /** Null if no link can hold the demo. */
  fragment: string | null;
}

/** What the sharer has chosen, and the demo that it makes. It lasts as long as the dialog. */
export class Outgoing {
  readonly source: Workspace;

  title: string;
  note: string;
  topics: ReadonlySet<Topic> = $state.raw(new Set(['prompts', 'lessons']));
  chosen: Record<Pickable, ReadonlySet<string>>;

  /** All that goes out but the title and the note, so that typing those redoes nothing else. */
  readonly contents: Workspace = $derived.by(() => {
    const { source, topics, chosen } = this;
    return demoOf(source, { title: '', note: '', topics, chosen });
  });

  readonly demo: Workspace = $derived.by(() => {
    const { contents, title, note } = this;
    return { ...contents, details: { ...contents.details, name: title.trim() || 'Untitled', note } };
  });

  /** The workspace file. */
  readonly text: string = $derived(writeWorkspace(this.demo, 'demo'));

  #packed: (Packed & { demo: Workspace; contents: Workspace }) | null = $state.raw(null);

  constructor(source: Workspace) {
    const open = source.runs.filter(({ id }) => id === source.details.openRun);
    this.source = source;
    this.title = $state(source.details.name);
    this.note = $state(source.details.note);
    this.chosen = $state.raw({
      skills: keysOf(source.skills.filter(({ enabled }) => enabled)),
      runs: keysOf([...newestFirst(source.runs).slice(0, 1), ...open]),
      comparisons: keysOf(newestFirst(source.comparisons).slice(0, 1)),
      promptSets: keysOf([]),
      pickExperiments: keysOf([]),
    });
    $effect(() => {
      if (this.packed) return;
      const large = this.#packed?.contents === this.contents && this.#packed.bytes > LARGE_BYTES;
      const timer = setTimeout((demo) => this.#pack(demo), PAUSE_MS[large ? 'large' : 'small'], this.demo);
      return () => clearTimeout(timer);
    });
  }

  /** Null until it is that of the present choice. What is too large for a link stays so under any title. */
  get packed(): Packed | null {
    const packed = this.#packed;
    const holds = packed?.fragment === null ? packed.contents === this.contents : packed?.demo === this.demo;
    return holds ? packed : null;
  }

  choose(kind: Pickable, keys: ReadonlySet<string>): void {
    this.chosen = { ...this.chosen, [kind]: keys };
  }

  include(topic: Topic, on: boolean): void {
    this.topics = new Set(on ? [...this.topics, topic] : [...this.topics].filter((other) => other !== topic));
  }

  async #pack(demo: Workspace): Promise<void> {
    const { text, contents } = this;
    const fragment = await toFragment(text);
    if (demo === this.demo) this.#packed = { demo, contents, fragment, bytes: new Blob([text]).size };
  }
}
