import { createContext } from 'svelte';
import common from '#messages/common';
import m from '#messages/compare';
import type { Run } from '../../../agent/events';
import { skillsByName } from '../../../context/catalog';
import { questionContext } from '../../../context/question';
import { windowOf, type Agent } from '../../../context/settings';
import { isWinnerUnclear } from '../../../experiments/answers/columns';
import { answererOf, armOf, columnsOf, keyOf, planOf, unique } from '../../../experiments/answers/comparison';
import type { CompareDraft, Comparison, Plan } from '../../../experiments/answers/comparison';
import { NEW_DRAFT, USUAL } from '../../../experiments/answers/draft';
import { JUDGE_TOKENS, judgeAnswers, planJudging } from '../../../experiments/answers/judge';
import { marksOf, NO_MARKS, type Marks } from '../../../experiments/answers/marks';
import { likelySkill, subjectOf, turnOf } from '../../../experiments/answers/opening';
import { ANSWER_TOKENS, basisOf, jobsOf, newComparison } from '../../../experiments/answers/run';
import { isStudy, partsOf, repeatsNeeded, studyColumns } from '../../../experiments/answers/worth';
import type { Halt } from '../../../experiments/engine/experiment';
import { withCells } from '../../../experiments/engine/jobs';
import type { Bench } from '../../../experiments/engine/run';
import { addForecasts, forecastFor, forecastOf, NOTHING } from '../../../experiments/engine/spending';
import type { Forecast, Measure } from '../../../experiments/engine/spending';
import { abilitiesOf } from '../../../models/abilities';
import { coldUsage } from '../../../models/cost';
import type { ModelInfo } from '../../../models/model';
import type { Skill } from '../../../skills/skill';
import { skillLabels } from '../../../wording/skill-labels';
import { newestFirst } from '../../kit/newest-first';
import type { Analysis } from '../analysis/analysis.svelte';
import { isForeignRecording } from '../recordings';
import { Runner, type Uses as RunnerUses } from '../runner.svelte';
import type { Selection } from '../selection.svelte';
import type { Timeline } from '../timeline.svelte';
import { Attempts } from './attempts.svelte';
import { Patterns } from './patterns.svelte';

interface Uses extends RunnerUses {
  analysis: Analysis;
  timeline: Timeline;
  selection: Selection;
}

/** Why the plan cannot be run. */
type Obstacle = 'no-skill' | 'skill-gone' | 'same-name' | 'no-prompt' | 'no-checks';

const same = (a: readonly object[], b: readonly object[]): boolean =>
  a.map(keyOf).join() === b.map(keyOf).join();

/** Compare's plan, and the comparison whose answers are on screen. */
export class Comparer {
  readonly #uses: Uses;
  readonly #patterns: Patterns;
  readonly attempts: Attempts;
  readonly runner: Runner<Comparison>;
  readonly #draft: CompareDraft = $derived.by(() => this.#uses.workspace.details.compareDraft ?? NEW_DRAFT);

  /** The draft is this tab's own, but another may have changed the checks of the answers on screen. */
  readonly plan: Plan = $derived.by(() => {
    const { plan, written } = this.#draft;
    const held = this.#answering(plan)?.checks ?? plan.checks;
    const checks = written ? unique([...plan.checks, ...held]) : held;
    return same(checks, plan.checks) ? plan : { ...plan, checks };
  });
  readonly model: ModelInfo = $derived.by(() => this.#uses.connection.model.info);
  readonly canAnswer: boolean = $derived(abilitiesOf(this.model).writesAnswers);
  readonly agent: Agent = $derived.by(() => {
    const { settings } = this.#uses.workspace;
    return { skills: this.#uses.analysis.enabled, settings, window: windowOf(settings, this.model.window) };
  });
  /** The skills that can be compared. */
  readonly skills: Skill[] = $derived([...skillsByName(this.agent).values()]);
  readonly labels: ReadonlyMap<string, string> = $derived(skillLabels(this.skills));
  readonly skill: Skill | undefined = $derived(this.skills.find(({ id }) => id === this.plan.skill));
  readonly studying: boolean = $derived(isStudy(this.plan.columns));

  readonly history: Comparison[] = $derived.by(() => newestFirst(this.#uses.workspace.comparisons.all));
  readonly shown: Comparison | undefined = $derived(this.#shownUnder(this.plan));
  /** Written text has no statistics. */
  readonly marks: Marks = $derived.by(() =>
    this.shown && abilitiesOf(answererOf(this.shown)).isLanguageModel
      ? marksOf(this.shown, this.#uses.workspace.cells, this.#patterns.match)
      : NO_MARKS,
  );
  readonly name: string = $derived.by(
    () =>
      this.labels.get(this.plan.skill) ??
      this.#uses.analysis.skills.find(({ id }) => id === this.plan.skill)?.name ??
      this.shown?.name ??
      '',
  );
  readonly foreign: boolean = $derived.by(
    () => !!this.shown && isForeignRecording(this.shown, this.#uses.workspace.skills.all),
  );
  /** What has changed since the answers on screen were written. */
  readonly outdated: 'prompt' | 'skills' | null = $derived.by(() => {
    if (!this.shown) return null;
    if (this.shown.cases[0].text !== this.plan.prompt.trim()) return 'prompt';
    return this.shown.basis === basisOf(planOf(this.shown), this.agent) ? null : 'skills';
  });
  readonly obstacle: Obstacle | null = $derived.by(() => {
    const { skill, columns, prompt, checks } = this.plan;
    const needed = [skill, ...columns.flatMap((column) => (column.kind === 'pair' ? column.other : []))];
    if (!skill) return 'no-skill';
    if (needed.some((id) => !this.skills.some((one) => one.id === id))) return 'skill-gone';
    if (columns.some((column) => isWinnerUnclear(column, skill, this.agent))) return 'same-name';
    if (!prompt.trim()) return 'no-prompt';
    return this.studying && checks.length === 0 ? 'no-checks' : null;
  });

  /** The user has written a prompt or checks that are nowhere else. */
  readonly unsaved: boolean = $derived.by(() => {
    const { prompt, checks } = this.plan;
    const suggested = this.#uses.workspace.details.suggestions.map((text) => ({ prompt: text, checks: [] }));
    const held = [...suggested, ...this.history.map(planOf)];
    return (
      this.#draft.written && !held.some((plan) => plan.prompt === prompt.trim() && same(plan.checks, checks))
    );
  });

  readonly #lastRun: Run | undefined = $derived.by(
    () => this.#uses.timeline.run ?? newestFirst(this.#uses.workspace.runs.all)[0],
  );
  /** There is a run that has not been taken up. */
  readonly behind: boolean = $derived(!!this.#lastRun && turnOf(this.#lastRun) !== this.#draft.turn);

  constructor(uses: Uses) {
    const { workspace, analysis, notices } = (this.#uses = uses);
    this.#patterns = new Patterns({ notices });
    this.attempts = new Attempts({ analysis });
    this.runner = new Runner(uses, {
      name: 'answers',
      records: workspace.comparisons,
      jobsOf: async (comparison) => jobsOf(comparison, await analysis.agent(answererOf(comparison))),
      watch: (stop) => this.attempts.watch(stop),
      after: (comparison, bench) => this.#judge(comparison, bench),
      forecastAfter: (comparison, coming, measure) => this.#forecastJudging(comparison, coming, measure),
    });
    $effect(() => {
      if (!this.runner.busy) this.attempts.clear();
    });
  }

  /** Takes up the last run, or the last comparison, unless that would replace what the user has written. */
  async catchUp(): Promise<void> {
    await this.#uses.analysis.current();
    if (this.runner.busy) return;
    const [run, last] = [this.#lastRun, this.history[0]];
    const fresh = !this.#draft.written && !this.plan.skill && !this.plan.prompt;
    if (fresh && last && (!run || run.recorded || last.startedAt >= run.startedAt)) return this.show(last);
    if (!this.#draft.written && (fresh || this.behind || !(this.skill ?? this.shown))) this.#takeUpRun();
    if (this.studying && !this.foreign) await this.#findSections();
  }

  useLastRun(): void {
    const before = this.#draft;
    this.#takeUpRun();
    this.#offerUndo(m.status.tookUp(), () => this.#restore(before));
  }

  /** One from the history, or a recording. */
  open(comparison: Comparison): void {
    const [before, unsaved] = [this.#draft, this.unsaved];
    this.show(comparison);
    if (unsaved) this.#offerUndo(m.status.replaced(), () => this.#restore(before));
  }

  show(comparison: Comparison): void {
    this.#set({
      plan: planOf(comparison),
      shown: comparison.id,
      turn: turnOf(this.#lastRun),
      written: false,
    });
  }

  /** The answers on screen take the plan's checks whenever they answer its prompt. */
  change(change: Partial<Plan>): void {
    const asked = { ...this.plan, ...change };
    const [before, answering] = [this.#answering(this.plan), this.#answering(asked)];
    // They left the plan while it asked for something else.
    const unseen = before ? [] : (answering?.checks ?? []);
    const [columns, checks] = [unique(asked.columns), unique([...asked.checks, ...unseen])];
    const written = !answering || !same(columnsOf(answering), columns);
    this.#set({ plan: { ...asked, columns, checks }, written });
    if (answering && !same(answering.checks, checks))
      this.#uses.workspace.comparisons.put({ ...answering, checks });
  }

  /** A change that takes something away. `said` tells the user so, beside an Undo. */
  replace(change: Partial<Plan>, said: string): void {
    const before = this.plan;
    this.change(change);
    this.#offerUndo(said, () => this.change(before));
  }

  /** Columns that hold another skill's text go with it. */
  setSkill(skill: string): void {
    const portable = this.plan.columns.every(({ kind }) => !['before', 'pair', 'without'].includes(kind));
    this.change({ skill, ...(!portable && USUAL) });
  }

  async studySections(): Promise<void> {
    const sections = await this.#findSections();
    if (sections > 0) this.change({ repeats: repeatsNeeded(sections) });
    else this.#uses.notices.show({ text: m.study.noHeadings({ name: this.name }) });
  }

  leaveStudy(): void {
    const last = this.history.find((one) => one.skill === this.plan.skill && !isStudy(columnsOf(one)));
    const { columns, repeats } = last ? planOf(last) : USUAL;
    // Once it is on screen, its own checks join those of the study.
    this.#set({ shown: last?.id ?? null, plan: { ...this.plan, columns, repeats }, written: true });
    this.change({});
  }

  /**
   * The comparison that Run would make. It stays in the round that this skill and prompt were last asked in, unless
   * it is `afresh`, and then no earlier answer is used again. With the very cells of the one on screen, it is that one.
   */
  async planned(agent: Agent, afresh = false): Promise<Comparison> {
    const { shown } = this;
    const blank = newComparison(this.plan, agent, this.model);
    const alike = (shown ? [shown, ...this.history] : this.history).filter(
      ({ cases, recorded }) => !recorded && cases[0].text === blank.cases[0].text,
    );
    // Some columns are the same request whatever the skill, so one that is new to the prompt joins its latest round.
    const last = alike.find(({ skill }) => skill === blank.skill) ?? alike.find((one) => one.round);
    const round = afresh ? blank.id : last?.round;
    const asked = { ...blank, ...(round && { round }) };
    const made = withCells(asked, await jobsOf(asked, agent), this.#uses.workspace.cells);
    if (shown?.cells.join() !== made.cells.join() || !same(columnsOf(shown), columnsOf(made))) return made;
    const { id, startedAt, verdicts, cap } = shown;
    return { ...shown, ...made, id, startedAt, verdicts, cap };
  }

  start(afresh = false): Promise<void> {
    return this.runner.run(async () => {
      const agent = await this.#uses.analysis.agent(this.model);
      if (this.studying) await this.#findSections();
      const comparison = await this.planned(agent, afresh);
      this.show(comparison);
      return comparison;
    });
  }

  #shownUnder({ skill, columns }: Plan): Comparison | undefined {
    const shown = this.#uses.workspace.comparisons.get(this.#draft.shown ?? '');
    if (shown?.skill !== skill || isStudy(columnsOf(shown)) !== isStudy(columns)) return undefined;
    return columns.some((column) => armOf(shown, column) >= 0) ? shown : undefined;
  }

  /** The comparison that would be on screen under that plan, if it answers its prompt. */
  #answering(plan: Plan): Comparison | undefined {
    const shown = this.#shownUnder(plan);
    return shown?.cases[0].text === plan.prompt.trim() ? shown : undefined;
  }

  /** Of the verdicts that its answers lack, and of those on so many answers to come. */
  async #forecastJudging(comparison: Comparison, coming: number, measure: Measure): Promise<Forecast> {
    const judge = this.canAnswer ? this.model : answererOf(comparison);
    const criteria = comparison.checks.filter(({ kind }) => kind === 'judged').length;
    if (criteria === 0) return NOTHING;
    const { jobs } = await planJudging(comparison, judge, this.#uses.workspace.cells);
    const prompt = await measure(questionContext(comparison.cases[0].text), judge);
    const each = coldUsage(judge, JUDGE_TOKENS.brief + prompt + ANSWER_TOKENS, JUDGE_TOKENS.verdict);
    return addForecasts(await forecastOf(jobs, measure), forecastFor(coming * criteria, each, judge));
  }

  #judge({ id }: Comparison, bench: Bench): Promise<Halt | null> {
    const { comparisons } = this.#uses.workspace;
    const latest = comparisons.get(id);
    const judge = bench.models.find(({ info }) => abilitiesOf(info).writesAnswers);
    if (!latest || !judge) return Promise.resolve(null);
    return judgeAnswers(latest, judge.info, bench, (verdicts) => comparisons.put({ ...latest, verdicts }));
  }

  /** Starts afresh on the last run's prompt and skill, with the checks that the skill last had. */
  #takeUpRun(): void {
    const { workspace, selection } = this.#uses;
    const { draft, suggestions } = workspace.details;
    const subject = subjectOf(this.#lastRun?.events ?? []);
    const prompt = subject.prompt ?? (this.plan.prompt || draft || (suggestions[0] ?? ''));
    const likely = [subject.skill, likelySkill(prompt, this.agent), selection.skill?.id, this.skills[0]?.id];
    const skill = likely.find((id) => this.skills.some((one) => one.id === id)) ?? '';
    const turn = turnOf(this.#lastRun);
    if (prompt === this.plan.prompt && skill === this.plan.skill) return this.#set({ turn });
    const checks = [this.plan, ...this.history].find((plan) => plan.skill === skill)?.checks ?? [];
    // Checks that no comparison holds stay the user's unsaved work.
    const written = this.#draft.written && checks.length > 0 && checks === this.plan.checks;
    this.#set({ plan: { prompt, skill, checks, ...USUAL }, shown: null, turn, written });
  }

  /** Sets the columns from the body as it reads now, and says how many sections it has. */
  async #findSections(): Promise<number> {
    const sections = partsOf(this.skill?.body ?? '');
    const tallies = await this.#uses.analysis.ask((analyser) =>
      analyser.tally(sections.map(({ text }) => text)),
    );
    const tokens = tallies.map((tally) => tally.tokens);
    if (sections.length > 0) this.change({ columns: studyColumns(sections, tokens) });
    else if (this.studying && this.skill) this.leaveStudy();
    return sections.length;
  }

  #restore({ plan, shown, written }: CompareDraft): void {
    this.#set({ plan, shown, written });
  }

  /** It does not apply over a later change, which it would lose. */
  #offerUndo(text: string, undo: () => void): void {
    const { notices } = this.#uses;
    const left = JSON.stringify(this.plan);
    const run = (): void =>
      JSON.stringify(this.plan) === left ? undo() : notices.show({ text: m.status.editedSince() });
    notices.show({ text, action: { label: common.undo(), run } });
  }

  #set(change: Partial<CompareDraft>): void {
    this.#uses.workspace.update({ compareDraft: { ...this.#draft, ...change } });
  }
}

export const [useComparer, provideComparer] = createContext<Comparer>();
