// Cells on disk, one file each, so that a run that is killed keeps all it was told and two runs can share a folder.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunEvent } from '../../agent/events';
import { cellSchema, type Cell, type CellStore } from '../../experiments/engine/experiment';
import { hashText } from '../../skills/hash';
import { unwritable } from '../disk';

/** A longer event is a catalog, which thousands of cells share. It gets a file of its own, named by its hash. */
const LONGEST_INLINE = 2000;

export interface Cache extends CellStore {
  folder: string;
  /** The ids of cells that were there but could not be read, and so are asked again. */
  damaged: ReadonlySet<string>;
}

/** A cell's id says nothing of the server, so each address has a folder of its own. */
export function openCache(path: string, address: string): Cache {
  const folder = join(path, hashText(address).slice(0, 12));
  const cells = new Map<string, Cell | undefined>();
  const events = new Map<string, unknown>();
  const hashes = new WeakMap<RunEvent, string>();
  const damaged = new Set<string>();

  function writing(step: () => void): void {
    try {
      step();
    } catch (cause) {
      throw unwritable(`--cache ${path}`, cause);
    }
  }

  const read = (name: string): unknown => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));

  function write(name: string, json: string): void {
    const partial = join(folder, `${name}.${process.pid}.partial`);
    writing(() => {
      writeFileSync(partial, json);
      renameSync(partial, join(folder, `${name}.json`));
    });
  }

  function packed(event: RunEvent): RunEvent | string {
    const known = hashes.get(event);
    if (known) return known;
    const json = JSON.stringify(event);
    if (json.length <= LONGEST_INLINE) return event;
    const hash = hashText(json);
    write(hash, json);
    hashes.set(event, hash);
    return hash;
  }

  const checked = (event: unknown): unknown => cellSchema.shape.events.parse([event])[0];

  function unpacked(event: unknown): unknown {
    if (typeof event !== 'string' || !/^\w+$/.test(event)) return checked(event);
    if (!events.has(event)) events.set(event, checked(read(event)));
    return events.get(event);
  }

  function load(id: string): Cell | undefined {
    try {
      const stored = read(id) as { events: unknown[] };
      return {
        ...cellSchema.parse({ ...stored, events: [] }),
        events: stored.events.map(unpacked) as RunEvent[],
      };
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).path?.endsWith(`${id}.json`)) damaged.add(id);
      return undefined;
    }
  }

  writing(() => mkdirSync(folder, { recursive: true }));
  return {
    folder,
    damaged,
    get(id) {
      if (!cells.has(id)) cells.set(id, load(id));
      return cells.get(id);
    },
    put(cell) {
      cells.set(cell.id, cell);
      write(cell.id, JSON.stringify({ ...cell, events: cell.events.map(packed) }));
    },
  };
}
