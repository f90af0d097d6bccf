import { isSuperseded, progressId, scratchId, spareVersion, type BuiltIn } from '../../../lessons/built-in';
import { COURSE } from '../../../lessons/course';
import { DeletedSteps } from '../../../lessons/deleted-steps';
import { givenIn, isMet, type Snapshot } from '../../../lessons/goals';
import { upgraded } from '../../../lessons/numbered-ticks';
import { fileAt, isRepeat, viewAt, type Progress } from '../../../lessons/progress';
import { chatAt, sceneOnReturn } from '../../../lessons/return';
import { settled, taskName, tickedSteps } from '../../../lessons/ticks';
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
import { moveProgress, readProgress, saveProgress } from './saved-progress';
import { sceneOf, setScene, stepSettingsOf } from './scene';
import { builtInAt } from './scratch';
import { addedAreLinted, asOpened, openingOf, snapshotOf, type Deeds, type Opening } from './snapshot';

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
  readonly deletedSteps = new DeletedSteps();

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
  /** New each time that the open step's scene is set, with whether its task was done by then. */
  setUp: { done: boolean } | null = $state.raw(null);
  /** The lesson as it was when editing began. */
  #unedited: Lesson | undefined;
  /** The task that the answer, and the opening, belong to. */
  #opened: string | null = null;
  /** The recordings that the learner had opened before starting again. */
  #reopened: string[] = [];
  /** The id of the workspace that the progress is saved under. */
  #savedAs: string;
  #before: Snapshot | null = $state.raw(null);
  #opening: Opening | undefined;

  readonly lesson: Lesson | undefined = $derived.by(() => this.#uses.workspace.lessons.all[0]);
  readonly length: number = $derived(this.lesson?.steps.length ?? 0);
  readonly index: number = $derived(Math.max(0, Math.min(this.progress?.step ?? 0, this.length - 1)));
  readonly step: Step | undefined = $derived(this.lesson?.steps[this.index]);
  readonly #task: string | null = $derived(this.step ? taskName(this.step, this.index) : null);
  /** The built-in lesson as it shipped, in the page's language unless the workspace holds an earlier release's. */
  readonly #original: Lesson | undefined = $derived.by(
    () => this.builtIn && (this.lesson && isSuperseded(this.lesson) ? this.lesson : this.builtIn.lesson),
  );
  /** The steps whose task is done. */
  readonly ticked: number[] = $derived(
    this.lesson ? tickedSteps(this.lesson, this.progress, this.#original) : [],
  );
  readonly done: boolean = $derived(this.ticked.includes(this.index));

  /** `openedAs` is the id that the workspace came on screen with. */
  constructor(uses: Uses, openedAs: string) {
    this.#uses = uses;
    this.builtIn = builtInAt(uses.workspace.id);
    this.following = this.builtIn && COURSE[COURSE.indexOf(this.builtIn) + 1];
    this.#savedAs = openedAs;
    this.#followCopy();
    this.progress = this.#read();
  }

  /** Starts a built-in lesson, or takes any up where it was left. Someone else's waits for a click. */
  arrive(inDemo: boolean): void {
    const { workspace, timeline, chat, route } = this.#uses;
    const spare = this.builtIn && spareVersion(workspace.lessons.all, this.builtIn);
    if (spare) workspace.lessons.delete(spare.id);
    if (this.editing) return;
    this.#followCopy();
    // The panel loads late, and the lesson may have been reset meanwhile.
    if (this.builtIn) this.progress = this.#read();
    if (!this.progress) return this.builtIn && this.goTo(0);
    const rejoined = (this.progress.at ?? progressId(workspace.id)) !== workspace.id;
    const { away, ...progress } = this.progress;
    // An earlier release's ticks get their names before an edit can move a task.
    this.#save(progress);
    if (this.lesson && rejoined) {
      this.rejoinedAt = this.index;
      setScene(this.#uses, this.step?.actions ?? []);
      // The open step has been worked in since it was last left.
      this.#restore(this.index, {});
    } else if (away) this.#restore(this.index);
    // A demo opens as it was shared, whatever its steps have set.
    if (inDemo && this.lesson && !progress.finished)
      setScene(this.#uses, chatAt(this.lesson, this.index, workspace.details.draft));
    this.#showFile();
    // A class's link, site or file leads to the Playground, wherever the step takes place. A reload stays put.
    const underWay = !this.builtIn && !this.editing && !this.progress.finished;
    if (underWay && ['', 'playground'].includes(route.hash) && !pageLoad().isRepeat) this.#showView();
    const own = newestFirst(workspace.runs.all).find(({ recorded }) => !recorded);
    if (own && timeline.run?.recorded === 'sample') chat.open(own);
    this.#noteOpening();
  }

  /** Opens a step. Going back, or to a task that is done, leaves the learner's chat and typing as they are. */
  goTo(index: number): void {
    if (!this.lesson?.steps[index]) return;
    if (this.editing) return this.#turnTo(index);
    const forward = !this.progress || index > this.index;
    this.#save({ done: [], ...this.#leaving(), step: index, finished: false });
    [this.answer, this.setUp] = [null, null];
    this.#uses.chat.resume();
    if (forward && !this.done) return this.setScene();
    if (this.rejoinedAt !== null) this.setScene();
    this.#comeBack();
  }

  /** Opens the next step. After the last comes the next lesson, or a summary. */
  next(): void {
    const index = this.progress ? this.index + 1 : 0;
    if (index < this.length) this.goTo(index);
    else if (this.following) this.#uses.route.go(`learn/${this.following.lesson.id}`);
    else if (this.progress) this.#save({ ...this.progress, finished: true });
  }

  setScene(): void {
    this.setUp = { done: this.done };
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
    if (this.editing) return;
    const leaving = this.#leaving();
    if (leaving) this.#save({ ...leaving, away: true });
    this.#unedited = this.lesson;
    this.editing = true;
    this.goTo(this.index);
  }

  /** A lesson that has changed waits at its start, as a learner will find it. Any other is where it was before. */
  finishEditing(): void {
    this.editing = false;
    const stored = this.lesson === this.#unedited ? this.#read() : null;
    this.#save(stored && { ...stored, away: undefined });
    if (stored && !stored.finished) this.#comeBack();
    else this.#noteOpening();
  }

  /** Earlier work stops counting, except a recording that the learner opened: it cannot be opened a second time. */
  startAgain(): void {
    const given = this.progress?.given;
    this.#reopened = this.#uses.workspace.comparisons.all.flatMap(({ id, recorded }) =>
      recorded === 'sample' && given && !given.includes(id) ? id : [],
    );
    if (!this.editing) this.#restore(0);
    this.#save(null);
    this.goTo(0);
  }

  /** Ticks the step's task once its goal is met. Run in an effect, it follows all that the goal reads. */
  watch(): void {
    this.#followCopy();
    const { lesson, progress, step } = this;
    if (this.editing) return this.#noteAway();
    if (!lesson || !progress) return;
    // An edit in another tab has put another task here, and the answer was to the old one.
    if (this.#opened !== this.#task) this.#noteOpening();
    const { answer } = this;
    // A built-in lesson's workspace begins with nothing that meets a goal.
    const given = this.builtIn ? [] : progress.given;
    if (given && (!step?.task || this.done)) return;
    const now = snapshotOf(this.#uses, this.#deeds());
    if (!now || !this.#opening) return;
    if (!given) {
      const reopened = this.#reopened.splice(0);
      const held = givenIn(asOpened(now, this.#opening));
      return this.#save({ ...progress, given: held.filter((id) => !reopened.includes(id)) });
    }
    // After a reload the findings come last, and an earlier step's skill would seem to have become valid in this one.
    if (step?.task?.goal.kind === 'own-skill' && !this.#before && !addedAreLinted(this.#uses)) return;
    const before = (this.#before ??= asOpened(now, this.#opening));
    if (
      step?.task &&
      isMet(step.task.goal, { before, now, answer, given, again: isRepeat(lesson, this.index) })
    )
      this.#save({ ...progress, done: [...progress.done, this.index] });
  }

  /** When a demo becomes the learner's own copy, the ticks go with it, whichever tab earned them. */
  #followCopy(): void {
    const { id } = this.#uses.workspace;
    if (this.#savedAs === id) return;
    moveProgress(this.#savedAs, id);
    this.#savedAs = id;
    if (this.progress && !this.editing) this.#save(this.progress);
  }

  /** Editing sets no scene, so the stored place stays at the step that the screen was set for. */
  #turnTo(step: number): void {
    this.#save(this.#read());
    this.progress = { done: [], ...this.progress, step, finished: false };
    [this.answer, this.setUp] = [null, null];
  }

  /** The editor may be left by closing the tab, and another tab that opens meanwhile takes the mark off. */
  #noteAway(): void {
    const { id, chosen } = this.#uses.workspace;
    void [chosen, this.setUp];
    // An edit may have added or moved a step, or given it other settings.
    const edited = this.lesson !== this.#unedited;
    const stored = readProgress(id);
    if (stored)
      saveProgress(id, { ...stored, ...(edited && { left: undefined, finished: false }), away: true });
  }

  /** The progress, with the settings that the open step is being left with. */
  #leaving(): Progress | null {
    if (!this.progress) return null;
    const left = [...(this.progress.left ?? [])];
    left[this.index] = stepSettingsOf(this.#uses.workspace);
    return { ...this.progress, left };
  }

  #comeBack(): void {
    this.#restore(this.index);
    this.#showFile();
    this.#showView();
    this.#noteOpening();
  }

  #restore(to: number, left = this.progress?.left?.[to]): void {
    const { lesson, ticked } = this;
    const { details, settings: now } = this.#uses.workspace;
    if (lesson) setScene(this.#uses, sceneOnReturn(lesson, { to, ticked, draft: details.draft, now, left }));
  }

  #deeds(): Deeds {
    const { chat, scriptRuns } = this.#uses;
    return { logged: chat.logged, scriptsRun: scriptRuns.succeeded, downloads: this.downloads };
  }

  #noteOpening(): void {
    // A chip that was left on would be switched off by the very click that the task asks for.
    if (this.step?.task?.goal.kind === 'in-bar' && !this.done) this.#uses.timeline.clearPreviews();
    if (this.#opened !== this.#task) this.answer = null;
    this.#opened = this.#task;
    this.#before = null;
    this.#opening = openingOf(this.#uses, this.#deeds());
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

  #read(): Progress | null {
    const { id } = this.#uses.workspace;
    const [progress, lesson, original] = [readProgress(id), this.lesson, this.#original];
    if (!progress || !lesson || !original || !this.builtIn) return progress;
    const earnedHere = (progress.at ?? progressId(id)) === id;
    const foreign = id !== scratchId(this.builtIn.lesson.id);
    return upgraded(progress, original, earnedHere ? { lesson, foreign } : undefined);
  }

  #save(progress: Progress | null): void {
    const { id } = this.#uses.workspace;
    const { lesson } = this;
    const at = progressId(id) === id ? undefined : id;
    this.progress =
      progress && lesson ? settled(lesson, { ...progress, at }, this.#read(), this.#original) : progress;
    this.#savedAs = id;
    saveProgress(id, this.progress);
  }
}
