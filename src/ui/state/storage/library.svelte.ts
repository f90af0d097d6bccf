import common from '#messages/common';
import m from '#messages/storage';
import { newId } from '../../../agent/id';
import { sentences } from '../../../messages/format';
import { isOwnToTab } from '../../../workspace/fields';
import type { Listed } from '../../../workspace/storage/database';
import type { Header } from '../../../workspace/storage/rows';
import type { SaveState } from '../../../workspace/storage/saver';
import { emptyWorkspace, freeName, type Workspace } from '../../../workspace/workspace';
import { servedFolder } from '../import/served-folder';
import { messageOf, type Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { readPreference, writePreference } from '../preference';
import { sampleWorkspace } from '../samples';
import { lastOpen, lastOpenInTab, rememberOpen } from './browser';
import type { Kept, Shelf } from './shelf.svelte';

interface Uses {
  shelf: Shelf;
  notices: Notices;
}

/** A built-in lesson's workspace, and that of the command's folder, are made afresh under the same id. */
const isMadeOnArrival = (id: string): boolean => id.startsWith('lesson-') || id === servedFolder()?.id;

/** The user's workspaces, one of which is on screen. Where storage fails, they live on in memory. */
export class Library {
  readonly #shelf: Shelf;
  readonly #notices: Notices;
  #shown: Kept | null = $state.raw(null);

  current: OpenWorkspace | null = $state.raw(null);

  constructor({ shelf, notices }: Uses) {
    this.#shelf = shelf;
    this.#notices = notices;
  }

  /** Of the open workspace. */
  get header(): Header | undefined {
    return this.#shown?.header;
  }

  /** The id of the demo that the open workspace is, or is a copy of. */
  get demo(): string | undefined {
    return this.header?.demo ? this.header.id : this.header?.copyOf;
  }

  get state(): SaveState | undefined {
    return this.#shown?.state;
  }

  /** Opens the command's folder, else the workspace that was open last, else any other, else the samples. */
  async start(): Promise<void> {
    const folder = servedFolder();
    const own = folder ? (await this.list()).find(({ id }) => id === lastOpenInTab()) : undefined;
    // A reload inside a demo stays there.
    const served = (own?.demo ?? own?.copyOf) && location.hash ? null : folder;
    if (served && !(await this.has(served.id))) return this.create(emptyWorkspace(served.id, served.name));
    const last = served?.id ?? lastOpen();
    const ids = (await this.list()).map(({ id }) => id);
    for (const id of ids.sort((a, b) => Number(b === last) - Number(a === last))) {
      await this.open(id);
      if (this.header?.id === id) return;
    }
    const workspace = await sampleWorkspace().catch((error) => {
      this.#notices.error(sentences(messageOf(error), m.startsEmpty()));
      return emptyWorkspace(newId());
    });
    await this.create(workspace);
  }

  async list(): Promise<Listed[]> {
    return (await this.#shelf.list()).sort((a, b) =>
      a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
  }

  async has(id: string): Promise<boolean> {
    return (await this.list()).some((listed) => listed.id === id);
  }

  /** Of the visitor's copies of a demo, the one that they had open last. */
  async latestCopyOf(demo: string): Promise<string | undefined> {
    const copies = (await this.list()).filter(({ copyOf }) => copyOf === demo).map(({ id }) => id);
    return copies.find((id) => id === readPreference(`copy:${demo}`)) ?? copies.at(-1);
  }

  /** If it cannot be opened, the user is told why, and the open workspace stays. */
  async open(id: string): Promise<void> {
    try {
      this.#show(await this.#shelf.open(id));
    } catch (error) {
      const name = (await this.list()).find((listed) => listed.id === id)?.name;
      this.#notices.error(sentences(name ? m.namedFailed({ name }) : m.openFailed(), messageOf(error)));
    }
  }

  /** Opens the workspace and saves it, in place of any with the same id. */
  async create(workspace: Workspace, marks: Pick<Header, 'demo'> = {}): Promise<void> {
    if (await this.has(workspace.id)) await this.#shelf.erase(workspace.id);
    const kept = this.#shelf.keep(new OpenWorkspace(workspace), { ...marks, id: workspace.id });
    this.#show(kept);
    await kept.saver.flush();
  }

  /** Creates it under a name that no other has. */
  async add(workspace: Workspace, wanted = workspace.details.name): Promise<void> {
    await this.create({
      ...workspace,
      details: { ...workspace.details, name: await this.#freeName(wanted) },
    });
  }

  /** Deletes the open workspace, opens another, and offers to undo it. */
  async remove(): Promise<void> {
    if (!this.#shown) return;
    const { header, workspace } = this.#shown;
    const bringBack = await this.#shelf.erase(header.id);
    await this.start();
    const undo = async (): Promise<void> => {
      // A newcomer in its place may hold work by now, so both are kept.
      if (isMadeOnArrival(header.id) && (await this.has(header.id)))
        return this.add({ ...workspace.snapshot(), id: newId() });
      await bringBack();
      await this.open(header.id);
    };
    this.#notices.show({
      text: m.deleted({ name: workspace.details.name }),
      lasting: true,
      action: { label: common.undo(), run: () => void undo() },
    });
  }

  /** Resolves once every change so far is saved, or has failed to be. */
  flush(): Promise<void> {
    return this.#shelf.flush();
  }

  async #freeName(wanted: string): Promise<string> {
    return freeName(wanted, new Set((await this.list()).map(({ name }) => name)));
  }

  #show(kept: Kept): void {
    this.#shown = kept;
    this.current = kept.header.demo ? this.#visit(kept) : kept.workspace;
    rememberOpen(kept.header.id);
    if (kept.header.copyOf) writePreference(`copy:${kept.header.copyOf}`, kept.header.id);
  }

  /** A demo is shown through a copy, which is saved as a workspace of its own from the first edit on. */
  #visit(demo: Kept): OpenWorkspace {
    const copy = new OpenWorkspace(demo.workspace.snapshot());
    const stopWatching = copy.subscribe((unit) => {
      // Until then the demo holds the unsent prompts, for a reload or a sign-in.
      const { draft, compareDraft } = copy.details;
      if (isOwnToTab(unit)) return demo.workspace.update({ draft, compareDraft });
      stopWatching();
      demo.workspace.update({ draft: '', compareDraft: null });
      copy.id = newId();
      const kept = this.#shelf.keep(copy, { id: copy.id, copyOf: demo.header.id });
      if (unit.kind !== 'details' || unit.key !== 'name')
        void this.#freeName(m.names.myCopy({ name: copy.details.name })).then((name) =>
          copy.update({ name }),
        );
      if (this.current === copy) this.#show(kept);
    });
    return copy;
  }
}
