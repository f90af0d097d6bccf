import { proxy } from 'comlink';
import m from '#messages/import';
import { sentences } from '../../../messages/format';
import type { Imported, ImportedSkill } from '../../../skills/import/import-skills';
import { namesake, rootOf } from '../../../skills/path';
import type { Library } from '../storage/library.svelte';
import type { Route } from '../route.svelte';
import { messageOf } from '../notices.svelte';
import { isWorkspaceFile, openWorkspaceFile } from '../storage/open-file';
import { rememberFolder } from './folders';
import { inWorker } from './in-worker';
import type { Target } from './merge-import';
import { ownWorkspace } from './own-workspace';
import type { Dropped, Handles, ImportRequest, Progress } from './request';
import type { Outcome } from './summary';

interface Question {
  /** The edited skills that the import would replace. */
  paths: string[];
  answer: (replace: boolean) => void;
}

interface Uses extends Target {
  library: Library;
  route: Route;
}

/** An import, and what it has read so far. */
interface Turn {
  request: ImportRequest;
  read?: Imported;
}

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
    const { addMade } = await import('./merge-import');
    addMade(this.#uses, label, made);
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
    const placed = await this.#placed(read, request);
    const { mergeImport } = await import('./merge-import');
    const mayReplace = (paths: string[]): Promise<boolean> => this.#mayReplace(paths);
    const showDetails = (outcome: Outcome): void => void (this.shown = outcome);
    await mergeImport({ ...this.#uses, mayReplace, showDetails }, placed, request);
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
}
