import { VERSION } from '../../../workspace/restore';
import type { Baseline } from '../../../workspace/storage/baseline';
import { Database } from '../../../workspace/storage/database';
import { Journal } from '../../../workspace/storage/journal';
import type { Address, Header } from '../../../workspace/storage/rows';
import type { News } from '../../../workspace/storage/news';
import type { Notice, Notices } from '../notices.svelte';
import type { OpenWorkspace } from '../open-workspace.svelte';
import { backUp } from './backup';
import { conflictNote, saveFault } from './messages';
import { Session } from './session.svelte';
import { STORAGE_NAME } from '../storage-name';

/** Every workspace that this tab has opened, and all that ties them to storage and to other tabs. */
export class Sessions {
  readonly #notices: Notices;
  readonly #byId = new Map<string, Session>();
  readonly #database = new Database(STORAGE_NAME);
  readonly #journal = new Journal(STORAGE_NAME);
  readonly #tabs = new BroadcastChannel(STORAGE_NAME);
  readonly #faults = new Map<Session, Notice>();
  #replayed?: Promise<void>;

  constructor(notices: Notices) {
    this.#notices = notices;
    this.#tabs.onmessage = ({ data }: MessageEvent<News>) => this.#hear(data);
    // A phone ends a hidden tab with no further event.
    document.addEventListener('visibilitychange', () => document.hidden && this.#leaveJournals());
    addEventListener('pagehide', () => this.#leaveJournals());
    addEventListener('beforeunload', (event) => this.#leaveJournals() || event.preventDefault());
  }

  get all(): Session[] {
    return [...this.#byId.values()];
  }

  get(id: string): Session | undefined {
    return this.#byId.get(id);
  }

  /** The database, once it holds what closed tabs left. A journal that cannot be saved waits for the next start. */
  async stored(): Promise<Database> {
    await (this.#replayed ??= this.#journal
      .replay(this.#database, (news) => this.#spread(news))
      .catch(() => undefined));
    return this.#database;
  }

  /** With no baseline, the workspace is new to storage. */
  begin(workspace: OpenWorkspace, header: Header, baseline?: Baseline): Session {
    const services = {
      database: this.#database,
      onNews: (news: News) => this.#spread(news),
      onSettled: (session: Session) => this.#settle(session),
    };
    const session = new Session(workspace, { ...header, version: VERSION }, services, baseline);
    this.#byId.set(header.id, session);
    if (!baseline || header.version < VERSION) session.saver.changedAll();
    return session;
  }

  /** Where storage is refused there is nothing to erase but the session. */
  async erase(id: string): Promise<void> {
    const session = this.#byId.get(id);
    this.#byId.delete(id);
    await session?.saver.stop();
    await this.#database.remove(id).catch(() => undefined);
    // There may be room now for what did not fit.
    for (const { saver } of this.all) void saver.flush();
  }

  #spread(news: News): void {
    this.#tabs.postMessage(news);
    this.#noteConflicts(news.copies);
  }

  #hear({ id, changed, copies }: News): void {
    const session = this.#byId.get(id);
    session?.saver.changedElsewhere(changed);
    if (session) this.#noteConflicts(copies);
  }

  #noteConflicts(copies: readonly Address[]): void {
    for (const copy of copies) this.#notices.error(conflictNote(copy));
  }

  #settle(session: Session): void {
    const notices = this.#notices;
    const { state, workspace, header } = session;
    const shown = this.#faults.get(session);
    if (shown) notices.dismiss(shown);
    if (state.is !== 'failed') return this.#journal.drop(header.id);
    const action = { label: 'Download a backup', run: () => backUp(notices, workspace.snapshot()) };
    const fault: Notice = { text: saveFault(state.error), kind: 'error', action };
    this.#faults.set(session, fault);
    notices.show(fault);
  }

  /** False if some of the user's work would be lost were the tab to close now. */
  #leaveJournals(): boolean {
    const unsaved = this.all.filter(({ saver }) => !saver.isSaved);
    const isSafe = ({ saver, state, edited }: Session): boolean => {
      const kept = this.#journal.keep(saver.unsaved());
      // Where saving fails, the journal may never be saved either.
      return state.is === 'failed' ? !edited : kept;
    };
    return unsaved.map(isSafe).every(Boolean);
  }
}
