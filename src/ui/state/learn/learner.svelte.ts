import { isSuperseded, progressId, scratchId, type BuiltIn } from '../../../lessons/built-in';
import { COURSE } from '../../../lessons/course';
import { givenIn, isMet, type Snapshot } from '../../../lessons/goals';
import {
  asksTheSame,
  fileAt,
  goalsOf,
  isRepeat,
  settingsAt,
  ticksAmong,
  viewAt,
  type Progress,
} from '../../../lessons/progress';
import type { Action, Lesson, Step } from '../../../workspace/lesson';
import { newestFirst } from '../../kit/newest-first';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Timeline } from '../timeline.svelte';
import type { Selection } from '../selection.svelte';
import type { Scales } from '../scales.svelte';
import type { Analysis } from '../analysis/analysis.svelte';
import type { Chat } from '../chat.svelte';
import type { ScriptRuns } from '../script-runs.svelte';
import { pageLoad } from '../page-load';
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
  /** How often the learner has downloaded a skill of their own. */
  downloads: number = $state(0);
  /** The step that was reached in another language, whose skills and chats are in another workspace. */
  rejoinedAt: number | null = $state(null);
  /** The lesson as it was when editing began. */
  #unedited: Lesson | undefined;
  /** The lesson that the ticks were earned in. */
  #ticked: Lesson | undefined;
  /** The id of the workspace that the progress is saved under. */
  #savedAs: string;
  #before: Snapshot | null = $state.raw(null);
  /** Noted as the step opens, since a quick learner can change these before there is a whole snapshot. */
  #opening: Partial<Snapshot> = {};

  readonly lesson: Lesson | undefined = $derived.by(() => this.#uses.workspace.lessons.all[0]);
  readonly length: number = $derived(this.lesson?.steps.length ?? 0);
  readonly index: number = $derived(Math.max(0, Math.min(this.progress?.step ?? 0, this.length - 1)));
  readonly step: Step | undefined = $derived(this.lesson?.steps[this.index]);
  readonly done: boolean = $derived(this.progress?.done.includes(this.index) ?? false);

  constructor(uses: Uses) {
    this.#uses = uses;
    this.builtIn = builtInAt(uses.workspace.id);
    this.following = this.builtIn && COURSE[COURSE.indexOf(this.builtIn) + 1];
    this.#savedAs = uses.workspace.id;
    this.progress = readProgress(this.#savedAs);
  }

  /** Starts a built-in lesson, or takes any up where it was left. Someone else's waits for a click. */
  arrive(): void {
    const { workspace, timeline, chat, route } = this.#uses;
    // The panel loads late, and the lesson may have been reset meanwhile.
    if (this.builtIn) this.progress = readProgress(workspace.id);
    if (!this.progress) return this.builtIn && this.goTo(0);
    if (this.lesson && (this.progress.at ?? progressId(workspace.id)) !== workspace.id) {
      this.rejoinedAt = this.index;
      // Saving takes in the stored ticks that hold here.
      this.#save({ ...this.progress, done: [] });
      setScene(this.#uses, [...settingsAt(this.lesson, this.index), ...(this.step?.actions ?? [])]);
    }
    this.#showFile();
    // A class's link, site or file leads to the Playground, wherever the step takes place. A reload stays put.
    const underWay = !this.builtIn && !this.editing && !this.progress.finished;
    if (underWay && ['', 'playground'].includes(route.hash) && !pageLoad().isRepeat) this.#showView();
    const own = newestFirst(workspace.runs.all).find(({ recorded }) => !recorded);
    if (own && timeline.run?.recorded === 'sample') chat.open(own);
    this.#noteOpening();
  }

  /** Opens a step. Going back, or to a task that is done, leaves the learner's work as it is. */
  goTo(index: number): void {
    if (!this.lesson?.steps[index]) return;
    const forward = !this.progress || index > this.index;
    this.#save({ done: [], ...this.progress, step: index, finished: false });
    this.answer = null;
    if (this.editing) return;
    this.#uses.chat.resume();
    if ((forward && !this.done) || this.rejoinedAt !== null) return this.setScene();
    this.#showFile();
    this.#showView();
    this.#noteOpening();
  }

  /** Opens the next step. After the last comes the next lesson, or a summary. */
  next(): void {
    const index = this.progress ? this.index + 1 : 0;
    if (index < this.length) this.goTo(index);
    else if (this.following) this.#uses.route.go(`learn/${this.following.lesson.id}`);
    else if (this.progress) this.#save({ ...this.progress, finished: true });
  }

  setScene(): void {
    this.#showFile();
    setScene(this.#uses, this.step?.actions ?? []);
    this.#showView();
    this.#noteOpening();
  }

  /** The actions that would bring a learner to the screen as it is now. */
  sceneNow(): Action[] {
    return sceneOf(this.#uses);
  }

  edit(): void {
    // One that had not been started goes back to waiting, since editing sets no scene.
    if (!this.editing) this.#unedited = this.progress ? this.lesson : undefined;
    this.editing = true;
    this.goTo(this.index);
  }

  /** A lesson that has changed waits at its start, as a learner will find it. */
  finishEditing(): void {
    this.editing = false;
    this.#noteOpening();
    if (this.lesson !== this.#unedited) this.forget();
  }

  /** Forgets the ticks and the place. */
  forget(): void {
    this.#save(null);
  }

  /** Ticks the step's task once its goal is met. Run in an effect, it follows all that the goal reads. */
  watch(): void {
    this.#dropStaleTicks();
    const { lesson, progress, answer, step, downloads } = this;
    // A demo has just become the learner's own copy, and the ticks go with it.
    if (this.#savedAs !== this.#uses.workspace.id) {
      saveProgress(this.#savedAs, null);
      this.#save(progress);
    }
    if (!lesson || !progress || this.editing) return;
    // A built-in lesson's workspace begins with nothing that meets a goal.
    const given = this.builtIn ? [] : progress.given;
    if (given && (!step?.task || this.done)) return;
    const now = snapshotOf(this.#uses, { scriptsRun: this.#uses.scriptRuns.succeeded, downloads });
    if (!now) return;
    if (!given) return this.#save({ ...progress, given: givenIn(now) });
    const before = (this.#before ??= { ...now, ...this.#opening });
    if (
      step?.task &&
      isMet(step.task.goal, { before, now, answer, given, again: isRepeat(lesson, this.index) })
    )
      this.#save({ ...progress, done: [...progress.done, this.index] });
  }

  /** Ticks go by position, and an edit, here or in another tab, can put another task in a place. */
  #dropStaleTicks(): void {
    const { lesson, progress } = this;
    const old = this.#ticked;
    this.#ticked = lesson;
    if (!old || !lesson || old === lesson || !progress || isSuperseded(old)) return;
    const done = progress.done.filter((step) => asksTheSame(old, lesson, step));
    if (done.length < progress.done.length) {
      this.forget();
      this.#save({ ...progress, done });
    }
    if (this.editing || asksTheSame(old, lesson, this.index)) return;
    this.answer = null;
    this.#noteOpening();
  }

  #noteOpening(): void {
    const { timeline, workspace, scriptRuns } = this.#uses;
    // A chip that was left on would be switched off by the very click that the task asks for.
    if (this.step?.task?.goal.kind === 'in-bar' && !this.done) timeline.clearPreviews();
    this.#before = null;
    this.#opening = {
      events: workspace.runs.all.flatMap(({ events }) => events),
      settings: workspace.settings,
      previews: timeline.previews,
      scriptsRun: scriptRuns.succeeded,
      downloads: this.downloads,
    };
  }

  /** Where the lesson has opened no file, the skill that the learner is writing. */
  #showFile(): void {
    const { workspace, selection } = this.#uses;
    const own = workspace.skills.all.findLast(
      ({ id, sample }) => !sample && !this.progress?.given?.includes(id),
    );
    const place = this.lesson && fileAt(this.lesson, this.index);
    if (place) setScene(this.#uses, [place]);
    else if (own) selection.open(own.id);
  }

  #showView(): void {
    if (!this.lesson) return;
    const { route } = this.#uses;
    const view = viewAt(this.lesson, this.index);
    route.replace(this.builtIn ? `learn/${this.builtIn.lesson.id}` : view);
    route.view = view;
  }

  /** An edit can be told only from an original in the same language, and of the same release. */
  #goals(): string[] | undefined {
    const { lesson, builtIn } = this;
    if (!lesson || !builtIn) return undefined;
    const comparable = this.#uses.workspace.id === scratchId(builtIn.lesson.id) && !isSuperseded(lesson);
    return goalsOf(lesson, comparable ? builtIn.lesson : lesson);
  }

  #save(progress: Progress | null): void {
    const { id } = this.#uses.workspace;
    const goals = this.#goals();
    const at = progressId(id) === id ? undefined : id;
    // Another tab may have ticked a task meanwhile.
    const done = new Set([...ticksAmong(goals, readProgress(id)), ...(progress?.done ?? [])]);
    this.progress = progress && { ...progress, done: [...done], at, goals };
    this.#savedAs = id;
    saveProgress(id, this.progress);
  }
}
