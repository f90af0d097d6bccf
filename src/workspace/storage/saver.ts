import { newId } from '../../agent/id';
import { isCompareDraft, isOwnToTab, underStoredCap, type Unit } from '../fields';
import { Baseline, type Difference } from './baseline';
import type { Database } from './database';
import { newsOf, type Commit, type News } from './reconcile';
import { unitId, type Address, type Header } from './rows';

/** The workspace in memory. */
export interface Subject {
  units(): Unit[];
  /** Undefined for a record that is not there. */
  read(unit: Unit): unknown;
  write(unit: Unit, value: unknown): void;
}

export type SaveState = { is: 'saved' | 'saving' } | { is: 'failed'; error: unknown };

export interface SaverOptions {
  database: Pick<Database, 'write' | 'readSome'>;
  header: Header;
  subject: Subject;
  /** Absent for a workspace that has never been stored. */
  baseline?: Baseline;
  onState(state: SaveState): void;
  onNews(news: News): void;
}

/** Units in one transaction: few enough that saving a large import never holds up typing. */
const BATCH = 200;

/** Keeps one workspace and its stored rows alike. One transaction runs at a time, and the next takes all since. */
export class Saver {
  readonly #options: SaverOptions;
  readonly #writer = newId();
  /** Changed here. A unit that changes while it is being written is a new object, and so stays. */
  readonly #dirty = new Map<string, Unit>();
  /** Changed by another tab. */
  #stale: Address[] = [];
  #baseline: Baseline;
  #commits = 0;
  #working: Promise<void> | null = null;
  /** The unit that is being set from storage, whose change is not the user's. */
  #receiving: string | null = null;
  #stopped = false;

  constructor(options: SaverOptions) {
    this.#options = options;
    this.#baseline = options.baseline ?? new Baseline();
  }

  get isSaved(): boolean {
    return this.#dirty.size === 0;
  }

  changed(unit: Unit): void {
    if (this.#stopped || this.#receiving === unitId(unit)) return;
    this.#dirty.set(unitId(unit), { ...unit });
    void this.flush();
  }

  changedAll(): void {
    for (const unit of this.#options.subject.units()) this.changed(unit);
  }

  changedElsewhere(addresses: readonly Address[]): void {
    this.#stale = this.#stale.concat(
      addresses.filter((address) => !isOwnToTab(address) || isCompareDraft(address)),
    );
    void this.flush();
  }

  /** Resolves when all is saved, or saving has failed. It never rejects. */
  flush(): Promise<void> {
    return (this.#working ??= Promise.resolve().then(() => this.#work()));
  }

  /** Nothing more is written, once the promise resolves. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#dirty.clear();
    return this.flush();
  }

  /** All that is not known to be stored, for a tab that is closing. */
  unsaved(): Commit {
    return this.#prepare([...this.#dirty.values()]).commit;
  }

  async #work(): Promise<void> {
    const { onState } = this.#options;
    try {
      if (!this.isSaved) onState({ is: 'saving' });
      while (!this.#stopped && (!this.isSaved || this.#stale.length > 0))
        await (this.isSaved ? this.#receive() : this.#save());
      this.#working = null;
      onState({ is: 'saved' });
    } catch (error) {
      this.#working = null;
      onState({ is: 'failed', error });
    }
  }

  #prepare(units: readonly Unit[]): { commit: Commit; differences: Difference[] } {
    const { header, subject } = this.#options;
    const texts = new Map<string, string>();
    const differences = units.flatMap((unit) => this.#baseline.differences(unit, subject.read(unit), texts));
    const writes = differences.map(({ source: _, ...write }) => write);
    const revision = { by: this.#writer, count: ++this.#commits };
    return {
      commit: { header, fresh: this.#baseline.isEmpty, revision, writes, texts: [...texts] },
      differences,
    };
  }

  async #save(): Promise<void> {
    const units: Unit[] = [];
    for (const unit of this.#dirty.values()) if (units.push(unit) === BATCH) break;
    const { commit, differences } = this.#prepare(units);
    const decisions = await this.#options.database.write(commit);
    if (!decisions) {
      // Another tab has deleted the workspace, and this one is still at work in it.
      this.#baseline = new Baseline();
      return this.changedAll();
    }

    for (const unit of units) if (this.#dirty.get(unitId(unit)) === unit) this.#dirty.delete(unitId(unit));
    for (const [at, { address, born, source: value }] of differences.entries()) {
      this.#baseline.set(
        address,
        value === undefined ? undefined : { revision: commit.revision, born, value },
      );
      if (!decisions[at]?.apply) this.#stale.push(address);
    }
    for (const { address } of differences.filter((_, at) => decisions[at]?.revived)) {
      this.#baseline.forget(address);
      this.changed(address);
    }
    const news = newsOf(commit, decisions);
    this.#stale.push(...news.copies);
    this.#options.onNews(news);
  }

  async #receive(): Promise<void> {
    const { database, header, subject } = this.#options;
    const asked = this.#stale.slice();
    const found = await database.readSome(header, asked);
    // The workspace has been deleted, and what this tab holds is all that is left of it.
    if (!found) return void this.#stale.splice(0, asked.length);
    const { rows, texts } = found;
    // What was edited here meanwhile is saved first, against the old revision, which is how a conflict is found.
    const isClean = (unit: Unit): boolean => !this.#dirty.has(unitId(unit));
    const taken = asked.filter(isClean);
    this.#stale = [...asked.filter((address) => !isClean(address)), ...this.#stale.slice(asked.length)];
    for (const address of taken) this.#baseline.set(address);
    this.#baseline.absorb({ rows: rows.filter(isClean), texts });

    for (const [id, unit] of new Map(taken.map((unit) => [unitId(unit), unit]))) {
      this.#receiving = id;
      const stored = this.#baseline.read(unit);
      subject.write(unit, isCompareDraft(unit) ? underStoredCap(subject.read(unit), stored) : stored);
    }
    this.#receiving = null;
  }
}
