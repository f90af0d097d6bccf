// A closing tab cannot wait for IndexedDB. It leaves its last changes in localStorage, for the next start to save.
import { fromJson, toJson } from '../json-bytes';
import { refuseNewer, VERSION } from '../restore';
import type { Database } from './database';
import { deletedUnits, newsOf, type Commit, type News } from './reconcile';
import { unitId } from './rows';

/** Browsers give localStorage about 5 MB. */
const MOST_BYTES = 4 * 1024 * 1024;

const bytesIn = ({ writes }: Commit): number =>
  writes.reduce((sum, { value }) => sum + ((value as { bytes?: Uint8Array } | null)?.bytes?.length ?? 0), 0);

/** `left` is when it was written. An earlier release did not say. */
type Entry = Commit & { left?: number };

function entryAt(key: string): [key: string, entry: Entry][] {
  try {
    const entry = fromJson(localStorage.getItem(key) ?? 'null') as Entry | null;
    return entry?.header ? [[key, entry]] : [];
  } catch {
    return [];
  }
}

export class Journal {
  readonly #prefix: string;
  /** This tab's entries, by workspace. */
  readonly #keys = new Map<string, string>();

  constructor(name: string) {
    this.#prefix = `${name}:journal:`;
  }

  /** False when there is no room, or storage is refused. */
  keep(commit: Commit): boolean {
    const key = this.#prefix + commit.revision.by;
    if (bytesIn(commit) > MOST_BYTES) return false;
    try {
      localStorage.setItem(key, toJson({ ...commit, left: Date.now() } satisfies Entry));
    } catch {
      return false;
    }
    this.#keys.set(commit.header.id, key);
    return true;
  }

  /** For a tab that stayed open after all, and has saved. */
  drop(id: string): void {
    const key = this.#keys.get(id);
    if (key) localStorage.removeItem(key);
    this.#keys.delete(id);
  }

  /** Saves what closed tabs left. What cannot be saved stays, and the reasons are returned. */
  async replay(database: Database, onNews: (news: News) => void): Promise<unknown[]> {
    const replayOne = async ([key, commit]: [string, Entry]): Promise<void> => {
      refuseNewer(commit.header.version);
      // An older version's rows may have been migrated away since, and its last changes must still be kept.
      const isOld = commit.header.version < VERSION;
      const decisions = await database
        .write({ ...commit, fresh: commit.fresh || isOld, late: true })
        .catch((error: unknown) => {
          // The records that it would delete are about to be shown again, and new work may build on them.
          const deleted = deletedUnits(commit);
          const writes = commit.writes.filter(({ address }) => !deleted.has(unitId(address)));
          localStorage.setItem(key, toJson({ ...commit, writes }));
          throw error;
        });
      localStorage.removeItem(key);
      if (decisions && !isOld) onNews(newsOf(commit, decisions));
    };
    // The latest first, since an entry gives way to whatever is stored before it.
    const entries = this.#entries().sort(([, a], [, b]) => (b.left ?? 0) - (a.left ?? 0));
    const results = await Promise.allSettled(entries.map(replayOne));
    return results.flatMap((result) => (result.status === 'rejected' ? [result.reason as unknown] : []));
  }

  /** Whether changes to this workspace are waiting, which may be all that there is of it. */
  holds(id: string): boolean {
    return this.#entries().some(([, { header }]) => header.id === id);
  }

  #entries(): [key: string, entry: Entry][] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#prefix))
        .flatMap(entryAt);
    } catch {
      return [];
    }
  }
}
