import { hashText } from '../../skills/hash';
import { KIND_NAMES, KINDS, type Unit } from '../fields';
import type { Written } from '../migrations/written';
import { pack, unpack } from '../text-pool';
import { keyOf, type Workspace } from '../workspace';
import type { Write } from './reconcile';
import { isUnchanged, join, split, unitId, type Address, type Revision, type Rows } from './rows';

interface Known {
  revision: Revision;
  born: number;
  value: unknown;
}

/** A write, with the value that it was packed from. */
export type Difference = Write & { source: unknown };

/** Each thing that is saved in one go, with its value. */
export function unitsOf(workspace: Workspace): [Unit, unknown][] {
  const details = Object.entries(workspace.details).map(([key, value]) => [{ kind: 'details', key }, value]);
  const records = KIND_NAMES.flatMap((kind) =>
    workspace[kind].map((record) => [{ kind, key: keyOf(record) }, record]),
  );
  return [...details, ...records] as [Unit, unknown][];
}

/** What one tab last saw in storage. A save writes only the rows that differ from it. */
export class Baseline {
  readonly #units = new Map<string, { unit: Unit; parts: Map<string, Known> }>();
  /** A run is written again after each event, and its texts need hashing only once. */
  readonly #hashes = new Map<string, string>();
  #lastBorn = 0;

  get isEmpty(): boolean {
    return this.#units.size === 0;
  }

  /** With nothing `known`, the row is gone. */
  set(address: Address, known?: Known): void {
    const held = this.#units.get(unitId(address)) ?? { unit: address, parts: new Map<string, Known>() };
    this.#lastBorn = Math.max(this.#lastBorn, known?.born ?? 0);
    if (known) held.parts.set(address.part, known);
    else held.parts.delete(address.part);
    if (held.parts.size > 0) this.#units.set(unitId(address), held);
    else this.forget(address);
  }

  forget(unit: Unit): void {
    this.#units.delete(unitId(unit));
  }

  absorb({ rows, texts }: Rows): this {
    for (const { revision, born, value, texts: _, ...address } of rows)
      this.set(address, { revision, born, value: unpack(value, (hash) => texts.get(hash)) });
    return this;
  }

  /** Takes `value`, which was restored from the unit's rows, for what they hold. A row that it lacks is let be. */
  adopt(unit: Unit, value: unknown): void {
    const parts = split(unit, value);
    for (const [part, known] of [...(this.#units.get(unitId(unit))?.parts ?? [])])
      this.set({ ...unit, part }, parts.has(part) ? { ...known, value: parts.get(part) } : undefined);
  }

  read(unit: Unit): unknown {
    return join(unit, this.#units.get(unitId(unit))?.parts ?? new Map());
  }

  written(): Written {
    const details: Record<string, unknown> = {};
    const records: Record<string, unknown[]> = {};
    // Keys come back in alphabetical order, and lists are in the order in which their records were made.
    const units = [...this.#units.values()].map((held) => ({ ...held, born: held.parts.get('')?.born ?? 0 }));
    for (const { unit, parts } of units.sort((a, b) => a.born - b.born)) {
      const value = join(unit, parts);
      if (unit.kind === 'details') details[unit.key] = value;
      else (records[unit.kind] ??= []).push(value);
    }
    return { details, lists: records };
  }

  /** The writes that would make storage hold `value`. The texts that they name are added to `texts`. */
  differences(unit: Unit, value: unknown, texts: Map<string, string>): Difference[] {
    const before = this.#units.get(unitId(unit))?.parts;
    const now = split(unit, value);
    const pooled = unit.kind !== 'details' && KINDS[unit.kind].pooled;
    return [...new Set([...now.keys(), ...(before?.keys() ?? [])])].flatMap((part) => {
      const [address, known, source] = [{ ...unit, part }, before?.get(part), now.get(part)];
      if (isUnchanged(address, known?.value, source)) return [];
      const named = new Set<string>();
      const pool = (text: string): string => {
        const hash = this.#hashes.get(text) ?? hashText(text);
        this.#hashes.set(text, hash);
        texts.set(hash, text);
        named.add(hash);
        return hash;
      };
      const packed = pack(source, pooled ? pool : undefined);
      const born = known?.born ?? ++this.#lastBorn;
      return { address, base: known?.revision, born, value: packed, texts: [...named], source };
    });
  }
}
