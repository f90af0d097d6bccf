import { createStore, get, set, type UseStore } from 'idb-keyval';
import type { RunEvent } from '../../../agent/events';
import { ledgerOf, measureContext, type Ledger } from '../../../agent/ledger';
import { buildCatalog, type Card, type Catalog } from '../../../context/catalog';
import type { Context } from '../../../context/context';
import { DISCOVERY } from '../../../context/discovery';
import { catalogMeter, measureSegments, type Measured } from '../../../context/measure';
import { loadedIn, segmentsOf, segmentText, type Segment } from '../../../context/segments';
import { DEFAULT_SETTINGS, DEFAULT_WINDOW, type Agent } from '../../../context/settings';
import type { Finding } from '../../../lint/finding';
import type { Outline } from '../../../lint/outline';
import { readSkill } from '../../../skills/manifest';
import { fileText } from '../../../skills/file-text';
import { bundledFiles, type Skill } from '../../../skills/skill';
import { TOKENIZER, type Counter, type Tally, type TokenSpan } from '../../../tokens/counter';
import { loadCounter } from '../../../tokens/load-counter';
import { CardBook } from './cards';
import { CountBook } from './count-book';
import type {
  Budget,
  CountSources,
  Delta,
  FolderDelta,
  Scene,
  SkillFacts,
  Survey,
  SurveyRequest,
  Update,
} from './protocol';
import { stage } from './scene';

/** A step gives way after this long, so that a keystroke never waits behind a large import. */
const SLICE_MS = 40;
const IDLE_SLICE_MS = 5;

const loadLint = (): Promise<typeof import('../../../lint/lint')> => import('../../../lint/lint');

/** Works through a queue until it is empty or the slice is up. A skill leaves it only once its work is done. */
function drain(
  queue: Set<Skill>,
  facts: Update['facts'],
  work: (skill: Skill) => Partial<SkillFacts>,
  until = performance.now() + SLICE_MS,
): void {
  for (const skill of queue) {
    if (performance.now() > until) return;
    facts.push([skill.id, work(skill)]);
    queue.delete(skill);
  }
}

/** Reads, counts and lints the open workspace, redoing only what a change touches. It lives in a worker. */
export class Analyser {
  readonly #skills = new Map<string, Skill>();
  /** By skill, then by file, with null for the body. */
  readonly #sizes = new Map<string, Map<string | null, Tally>>();
  readonly #cards = new CardBook();
  readonly #book = new CountBook();
  /** The work left, in the order it is done: cards are counted at once, then bodies, then files. */
  readonly #queues = { bodies: new Set<Skill>(), files: new Set<Skill>(), lint: new Set<Skill>() };

  #enabled: string[] = [];
  #agent: Agent = { skills: [], settings: DEFAULT_SETTINGS, window: DEFAULT_WINDOW };
  #scene: Scene = { entries: [], live: true, previews: [] };
  #catalog: Catalog = { cards: [], reasons: new Map(), text: '' };
  #context: Context = { tools: [], messages: [] };
  #segments: Segment[] = [];
  #stale = true;
  #started = false;
  #drawn = false;
  #store?: UseStore;
  #recalled: Promise<void> = Promise.resolve();
  #savedAt = 0;

  /** Takes counts that were made earlier or elsewhere. `database` also keeps new ones for the next visit. */
  open({ database, counts = {} }: CountSources): void {
    this.#book.borrow(counts);
    if (!database) return;
    this.#store = createStore(database, 'counts');
    // Where storage is refused, everything is counted each time.
    this.#recalled = (async () => this.#book.learn((await get(TOKENIZER, this.#store)) ?? {}))().catch(
      () => undefined,
    );
  }

  /** Counts another workspace as its first screen would, and leaves this one as it is. */
  async survey({ delta, events, counts }: SurveyRequest): Promise<Survey> {
    const other = new Analyser();
    other.#book.learn(this.#book.used());
    other.#book.borrow(counts);
    const facts = other.#apply(delta);
    await other.#book.count((counter) => other.#budget(counter, counter, facts));
    while (other.#queues.files.size > 0) await other.#book.count((counter) => other.#size(counter, facts));
    await other.ledger(events);
    const skills = new Map<string, SkillFacts>();
    for (const [id, patch] of facts) skills.set(id, { ...skills.get(id), ...patch } as SkillFacts);
    return { skills, counts: other.#book.used() };
  }

  /** False if a count that came with the workspace turns out to be wrong. */
  loadTokenizer(): Promise<boolean> {
    return this.#book.audit();
  }

  /** Applies a change, and does a slice of the work that is left. */
  async step(delta: Delta | null): Promise<Update> {
    const facts: Update['facts'] = delta ? this.#apply(delta) : [];
    // The first step only reads, so that the skills are on screen while the counts or the ranks arrive.
    const budget = this.#started ? await this.#countSlice(facts, delta) : undefined;
    this.#started = true;
    const { files, lint } = this.#queues;
    return {
      facts,
      budget,
      unloaded: this.#unloaded(),
      uncounted: files.size,
      more: this.#stale || files.size > 0 || (lint.size > 0 && this.#book.hasTokenizer),
    };
  }

  /** The findings that depend on all the skills together. The page asks once typing pauses. Null if it resumes. */
  async lintCatalog(): Promise<Map<string, Finding[]> | null> {
    const { lintCatalogInSteps } = await loadLint();
    const { asked, budget, unit } = await this.#book.count(({ count }) =>
      catalogMeter(this.#agent, this.#catalog, count),
    );
    const listed = new Set(this.#catalog.cards.map(({ skill }) => skill));
    const agent = this.#agent;
    const { plugins } = DISCOVERY[agent.settings.profile];
    const steps = lintCatalogInSteps(agent.skills, { size: asked, budget, unit, listed, plugins });
    while (agent === this.#agent) {
      for (const until = performance.now() + IDLE_SLICE_MS; performance.now() < until;) {
        const step = steps.next();
        if (step.done) return step.value;
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    return null;
  }

  /** Saves the counts, if any is new. The page asks once typing pauses. */
  async keepCounts(): Promise<void> {
    await this.#book.count((counter) => [
      measureSegments(this.#segments, counter),
      counter.tally(this.#catalog.text),
    ]);
    if (!this.#store || this.#savedAt === this.#book.made) return;
    this.#savedAt = this.#book.made;
    await set(TOKENIZER, this.#book.worthKeeping(), this.#store).catch(() => undefined);
  }

  async outline(id: string, file: string): Promise<Outline | null> {
    const { outline } = await import('../../../lint/outline');
    const skill = this.#skills.get(id);
    return skill ? this.#book.count(({ count }) => outline(skill, file, count)) : null;
  }

  /** The context that the bar shows. */
  context(): Context {
    return this.#context;
  }

  /** The text of one of the bar's segments. */
  segmentText(index: number): string {
    const segment = this.#segments[index];
    return segment ? segmentText(segment) : '';
  }

  async tally(texts: readonly string[]): Promise<Tally[]> {
    return this.#book.count(({ tally }) => texts.map((text) => tally(text)));
  }

  async split(text: string): Promise<TokenSpan[]> {
    return this.#book.count(({ split }) => split(text));
  }

  async measure(context: Context): Promise<Measured[]> {
    return measureContext(context, await loadCounter());
  }

  async ledger(events: readonly RunEvent[], from = 0): Promise<Ledger> {
    return this.#book.count((counter) => ledgerOf(events, counter, from));
  }

  #apply({ changed, removed, enabled, settings, window, scene }: Delta): Update['facts'] {
    for (const id of removed) {
      this.#dequeue(id);
      this.#skills.delete(id);
      this.#sizes.delete(id);
      this.#cards.forget(id);
    }
    const facts = changed.map((folder) => this.#read(folder));
    this.#enabled = enabled ?? this.#enabled;
    this.#scene = scene ?? this.#scene;
    this.#agent = {
      skills: this.#enabled.flatMap((id) => this.#skills.get(id) ?? []),
      settings: settings ?? this.#agent.settings,
      window: window ?? this.#agent.window,
    };
    this.#stale = true;
    return facts;
  }

  #read(folder: FolderDelta): Update['facts'][number] {
    const kept = new Map(this.#skills.get(folder.id)?.files.map((file) => [file.path, file]));
    const files = folder.files.flatMap((file) => (typeof file === 'string' ? (kept.get(file) ?? []) : file));
    const skill = { ...readSkill({ ...folder, files }), id: folder.id };
    this.#dequeue(skill.id);
    this.#skills.set(skill.id, skill);
    for (const queue of Object.values(this.#queues)) queue.add(skill);
    const { path, entry, loose, files: _files, ...manifest } = skill;
    return [skill.id, { manifest, linted: false }];
  }

  #dequeue(id: string): void {
    const old = this.#skills.get(id);
    if (old) for (const queue of Object.values(this.#queues)) queue.delete(old);
  }

  async #countSlice(facts: Update['facts'], delta: Delta | null): Promise<Budget | undefined> {
    await this.#recalled;
    // Recounting the edited lines of a catalog is quicker than hashing it, so typing goes round the book.
    const typed = this.#drawn && Boolean(delta?.changed.length) ? await loadCounter() : null;
    const budget = this.#stale
      ? await this.#book.count((counter) => this.#budget(counter, typed ?? counter, facts))
      : undefined;
    await this.#book.count((counter) => this.#size(counter, facts));
    // The findings' code gives way to the ranks.
    if (budget || this.#queues.files.size > 0 || !this.#book.hasTokenizer) return budget;
    const { lintSkill } = await loadLint();
    await this.#book.count(({ count }) =>
      drain(this.#queues.lint, facts, (skill) => ({ findings: lintSkill(skill, count), linted: true })),
    );
    return undefined;
  }

  #budget(forCards: Counter, counter: Counter, facts: Update['facts']): Budget {
    const catalog = (this.#catalog = buildCatalog(this.#agent));
    for (const [id, card] of this.#cards.update(this.#skills.values(), this.#agent, catalog, forCards.count))
      facts.push([id, { card }]);
    const { context, preview, outdated } = stage(this.#scene, this.#agent, catalog);
    [this.#context, this.#segments] = [context, segmentsOf(context)];
    const segments = measureSegments(this.#segments, counter);
    const meter = catalogMeter(this.#agent, catalog, counter.count);
    const sent = counter.tally(catalog.text);
    [this.#stale, this.#drawn] = [false, true];
    const withFate = (fate: Card['fate']): number =>
      catalog.cards.filter((card) => card.fate === fate).length;
    const fates = { cut: withFate('cut'), nameOnly: withFate('name-only'), dropped: withFate('dropped') };
    return {
      segments,
      preview,
      outdated,
      catalog: { ...meter, ...fates, tally: sent, lostTokens: this.#cards.lost },
    };
  }

  #size({ tally }: Counter, facts: Update['facts']): void {
    const until = performance.now() + SLICE_MS;
    const sized = ({ id }: Skill, file: string | null, text: string): number => {
      const size = tally(text);
      this.#sizes.get(id)?.set(file, size);
      return size.tokens;
    };
    drain(
      this.#queues.bodies,
      facts,
      (skill) => {
        this.#sizes.set(skill.id, new Map());
        return { body: sized(skill, null, skill.body) };
      },
      until,
    );
    drain(
      this.#queues.files,
      facts,
      (skill) => ({
        files: bundledFiles(skill).map((file) => {
          const text = fileText(file);
          return { path: file.path, tokens: text === null ? null : sized(skill, file.path, text) };
        }),
      }),
      until,
    );
  }

  #unloaded(): Update['unloaded'] {
    const loaded = loadedIn(this.#segments);
    const unloaded = { bodies: { tokens: 0, cjk: 0 }, files: { tokens: 0, cjk: 0 } };
    for (const { id } of this.#agent.skills) {
      for (const [file, { tokens, cjk }] of this.#sizes.get(id) ?? []) {
        if (loaded.get(id)?.has(file)) continue;
        const sum = file === null ? unloaded.bodies : unloaded.files;
        sum.tokens += tokens;
        sum.cjk += cjk;
      }
    }
    return unloaded;
  }
}
