import { newId } from '../../../agent/id';
import { isOwnToTab } from '../../../workspace/fields';
import { refuseNewer, restore, VERSION } from '../../../workspace/restore';
import { Baseline } from '../../../workspace/storage/baseline';
import type { Listed } from '../../../workspace/storage/database';
import type { Header } from '../../../workspace/storage/rows';
import type { SaveState } from '../../../workspace/storage/saver';
import { emptyWorkspace, type Workspace } from '../../../workspace/workspace';
import { servedFolder } from '../import/served-folder';
import { messageOf, type Notices } from '../notices.svelte';
import { OpenWorkspace } from '../open-workspace.svelte';
import { sampleWorkspace } from '../samples';
import { lastOpen, rememberOpen } from './last-open';
import type { Session } from './session.svelte';
import { Sessions } from './sessions';

/** The user's workspaces, one of which is open. Where storage fails, they live on in memory. */
export class Library {
  readonly #notices: Notices;
  readonly #sessions: Sessions;
  #session: Session | null = $state.raw(null);

  current: OpenWorkspace | null = $state.raw(null);

  constructor(notices: Notices) {
    this.#notices = notices;
    this.#sessions = new Sessions(notices);
  }

  /** Of the open workspace. */
  get header(): Header | undefined {
    return this.#session?.header;
  }

  get state(): SaveState | undefined {
    return this.#session?.state;
  }

  /** Opens the command's folder, else the workspace that was open last, else any other, else the samples. */
  async start(): Promise<void> {
    const served = servedFolder();
    if (served && !(await this.has(served.id))) return this.create(emptyWorkspace(served.id, served.name));
    const last = served?.id ?? lastOpen();
    const ids = (await this.list()).map(({ id }) => id);
    for (const id of ids.sort((a, b) => Number(b === last) - Number(a === last))) {
      await this.open(id);
      if (this.header?.id === id) return;
    }
    const workspace = await sampleWorkspace().catch((error) => {
      this.#notices.error(`${messageOf(error)} This workspace starts empty.`);
      return emptyWorkspace(newId(), 'Untitled');
    });
    await this.create(workspace);
  }

  async list(): Promise<Listed[]> {
    const stored = await this.#sessions
      .stored()
      .then((database) => database.list())
      .catch(() => []);
    const held = this.#sessions.all.map(({ header, workspace }) => ({
      ...header,
      name: workspace.details.name,
    }));
    const byId = new Map([...stored, ...held].map((listed) => [listed.id, listed]));
    return [...byId.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  }

  async has(id: string): Promise<boolean> {
    return (await this.list()).some((listed) => listed.id === id);
  }

  /** `wanted`, with a number after it if a workspace has that name. */
  async freeName(wanted: string): Promise<string> {
    const taken = new Set((await this.list()).map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  /** If it cannot be opened, the user is told why, and the open workspace stays. */
  async open(id: string): Promise<void> {
    try {
      this.#show(this.#sessions.get(id) ?? (await this.#load(id)));
    } catch (error) {
      const name = (await this.list()).find((listed) => listed.id === id)?.name;
      this.#notices.error(`${name ? `“${name}”` : 'The workspace'} could not be opened. ${messageOf(error)}`);
    }
  }

  /** Opens the workspace and saves it, in place of any with the same id. */
  async create(workspace: Workspace, marks: Pick<Header, 'demo' | 'copyOf'> = {}): Promise<void> {
    await this.#sessions.erase(workspace.id);
    const header = { ...marks, id: workspace.id, version: VERSION };
    const session = this.#sessions.begin(new OpenWorkspace(workspace), header);
    this.#show(session);
    await session.saver.flush();
  }

  /** If it is open, it stays on screen until another is opened. */
  async remove(id: string): Promise<void> {
    await this.#sessions.erase(id);
  }

  /** Resolves once every change so far is saved, or has failed to be. */
  async flush(): Promise<void> {
    await Promise.all(this.#sessions.all.map(({ saver }) => saver.flush()));
  }

  async #load(id: string): Promise<Session> {
    const database = await this.#sessions.stored();
    const header = await database.header(id);
    if (!header) throw new Error('It has been deleted.');
    refuseNewer(header.version);
    const baseline = new Baseline().absorb(await database.read(id));
    const workspace = new OpenWorkspace(restore(id, header.version, baseline.written()));
    return this.#sessions.get(id) ?? this.#sessions.begin(workspace, header, baseline);
  }

  #show(session: Session): void {
    this.#session = session;
    this.current = session.header.demo ? this.#visit(session) : session.workspace;
    rememberOpen(session.header.id);
  }

  /** A demo is shown through a copy, which is saved as a workspace of its own from the first edit on. */
  #visit(demo: Session): OpenWorkspace {
    const copy = new OpenWorkspace(demo.workspace.snapshot());
    const stopWatching = copy.subscribe((unit) => {
      if (isOwnToTab(unit)) return;
      stopWatching();
      copy.id = newId();
      const session = this.#sessions.begin(copy, { id: copy.id, version: VERSION, copyOf: demo.header.id });
      if (unit.kind !== 'details' || unit.key !== 'name')
        void this.freeName(`${copy.details.name}, my copy`).then((name) => copy.update({ name }));
      if (this.current === copy) this.#show(session);
    });
    return copy;
  }
}
