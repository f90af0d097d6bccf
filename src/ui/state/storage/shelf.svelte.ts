import m from '#messages/storage';
import { DETAILS, isOwnToTab } from '../../../workspace/fields';
import type { Fields } from '../../../workspace/migrations/written';
import { VERSION } from '../../../workspace/restore';
import type { Baseline } from '../../../workspace/storage/baseline';
import { Database, type Listed } from '../../../workspace/storage/database';
import { Journal } from '../../../workspace/storage/journal';
import { load, upgrade } from '../../../workspace/storage/load';
import type { News } from '../../../workspace/storage/reconcile';
import type { Header } from '../../../workspace/storage/rows';
import { Saver, type SaveState } from '../../../workspace/storage/saver';
import type { Details } from '../../../workspace/workspace';
import type { Notice, Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { backUp, reportLosses } from './backup';
import { conflictNote, isFull, saveFault } from './notes';

/** A workspace that this tab has opened. It goes on saving after another is shown, since a run may still be ending. */
export interface Kept {
  readonly workspace: OpenWorkspace;
  readonly header: Header;
  readonly saver: Saver;
  readonly state: SaveState;
  /** The user has changed it in this tab, or brought it back, so it is worth a warning if it cannot be saved. */
  edited: boolean;
}

interface Uses {
  notices: Notices;
  /** What all that is stored is named by. */
  name: string;
  /** Reaches the other tabs of this version. */
  tabs: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  /** What this tab alone remembers, through a reload. */
  memory: { read(name: string): string | null; write(name: string, value: string | null): void };
}

const ownKey = (id: string): string => `own:${VERSION}:${id}`;

/** The stored workspaces, those of them that this tab has opened, and all that ties these to storage and other tabs. */
export class Shelf {
  readonly #uses: Uses;
  readonly #kept = new Map<string, Kept>();
  readonly #database: Database;
  readonly #journal: Journal;
  #prepared?: Promise<void>;

  constructor(uses: Uses) {
    this.#uses = uses;
    this.#database = new Database(uses.name);
    this.#journal = new Journal(uses.name);
    uses.tabs.onmessage = ({ data }: MessageEvent<News>) => {
      const kept = this.#kept.get(data.id);
      kept?.saver.changedElsewhere(data.changed);
      if (kept) this.#noteConflicts(data);
    };
  }

  /** Where storage is refused, those in memory. */
  async list(): Promise<Listed[]> {
    await (this.#prepared ??= this.#prepare());
    const stored = await this.#database.list().catch(() => []);
    const held = [...this.#kept.values()].map(({ header, workspace }) => ({
      ...header,
      name: workspace.details.name,
    }));
    const all = [...stored.sort((a, b) => a.version - b.version), ...held];
    return [...new Map(all.map((listed) => [listed.id, listed])).values()];
  }

  /** Throws, with a message for the user, if it cannot be opened. */
  async open(id: string): Promise<Kept> {
    const kept = this.#kept.get(id);
    if (kept) return kept;
    const listed = (await this.list()).find((listed) => listed.id === id);
    if (!listed) throw new Error(m.gone());
    const { name, ...header } = listed;
    const own = JSON.parse(this.#uses.memory.read(ownKey(id)) ?? '{}') as Fields;
    const { workspace, baseline, lost } = await load(this.#database, header, own);
    reportLosses(this.#uses.notices, name, lost);
    return this.#kept.get(id) ?? this.keep(new OpenWorkspace(workspace), header, baseline);
  }

  /** Saves the workspace from now on. With no baseline, it is new to storage. */
  keep(workspace: OpenWorkspace, marks: Omit<Header, 'version'>, baseline?: Baseline): Kept {
    const { notices, memory } = this.#uses;
    const header = { ...marks, version: VERSION };
    let state: SaveState = $state.raw({ is: 'saved' });
    let fault: Notice | undefined;
    const onState = (next: SaveState): void => {
      // A new try is no news until it has worked.
      if (next.is === 'saving' && fault) return;
      state = next;
      if (next.is === 'failed' && !fault) {
        const action = { label: m.backup.download(), run: () => void backUp(notices, workspace.snapshot()) };
        notices.show((fault = { text: saveFault(next.error), kind: 'error', action }));
      } else if (next.is === 'saved') {
        if (fault) notices.dismiss(fault);
        fault = undefined;
        this.#journal.drop(header.id);
      }
    };
    const onNews = (news: News): void => this.#spread(news);
    const saver = new Saver({
      database: this.#database,
      header,
      baseline,
      subject: workspace,
      onState,
      onNews,
    });
    const kept: Kept = {
      workspace,
      header,
      saver,
      edited: false,
      get state() {
        return state;
      },
    };

    // Storage holds the last tab's unsent prompt and open run, for a new tab. A reload must find this tab's.
    const rememberOwn = (): void => {
      const own = Object.entries(workspace.details).filter(([key]) => DETAILS[key as keyof Details].ownToTab);
      memory.write(ownKey(header.id), JSON.stringify(Object.fromEntries(own)));
    };
    workspace.subscribe((unit) => {
      if (this.#kept.get(header.id) !== kept) return;
      if (isOwnToTab(unit)) rememberOwn();
      else kept.edited = true;
      saver.changed(unit);
    });
    rememberOwn();
    this.#kept.set(header.id, kept);
    if (!baseline) saver.changedAll();
    return kept;
  }

  /**
   * The rows go at once, since the room may be needed. What it returns brings them back from memory, unless another
   * tab has gone on working in the workspace, and so has brought it back already.
   */
  async erase(id: string): Promise<() => Promise<void>> {
    const kept = this.#kept.get(id);
    await kept?.saver.flush();
    const wasSaved = kept?.saver.isSaved;
    this.#kept.delete(id);
    await kept?.saver.stop();
    const header = { id, version: VERSION };
    const erased = await this.#database.erase(header).catch(() => []);
    // One that could not be upgraded for want of room is still in its old slot.
    for (let version = 1; version < VERSION; version++)
      await this.#database.erase({ id, version }).catch(() => []);
    this.#uses.memory.write(ownKey(id), null);
    // There may be room now for what did not fit.
    void this.flush();

    return async () => {
      if (wasSaved) await this.#database.putBack(header, erased).catch(() => false);
      const isBack = (await this.list()).some((listed) => listed.id === id);
      if (kept && !isBack) this.keep(new OpenWorkspace(kept.workspace.snapshot()), kept.header).edited = true;
    };
  }

  /** Resolves once every change so far is saved, or has failed to be. */
  async flush(): Promise<void> {
    await Promise.all([...this.#kept.values()].map(({ saver }) => saver.flush()));
  }

  /** For a tab that may be closing. False if some of the user's work would be lost were it to close now. */
  leaveJournals(): boolean {
    const isSafe = ({ saver, state, edited }: Kept): boolean => {
      if (saver.isSaved) return true;
      const isKept = this.#journal.keep(saver.unsaved());
      // Where saving fails, the journal may never be saved either.
      return state.is === 'failed' ? !edited : isKept;
    };
    return [...this.#kept.values()].map(isSafe).every(Boolean);
  }

  /** Saves what closed tabs left, and upgrades what older versions stored. What fails waits for the next start. */
  async #prepare(): Promise<void> {
    const { notices } = this.#uses;
    const faults = await this.#journal.replay(this.#database, (news) => this.#spread(news)).catch(() => []);
    if (faults.some(isFull)) notices.error(m.notSaved.waiting());
    const upgraded = await upgrade(this.#database, (name) => m.names.olderTab({ name })).catch(() => []);
    for (const { name, isCopy, lost } of upgraded) {
      reportLosses(notices, name, lost);

      if (isCopy) notices.show({ text: m.olderTab({ name }), lasting: true });
    }
  }

  #spread(news: News): void {
    this.#uses.tabs.postMessage(news);
    this.#noteConflicts(news);
  }

  #noteConflicts({ id, copies }: News): void {
    const skills = this.#kept.get(id)?.workspace.skills;
    for (const copy of copies) this.#uses.notices.error(conflictNote(copy, skills?.get(copy.key)?.path));
  }
}
