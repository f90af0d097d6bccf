import { untrack } from 'svelte';
import { planOf } from '../../experiments/answers/comparison';
import { basisOf } from '../../experiments/answers/run';
import { folderName } from '../../skills/skill';
import { asDemo, demoOf } from '../../workspace/formats/demo';
import { toFragment } from '../../workspace/formats/link';
import { writeWorkspace } from '../../workspace/formats/write';
import type { Details, Workspace } from '../../workspace/workspace';
import type { Analysis } from '../state/analysis/analysis.svelte';
import { surveyRequest } from '../state/analysis/mirror';
import type { Survey } from '../state/analysis/protocol';
import { Patterns } from '../state/compare/patterns.svelte';
import type { Notices } from '../state/notices.svelte';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import type { Selection } from '../state/selection.svelte';
import { firstChoice, skillInHand, withTicks, type Chosen, type Pickable } from './first-choice';
import { frontOf, type Front } from './front/front';
import { siteAddress } from './site-address';

interface Uses {
  workspace: OpenWorkspace;
  selection: Selection;
  analysis: Analysis;
  notices: Notices;
  /** Start from every skill that is switched on, rather than from the one in hand. */
  whole: boolean;
}

/** A demo is packed once typing pauses. One that is slow to pack waits until the typing is surely over. */
const PAUSE_MS = { small: 200, large: 2000 };
const LARGE_BYTES = 500_000;
/** A demo waits this long for its counts, and then goes without them. */
const PATIENCE_MS = 10_000;

/** Work that goes on behind the dialog is taken in once it pauses. */
const QUIET_MS = 500;

interface Packed {
  bytes: number;
  /** Null if no link can hold the demo. */
  fragment: string | null;
}

type Ticks = Details['sharing']['ticks'];

const ticked = (keys: ReadonlySet<string>): Ticks[string] => ({
  keys: [...keys],
  at: new Date().toISOString(),
});

/** What the sharer has chosen, and the demo that it makes. The workspace remembers the choice. */
export class Outgoing {
  readonly #uses: Uses;
  readonly #patterns: Patterns;
  /** The id of the skill that a fresh choice starts from. */
  readonly inHand: string | undefined;
  source: Workspace;

  readonly #sharing: Details['sharing'] = $derived.by(() => this.#uses.workspace.details.sharing);
  readonly #ticks = $derived(this.#sharing.ticks);

  readonly chosen: Chosen = $derived.by(() => {
    const wanted = this.#ticks.skills?.keys ?? (this.inHand ? [this.inHand] : undefined);
    return withTicks(this.source, firstChoice(this.source, wanted), this.#ticks);
  });

  /** Suggested prompts belong to the whole collection, so one skill goes without them at first. */
  readonly suggests: boolean = $derived(
    (this.#ticks.suggestions?.keys.length ?? this.chosen.skills.size - 1) > 0,
  );

  /** All that goes out but the title and the note, so that typing those redoes nothing else. */
  readonly contents: Workspace = $derived.by(() => {
    const topics = new Set(this.suggests ? (['prompts'] as const) : []);
    const demo = demoOf(this.source, { title: '', note: '', topics, chosen: this.chosen });
    // Leaving skills out changes a comparison's basis, and must not make it read as outdated.
    const { settings } = this.source.details;
    const all = untrack(() => this.#uses.analysis.enabled);
    const shared = all.filter(({ id }) => this.chosen.skills.has(id));
    const comparisons = demo.comparisons.map((one) =>
      one.basis === basisOf(planOf(one), { skills: all, settings })
        ? { ...one, basis: basisOf(planOf(one), { skills: shared, settings }) }
        : one,
    );
    return { ...demo, comparisons };
  });

  readonly #asVisited: Workspace = $derived(asDemo(this.contents));
  #surveyed: { contents: Workspace; survey: Survey | null } | null = $state.raw(null);
  #surveying: Promise<unknown> = Promise.resolve();
  readonly #survey = $derived.by(() =>
    this.#surveyed?.contents === this.contents ? this.#surveyed.survey : null,
  );
  readonly #untitledFront: Front = $derived.by(() =>
    frontOf(this.#asVisited, this.#survey, this.#patterns.match),
  );

  /** The skill's own name, or for several the workspace's. */
  readonly ownName: string = $derived.by(() => {
    const { skills } = this.contents;
    const lead = skills.find(({ id }) => id === this.inHand) ?? skills[0];
    if (!lead || this.#uses.whole || this.#untitledFront.isCollection) return this.source.details.name;
    return this.#uses.analysis.skill(lead.id)?.name || folderName(lead);
  });

  readonly #name: string = $derived.by(() => this.title.trim() || this.ownName);
  readonly front: Front = $derived.by(() => ({ ...this.#untitledFront, title: this.#name, note: this.note }));

  readonly demo: Workspace = $derived.by(() => {
    const { contents, note } = this;
    const counts = this.#survey?.counts ?? {};
    return { ...contents, details: { ...contents.details, name: this.#name, note, counts } };
  });

  /** The workspace file. */
  readonly text: string = $derived(writeWorkspace(this.demo, 'demo'));

  /** Where the site will be, ending in a slash. Null until the sharer has given a web address. */
  readonly published: string | null = $derived.by(() => siteAddress(this.address));

  readonly #note: string = $derived.by(() => this.#uses.workspace.details.note);
  #packed: (Packed & { demo: Workspace; contents: Workspace }) | null = $state.raw(null);

  constructor(uses: Uses) {
    const { workspace, selection, whole } = uses;
    const source = workspace.snapshot();
    this.#uses = uses;
    this.#patterns = new Patterns(uses);
    this.source = $state.raw(source);
    this.inHand = whole
      ? undefined
      : skillInHand(source, { id: selection.skill?.id, at: selection.chosenAt });
    $effect(() => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const unsubscribe = workspace.subscribe(({ kind, key }) => {
        if (kind === 'details' && key !== 'settings') return;
        clearTimeout(timer);
        timer = setTimeout(() => (this.source = workspace.snapshot()), QUIET_MS);
      });
      return () => {
        unsubscribe();
        clearTimeout(timer);
      };
    });
    $effect(() => {
      const [contents, request] = [this.contents, surveyRequest(this.#asVisited)];
      const settle = (survey: Survey | null): void => {
        if (contents === this.contents && !this.#survey) this.#surveyed = { contents, survey };
      };
      // Asked outside the effect, which must not follow the analysis. A fault is shown under the bar.
      const asked = Promise.resolve().then(() => uses.analysis.ask((analyser) => analyser.survey(request)));
      this.#surveying = Promise.race([
        asked.then(settle, () => settle(null)),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(() => settle(null)),
      ]);
    });
    $effect(() => {
      if (this.packed || this.#surveyed?.contents !== this.contents) return;
      const large = this.#packed?.contents === this.contents && this.#packed.bytes > LARGE_BYTES;
      const timer = setTimeout((demo) => this.#pack(demo), PAUSE_MS[large ? 'large' : 'small'], this.demo);
      return () => clearTimeout(timer);
    });
  }

  get title(): string {
    return this.#sharing.title ?? this.ownName;
  }

  set title(title: string) {
    this.#remember({ title, ticks: this.#withSkills() });
  }

  get note(): string {
    return this.#note;
  }

  set note(note: string) {
    this.#uses.workspace.update({ note });
  }

  get address(): string {
    return this.#sharing.address;
  }

  set address(address: string) {
    this.#remember({ address });
  }

  /** Null until it is that of the present choice. What is too large for a link stays so under any title. */
  get packed(): Packed | null {
    const packed = this.#packed;
    const holds = packed?.fragment === null ? packed.contents === this.contents : packed?.demo === this.demo;
    return holds ? packed : null;
  }

  /** Resolves once the demo has its counts and its checks' results, or must do without. */
  async counted(): Promise<void> {
    for (let awaited; awaited !== this.#surveying;) await (awaited = this.#surveying);
    await this.#patterns.settled();
  }

  choose(kind: Pickable | 'suggestions', keys: ReadonlySet<string>): void {
    this.#remember({ ticks: { ...this.#withSkills(), [kind]: ticked(keys) } });
  }

  /** Forgets the title and the ticks. */
  startAfresh(): void {
    this.#remember({ title: null, ticks: {} });
  }

  /** Ticks a comparison that was run while the dialog was open, in place of any other. */
  takeIn(comparison: string): void {
    this.source = this.#uses.workspace.snapshot();
    if (this.#ticks.comparisons) this.choose('comparisons', new Set([comparison]));
  }

  /** A title or a tick is meant for the skills that were ticked then, so those are remembered with it. */
  #withSkills(): Ticks {
    return this.#ticks.skills ? this.#ticks : { ...this.#ticks, skills: ticked(this.chosen.skills) };
  }

  #remember(change: Partial<Details['sharing']>): void {
    this.#uses.workspace.update({ sharing: { ...this.#sharing, ...change } });
  }

  async #pack(demo: Workspace): Promise<void> {
    const { text, contents } = this;
    const fragment = await toFragment(text);
    if (demo === this.demo) this.#packed = { demo, contents, fragment, bytes: new Blob([text]).size };
  }
}
