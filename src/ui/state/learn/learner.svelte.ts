import type { BuiltIn } from '../../../lessons/built-in';
import { COURSE } from '../../../lessons/course';
import { isMet, type Snapshot } from '../../../lessons/goals';
import { viewAt, type Progress } from '../../../lessons/progress';
import type { Action, Lesson, Step } from '../../../workspace/lesson';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Timeline } from '../timeline.svelte';
import type { Selection } from '../selection.svelte';
import type { Scales } from '../scales.svelte';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Chat } from '../chat.svelte';
import type { ScriptRuns } from '../script-runs.svelte';
import type { Route } from '../route.svelte';
import { readProgress, saveProgress } from './saved-progress';
import { sceneOf, setScene } from './scene';
import { builtInAt } from './scratch';
import { snapshotOf } from './snapshot';

interface Uses {
  workspace: OpenWorkspace;
  timeline: Timeline;
  selection: Selection;
  scales: Scales;
  analysis: Analysis;
  chat: Chat;
  scriptRuns: ScriptRuns;
  route: Route;
}

/** A learner's way through the open workspace's lesson. */
export class Learner {
  readonly #uses: Uses;
  readonly builtIn: BuiltIn | undefined;
  /** The built-in lesson that comes after this one. */
  readonly following: BuiltIn | undefined;

  /** Null until the lesson is started. */
  progress: Progress | null = $state.raw(null);
  /** What the learner has typed or chosen in this step. */
  answer: number | null = $state(null);
  /** A teacher is writing the lesson, so no scene is set and no task is checked. */
  editing: boolean = $state(false);
  /** The box that holds the step's text, while it is shown. */
  notes: HTMLElement | null = $state.raw(null);
  #before: Snapshot | null = $state.raw(null);

  readonly lesson: Lesson | undefined = $derived.by(() => this.#uses.workspace.lessons.all[0]);
  readonly length: number = $derived(this.lesson?.steps.length ?? 0);
  readonly index: number = $derived(Math.max(0, Math.min(this.progress?.step ?? 0, this.length - 1)));
  readonly step: Step | undefined = $derived(this.lesson?.steps[this.index]);
  readonly done: boolean = $derived(this.progress?.done.includes(this.index) ?? false);

  constructor(uses: Uses) {
    this.#uses = uses;
    this.builtIn = builtInAt(uses.workspace.id);
    this.following = this.builtIn && COURSE[COURSE.indexOf(this.builtIn) + 1];
    this.progress = readProgress(uses.workspace.id);
  }

  /** Opens a step. Going back, or to a task that is done, leaves the learner's work as it is. */
  goTo(index: number): void {
    if (!this.lesson?.steps[index]) return;
    const forward = !this.progress || index > this.index;
    this.#save({ step: index, done: this.progress?.done ?? [] });
    [this.answer, this.#before] = [null, null];
    if (this.editing) return;
    if (forward && !this.done) this.setScene();
    else this.#showView();
  }

  /** Opens the next step. After the last comes the next lesson, or the list. */
  next(): void {
    const index = this.progress ? this.index + 1 : 0;
    if (index < this.length) this.goTo(index);
    else this.#uses.route.go(this.following ? `learn/${this.following.lesson.id}` : 'learn');
  }

  setScene(): void {
    setScene(this.#uses, this.step?.actions ?? []);
    this.#showView();
  }

  /** The actions that would bring a learner to the screen as it is now. */
  sceneNow(): Action[] {
    return sceneOf(this.#uses);
  }

  /** Forgets the ticks and the place. */
  forget(): void {
    this.#save(null);
  }

  /** Ticks the step's task once its goal is met. Run in an effect, it follows all that the goal reads. */
  watch(): void {
    const { progress, answer, step } = this;
    if (!progress || !step?.task || this.done || this.editing) return;
    const now = snapshotOf(this.#uses, this.#uses.scriptRuns.succeeded > 0);
    if (now && isMet(step.task.goal, { before: (this.#before ??= now), now, answer }))
      this.#save({ ...progress, done: [...progress.done, this.index] });
  }

  #showView(): void {
    if (!this.lesson) return;
    const { route } = this.#uses;
    const view = viewAt(this.lesson, this.index);
    route.replace(this.builtIn ? `learn/${this.builtIn.lesson.id}` : view);
    route.view = view;
  }

  #save(progress: Progress | null): void {
    this.progress = progress;
    saveProgress(this.#uses.workspace.id, progress);
  }
}
