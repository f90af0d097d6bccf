import { proxy } from 'comlink';
import m from '#messages/import';
import common from '#messages/common';
import { sentences, series } from '../../../messages/format';
import type { Imported, ImportedSkill } from '../../../skills/import/import-skills';
import { namesake, rootOf } from '../../../skills/path';
import { folderName, type SkillFile } from '../../../skills/skill';
import type { Arrival } from '../../../workspace/merge';
import { hasEdits, type WorkspaceSkill } from '../../../workspace/skill-record';
import type { OpenWorkspace } from '../open-workspace.svelte';
import type { Selection } from '../selection.svelte';
import type { SkillEdits } from '../skill-edits.svelte';
import type { Library } from '../storage/library.svelte';
import type { Route } from '../route.svelte';
import { messageOf, type Notices } from '../notices.svelte';
import { isWorkspaceFile, openWorkspaceFile } from '../storage/open-file';
import { forgetFolder, rememberFolder } from './folders';
import { inWorker } from './in-worker';

import { ownWorkspace } from './own-workspace';
import type { Dropped, Handles, ImportRequest, Progress } from './request';
import { labelOf, summaryOf, type Outcome } from './summary';

interface Question {
  /** The edited skills that the import would replace. */
  paths: string[];
  answer: (replace: boolean) => void;
}

interface Uses {
  workspace: OpenWorkspace;
  selection: Selection;
  edits: SkillEdits;
  library: Library;
  route: Route;
  notices: Notices;
}

/** An import, and what it has read so far. */
interface Turn {
  request: ImportRequest;
  read?: Imported;
}

const NAMES_SHOWN = 5;

const isArchive = ({ name }: Dropped): boolean => /\.(zip|skill)$/i.test(name);

/** By workspace id: the imports that its importer takes over from that of the samples. */
const handedOver = new Map<string, Turn[]>();

/** Takes each import from its request to the workspace. Nothing changes there until all of it is read. */
export class Importer {
  progress: Progress | null = $state.raw(null);
  question: Question | null = $state.raw(null);
  /** The outcome whose details are open. */
  shown: Outcome | null = $state.raw(null);

  /** The way in that is being asked about, and the file inputs that a click opens. */
  dialog: 'paste' | 'template' | 'github' | null = $state(null);
  folderInput?: HTMLInputElement;
  fileInput?: HTMLInputElement;

  readonly #uses: Uses;
  #controller = new AbortController();
  #queue = Promise.resolve();
  readonly #turns = new Set<Turn>();

  constructor(uses: Uses) {
    this.#uses = uses;
    $effect(() => () => this.#controller.abort());
    for (const turn of handedOver.get(uses.workspace.id) ?? []) this.#line(turn);
    handedOver.delete(uses.workspace.id);
  }

  /** Chromium's folder input leaves out every folder that a symbolic link points to. Its newer picker does not. */
  async chooseFolder(): Promise<void> {
    const { showDirectoryPicker } = window as {
      showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
    };
    if (!showDirectoryPicker) return this.folderInput?.click();
    try {
      const folder = await showDirectoryPicker();
      this.take([folder], [Promise.resolve(folder)]);
    } catch (error) {
      // A page inside another site's frame may not use it.
      if ((error as Error).name !== 'AbortError') this.folderInput?.click();
    }
  }

  /** Nothing shows what the folder input left out, so the user is told that it may have. */
  takeFromFolderInput(files: File[]): void {
    this.take(files);

    if (navigator.userAgent.includes('Chrome/')) this.#uses.notices.show({ text: m.linksSkipped() });
  }

  /** A JSON file or a backup by itself is a workspace. Anything else is searched for skills. */
  take(dropped: Dropped[], handles: Handles = []): void {
    const [only, another] = dropped;
    const isWorkspace = only instanceof File && !another && !only.webkitRelativePath && isWorkspaceFile(only);
    if (isWorkspace) void openWorkspaceFile(this.#uses, only);
    else this.start({ dropped, handles });
  }

  start(request: ImportRequest): void {
    this.dialog = null;
    this.#line({ request });
  }

  cancel(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#uses.notices.show({ text: m.cancelled() });
  }

  /** Adds a skill that was made here, and so came from no folder. */
  async add(label: string, made: ImportedSkill): Promise<void> {
    const { newcomers } = await import('../../../workspace/merge');
    this.#put(label, [{ fate: 'new', skill: newcomers(this.#uses.workspace.skills.all)(made) }]);
  }

  /** Imports take turns, so that each sees what the one before it added. */
  #line(turn: Turn): void {
    const { signal } = this.#controller;
    this.#turns.add(turn);
    this.#queue = this.#queue
      .then(() => this.#carryOut(turn, signal))
      .catch((error: unknown) => {
        if (!signal.aborted) this.#uses.notices.error(sentences(m.nothing(), messageOf(error)));
      })
      .finally(() => this.#turns.delete(turn));
  }

  async #carryOut(turn: Turn, signal: AbortSignal): Promise<void> {
    const { workspace, library } = this.#uses;
    signal.throwIfAborted();
    turn.read ??= await this.#read(turn.request, signal);
    const own = ownWorkspace(workspace, turn.request, turn.read.skills);
    if (own) {
      handedOver.set(own.id, [...this.#turns]);
      return void (await library.add(own));
    }
    const { request, read } = turn;
    await this.#merge(await this.#placed(read, request), request);
  }

  /** Keeps folders and repositories of one name apart, and remembers each folder for saving. */
  async #placed(read: Imported, request: ImportRequest): Promise<Imported> {
    if ('pasted' in request || 'served' in request) return read;
    const { workspace } = this.#uses;
    const { placeRoots, withRoots } = await import('../../../workspace/namesakes');
    const places = placeRoots(workspace.skills.all, read.skills);
    void Promise.all('handles' in request ? request.handles : []).then((folders) => {
      const roots: string[] = [];
      for (const folder of folders.filter((folder) => folder !== undefined)) {
        const root = namesake(folder.name, roots);
        roots.push(root);
        if (read.skills.some(({ path }) => rootOf(path) === root))
          rememberFolder(workspace.id, places.get(root) ?? root, folder);
      }
    });
    return withRoots(read, places);
  }

  /** One change that can be undone. The first skill is opened. */
  #put(label: string, arrivals: readonly Arrival[], quiet = false, onundo?: () => void): boolean {
    const { edits, selection } = this.#uses;
    const swaps = arrivals.map(({ before, skill }) => ({ before, after: skill }));
    const isMade = edits.change(label, swaps, { quiet, imported: true, onundo });
    if (isMade && arrivals[0]) selection.open(arrivals[0].skill.id);
    return isMade;
  }

  async #read(request: ImportRequest, signal: AbortSignal): Promise<Imported> {
    let reading = true;
    const report = (progress: Progress): void => {
      if (reading) this.progress = progress;
    };
    try {
      report({ done: 0 });
      const { jobFor } = await import('./job');
      const job = await jobFor(request, signal, (done) => report({ done }));
      return await inWorker((worker) => worker.read(job, proxy(report)), signal);
    } finally {
      reading = false;
      this.progress = null;
    }
  }

  async #mayReplace(paths: string[]): Promise<boolean> {
    const replace = await new Promise<boolean>((answer) => (this.question = { paths, answer }));
    this.question = null;
    return replace;
  }

  /** Returns the way to take that back, which holds until they change again. */
  #setPromptFiles(promptFiles: SkillFile[]): () => void {
    const { workspace } = this.#uses;
    const before = workspace.details.promptFiles;
    if (promptFiles === before) return () => undefined;
    workspace.update({ promptFiles });
    return () => {
      if (workspace.details.promptFiles === promptFiles) workspace.update({ promptFiles: before });
    };
  }

  /** A skill that was deleted here, and that its folder now lacks too, is no longer on disk. */
  #forgetDeleted(arriving: readonly ImportedSkill[]): void {
    const { workspace } = this.#uses;
    const { baseline } = workspace.details;
    const roots = new Set(arriving.map(({ path }) => rootOf(path)));
    const deleted = baseline.deleted?.filter(
      ({ path }) => !roots.has(rootOf(path)) || arriving.some((skill) => skill.path === path),
    );
    if (deleted?.length !== baseline.deleted?.length)
      workspace.update({ baseline: { ...baseline, deleted } });
  }

  /** They would go on taking prompts, and git refuses a whole patch that changes one of them. */
  #tellOfMissing(skills: readonly WorkspaceSkill[]): void {
    if (skills.length === 0) return;
    const { edits, notices } = this.#uses;
    const all = [...new Set(skills.map(folderName))];
    const names = series(all.length > NAMES_SHOWN ? [...all.slice(0, NAMES_SHOWN), '…'] : all);
    const [count, ids] = [all.length, skills.map(({ id }) => id)];
    notices.show({
      text: m.missing.told({ count, names }),
      lasting: true,
      action: { label: m.missing.remove(), run: () => edits.deleteSkills(m.missing.removed({ count }), ids) },
    });
  }

  /** A served folder comes again with every reload, so only what has changed on disk is news. */
  async #merge({ skills, others, skipped }: Imported, request: ImportRequest): Promise<void> {
    const { workspace, notices } = this.#uses;
    const served = 'served' in request;
    const [
      { isNoNews, missingFrom, planMerge },
      { withEditsKept },
      { bringsPrompts, promptFilesAfter },
      { releasePrompts },
      { OWN_SET },
    ] = await Promise.all([
      import('../../../workspace/merge'),
      import('../../../workspace/keep-edits'),
      import('../../../workspace/prompt-files'),
      import('../release-prompts'),
      import('../../../experiments/prompts/sets'),
    ]);
    const plan = planMerge(workspace.skills.all, skills);
    // An archive with no prompt file may be a download of the skills alone.
    const isWhole =
      served || ('dropped' in request && (others.length > 0 || !request.dropped.some(isArchive)));
    const { promptFiles } = workspace.details;
    const restorePromptFiles = this.#setPromptFiles(
      promptFilesAfter(promptFiles, workspace.skills.all, {
        skills,
        others,
        plan,
        isWhole,
      }),
    );
    const hasOtherPrompts = workspace.details.promptFiles !== promptFiles;
    if (served || 'dropped' in request) {
      this.#tellOfMissing(missingFrom(workspace.skills.all, skills, plan, skipped));
      this.#forgetDeleted(skills);
    }
    const { deleted = [] } = workspace.details.baseline;
    const isDeleted = ({ fate, skill }: Arrival): boolean =>
      fate === 'new' &&
      deleted.some(({ path, imported }) => path === skill.origin && imported === skill.imported);
    const planned = plan.filter(
      (arrival, at) => !(served && skills[at] && (isNoNews(arrival, skills[at]) || isDeleted(arrival))),
    );
    if (workspace.promptSets.get(OWN_SET) && (hasOtherPrompts || planned.some(bringsPrompts)))
      notices.show({ text: m.setEdited() });
    if (planned.length === 0 && skills.length > 0) return;

    // Edits that are on disk now are edits no longer, and a skill lies in the folder that it last came in.
    for (const { fate, before, skill } of planned)
      if (
        fate === 'unchanged' &&
        (before?.imported !== skill.imported ||
          before.origin !== skill.origin ||
          before.owner !== skill.owner ||
          hasEdits(before))
      )
        workspace.skills.put(skill);
    const edited = planned
      .filter(({ fate }) => fate === 'overwrites')
      .map(({ before, skill }) => (before ?? skill).path);
    const replace = edited.length > 0 && (await this.#mayReplace(edited));
    const arrivals = planned.map((each): Arrival =>
      replace && each.fate === 'overwrites' ? { ...each, fate: 'updated' } : each,
    );
    const changed = arrivals.filter(({ fate }) => fate === 'new' || fate === 'updated');
    for (const { fate, skill } of arrivals) {
      const held = fate === 'overwrites' && workspace.skills.get(skill.id);
      // A SKILL.md that came by itself is an edit, and says nothing of the folder.
      if (!held || hasEdits(skill)) continue;
      const kept = withEditsKept(held, skill);
      // Other files than last time replace all that was not edited, which may be the only copy of it.
      if (held.imported === skill.imported) workspace.skills.put(kept);
      else changed.push({ fate, before: held, skill: kept });
    }

    const promptsOnly = hasOtherPrompts && changed.length === 0;
    const isChange = promptsOnly || changed.length > 0;
    // With nothing skipped, the notice of the change says it all, and offers to undo it.
    const plain = skipped.length === 0 && isChange;
    const label = labelOf(plain || promptsOnly ? arrivals : changed, promptsOnly);
    const onundo = (): void => {
      takeBack();
      restorePromptFiles();
      // It may have been another copy of the folder, so saving asks which is meant.
      if ('dropped' in request) for (const { path } of skills) forgetFolder(workspace.id, rootOf(path));
    };
    const isMade = !isChange || this.#put(label, changed, !plain, onundo);
    const takeBack = releasePrompts(workspace);
    if (plain || !isMade) return;
    notices.show({
      text: summaryOf({ arrivals, skipped, promptsOnly }),
      kind: arrivals.length === 0 || skipped.some(({ lost }) => lost) ? 'error' : 'info',
      action:
        skipped.length > 0
          ? { label: common.details(), run: () => (this.shown = { arrivals, skipped }) }
          : undefined,
    });
  }
}
