// IndexedDB. A workspace lies in a slot: the key of its header, and the first item of each of its other keys.
// Each format version has slots of its own, so a tab of an older version can neither change nor delete a newer one's.
import m from '#messages/workspace';
import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Loss } from '../migrations/written';
import { reconcile, type Commit, type Decision } from './reconcile';
import type { Address, Header, Row, Rows } from './rows';

export type Listed = Header & { name: string };

/** All that a slot held, with its keys. */
export type Erased = [IDBValidKey, unknown][];

interface TextRow {
  hash: string;
  text: string;
}

const prefixOf = ({ version }: Header): string => (version === 1 ? '' : `${version}:`);
const slotOf = (header: Header): string => prefixOf(header) + header.id;
const rowKey = (slot: string, { kind, key, part }: Address): string[] => [slot, kind, key, part];
const textKey = (slot: string, hash: string): string[] => [slot, 'texts', hash];
/** An array sorts after every string. */
const allOf = (slot: string): IDBKeyRange => IDBKeyRange.bound([slot], [slot, []]);
const has = async (store: IDBObjectStore, key: IDBValidKey): Promise<boolean> =>
  (await promisifyRequest(store.getKey(key))) !== undefined;

async function readAll(store: IDBObjectStore, slot: string): Promise<Rows & { unused: string[] }> {
  const all: (Row | TextRow)[] = await promisifyRequest(store.getAll(allOf(slot)));
  const rows = all.filter((row) => 'revision' in row);
  const texts = new Map(all.flatMap((row) => ('hash' in row ? [[row.hash, row.text] as const] : [])));
  const used = new Set(rows.flatMap((row) => row.texts));
  return { rows, texts, unused: [...texts.keys()].filter((hash) => !used.has(hash)) };
}

async function commitTo(store: IDBObjectStore, commit: Commit): Promise<Decision[] | null> {
  const { header, fresh, revision, writes, texts } = commit;
  const slot = slotOf(header);
  const [isStored, held] = await Promise.all([
    has(store, slot),
    Promise.all(
      writes.map(({ address }) => promisifyRequest<Row | undefined>(store.get(rowKey(slot, address)))),
    ),
  ]);
  if (!isStored && !fresh) return null;
  // A stored row's texts are stored, so a long run that grows is not asked about text by text.
  const inUse = new Set(held.flatMap((row) => row?.texts ?? []));
  const unsure = texts.filter(([hash]) => !inUse.has(hash));
  const hasText = await Promise.all(unsure.map(([hash]) => has(store, textKey(slot, hash))));

  // Version 1 takes a header's id for its slot, and so can name this workspace as it refuses it.
  if (!isStored) store.put({ ...header, id: slot }, slot);
  unsure.forEach(([hash, text], at) => hasText[at] || store.put({ hash, text }, textKey(slot, hash)));
  return reconcile(commit, held).map(([write, decision]) => {
    const { address, base: _, ...content } = write;
    if (decision.copy) store.put(decision.copy, rowKey(slot, decision.copy));
    if (decision.apply && content.value === undefined) store.delete(rowKey(slot, address));
    else if (decision.apply) store.put({ ...address, ...content, revision }, rowKey(slot, address));
    return decision;
  });
}

function clear(store: IDBObjectStore, slot: string): void {
  store.delete(slot);
  store.delete(allOf(slot));
}

export class Database {
  readonly #use: UseStore;

  constructor(name: string) {
    this.#use = createStore(name, 'workspaces');
  }

  /** Of every version. */
  async list(): Promise<Listed[]> {
    return this.#use('readonly', async (store) => {
      const headers: Header[] = await promisifyRequest(store.getAll(IDBKeyRange.upperBound([], true)));
      const named = headers.map(async (header) => {
        const key = rowKey(header.id, { kind: 'details', key: 'name', part: '' });
        const row: Row | undefined = await promisifyRequest(store.get(key));
        const id = header.id.replace(new RegExp(`^${prefixOf(header)}`), '');
        return { ...header, id, name: typeof row?.value === 'string' ? row.value : m.untitled() };
      });
      return Promise.all(named);
    });
  }

  /** All of a workspace. Texts that no row uses any longer are swept away. */
  async read(header: Header): Promise<Rows> {
    const slot = slotOf(header);
    const found = await this.#use('readonly', (store) => readAll(store, slot));
    if (found.unused.length === 0) return found;
    return this.#change(async (store) => {
      const current = await readAll(store, slot);
      for (const hash of current.unused) store.delete(textKey(slot, hash));
      return current;
    });
  }

  /** Those of the rows that exist, or null if the workspace has been deleted. */
  async readSome(header: Header, addresses: readonly Address[]): Promise<Rows | null> {
    const slot = slotOf(header);
    return this.#use('readonly', async (store) => {
      if (!(await has(store, slot))) return null;
      const readEach = async <T>(keys: string[][]): Promise<T[]> =>
        (await Promise.all(keys.map((key) => promisifyRequest(store.get(key))))).filter(Boolean);
      const rows = await readEach<Row>(addresses.map((address) => rowKey(slot, address)));
      const texts = await readEach<TextRow>(
        rows.flatMap((row) => row.texts.map((hash) => textKey(slot, hash))),
      );
      return { rows, texts: new Map(texts.map(({ hash, text }) => [hash, text])) };
    });
  }

  /**
   * Checks and writes in one transaction, which is all the locking that tabs need.
   * Returns a decision for each write, or null if the workspace has been deleted.
   */
  async write(commit: Commit): Promise<Decision[] | null> {
    return this.#change((store) => commitTo(store, commit));
  }

  /**
   * Writes `commit` in place of the workspace `old`, and puts what was `lost` beside it, all in one transaction.
   * False, with nothing done, if the old rows are no longer those that were `read`.
   */
  async move(old: Header, read: Rows, commit: Commit, lost: readonly Loss[]): Promise<boolean> {
    const stamp = ({ rows }: Rows): string => JSON.stringify(rows.map(({ revision }) => revision));
    const [from, to] = [slotOf(old), slotOf(commit.header)];
    return this.#change(async (store) => {
      const isSame = (await has(store, from)) && stamp(await readAll(store, from)) === stamp(read);
      if (!isSame || (await has(store, to))) return false;
      clear(store, from);
      await commitTo(store, commit);
      if (lost.length > 0) store.put({ lost }, [to, 'lost']);
      return true;
    });
  }

  async erase(header: Header): Promise<Erased> {
    const slot = slotOf(header);
    return this.#change(async (store) => {
      const read = [slot, allOf(slot)].map(async (range) => {
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(range)),
          promisifyRequest(store.getAll(range)),
        ]);
        return keys.map((key, at): Erased[number] => [key, values[at]]);
      });
      const erased = (await Promise.all(read)).flat();
      clear(store, slot);
      return erased;
    });
  }

  /** The inverse of `erase`. False, with nothing done, if another tab has stored the workspace again. */
  async putBack(header: Header, erased: Erased): Promise<boolean> {
    return this.#change(async (store) => {
      if (await has(store, slotOf(header))) return false;
      for (const [key, value] of erased) store.put(value, key);
      return true;
    });
  }

  /** Resolves once the transaction is complete. If `work` throws, none of it is kept. */
  async #change<T>(work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
    return this.#use('readwrite', async (store) => {
      const done = promisifyRequest(store.transaction);
      const worked = work(store).catch((error: unknown) => {
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      });
      return (await Promise.all([worked, done]))[0];
    });
  }
}
