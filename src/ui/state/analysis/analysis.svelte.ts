import type { Remote } from 'comlink';
import { SvelteMap } from 'svelte/reactivity';
import m from '#messages/counting';
import type { Context } from '../../../context/context';
import { loadedIn } from '../../../context/segments';
import { windowOf, type Agent } from '../../../context/settings';
import { totalOf } from '../../../context/size';
import type { Finding } from '../../../lint/finding';
import { sentences } from '../../../messages/format';
import type { ModelInfo } from '../../../models/model';
import type { Manifest, Skill } from '../../../skills/skill';
import { unlistedText } from '../../../wording/profile';
import { keyOf, type WorkspaceSkill } from '../../../workspace/workspace';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Timeline } from '../timeline.svelte';
import type { Scales } from '../scales.svelte';
import { STORAGE_NAME } from '../storage-name';
import { messageOf } from '../notices.svelte';
import type { Analyser } from './analyser';
import type { Counts } from './count-book';
import { deltaBetween, folderOf, readsTheSame, type Inputs } from './mirror';
import type { Budget, CountSources, SkillFacts, Update } from './protocol';
import { WorkerLink } from './worker-link';

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  scales: Pick<Scales, 'of' | 'window'>;
  countSources?: CountSources;
}

const PAUSE_MS = 300;
/** A prompt waits this long for the tokenizer, and then goes without it. */
const PATIENCE_MS = 3000;

/**
 * The page's side of the analysis worker. One step runs at a time, and each takes all that changed since the
 * last, so a burst of keystrokes costs one count.
 */
export class Analysis {
  readonly #uses: Uses;
  readonly #facts = new SvelteMap<string, SkillFacts>();
  readonly #joined = new WeakMap<WorkspaceSkill, { manifest: Manifest; skill: Skill }>();

  #link: WorkerLink;
  /** What the worker holds, and what the bar was last drawn from. */
  #sent: Inputs | null = null;
  #drawn: Inputs | null = $state.raw(null);
  /** What the manifests were read from. */
  #read: Inputs | null = null;
  #stepping = false;
  /** The worker has work left, though nothing has changed. */
  #more = false;
  #tokenizer?: Promise<void>;
  #hasTokenizer = $state(false);
  #pause?: ReturnType<typeof setTimeout>;
  #waiting: { resolve: () => void; reject: (error: Error) => void }[] = [];

  budget: Budget | null = $state.raw(null);
  unloaded: Update['unloaded'] = $state.raw({ bodies: { tokens: 0, cjk: 0 }, files: { tokens: 0, cjk: 0 } });
  uncounted: number = $state(0);
  /** The ids of the skills that have an error. */
  broken: readonly string[] = $state.raw([]);
  /** That counting has stopped and why, in whole sentences. */
  fault: string | null = $state(null);

  readonly #inputs: Inputs = $derived.by(() => {
    const { workspace, timeline, scales } = this.#uses;
    const skills = workspace.skillIds.flatMap((id) => workspace.skills.get(id) ?? []);
    return { skills, settings: workspace.settings, window: scales.window, scene: timeline.scene };
  });

  /** The bar does not yet show the latest change. */
  readonly pending: boolean = $derived(this.#drawn !== this.#inputs);

  /** What of each skill is in the bar's context. */
  readonly loaded: ReturnType<typeof loadedIn> = $derived(loadedIn(this.budget?.segments ?? []));

  /** Every skill that has been read, in list order, and those of them that are switched on. */
  readonly skills: Skill[] = $derived.by(() =>
    this.#uses.workspace.skillIds.flatMap((id) => this.skill(id) ?? []),
  );
  readonly enabled: Skill[] = $derived.by(() =>
    this.skills.filter(({ id }) => this.#uses.workspace.skills.get(id)?.enabled),
  );

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#link = this.#connect(uses.workspace.details.counts);
    $effect(() => {
      if (this.pending && this.#inputs) queueMicrotask(() => void this.#work());
    });
    $effect(() => () => {
      clearTimeout(this.#pause);
      this.#link.close();
    });
  }

  /** Whether a count would come at once. */
  get canCount(): boolean {
    return this.#hasTokenizer && !this.fault;
  }

  facts(id: string): SkillFacts | undefined {
    return this.#facts.get(id);
  }

  skill(id: string): Skill | undefined {
    const folder = this.#uses.workspace.skills.get(id);
    const manifest = this.#facts.get(id)?.manifest;
    if (!folder || !manifest) return undefined;
    const known = this.#joined.get(folder);
    if (known?.manifest === manifest) return known.skill;
    const skill = { ...manifest, ...folderOf(folder), files: folder.files };
    this.#joined.set(folder, { manifest, skill });
    return skill;
  }

  findings(id: string): Finding[] {
    const { findings = [], catalogFindings = [] } = this.#facts.get(id) ?? {};
    return [...findings, ...catalogFindings];
  }

  /** Resolves once every change so far has been read. */
  current(): Promise<void> {
    if (this.fault) return Promise.reject(new Error(this.fault));
    if (!this.pending) return Promise.resolve();
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Asks the worker something, once it has every change so far. */
  async ask<T>(question: (analyser: Remote<Analyser>) => Promise<T>): Promise<T> {
    await this.current();
    return this.#link.call(question);
  }

  /** The skills that are switched on, as they read now, with the settings and that model's window. It needs no counts. */
  async agent(model: ModelInfo): Promise<Agent> {
    const counted = this.current().then(() => this.#tokenizer);
    await Promise.race([
      counted.catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
    const { settings } = this.#uses.workspace;
    const skills = this.pending ? await this.#readHere() : this.enabled;
    return { skills, settings, window: windowOf(settings, model.window) };
  }

  /** The size of a request, as that model would count it. */
  async measure(context: Context, model: ModelInfo): Promise<number> {
    return totalOf(await this.ask((analyser) => analyser.measure(context)), this.#uses.scales.of(model));
  }

  restart(): void {
    this.#link.close();
    this.#link = this.#connect();
    [this.#sent, this.#drawn, this.#stepping, this.fault] = [null, null, false, null];
    [this.#tokenizer, this.#hasTokenizer] = [undefined, false];
    void this.#work();
  }

  #connect(counts?: Counts): WorkerLink {
    const link = new WorkerLink((error) => this.#fail(error));
    const { countSources = { database: `${STORAGE_NAME}:counts` } } = this.#uses;
    link.call((analyser) => analyser.open({ ...countSources, counts })).catch((error) => this.#fail(error));
    return link;
  }

  /** Saved counts may do for now, but the first edit or prompt will need it. */
  async #loadTokenizer(): Promise<void> {
    try {
      // The bar is drawn first.
      await new Promise((resolve) => setTimeout(resolve));
      const countsHold = await this.#link.call((analyser) => analyser.loadTokenizer());
      if (!countsHold) return this.restart();
      [this.#hasTokenizer, this.#more] = [true, true];
      void this.#work();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** The enabled skills, when the worker is stuck or gone: those that it has not read are read on the page. */
  async #readHere(): Promise<Skill[]> {
    const read = new Map(this.#read?.skills.map((folder) => [keyOf(folder), folder]));
    const skills = this.#inputs.skills
      .filter(({ enabled }) => enabled)
      .map(async (folder) => {
        const id = keyOf(folder);
        const known = readsTheSame(read.get(id), folder) && this.skill(id);
        return known || { ...(await import('../../../skills/manifest')).readSkill(folder), id };
      });
    return Promise.all(skills);
  }

  #fail(error: unknown): void {
    this.fault = sentences(m.stopped(), messageOf(error));
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(this.fault));
  }

  async #work(): Promise<void> {
    if (this.#stepping || this.fault) return;
    this.#stepping = true;
    clearTimeout(this.#pause);
    try {
      while (this.#more || this.#sent !== this.#inputs) await this.#step();
      if (this.#hasTokenizer) this.#pause = setTimeout(() => void this.#atPause(), PAUSE_MS);
    } catch (error) {
      this.#fail(error);
    }
    this.#stepping = false;
  }

  async #step(): Promise<void> {
    const inputs = this.#inputs;
    const delta = inputs === this.#sent ? null : deltaBetween(this.#sent, inputs);
    [this.#sent, this.#more] = [inputs, false];
    const { facts, budget, unloaded, uncounted, more } = await this.#link.call((analyser) =>
      analyser.step(delta),
    );
    for (const id of delta?.removed ?? []) {
      this.#facts.delete(id);
      this.#noteErrors(id);
    }
    for (const [id, patch] of facts) this.#patch(id, patch);
    this.#read = inputs;
    // The worker fetches the ranks by itself if it needs them. If not, they follow the first number.
    if (budget) this.#tokenizer ??= this.#loadTokenizer();
    [this.unloaded, this.uncounted] = [unloaded, uncounted];
    if (budget) [this.budget, this.#drawn] = [budget, inputs];
    if (!this.pending) for (const { resolve } of this.#waiting.splice(0)) resolve();
    this.#more ||= more;
  }

  #patch(id: string, patch: Partial<SkillFacts>): void {
    const known = this.#facts.get(id);
    const manifest = patch.manifest ?? known?.manifest;
    if (patch.card?.unlisted) patch.card.reason = unlistedText(patch.card.unlisted);
    if (manifest) this.#facts.set(id, { ...known, ...patch, manifest });
    this.#noteErrors(id);
  }

  /** Kept up as facts arrive: a derived list would read every skill after each keystroke. */
  #noteErrors(id: string): void {
    const has = this.findings(id).some(({ severity }) => severity === 'error');
    if (has !== this.broken.includes(id))
      this.broken = has ? [...this.broken, id] : this.broken.filter((other) => other !== id);
  }

  async #atPause(): Promise<void> {
    try {
      await this.#link.call((analyser) => analyser.keepCounts());
      const found = await this.#link.call((analyser) => analyser.lintCatalog());
      if (!found) return;
      for (const [id, { catalogFindings: old = [] }] of this.#facts) {
        const catalogFindings = found.get(id) ?? [];
        if (JSON.stringify(old) !== JSON.stringify(catalogFindings)) this.#patch(id, { catalogFindings });
      }
    } catch (error) {
      this.#fail(error);
    }
  }
}
