import type { Run } from '../../agent/events';
import { skillsByName } from '../../context/catalog';
import { windowOf, type Agent } from '../../context/settings';
import type { ModelInfo } from '../../models/model';
import type { Skill } from '../../skills/skill';
import { uniqueChecks } from '../../experiments/compare/checks';
import { columnKey, DEFAULT_COLUMNS } from '../../experiments/compare/columns';
import { basisOf, newComparison, placeOf, planOf } from '../../experiments/compare/comparison';
import { likelySkill, subjectOf, turnOf } from '../../experiments/compare/opening';
import type { Check, Column, CompareDraft, Comparison, Plan } from '../../experiments/compare/records';
import { isStudy, partsOf, repeatsNeeded, studyColumns } from '../../experiments/compare/worth';
import { newestFirst } from '../kit/newest-first';
import type { Desk } from '../state/desk.svelte';
import { Runner } from './runner.svelte';

const USUAL = { columns: DEFAULT_COLUMNS, repeats: 1 };
const NEW_DRAFT: CompareDraft = {
  plan: { prompt: '', skill: '', checks: [], ...USUAL },
  shown: null,
  turn: '',
};

/** Compare's set-up, and the comparison whose answers are on screen. */
export class Comparer {
  readonly #desk: Desk;
  readonly runner: Runner;
  readonly #draft: CompareDraft = $derived.by(() => this.#desk.workspace.details.compareDraft ?? NEW_DRAFT);

  readonly plan: Plan = $derived(this.#draft.plan);
  readonly model: ModelInfo = $derived.by(() => this.#desk.app.connection.model.info);
  readonly agent: Agent = $derived.by(() => {
    const { settings } = this.#desk.workspace;
    return { skills: this.#desk.analysis.enabled, settings, window: windowOf(settings, this.model.window) };
  });
  /** The skills that can be compared. */
  readonly skills: Skill[] = $derived([...skillsByName(this.agent).values()]);
  readonly skill: Skill | undefined = $derived(this.skills.find(({ path }) => path === this.plan.skill));
  readonly studying: boolean = $derived(isStudy(this.plan.columns));

  readonly history: Comparison[] = $derived.by(() => newestFirst(this.#desk.workspace.comparisons.all));
  readonly shown: Comparison | undefined = $derived.by(() => {
    const shown = this.#desk.workspace.comparisons.get(this.#draft.shown ?? '');
    if (shown?.skill !== this.plan.skill || isStudy(shown.columns) !== this.studying) return undefined;
    return this.plan.columns.some((column) => placeOf(shown, column) >= 0) ? shown : undefined;
  });
  readonly name: string = $derived(this.skill?.name ?? this.shown?.name ?? this.plan.skill);
  /** What has changed since the answers on screen were written. */
  readonly outdated: 'prompt' | 'skills' | null = $derived.by(() => {
    if (!this.shown) return null;
    if (this.shown.prompt !== this.plan.prompt.trim()) return 'prompt';
    return this.shown.basis === basisOf(this.shown, this.agent) ? null : 'skills';
  });

  constructor(desk: Desk) {
    this.#desk = desk;
    this.runner = new Runner(desk);
  }

  /** Takes up the last run, or the last comparison, unless that has been done already. */
  async catchUp(): Promise<void> {
    const { workspace, analysis, selected } = this.#desk;
    await analysis.current();
    if (this.runner.busy) return;
    const [run, last] = [this.#lastRun, this.history[0]];
    const fresh = this.#draft === NEW_DRAFT;
    if (fresh && last && (!run || run.recorded || last.startedAt >= run.startedAt)) return this.show(last);
    if (fresh || (run && turnOf(run) !== this.#draft.turn) || !(this.skill ?? this.shown)) {
      const { draft, suggestions } = workspace.details;
      const { prompt = this.plan.prompt || draft || (suggestions[0] ?? ''), skill } = subjectOf(
        run?.events ?? [],
      );
      const usable = [skill, likelySkill(prompt, this.agent), selected?.path, this.skills[0]?.path].find(
        (path) => this.skills.some((skill) => skill.path === path),
      );
      this.open({ prompt, skill: usable ?? '' });
    }
    if (this.studying) await this.#findSections();
  }

  /** Starts afresh on a prompt and a skill, with the checks that the skill last had. */
  open({ prompt, skill }: Pick<Plan, 'prompt' | 'skill'>): void {
    const turn = turnOf(this.#lastRun);
    if (prompt === this.plan.prompt && skill === this.plan.skill) return this.#set({ turn });
    const checks = [this.plan, ...this.history].find((plan) => plan.skill === skill)?.checks ?? [];
    this.#set({ plan: { prompt, skill, checks, ...USUAL }, shown: null, turn });
  }

  show(comparison: Comparison): void {
    const { comparisons } = this.#desk.workspace;
    if (!comparisons.get(comparison.id)) comparisons.put(comparison);
    this.#set({ plan: planOf(comparison), shown: comparison.id, turn: turnOf(this.#lastRun) });
  }

  change(change: Partial<Plan>): void {
    this.#set({ plan: { ...this.plan, ...change } });
  }

  /** Columns that hold another skill's text go with it. */
  setSkill(skill: string): void {
    const portable = this.plan.columns.every(({ kind }) => !['before', 'pair', 'without'].includes(kind));
    this.change({ skill, ...(!portable && USUAL) });
  }

  setColumns(columns: readonly Column[]): void {
    const keys = columns.map(columnKey);
    this.change({ columns: columns.filter((column, index) => keys.indexOf(columnKey(column)) === index) });
  }

  /** The answers on screen take the new checks too, if they answer this prompt. */
  setChecks(checks: readonly Check[]): void {
    this.change({ checks: uniqueChecks(checks) });
    if (!this.shown || this.outdated === 'prompt') return;
    const checked = { ...this.shown, checks: this.plan.checks };
    this.#desk.workspace.comparisons.put(checked);
    void this.runner.check(checked);
  }

  async studySections(): Promise<void> {
    const sections = await this.#findSections();
    if (sections > 0) this.change({ repeats: repeatsNeeded(sections) });
    else
      this.#desk.app.notices.show({
        text: `The body of ${this.name} has no headings, so no section can be left out.`,
      });
  }

  leaveStudy(): void {
    const last = this.history.find(({ skill, columns }) => skill === this.plan.skill && !isStudy(columns));
    const { columns, repeats } = last ?? USUAL;
    this.#set({ plan: { ...this.plan, columns, repeats }, shown: last?.id ?? null });
  }

  async start(): Promise<void> {
    const agent = await this.#desk.agent();
    if (this.studying) await this.#findSections();
    if (this.runner.busy) return;
    const comparison = newComparison({ ...this.plan, prompt: this.plan.prompt.trim() }, agent, this.model);
    this.show(comparison);
    await this.runner.run(comparison);
  }

  dispose(): void {
    this.runner.dispose();
  }

  /** Sets the columns from the body as it reads now, and says how many sections it has. */
  async #findSections(): Promise<number> {
    const sections = partsOf(this.skill?.body ?? '');
    const tallies = await this.#desk.analysis.ask((analyser) =>
      analyser.tally(sections.map(({ text }) => text)),
    );
    const columns = studyColumns(
      sections,
      tallies.map(({ tokens }) => tokens),
    );
    if (sections.length > 0) this.change({ columns });
    else if (this.studying && this.skill) this.leaveStudy();
    return sections.length;
  }

  get #lastRun(): Run | undefined {
    return this.#desk.timeline.run ?? newestFirst(this.#desk.workspace.runs.all)[0];
  }

  #set(change: Partial<CompareDraft>): void {
    this.#desk.workspace.update({ compareDraft: { ...this.#draft, ...change } });
  }
}
