import type { RunEvent } from '../../../agent/events';
import { ledgerOf, measureContext, type Ledger } from '../../../agent/ledger';
import { buildCatalog, type Card, type Catalog } from '../../../context/catalog';
import type { Context } from '../../../context/context';
import { catalogMeter, measureSegments, type Measured } from '../../../context/measure';
import { loadedIn, segmentsOf, segmentText, type Segment } from '../../../context/segments';
import { DEFAULT_SETTINGS, DEFAULT_WINDOW, type Agent } from '../../../context/settings';
import type { Finding } from '../../../lint/finding';
import type { Outline } from '../../../lint/outline';
import { readSkill } from '../../../skills/manifest';
import { fileText } from '../../../skills/file-text';
import { bundledFiles, type Skill } from '../../../skills/skill';
import type { Counter, Tally, TokenSpan } from '../../../tokens/counter';
import { loadCounter } from '../../../tokens/load-counter';
import { CardBook } from './cards';
import type { Budget, Delta, FolderDelta, Scene, SkillFacts, Update } from './protocol';
import { stage } from './scene';

/** A step gives way after this long, so that a keystroke never waits behind a large import. */
const SLICE_MS = 40;
const IDLE_SLICE_MS = 5;

const loadLint = (): Promise<typeof import('../../../lint/lint')> => import('../../../lint/lint');

/** Reads, counts and lints the open workspace, redoing only what a change touches. It lives in a worker. */
export class Analyser {
  readonly #skills = new Map<string, Skill>();
  /** By skill, then by file, with null for the body. */
  readonly #sizes = new Map<string, Map<string | null, Tally>>();
  readonly #cards = new CardBook();
  /** The work left, in the order it is done: cards are counted at once, then bodies, then files. */
  readonly #queues = { bodies: new Set<Skill>(), files: new Set<Skill>(), lint: new Set<Skill>() };

  #enabled: string[] = [];
  #agent: Agent = { skills: [], settings: DEFAULT_SETTINGS, window: DEFAULT_WINDOW };
  #scene: Scene = { entries: [], live: true, previews: [] };
  #catalog: Catalog = { cards: [], unlisted: new Map(), text: '' };
  #context: Context = { tools: [], messages: [] };
  #segments: Segment[] = [];
  #stale = true;
  #started = false;

  /** Applies a change, and does a slice of the work that is left. */
  async step(delta: Delta | null): Promise<Update> {
    const facts: Update['facts'] = delta ? this.#apply(delta) : [];
    // The first step only reads, so that the skills are on screen while the ranks arrive.
    const counter = this.#started ? await loadCounter() : null;
    this.#started = true;
    const budget = counter && this.#stale ? this.#budget(counter, facts) : undefined;
    if (counter) await this.#count(counter, facts, budget !== undefined);
    const { files, lint } = this.#queues;
    return {
      facts,
      budget,
      unloaded: this.#unloaded(),
      uncounted: files.size,
      more: this.#stale || lint.size > 0,
    };
  }

  /** The findings that depend on all the skills together. The page asks once typing pauses. Null if it resumes. */
  async lintCatalog(): Promise<Map<string, Finding[]> | null> {
    const [{ count }, { lintCatalogInSteps }] = await Promise.all([loadCounter(), loadLint()]);
    const { asked, budget, unit } = catalogMeter(this.#agent, this.#catalog, count);
    const listed = new Set(this.#catalog.cards.map(({ skill }) => skill));
    const agent = this.#agent;
    const steps = lintCatalogInSteps(agent.skills, { size: asked, budget, unit, listed });
    while (agent === this.#agent) {
      for (const until = performance.now() + IDLE_SLICE_MS; performance.now() < until;) {
        const step = steps.next();
        if (step.done) return step.value;
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    return null;
  }

  async outline(skillPath: string, file: string): Promise<Outline | null> {
    const [{ count }, { outline }] = await Promise.all([loadCounter(), import('../../../lint/outline')]);
    const skill = this.#skills.get(skillPath);
    return skill ? outline(skill, file, count) : null;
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
    const { tally } = await loadCounter();
    return texts.map((text) => tally(text));
  }

  async split(text: string): Promise<TokenSpan[]> {
    return (await loadCounter()).split(text);
  }

  async measure(context: Context): Promise<Measured[]> {
    return measureContext(context, await loadCounter());
  }

  async ledger(events: readonly RunEvent[]): Promise<Ledger> {
    return ledgerOf(events, await loadCounter());
  }

  #apply({ changed, removed, enabled, settings, window, scene }: Delta): Update['facts'] {
    for (const path of removed) {
      this.#dequeue(path);
      this.#skills.delete(path);
      this.#sizes.delete(path);
      this.#cards.forget(path);
    }
    const facts = changed.map((folder) => this.#read(folder));
    this.#enabled = enabled ?? this.#enabled;
    this.#scene = scene ?? this.#scene;
    this.#agent = {
      skills: this.#enabled.flatMap((path) => this.#skills.get(path) ?? []),
      settings: settings ?? this.#agent.settings,
      window: window ?? this.#agent.window,
    };
    this.#stale = true;
    return facts;
  }

  #read(folder: FolderDelta): Update['facts'][number] {
    const kept = new Map(this.#skills.get(folder.path)?.files.map((file) => [file.path, file]));
    const files = folder.files.flatMap((file) => (typeof file === 'string' ? (kept.get(file) ?? []) : file));
    const skill = readSkill({ ...folder, files });
    this.#dequeue(skill.path);
    this.#skills.set(skill.path, skill);
    for (const queue of Object.values(this.#queues)) queue.add(skill);
    const { path, entry, loose, files: _files, ...manifest } = skill;
    return [path, { manifest }];
  }

  #dequeue(path: string): void {
    const old = this.#skills.get(path);
    if (old) for (const queue of Object.values(this.#queues)) queue.delete(old);
  }

  #budget(counter: Counter, facts: Update['facts']): Budget {
    const catalog = (this.#catalog = buildCatalog(this.#agent));
    for (const [path, card] of this.#cards.update(
      this.#skills.values(),
      this.#agent,
      catalog,
      counter.count,
    )) {
      facts.push([path, { card }]);
    }
    const { context, preview, outdated } = stage(this.#scene, this.#agent, catalog);
    [this.#context, this.#segments] = [context, segmentsOf(context)];
    this.#stale = false;
    const meter = catalogMeter(this.#agent, catalog, counter.count);
    const sent = counter.tally(catalog.text);
    const withFate = (fate: Card['fate']): number =>
      catalog.cards.filter((card) => card.fate === fate).length;
    const fates = { cut: withFate('cut'), nameOnly: withFate('name-only'), dropped: withFate('dropped') };
    return {
      segments: measureSegments(this.#segments, counter),
      preview,
      outdated,
      catalog: { ...meter, ...fates, tally: sent, lostTokens: this.#cards.lost },
    };
  }

  async #count({ count, tally }: Counter, facts: Update['facts'], barWaits: boolean): Promise<void> {
    const until = performance.now() + SLICE_MS;
    const drain = (queue: Set<Skill>, work: (skill: Skill) => Partial<SkillFacts>): void => {
      for (const skill of queue) {
        if (performance.now() > until) return;
        queue.delete(skill);
        facts.push([skill.path, work(skill)]);
      }
    };
    const sized = ({ path }: Skill, file: string | null, text: string): number => {
      const size = tally(text);
      this.#sizes.get(path)?.set(file, size);
      return size.tokens;
    };
    drain(this.#queues.bodies, (skill) => {
      this.#sizes.set(skill.path, new Map());
      return { body: sized(skill, null, skill.body) };
    });
    drain(this.#queues.files, (skill) => ({
      files: bundledFiles(skill).map((file) => {
        const text = fileText(file);
        return { path: file.path, tokens: text === null ? null : sized(skill, file.path, text) };
      }),
    }));
    if (barWaits || this.#queues.files.size > 0) return;
    const { lintSkill } = await loadLint();
    drain(this.#queues.lint, (skill) => ({ findings: lintSkill(skill, count) }));
  }

  #unloaded(): Update['unloaded'] {
    const loaded = loadedIn(this.#segments);
    const unloaded = { bodies: { tokens: 0, cjk: 0 }, files: { tokens: 0, cjk: 0 } };
    for (const { path } of this.#agent.skills) {
      for (const [file, { tokens, cjk }] of this.#sizes.get(path) ?? []) {
        if (loaded.get(path)?.has(file)) continue;
        const sum = file === null ? unloaded.bodies : unloaded.files;
        sum.tokens += tokens;
        sum.cjk += cjk;
      }
    }
    return unloaded;
  }
}
