import m from '#messages/in-page';
import { download, inspect, type RemoteFile } from '../../models/in-page/download-model';
import { modelName } from '../../models/in-page/gguf-file';
import {
  openModelStore,
  type ModelStore,
  type Shelf,
  type StoredModel,
} from '../../models/in-page/model-store';
import { messageOf, type Notices } from '../state/notices.svelte';

export type Work =
  { kind: 'asking' | 'starting' } | { kind: 'downloading'; bytes: number; of: number | null };

interface Uses {
  shelf: Shelf;
  notices: Notices;
  /** Runs the model, or rejects with a message for the user. */
  start(model: StoredModel, signal: AbortSignal): Promise<void>;
  /** Files from disk are small enough to keep, as downloads are. */
  keepsFiles?: boolean;
}

/** For an `import()` that failed. */
export function codeMissing(): never {
  throw new Error(m.problem.codeMissing());
}

/** The way from a choice of file to a running model: ask its size, download it, keep it, start it. */
export class ModelLoader {
  stored: StoredModel[] = $state.raw([]);
  /** Its size is on show, and the user has yet to agree to the download. */
  offered: RemoteFile | null = $state.raw(null);
  work: Work | null = $state.raw(null);
  problem: string = $state('');

  readonly #store: ModelStore;
  readonly #uses: Uses;
  #stop = new AbortController();

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#store = openModelStore(new URL('.', location.href).pathname, uses.shelf);
    void this.#list();
  }

  ask(address: string): Promise<void> {
    return this.#attempt({ kind: 'asking' }, async (signal) => {
      this.offered = await inspect(address, signal);
    });
  }

  download(remote: RemoteFile): Promise<void> {
    const progress = (bytes: number): Work => ({ kind: 'downloading', bytes, of: remote.bytes });
    return this.#attempt(progress(0), async (signal) => {
      const file = await download(remote, signal, (bytes) => {
        if (!signal.aborted) this.work = progress(bytes);
      });
      signal.throwIfAborted();
      this.work = { kind: 'starting' };
      const model = { url: remote.url, name: remote.name, file };
      await this.#keep(model);
      await this.#uses.start(model, signal);
    });
  }

  use(model: StoredModel): Promise<void> {
    return this.#attempt({ kind: 'starting' }, (signal) => this.#uses.start(model, signal));
  }

  open(file: File): Promise<void> {
    const model = { url: `file:${file.name}`, name: modelName(file.name), file };
    return this.#attempt({ kind: 'starting' }, async (signal) => {
      await this.#uses.start(model, signal);
      if (this.#uses.keepsFiles) await this.#keep(model);
    });
  }

  async remove({ url }: StoredModel): Promise<void> {
    await this.#store.remove(url).catch((error) => (this.problem = messageOf(error)));
    await this.#list();
  }

  cancel(): void {
    this.#stop.abort();
    [this.work, this.offered, this.problem] = [null, null, ''];
  }

  async #list(): Promise<void> {
    // A browser that refuses storage has kept nothing.
    this.stored = await this.#store.list().catch(() => []);
  }

  async #keep(model: StoredModel): Promise<void> {
    await this.#store.keep(model).catch(() => {
      this.#uses.notices.show({ text: m.problem.noRoom() });
    });
    await this.#list();
  }

  async #attempt(work: Work, steps: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { signal } = (this.#stop = new AbortController());
    this.work = work;
    try {
      await steps(signal);
    } catch (error) {
      if (!signal.aborted) this.problem = messageOf(error);
    }
    if (!signal.aborted) this.work = null;
  }
}
